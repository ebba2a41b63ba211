//! `mazestep probe`.

use crate::save::Guard;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::flags::{StepFlags, choice};
use super::marking::{Demands, write_verdict};
use super::running::RunFlags;
use super::stderr::{self, Progress};
use super::{CommandResult, Failure, Status, console};
use crate::check::probe::{self, Counterexample, FORMATS, Stage};
use crate::check::{Grade, Limits, MistakeKind, Program, Task, Verdict};
use crate::format::{Format, Redrawn};
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::lesson::subject::Job;
use crate::printable::{printable_path, shell_word};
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

/// Runs the program, and keeps what is learnt from all of its runs.
struct Trials<'a> {
    args: &'a Args,
    setup: &'a Setup,
    progress: Progress,
    count: u64,
    slowest: Duration,
    first_output: Option<Vec<u8>>,
    has_varied: bool,
}

impl Trials<'_> {
    fn mark(&mut self, maze: &Redrawn, stage: Stage) -> Result<Verdict, Failure> {
        let (args, setup) = (self.args, self.setup);
        if self.count == 0 {
            let job = Job::Maze(maze.document.clone(), setup.plan(args.format));
            args.stepping.check_fit(setup, &job)?;
        }
        let mut limits = Limits { output: MOST_OUTPUT, ..args.running.limits() };
        if stage == Stage::Shrinking {
            // An endless loop would cost its whole time-out at each try.
            let least = Duration::from_millis(if self.slowest.is_zero() { 2000 } else { 500 });
            limits.time = limits.time.min(least.max(self.slowest * 5));
        }
        let ran = args.running.on_text(maze.text.as_bytes(), limits)?;
        let verdict = args.task(maze, setup).mark_run(&ran);
        if verdict.kind != Some(MistakeKind::Endless) {
            self.slowest = self.slowest.max(ran.took);
        }
        self.has_varied |=
            *self.first_output.get_or_insert_with(|| ran.stdout.clone()) != ran.stdout;
        self.count += 1;
        self.progress.set(self.count);
        Ok(verdict)
    }

    /// A program that never opens the file looks like one with a bug, until it is given a very different maze.
    fn may_ignore_the_maze(&mut self) -> Result<bool, Failure> {
        let large = probe::large_maze(self.args.format, self.args.seed);
        let Some(large) = large.filter(|_| !self.has_varied) else { return Ok(false) };
        Ok(self.mark(&large, Stage::Shrinking)?.grade != Grade::Right && !self.has_varied)
    }
}

impl Args {
    fn task(&self, maze: &Redrawn, setup: &Setup) -> Task {
        self.demands.assignment(setup.with_moves(maze.document.clone()), setup)
    }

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
    let mut trials = Trials {
        args,
        setup,
        progress: Progress::counter("mazes tried", None),
        count: 0,
        slowest: Duration::ZERO,
        first_output: None,
        has_varied: false,
    };
    let found = probe::probe(args.format, args.seed, |maze, stage| trials.mark(maze, stage))?;
    let Some(Counterexample { maze, mut verdict }) = found else {
        let tried = counted(trials.count, "maze");
        drop(trials);
        console::print(|out| writeln!(out, "Nothing was found: the program is right on {tried}."))?;
        return Ok(Status::Done);
    };
    if verdict.kind == Some(MistakeKind::Endless) {
        verdict = trials.mark(&maze, Stage::Looking)?;
    }
    let may_ignore_the_maze = trials.may_ignore_the_maze()?;
    drop(trials);
    if verdict.grade == Grade::Right {
        stderr::say(
            "note: the program was slow on this maze, and ended in time when it was run again",
        );
    }

    let path = args.output.clone().unwrap_or_else(|| free_name(&maze.text));
    let saved = console::save(&guard, &path, |out| out.write_all(maze.text.as_bytes()));
    let source = Source::File(path.clone());
    console::print(|out| {
        writeln!(out, "{}", maze.text)?;
        write_verdict(out, None, &verdict, &args.task(&maze, setup), &source, setup)?;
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
