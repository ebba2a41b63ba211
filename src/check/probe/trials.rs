//! Runs a program on each maze that a probe tries.

use super::{Stage, large_maze};
use crate::check::assignment::Demands;
use crate::check::mistake::MistakeKind;
use crate::check::outcome::grade_run;
use crate::check::running::RunFlags;
use crate::check::task::Task;
use crate::check::verdict::{Grade, Verdict};
use crate::console::{Failure, Progress};
use crate::format::{Format, Redrawn};
use crate::job::{Job, Setup, fit};
use crate::program::Limits;
use std::time::Duration;

/// In bytes. Its mazes are small, and so is any right answer.
const MOST_OUTPUT: usize = 4 << 20;

/// Runs the program, and keeps what is learnt from all of its runs.
pub(crate) struct Trials<'a> {
    running: &'a RunFlags,
    demands: Demands,
    setup: &'a Setup,
    progress: Progress,
    pub count: u64,
    slowest: Duration,
    first_output: Option<Vec<u8>>,
    has_varied: bool,
}

impl<'a> Trials<'a> {
    pub fn new(running: &'a RunFlags, setup: &'a Setup, demands: Demands) -> Self {
        let progress = Progress::counter("mazes tried", None);
        Self {
            running,
            demands,
            setup,
            progress,
            count: 0,
            slowest: Duration::ZERO,
            first_output: None,
            has_varied: false,
        }
    }

    pub fn task(&self, maze: &Redrawn) -> Task {
        Task::of(Job::of_maze(maze.document.clone()), self.setup, self.demands)
    }

    pub fn grade(&mut self, maze: &Redrawn, stage: Stage) -> Result<Verdict, Failure> {
        let task = self.task(maze);
        if let (0, Ok(job)) = (self.count, &task.job) {
            fit::check_job(self.setup, job)?;
        }
        let mut limits = Limits { output: MOST_OUTPUT, ..self.running.limits() };
        if stage == Stage::Shrinking {
            // An endless loop would cost its whole time-out at each try.
            let least = Duration::from_millis(if self.slowest.is_zero() { 2000 } else { 500 });
            limits.time = limits.time.min(least.max(self.slowest * 5));
        }
        let ran = self.running.on_text(maze.text.as_bytes(), limits)?;
        let verdict = grade_run(&task, &ran);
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
    pub fn may_ignore_the_maze(&mut self, format: Format, seed: u64) -> Result<bool, Failure> {
        let large = large_maze(format, seed);
        let Some(large) = large.filter(|_| !self.has_varied) else { return Ok(false) };
        Ok(self.grade(&large, Stage::Shrinking)?.grade != Grade::Right && !self.has_varied)
    }
}
