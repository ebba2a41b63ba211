//! Explains common mistakes in a command line that clap refuses.

use clap::Command;
use clap::error::{ContextKind, ErrorKind};
use mazestep_core::printable::{printable, shell_word};
use mazestep_core::puzzle;
use mazestep_core::words::listed;

pub(crate) const QUOTE_THE_COMMAND: &str =
    "help: put the whole command in quotes, as in --run \"python3 solve.py {}\"";

/// Returns the problem and how to fix it, if a fix is known. `words` are the typed arguments.
pub(crate) fn advice(error: &clap::Error, words: &[String], program: &Command) -> Option<String> {
    let refused = error.get(ContextKind::InvalidArg)?.to_string();
    let command = words.first().and_then(|name| program.find_subcommand(name)).unwrap_or(program);
    let help = match error.kind() {
        ErrorKind::UnknownArgument if refused.starts_with('-') => owners(&refused, program)?,
        ErrorKind::UnknownArgument if words.iter().any(|word| word == "--run") => {
            QUOTE_THE_COMMAND.to_owned()
        }
        ErrorKind::UnknownArgument if command.get_name() == "run" => {
 "help: put your program's own arguments after --, as in: mazestep run solve.py -- maze.txt".to_owned()
}
ErrorKind::UnknownArgument => puzzle_without_colon(words)?,
        ErrorKind::MissingRequiredArgument => choices(&refused, command)?,
        ErrorKind::ValueValidation if refused.starts_with("--step ") => {
            flag(command, "--steps").map(|_| "help: for several, write --steps 12-16".to_owned())?
        }
        _ => return None,
    };
    // Clap's own tips follow an empty line. They are dropped so that there is only one tip.
    Some(format!("{}\n{help}", problem_in(error).split("\n\n").next()?))
}

fn flag<'c>(command: &'c Command, written: &str) -> Option<&'c clap::Arg> {
    let long = written.strip_prefix("--")?.split([' ', '=']).next();
    command.get_arguments().find(|flag| flag.get_long() == long)
}

/// Names the commands that do accept the flag.
fn owners(written: &str, program: &Command) -> Option<String> {
    let stepper = flag(program, written).map(|_| "the stepper".to_owned());
    let commands = program.get_subcommands().filter(|command| flag(command, written).is_some());
    let names = commands.map(|command| format!("`{}`", command.get_name()));
    let owners: Vec<String> = stepper.into_iter().chain(names).collect();
    (!owners.is_empty()).then(|| format!("help: that is a flag of {}", listed(owners)))
}

fn choices(written: &str, command: &Command) -> Option<String> {
    let values = flag(command, written)?.get_possible_values();
    let names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
    (!names.is_empty()).then(|| format!("help: it is one of {}", names.join(", ")))
}

/// Gives help when the user writes `queens 8` instead of `queens:8`.
pub(crate) fn puzzle_without_colon(words: &[String]) -> Option<String> {
    let mut joined = words.windows(2).map(|pair| pair.join(":"));
    let puzzle = joined.find(|text| matches!(puzzle::parse(text), Some(Ok(_))))?;
    Some(format!("help: a puzzle is one word: {}", shell_word(&puzzle)))
}

/// Clap's whole message, made safe to show.
pub(crate) fn message_of(error: &clap::Error) -> String {
    let text = error.render().to_string();
    text.trim_start_matches("error: ")
        .trim_end()
        .lines()
        .map(printable)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Like `message_of`, but without clap's usage text, which may differ from ours.
pub(crate) fn problem_in(error: &clap::Error) -> String {
    let message = message_of(error);
    let end = ["\nUsage:", "\nFor more"].iter().filter_map(|rest| message.find(rest)).min();
    message[..end.unwrap_or(message.len())].trim_end().to_owned()
}
