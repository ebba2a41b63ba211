//! `mazestep probe`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::flags::{Stepping, choice};
use super::marking::{Demands, write_verdict};
use super::running::Running;
use super::stderr::{self, Progress};
use super::{Failure, Outcome, Status, console};
use crate::check::probe::{self, FORMATS, Stage};
use crate::check::{Grade, Kind, Limits};
use crate::format::{Format, Redrawn};
use crate::lesson::source::Source;
use crate::lesson::subject::Job;
use crate::printable::{printable_path, shell_word};
use crate::save;
use crate::words::counted;

/// In bytes. Its mazes are small, and so is any right answer.
const MOST_OUTPUT: usize = 4 << 20;

#[derive(clap::Args)]
#[command(mut_arg("run", |run| run.required(true)))]
#[command(after_help = "Examples:
  mazestep probe --run \"python3 solve.py {}\" --as rock
  mazestep probe --run \"java CircuitTracer -s -c {}\" --as circuit

Exit status: 0 nothing was found, 1 a maze was found.")]
pub(super) struct Args {
    #[command(flatten)]
    running: Running,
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
    stepping: Stepping,
}

pub(super) fn run(args: &Args) -> Outcome {
    let setup = args.stepping.setup()?;
    if !setup.read.flags().is_empty() {
        return Err(Failure::usage(format!(
            "probe makes its own mazes, so {} does not apply",
            setup.read.flags()
        )));
    }
    if let Some(absent) = args
        .running
        .program()
        .and_then(|program| program.sources().find(|name| !Path::new(name).exists()))
    {
        return Err(Failure::usage(format!(
            "the command names {}, and there is no such file",
            printable_path(absent.as_ref())
        )));
    }
    let task_of =
        |maze: &Redrawn| args.demands.assignment(setup.with_moves(maze.document.clone()), &setup);
    let limits = Limits { output: MOST_OUTPUT, ..args.running.limits() };
    let (progress, mut tried, mut slowest) =
        (Progress::counter("mazes tried", None), 0, Duration::ZERO);
    let mut mark = |maze: &Redrawn, limits: Limits| {
        let task = task_of(maze);
        if tried == 0 {
            args.stepping
                .check_fit(&setup, &Job::Maze(maze.document.clone(), setup.plan(args.format)))?;
        }
        let ran = args.running.on_text(maze.text.as_bytes(), limits)?;
        tried += 1;
        progress.set(tried);
        Ok::<_, Failure>((task.mark_run(&ran), ran.took))
    };
    let found = probe::probe(args.format, args.seed, |maze, stage| {
        // An endless loop would cost its whole time-out at each try.
        let brief =
            limits.time.min((slowest * 5).max(Duration::from_millis(if slowest.is_zero() {
                2000
            } else {
                500
            })));
        let (verdict, took) = mark(
            maze,
            if stage == Stage::Shrinking { Limits { time: brief, ..limits } } else { limits },
        )?;
        slowest = if verdict.kind == Some(Kind::Endless) { slowest } else { slowest.max(took) };
        Ok::<_, Failure>(verdict)
    })?;
    let Some(probe::Failure { maze, mut verdict }) = found else {
        drop(progress);
        console::print(|out| {
            writeln!(out, "Nothing was found: the program is right on {}.", counted(tried, "maze"))
        })?;
        return Ok(Status::Done);
    };
    if verdict.kind == Some(Kind::Endless) {
        verdict = mark(&maze, limits)?.0;
    }
    drop(progress);
    if verdict.grade == Grade::Right {
        stderr::say(
            "note: the program was slow on this maze, and ended in time when it was run again",
        );
    }
    let path = args.output.clone().unwrap_or_else(|| free_name(&maze.text));
    let saved = save::output(&path, |out| out.write_all(maze.text.as_bytes()));
    let source = Source::File(path.clone());
    console::print(|out| {
        writeln!(out, "{}", maze.text)?;
        write_verdict(out, None, &verdict, &task_of(&maze), &source, &setup)?;
        if saved.is_ok() {
            let flags = [args.running.flags(), args.demands.flags(), setup.search_flags()]
                .concat()
                .join(" ");
            writeln!(out, "\nThe maze is saved as {}. To see the mistake:", printable_path(&path))?;
            writeln!(out, "  mazestep check {} {flags} --show", shell_word(&source.argument()))?;
        }
        Ok(())
    })?;
    saved.map_err(|error| Failure::cannot("write", &path, &error))?;
    Ok(Status::No)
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
