//! What a teacher asks to have graded, and the mazes that the class was given.

use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use mazestep_core::failure::Failure;
use mazestep_core::printable::printable;
use mazestep_system::files;
use mazestep_view::job::{Job, Setup, fit};

use super::grading::Exercise;
use super::roster::Roster;
use crate::{Runner, Task};

/// What grading needs from the command that asked for it.
pub trait Caller {
    /// Opens a maze file, a built-in maze or a puzzle.
    fn open_exercise(&self, name: &Path) -> Result<Exercise, Failure>;
    fn note(&self, text: &str);
    /// Reports a failure after which grading goes on.
    fn error(&self, failure: Failure);
    /// Shows that work is going on until the result is dropped. The result takes the count so far.
    fn progress(&self, what: &str, total: Option<u64>) -> Box<dyn Fn(u64) + Sync>;
}

#[derive(Default)]
pub struct Exercises {
    pub all: Vec<Exercise>,
    /// At least one maze could not be read.
    pub has_gaps: bool,
}

#[derive(Default)]
pub struct MazeFolder {
    pub mazes: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
}

impl MazeFolder {
    pub fn read(folder: &Path) -> Result<Self, Failure> {
        let paths =
            files::entries(folder).map_err(|error| Failure::cannot("read", folder, &error))?;
        let (folders, mut mazes): (Vec<_>, Vec<_>) =
            paths.into_iter().partition(|path| path.is_dir());
        mazes.retain(|path| files::may_be_maze(path));
        Ok(Self { mazes, folders })
    }
}

impl Exercises {
    /// Adds the mazes of one student or of the whole class, and returns their range in `all`. A
    /// maze that cannot be read is reported.
    pub fn add(&mut self, request: &Request, mazes: &[PathBuf]) -> Result<Range<usize>, Failure> {
        let first = self.all.len();
        let mut names = HashSet::new();
        for maze in mazes {
            let name = files::stem(maze);
            if !names.insert(name.clone()) {
                let name = printable(&name);
                return Err(Failure::usage(format!(
                    "two mazes are called {name}, so an answer could be for either"
                )));
            }
            match request.caller.open_exercise(maze) {
                Ok(exercise) => self.all.push(exercise),
                Err(failure) if request.mazes.is_dir() => {
                    request.caller.error(failure);
                    self.has_gaps = true;
                }
                Err(failure) => return Err(failure),
            }
        }
        Ok(first..self.all.len())
    }

    pub fn check_fit(&self, setup: &Setup) -> Result<(), Failure> {
        if let [Exercise { task: Task { job: Ok(job), .. }, .. }] = &self.all[..] {
            return fit::check_job(setup, job);
        }
        let plan = |exercise: &Exercise| {
            if let Ok(Job::Maze(_, plan)) = exercise.task.job { Some(plan) } else { None }
        };
        let plans: Vec<_> = self.all.iter().filter_map(plan).collect();
        fit::check_plans(&plans, setup.strategy.as_slice(), setup.is_bounded)
    }
}

/// What a teacher asks to have graded.
pub struct Request<'r> {
    /// One maze or puzzle, or a folder of them.
    pub mazes: &'r Path,
    /// Files of answers, or one download.
    pub answers: &'r [PathBuf],
    pub runner: Option<&'r Runner>,
    pub caller: &'r dyn Caller,
    pub setup: &'r Setup,
    /// The students who get a row, whatever the download contains.
    pub roster: Option<&'r Roster>,
    /// The download is treated as one student's work, whatever it contains.
    pub expects_one: bool,
}
