//! `mazestep probe`.

use std::io::Write;
use std::path::{Path, PathBuf};

use mazestep_core::failure::Failure;
use mazestep_core::printable::printable_path;
use mazestep_core::words::counted;
use mazestep_formats::{Document, Format};
use mazestep_grade::probe::report::{Report, write_unread};
use mazestep_grade::probe::trials::Trials;
use mazestep_grade::probe::{self, FORMATS, Like, Mazes, Stage};
use mazestep_grade::{Grade, MistakeKind};
use mazestep_system::save::Guard;
use mazestep_view::job::Setup;

use super::running::{DemandFlags, RunFlags};
use crate::console::{self, CommandResult, Progress, Status};
use crate::flags::{StepFlags, choice};
use crate::source::{Source, loading};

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
    demands: DemandFlags,
    #[command(flatten)]
    stepping: StepFlags,
}

impl Args {
    fn mazes(&self, setup: &Setup) -> Result<Mazes, Failure> {
        match (self.format, &self.like, setup.read.flags()) {
            (_, Some(path), _) => Ok(Mazes::Like(like(path, setup)?.into())),
            (Some(format), _, flags) if flags.is_empty() => Ok(Mazes::Of(format)),
            (.., flags) => {
                Err(Failure::usage(format!("probe makes its own mazes, so {flags} does not apply")))
            }
        }
    }
}

fn like(path: &Path, setup: &Setup) -> Result<Like, Failure> {
    let bytes = std::fs::read(path).map_err(|error| Failure::cannot("read", path, &error))?;
    let document = Document::read(&bytes[..], &setup.read)
        .map_err(|error| Source::File(path.to_owned()).failure(&error))?;
    loading::say_what_was_assumed(&document);
    Like::of(bytes, &setup.read, setup.with_moves(document).maze().clone()).ok_or_else(|| {
        Failure::File(format!(
            "no other maze can be written into {}\nhelp: --like needs a text with one symbol for each cell, and room for another path; --as FORMAT makes new files",
            printable_path(path)
        ))
    })
}

pub(super) fn run(args: &Args) -> CommandResult {
    let setup = &args.stepping.setup()?;
    let model = args.like.as_deref();
    let runner = &args.running.runner(None).ok_or(Failure::usage("--run is needed"))?;
    if let Some(missing) = runner.missing_file() {
        return Err(Failure::usage(missing));
    }
    let mazes = args.mazes(setup)?;
    let guard = Guard::of(runner.program.files().into_iter().chain(args.like.clone()));
    console::check_output(&guard, args.output.as_deref())?;
    let mut demands = args.demands.demands();
    demands.any_order |= model.is_some();
    let progress = Progress::counter("mazes tried", None);
    let mut trials =
        Trials::new(runner, setup, &demands, model, Box::new(move |count| progress.set(count)))?;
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
        console::print(|out| write_unread(out, runner, model, &first))?;
        return Ok(Status::No);
    }
    let task = trials.task(&found.maze);
    drop(trials);
    if found.verdict.grade == Grade::Right {
        console::note("the program was slow on this maze, and ended in time when it was run again");
    }
    let report = Report { found, task, runner };
    let path = args.output.clone().unwrap_or_else(|| report.free_name(model));
    if args.output.is_none() {
        guard.make_folder_of(&path).map_err(|error| Failure::cannot("write", &path, &error))?;
    }
    let saved = console::save(&guard, &path, |out| out.write_all(&report.found.maze.bytes));
    console::print(|out| report.write(out, &path, model, saved.is_ok()))?;
    saved.map(|()| Status::No)
}
