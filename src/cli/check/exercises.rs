//! Reads the mazes that a class was set.

use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::args::Args;
use crate::check::Task;
use crate::class::Exercise;
use crate::cli::running::input_of;
use crate::cli::{Failure, fit, stderr};
use crate::files;
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::printable::printable;

pub(super) struct Exercises<'a> {
    args: &'a Args,
    pub setup: &'a Setup,
    pub all: Vec<Exercise>,
    /// For each of them, its name as a student would type it.
    pub sources: Vec<Source>,
    /// Every maze could be read.
    pub is_whole: bool,
}

/// A folder's mazes, and the folders in it.
pub(super) fn listing(folder: &Path) -> Result<(Vec<Source>, Vec<PathBuf>), Failure> {
    let paths = files::entries(folder).map_err(|error| Failure::cannot("read", folder, &error))?;
    let (folders, others): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
    Ok((
        others.into_iter().filter(|path| files::may_be_maze(path)).map(Source::File).collect(),
        folders,
    ))
}

impl<'a> Exercises<'a> {
    pub fn new(args: &'a Args, setup: &'a Setup) -> Self {
        Self { args, setup, all: Vec::new(), sources: Vec::new(), is_whole: true }
    }

    /// Adds the mazes of one student, or of all, and says where they stand. One that cannot be read is reported.
    pub fn add(&mut self, sources: Vec<Source>) -> Result<Range<usize>, Failure> {
        let (first, mut names) = (self.all.len(), HashSet::new());
        for source in sources {
            let name =
                if let Source::File(path) = &source { files::stem(path) } else { source.stem() };
            if !names.insert(name.clone()) {
                let name = printable(&name);
                return Err(Failure::usage(format!(
                    "two mazes are called {name}, so an answer could be for either"
                )));
            }
            match self.read(name, &source) {
                Ok(exercise) => {
                    self.all.push(exercise);
                    // The student has the maze file, but not the teacher's folders.
                    self.sources.push(if let Source::File(_) = source {
                        Source::File(source.title().into())
                    } else {
                        source
                    });
                }
                Err(failure) if self.args.file.is_dir() => {
                    failure.report();
                    self.is_whole = false;
                }
                Err(failure) => return Err(failure),
            }
        }
        Ok(first..self.all.len())
    }

    fn read(&self, name: String, source: &Source) -> Result<Exercise, Failure> {
        let (task, origin) = self.args.demands.task(source, self.setup)?;
        match &task {
            Task::Refuse(reason) => {
                stderr::say(format_args!("note: the right answer is a refusal for {reason}"))
            }
            Task::Solve(assignment) => {
                let guesses = assignment.document.inferred();
                guesses.for_each(|guess| {
                    stderr::say(format_args!("note: {}: {guess}", printable(&source.location())))
                });
            }
            Task::Puzzle(_) => {}
        }
        let input = self
            .args
            .running
            .is_given()
            .then(|| input_of(source, &origin)?.into_file())
            .transpose()?;
        Ok(Exercise { name, task, input: input.unwrap_or_default() })
    }

    pub fn check_fit(&self) -> Result<(), Failure> {
        if let [only] = &self.all[..]
            && let Some(job) = only.task.job()
        {
            return self.args.stepping.check_fit(self.setup, &job);
        }
        let plan = |exercise: &Exercise| {
            if let Task::Solve(assignment) = &exercise.task { Some(assignment.plan) } else { None }
        };
        let plans: Vec<_> = self.all.iter().filter_map(plan).collect();
        fit::check_plans(
            &plans,
            self.setup.strategy.as_slice(),
            self.args.stepping.bound.is_given(),
        )
    }
}
