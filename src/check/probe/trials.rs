//! Runs a program on each maze that a probe tries.

use regex::Regex;
use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use super::{Case, Mazes, Stage};
use crate::check::assignment::Demands;
use crate::check::mistake::MistakeKind;
use crate::check::outcome::grade_run;
use crate::check::running::RunFlags;
use crate::check::task::Task;
use crate::check::verdict::Verdict;
use crate::console::{Failure, Progress};

use crate::job::{Job, Setup, fit};
use crate::program::Limits;
use std::time::Duration;

/// The limit in bytes. A probe's mazes are small, so every right answer is small too.
const MOST_OUTPUT: usize = 4 << 20;

/// Runs the program, and keeps what is learnt from all of its runs.
pub(crate) struct Trials<'a> {
    running: &'a RunFlags,
    demands: &'a Demands,
    /// The user's file, if the mazes are written into copies of it.
    model: Option<&'a Path>,
    setup: &'a Setup,
    progress: Progress,
    pub count: u64,
    slowest: Duration,
    /// The different outputs seen so far. At most two are kept.
    outputs: HashSet<String>,
}

impl<'a> Trials<'a> {
    pub fn new(
        running: &'a RunFlags,
        setup: &'a Setup,
        demands: &'a Demands,
        model: Option<&'a Path>,
    ) -> Self {
        let progress = Progress::counter("mazes tried", None);
        Self {
            running,
            demands,
            setup,
            progress,
            count: 0,
            slowest: Duration::ZERO,
            outputs: HashSet::new(),
            model,
        }
    }

    pub fn task(&self, maze: &Case) -> Task {
        Task::of(Job::of_maze(maze.document.clone()), self.setup, self.demands)
    }

    pub fn grade(&mut self, maze: &Case, stage: Stage) -> Result<Verdict, Failure> {
        let task = self.task(maze);
        if let (0, Ok(job)) = (self.count, &task.job) {
            fit::check_job(self.setup, job)?;
        }
        let mut limits = Limits { output: MOST_OUTPUT, ..self.running.limits() };
        if stage == Stage::Shrinking {
            // An endless loop would use the whole time-out on every try, so the limit is shortened.
            let least = Duration::from_millis(if self.slowest.is_zero() { 2000 } else { 500 });
            limits.time = limits.time.min(least.max(self.slowest * 5));
        }
        let ran = self.running.on_copy(self.model, &maze.bytes, limits)?;
        let verdict = grade_run(&task, &ran);
        if verdict.kind != Some(MistakeKind::Endless) {
            self.slowest = self.slowest.max(ran.took);
        }
        if self.outputs.len() < 2 {
            self.outputs.insert(without_accidents(&ran.stdout));
        }
        self.count += 1;
        self.progress.set(self.count);
        Ok(verdict)
    }

    /// Tries very different mazes, to tell a program that never reads its maze from one with a bug.
    pub fn always_prints_the_same(&mut self, mazes: &Mazes, seed: u64) -> Result<bool, Failure> {
        let varied = if self.outputs.len() < 2 { mazes.varied(seed) } else { Vec::new() };
        for maze in &varied {
            self.grade(maze, Stage::Shrinking)?;
            if self.outputs.len() > 1 {
                break;
            }
        }
        Ok(varied.len() > 1 && self.outputs.len() < 2)
    }
}

/// Removes times and temporary file names, which differ from run to run.
fn without_accidents(output: &[u8]) -> String {
    static ACCIDENTS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\.tmp\w+|[0-9]+\.[0-9]+(e-?[0-9]+)?|[0-9]+ ?[mn]s")
            .expect("the pattern is valid")
    });
    ACCIDENTS.replace_all(&String::from_utf8_lossy(output), "").into_owned()
}
