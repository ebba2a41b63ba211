//! `mazestep probe`.

use super::{CommandResult, Failure, Status};
use crate::check::probe::trials::Trials;
use crate::check::probe::{self, Counterexample, FORMATS, Stage};
use crate::check::{Demands, Grade, MistakeKind, RunFlags, write_verdict};
use crate::console;
use crate::format::Format;
use crate::job::flags::{StepFlags, choice};
use crate::job::{Setup, Source};
use crate::printable::{printable_path, shell_word};
use crate::program::Program;
use crate::save::Guard;
use crate::words::counted;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(mut_arg("run", |run| run.required(true)))]
#[command(after_help = "Examples:
  mazestep probe --run \"python3 solve.py {}\" --as rock
  mazestep probe --run \"java CircuitTracer -s -c {}\" --as circuit

Exit status: 0 nothing was found, 1 a maze was found.")]
pub(super) struct Args {
    #[command(flatten)]
    running: RunFlags,
    /// The format that the program reads
    #[arg(id = "as", long = "as", value_name = "FORMAT", value_parser = choice(FORMATS, Format::name))]
    format: Format,
    /// The same seed always tries the same mazes
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Where to save the maze [default: probe.txt, or a free name like it]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    demands: Demands,
    #[command(flatten)]
    stepping: StepFlags,
}

impl Args {
    fn check(&self, setup: &Setup) -> Result<(), Failure> {
        if let flags = setup.read.flags()
            && !flags.is_empty()
        {
            Err(Failure::usage(format!("probe makes its own mazes, so {flags} does not apply")))
        } else if let Some(missing) = self.running.missing_file() {
            Err(Failure::usage(missing))
        } else {
            Ok(())
        }
    }
}

pub(super) fn run(args: &Args) -> CommandResult {
    let setup = &args.stepping.setup()?;
    args.check(setup)?;
    let guard = Guard::of(args.running.program().into_iter().flat_map(Program::files));
    console::check_output(&guard, args.output.as_deref())?;
    let mut trials = Trials::new(&args.running, setup, args.demands);
    let found = probe::probe(args.format, args.seed, |maze, stage| trials.grade(maze, stage))?;
    let Some(Counterexample { maze, mut verdict }) = found else {
        let tried = counted(trials.count, "maze");
        drop(trials);
        console::print(|out| writeln!(out, "Nothing was found: the program is right on {tried}."))?;
        return Ok(Status::Done);
    };
    if verdict.kind == Some(MistakeKind::Endless) {
        verdict = trials.grade(&maze, Stage::Looking)?;
    }
    let may_ignore_the_maze = trials.may_ignore_the_maze(args.format, args.seed)?;
    let task = trials.task(&maze);
    drop(trials);
    if verdict.grade == Grade::Right {
        console::say(
            "note: the program was slow on this maze, and ended in time when it was run again",
        );
    }

    let path = args.output.clone().unwrap_or_else(|| free_name(&maze.text));
    let saved = console::save(&guard, &path, |out| out.write_all(maze.text.as_bytes()));
    let source = Source::File(path.clone());
    console::print(|out| {
        writeln!(out, "{}", maze.text)?;
        write_verdict(out, None, &verdict, &task, &source)?;
        if saved.is_ok() {
            let flags = [args.running.flags(), args.demands.flags(), setup.search_flags()];
            let (file, flags) = (shell_word(&source.argument()), flags.concat().join(" "));
            writeln!(out, "\nThe maze is saved as {}. To see the mistake:", printable_path(&path))?;
            writeln!(out, "  mazestep check {file} {flags} --show")?;
        }
        if may_ignore_the_maze {
            writeln!(
                out,
                "\nThe program printed the same for every maze, so it may not be reading them."
            )?;
            writeln!(out, "{}", args.running.how_input_is_given())?;
        }
        Ok(())
    })?;
    saved.map(|()| Status::No)
}

/// One that is unused, or holds this very maze.
fn free_name(text: &str) -> PathBuf {
    let names = (1..).map(|number| {
        PathBuf::from(if number == 1 {
            "probe.txt".to_owned()
        } else {
            format!("probe-{number}.txt")
        })
    });
    let is_free = |path: &Path| {
        !path.exists() || std::fs::read(path).is_ok_and(|held| held == text.as_bytes())
    };
    names.into_iter().find(|path| is_free(path)).unwrap_or_default()
}
