//! `mazestep` without a command: the stepper, and the circuit course's three-argument form.

use std::path::{Path, PathBuf};

use mazestep_core::failure::Failure;
use mazestep_core::printable::{printable, printable_path};
use mazestep_formats::Blame;
use mazestep_system::files;
use mazestep_view::job::{Job, built_in};

use super::solve;
use crate::console;
use crate::console::{CommandResult, Status};
use crate::flags::{COURSE_FORM, StepperFlags, typos};
use crate::source::{Source, loading};
use crate::tui::{self, Launch};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Maze files or folders, - for standard input, built-in mazes, or puzzles such as queens:8
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    flags: StepperFlags,
    /// Print the result in the console
    #[arg(short, help_heading = COURSE_FORM, conflicts_with_all = ["gui", "log", "step", "speed", "panes", "theme", "predict", "language", "recursive", "race", "numbers"])]
    console: bool,
}

/// The circuit course's graders look for these words in every usage error.
pub(super) fn usage(problem: &str) -> Failure {
    Failure::usage(format!(
        "{problem}

Usage: mazestep -s|-q -c|-g FILE
  -s  search with a stack
  -q  search with a queue
  -c  print the result in the console
  -g  show it in the GUI (the stepper)

   or: mazestep [FILE]...      step through mazes in a terminal
   or: mazestep solve FILE     print the path; --help lists the other commands"
    ))
}

pub(super) fn run(mut args: Args, commands: &[String]) -> CommandResult {
    args.files = files::with_patterns_expanded(&args.files);
    let has_storage = args.flags.stack || args.flags.queue;
    let has_display = args.console || args.flags.gui;
    let outcome = match (has_storage, has_display, &args.files[..]) {
        (false, false, _) => step_through(&args, commands),
        (true, true, [file]) => course_form(&args, &Source::named(file)),
        (true, true, _) => Err(Failure::usage("exactly one FILE is needed")),
        (true, false, _) => Err(Failure::usage("-c or -g is needed too")),
        (false, true, _) => Err(Failure::usage("-s or -q is needed too")),
    };
    outcome.map_err(
        |failure| if let Failure::Usage(problem) = failure { usage(&problem) } else { failure },
    )
}

fn step_through(args: &Args, commands: &[String]) -> CommandResult {
    let mut setup = args.flags.setup()?;
    if let Some(command) = args.files.first().and_then(|file| mistyped_command(file, commands)) {
        return Err(Failure::usage(format!(
            "there is no such file or command; did you mean `mazestep {command}`?"
        )));
    }
    let absent = args.files.iter().filter(|file| !file.exists());
    let words: Vec<String> = absent.map(|file| file.to_string_lossy().into_owned()).collect();
    if let Some(help) = typos::puzzle_without_colon(&words) {
        return Err(Failure::File(format!("there are no such files\n{help}")));
    }
    let mut sources = Vec::new();
    for file in &args.files {
        if file.is_dir() {
            let inside =
                files::entries(file).map_err(|error| Failure::cannot("read", file, &error))?;
            sources.extend(inside.into_iter().filter(|path| path.is_file()).map(Source::File));
        } else {
            sources.push(Source::named(file));
        }
    }
    let is_one_maze = args.files.len() == 1 && !args.files[0].is_dir();
    if !console::has_screen() {
        let guess = args
            .files
            .first()
            .filter(|file| {
                is_one_maze
                    && !file.exists()
                    && matches!(sources[0], Source::File(_) | Source::BuiltIn(_))
            })
            .and_then(|file| built_in::resembling(file.to_str()?));
        let file = guess.as_deref().unwrap_or("FILE");
        return Err(Failure::usage(format!(
            "the stepper needs a terminal; `mazestep solve {file}` prints the path"
        )));
    } else if args.flags.log.is_some() && !is_one_maze {
        return Err(Failure::usage("--log goes with exactly one maze or puzzle"));
    } else if args.files.is_empty() {
        return open(Launch { setup, opening: args.flags.unchecked(), ..Launch::of_built_ins() });
    } else if sources.is_empty() {
        return Err(Failure::File(format!("{} holds no files", printable_path(&args.files[0]))));
    }
    let reads_first = is_one_maze || matches!(sources[0], Source::Stdin);
    let first = reads_first.then(|| loading::open(&sources[0], &setup));
    let opening = match &first {
        Some(Ok(job)) if is_one_maze || setup.algorithms.is_some() => {
            args.flags.opening(&mut setup, job, Path::new(""))?
        }
        // The stepper can ask the user about a grid that it cannot read. A wrong flag is an error.
        Some(Err(error)) if args.flags.log.is_some() || !error.is_a_question() => {
            return Err(sources[0].failure(error));
        }
        _ => args.flags.unchecked(),
    };
    open(Launch { sources, first, setup, opening, ..Launch::default() })
}

fn mistyped_command<'c>(word: &Path, commands: &'c [String]) -> Option<&'c String> {
    let typed = word.to_str().filter(|typed| !word.exists() && built_in::named(typed).is_none())?;
    commands
        .iter()
        .find(|name| name.len() > 3 && strsim::damerau_levenshtein(typed, name) <= name.len() / 4)
}

fn course_form(args: &Args, source: &Source) -> CommandResult {
    let mut setup = args.flags.setup()?;
    let document = match loading::read(source, &setup) {
        Ok(document) => document,
        Err(error) => {
            console::say(match error.blame() {
                Blame::Option => return Err(source.failure(&error)),
                Blame::Io => format!(
                    "FileNotFoundException: {} ({})",
                    printable(&source.location()),
                    error.cause()
                ),
                Blame::Content => format!(
                    "InvalidFileFormatException: {}",
                    error.one_line_with_place(&source.location())
                ),
            });
            return Ok(Status::File);
        }
    };
    let opening = args.flags.opening(&mut setup, &Job::of_maze(document.clone()), Path::new(""))?;
    if args.flags.gui && !console::has_screen() {
        console::say("The GUI (-g) needs a terminal. Use -c to print the result in the console.");
        return Ok(Status::Usage);
    } else if args.flags.gui {
        return open(Launch::of(source.clone(), Job::of_maze(document), setup, opening));
    }
    loading::say_what_was_assumed(&document);
    let found =
        console::print(|out| solve::write_report(out, &document, setup.plan(document.format())))?;
    if !found {
        console::say_to_person("There is no path.");
    }
    Ok(Status::of(found))
}

pub(super) fn open(launch: Launch) -> CommandResult {
    let exit =
        tui::run(launch).map_err(|error| Failure::File(format!("the stepper stopped: {error}")))?;
    exit.message.into_iter().for_each(console::say);
    Ok(exit.signal.map_or(Status::Done, Status::Signal))
}
