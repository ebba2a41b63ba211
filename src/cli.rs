//! The command line, with one file for each command. Results go to stdout, and the rest to stderr.

mod batch;
mod check;
mod code;
mod compare;
mod completions;
mod events;
mod export;
mod generate;
mod paths;
mod probe;
mod run;
mod running;
mod solutions;
mod solve;
mod stepper;
mod teach;

use std::io::Write;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use mazestep_core::failure::Failure;

use crate::console::{self, CommandResult, Status};
use crate::flags::typos;

const USAGE: &str = "\
mazestep [OPTIONS] [FILE]...
       mazestep -s|-q -c|-g FILE
       mazestep <COMMAND>";

const ABOUT: &str = "Step through a maze, a puzzle or your own program, one push or pop at a time";

const EXAMPLES: &str = "\
Examples:
  mazestep classic               step through a small maze with the arrow keys
  mazestep                       choose a built-in maze, puzzle or lesson
  mazestep maze.txt -a bfs       search your own maze with a queue
  mazestep queens:6              step through a puzzle
  mazestep run solve.py          step through your own Python or Java program
  mazestep teach backtracking    play a lesson
  mazestep -s -c circuit         print a circuit board's shortest traces";

/// The text after the examples in `-h`. The whole of `-h` must fit a window of 80 × 24.
const SHORT_HELP: &str = "\
Commands:
  run, teach                     step through a program, or play a lesson
  solve, paths, events, compare  print the path, all paths, the steps or totals
  check, probe                   grade answers, or find a maze that shows a bug
  generate, export, code         make mazes, pictures, web pages or programs

`mazestep --help` lists every option, and `mazestep COMMAND --help` explains one
command. While you step, press ? to see the keys.";

const PUZZLES_AND_STATUSES: &str = "\
Puzzles: queens:6, subsets:abc, permutations:abc, dice:3=7, subset-sum:3,5,6=11,
word-search:SEE:ASE/BCE, knight:5, sudoku:FILE

Exit status: 0 done, 1 no path or a wrong answer, 2 wrong usage, 3 a bad file or a limit.";

/// Each command gives its examples as `before_help`, and they are shown first.
const HELP_LAYOUT: &str =
    "{about}\n\n{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";

#[derive(Parser)]
#[command(
    name = "mazestep",
    version,
    about = ABOUT,
    override_usage = USAGE,
    before_help = EXAMPLES,
    after_help = PUZZLES_AND_STATUSES,
    args_conflicts_with_subcommands = true,
    max_term_width = 100
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    stepper: stepper::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Step through your own Python or Java program
    Run(run::Args),
    /// Play a lesson with a clicker, or write it as a web page
    Teach(teach::Args),
    /// Print the path through a maze, or the solution of a puzzle
    Solve(solve::Args),
    /// Print or count every shortest path, or every solution
    Paths(paths::Args),
    /// Print each step of a search, or a worksheet
    Events(events::Args),
    /// Print the search as a Python or Java program
    Code(code::Args),
    /// Measure several searches on one maze
    Compare(compare::Args),
    /// Make a maze, or a set for homework
    Generate(generate::Args),
    /// Grade your program, what it printed, or a whole class
    Check(check::Args),
    /// Find the smallest maze on which a program goes wrong
    Probe(probe::Args),
    /// Draw a step as an SVG or a PNG, or the search as a GIF or a web page
    Export(export::Args),
    /// Print a shell's completion script
    #[command(
        before_help = "Example:\n  mazestep completions fish > ~/.config/fish/completions/mazestep.fish"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(before_help = "Example:\n  mazestep man | man -l -")]
    Man,
}

fn program() -> clap::Command {
    Cli::command()
        .help_template(HELP_LAYOUT)
        .mut_subcommands(|command| command.help_template(HELP_LAYOUT))
}

/// Runs the program with the arguments of this process.
pub fn run() -> ExitCode {
    let parsed = program().try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches));
    let outcome = match parsed {
        Ok(Cli { command: Some(command), .. }) => dispatch(command),
        Ok(Cli { stepper, .. }) => stepper::run(stepper, &command_names()),
        Err(error)
            if error.kind() == ErrorKind::DisplayHelp
                && std::env::args_os().nth(1).is_some_and(|first| first == "-h") =>
        {
            console::print(|out| writeln!(out, "{ABOUT}\n\n{EXAMPLES}\n\n{SHORT_HELP}"))
                .map(|()| Status::Done)
        }
        Err(error)
            if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
        {
            error.print().map(|()| Status::Done).map_err(Failure::from)
        }
        Err(error) => Err(usage_error(&error)),
    };
    ExitCode::from(outcome.unwrap_or_else(console::report).code())
}

fn dispatch(command: Command) -> CommandResult {
    match command {
        Command::Run(args) => run::run(&args),
        Command::Teach(args) => teach::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Paths(args) => paths::run(&args),
        Command::Events(args) => events::run(&args),
        Command::Code(args) => code::run(&args),
        Command::Compare(args) => compare::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Check(args) => check::run(args),
        Command::Probe(args) => probe::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Completions { shell } => {
            let script = completions::script(shell, Cli::command());
            console::print(|out| out.write_all(script.as_bytes())).map(|()| Status::Done)
        }
        Command::Man => console::print(write_manual).map(|()| Status::Done),
    }
}

/// Writes one manual page: the program's own options, and then those of each command.
fn write_manual(out: &mut console::Out) -> std::io::Result<()> {
    let mut program = program().disable_help_subcommand(true);
    program.build();
    let page = clap_mangen::Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    let mut section = |title: &str, command: &mut clap::Command| {
        let help = command.clone().term_width(72).render_help().to_string();
        let lines: Vec<String> = help
            .lines()
            .map(|line| format!("\\&{}", line.replace('\\', "\\e").replace('-', "\\-")))
            .collect();
        writeln!(out, ".SH \"{title}\"\n.nf\n{}\n.fi", lines.join("\n"))
    };
    section("DESCRIPTION", &mut program)?;
    program.get_subcommands_mut().try_for_each(|command| {
        section(&format!("MAZESTEP {}", command.get_name().to_uppercase()), command)
    })
}

fn command_names() -> Vec<String> {
    Cli::command().get_subcommands().map(|command| command.get_name().to_owned()).collect()
}

fn usage_error(error: &clap::Error) -> Failure {
    let words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let advice = typos::advice(error, &words, &Cli::command());
    match (words.first().is_some_and(|first| command_names().contains(first)), advice) {
        (true, None) => Failure::Usage(typos::message_of(error)),
        (true, Some(advice)) => Failure::Usage(advice),
        (false, advice) => stepper::usage(&advice.unwrap_or_else(|| typos::problem_in(error))),
    }
}
