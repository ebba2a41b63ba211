//! Runs a program on each maze that a probe tries.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use mazestep_core::failure::Failure;
use mazestep_system::command::{Ending, Limits, Ran};
use mazestep_system::interrupt::cannot_write_scratch;
use mazestep_view::job::{Job, Setup, fit};
use regex::Regex;

use super::workplace::Workplace;
use super::{Case, Mazes, Stage};
use crate::assignment::Demands;
use crate::mistake::MistakeKind;
use crate::outcome::grade_run;
use crate::running::{Input, Runner};
use crate::task::Task;
use crate::verdict::{Grade, Verdict};

/// The limit in bytes. A probe's mazes are small, so every right answer is small too.
const MOST_OUTPUT: usize = 4 << 20;

/// Runs the program, and keeps what is learnt from all of its runs.
pub struct Trials<'a> {
    runner: &'a Runner,
    demands: &'a Demands,
    /// This is used if the mazes are written into the user's own file.
    workplace: Option<Workplace>,
    setup: &'a Setup,
    /// Is told how many mazes have been tried.
    progress: Box<dyn Fn(u64)>,
    pub count: u64,
    slowest: Duration,
    /// The different outputs seen so far, and those of them that were right.
    outputs: HashSet<String>,
    right_outputs: HashSet<String>,
    /// The first maze that was tried, with the output and the verdict.
    first: Option<(Case, String, Verdict)>,
}

impl<'a> Trials<'a> {
    pub fn new(
        runner: &'a Runner,
        setup: &'a Setup,
        demands: &'a Demands,
        model: Option<&'a Path>,
        progress: Box<dyn Fn(u64)>,
    ) -> Result<Self, Failure> {
        let workplace = model.map(Workplace::with).transpose().map_err(cannot_write_scratch)?;
        Ok(Self {
            runner,
            demands,
            setup,
            progress,
            count: 0,
            slowest: Duration::ZERO,
            outputs: HashSet::new(),
            right_outputs: HashSet::new(),
            first: None,
            workplace,
        })
    }

    pub fn task(&self, maze: &Case) -> Task {
        Task::of(Job::of_maze(maze.document.clone()), self.setup, self.demands)
    }

    fn run(&self, maze: &Case, limits: Limits) -> Result<Ran, Failure> {
        let Some(Workplace { folder, maze: path }) = &self.workplace else {
            return self.runner.on_copy(&Input { file: None, bytes: maze.bytes.clone() }, limits);
        };
        std::fs::write(path, &maze.bytes).map_err(cannot_write_scratch)?;
        self.runner.in_folder(Some(folder.path()), path, limits)
    }

    pub fn grade(&mut self, maze: &Case, stage: Stage) -> Result<Verdict, Failure> {
        let task = self.task(maze);
        if let (0, Ok(job)) = (self.count, &task.job) {
            fit::check_job(self.setup, job)?;
        }
        let mut limits = Limits { output: MOST_OUTPUT, ..self.runner.limits() };
        if stage == Stage::Shrinking {
            // An endless loop would use the whole time-out on every try, so the limit is shortened.
            let least = Duration::from_millis(if self.slowest.is_zero() { 2000 } else { 500 });
            limits.time = limits.time.min(least.max(self.slowest * 5));
        }
        let ran = self.run(maze, limits)?;
        let verdict = grade_run(&task, &ran);
        if verdict.kind != Some(MistakeKind::Endless) {
            self.slowest = self.slowest.max(ran.took);
        }
        let output = output_of(&ran);
        if verdict.grade == Grade::Right && self.right_outputs.len() < 2 {
            self.right_outputs.insert(output.clone());
        }
        if self.outputs.len() < 2 {
            self.outputs.insert(output.clone());
        }
        self.first.get_or_insert_with(|| (maze.clone(), output, verdict.clone()));
        self.count += 1;
        (self.progress)(self.count);
        Ok(verdict)
    }

    /// The verdict on the first maze. With `--like`, that is the user's own.
    pub fn first_verdict(&self) -> Option<&Verdict> {
        self.first.as_ref().map(|(.., verdict)| verdict)
    }

    /// Whether the program is seen to read its maze: its output changes with the maze, and only
    /// with the maze. Two different right answers show it too.
    pub fn reads_the_maze(&mut self, mazes: &Mazes, seed: u64) -> Result<bool, Failure> {
        for maze in mazes.varied(seed) {
            if self.outputs.len() < 2 {
                self.grade(&maze, Stage::Shrinking)?;
            }
        }
        match &self.first {
            _ if self.right_outputs.len() > 1 => Ok(true),
            Some((maze, output, _)) if self.outputs.len() > 1 => {
                let again =
                    self.run(maze, Limits { output: MOST_OUTPUT, ..self.runner.limits() })?;
                Ok(output_of(&again) == *output)
            }
            _ => Ok(false),
        }
    }
}

/// What a run printed and how it ended, without times and temporary names, which always differ.
fn output_of(ran: &Ran) -> String {
    /// A program that is stopped has printed a different amount each time.
    const KEPT_OF_ENDLESS: usize = 1000;
    static ACCIDENTS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\.tmp\w+|[0-9]+\.[0-9]+(e-?[0-9]+)?|[0-9]+ ?[mn]s")
            .expect("the pattern is valid")
    });
    let has_ended = matches!(ran.ending, Ending::Exited(_));
    let kept = if has_ended { ran.stdout.len() } else { ran.stdout.len().min(KEPT_OF_ENDLESS) };
    let printed = String::from_utf8_lossy(&ran.stdout[..kept]);
    format!("{:?} {}", ran.ending, ACCIDENTS.replace_all(&printed, ""))
}
