//! `mazestep probe`.

use super::{CommandResult, Failure, Status};
use crate::check::probe::report::{Report, write_unread};
use crate::check::probe::trials::Trials;
use crate::check::probe::{self, FORMATS, Like, Mazes, Stage};
use crate::check::{Demands, Grade, MistakeKind, RunFlags};
use crate::console;
use crate::format::Format;
use crate::job::Setup;
use crate::job::flags::{StepFlags, choice};

use crate::program::Program;
use crate::save::Guard;
use crate::words::counted;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(mut_arg("run", |run| run.required(true)))]
#[command(before_help = "Examples:
  mazestep probe --like maze.txt --run \"python3 solve.py {}\"
  mazestep probe --like solve.py --run \"python3 {}\"    the maze is in its source
  mazestep probe --run \"python3 solve.py {}\" --as rock
  mazestep probe --run \"java CircuitTracer -s -c {}\" --as circuit

Exit status: 0 nothing was found, 1 a maze was found.")]
pub(super) struct Args {
    #[command(flatten)]
    running: RunFlags,
    /// The format that the program reads
    #[arg(id = "as", long = "as", value_name = "FORMAT", value_parser = choice(FORMATS, Format::name), required_unless_present = "like", help_heading = None)]
    format: Option<Format>,
    /// Make the mazes in a copy of this file: a maze that the program reads, or the program itself
    #[arg(long, value_name = "FILE", conflicts_with = "as", help_heading = None)]
    like: Option<PathBuf>,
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
    fn mazes(&self, setup: &Setup) -> Result<Mazes, Failure> {
        if let Some(missing) = self.running.missing_file() {
            return Err(Failure::usage(missing));
        }
        match (self.format, &self.like, setup.read.flags()) {
            (_, Some(path), _) => Ok(Mazes::Like(Like::open(path, setup)?.into())),
            (Some(format), _, flags) if flags.is_empty() => Ok(Mazes::Of(format)),
            (.., flags) => {
                Err(Failure::usage(format!("probe makes its own mazes, so {flags} does not apply")))
            }
        }
    }
}

pub(super) fn run(args: &Args) -> CommandResult {
    let (setup, model) = (&args.stepping.setup()?, args.like.as_deref());
    let mazes = args.mazes(setup)?;
    let guard = Guard::of(
        args.running.program().into_iter().flat_map(Program::files).chain(args.like.clone()),
    );
    console::check_output(&guard, args.output.as_deref())?;
    let demands =
        Demands { any_order: args.demands.any_order || model.is_some(), ..args.demands.clone() };
    let mut trials = Trials::new(&args.running, setup, &demands, model)?;
    let Some(mut found) = probe::probe(&mazes, args.seed, |maze, stage| trials.grade(maze, stage))?
    else {
        let tried = counted(trials.count, "maze");
        drop(trials);
        console::print(|out| {
            writeln!(out, "Nothing was found: the program is right on {tried}.")?;
            if model.is_some() {
                writeln!(
                    out,
                    "They all have the size and the ends of your maze. A larger one may show more."
                )?;
            }
            Ok(())
        })?;
        return Ok(Status::Done);
    };
    if found.verdict.kind == Some(MistakeKind::Endless) {
        found.verdict = trials.grade(&found.maze, Stage::Looking)?;
    }
    if !trials.reads_the_maze(&mazes, args.seed)? {
        let first = trials.first_verdict().cloned().unwrap_or(found.verdict);
        drop(trials);
        console::print(|out| write_unread(out, &args.running, model, &first))?;
        return Ok(Status::No);
    }
    let task = trials.task(&found.maze);
    drop(trials);
    if found.verdict.grade == Grade::Right {
        console::say(
            "note: the program was slow on this maze, and ended in time when it was run again",
        );
    }
    let report = Report { found, task, running: &args.running };
    let path = args.output.clone().unwrap_or_else(|| report.free_name(model));
    if args.output.is_none() {
        guard.make_folder_of(&path).map_err(|error| Failure::cannot("write", &path, &error))?;
    }
    let saved = console::save(&guard, &path, |out| out.write_all(&report.found.maze.bytes));
    console::print(|out| report.write(out, &path, model, saved.is_ok()))?;
    saved.map(|()| Status::No)
}
