//! What a teacher asks to have graded, and the mazes that the class was given.

use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::grading::{Commands, Exercise};
use super::roster::Roster;
use crate::check::Task;
use crate::check::assignment::Demands;
use crate::check::running::input_of;
use crate::console::{self, Failure};
use crate::files;
use crate::job::{Job, Setup, Source, fit};
use crate::printable::printable;

#[derive(Default)]
pub(crate) struct Exercises {
    pub all: Vec<Exercise>,
    /// The source of each exercise, as a student would type it.
    pub sources: Vec<Source>,
    /// At least one maze could not be read.
    pub has_gaps: bool,
}

/// A folder's mazes, and the folders in it.
pub(crate) fn listing(folder: &Path) -> Result<(Vec<Source>, Vec<PathBuf>), Failure> {
    let paths = files::entries(folder).map_err(|error| Failure::cannot("read", folder, &error))?;
    let (folders, others): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
    Ok((
        others.into_iter().filter(|path| files::may_be_maze(path)).map(Source::File).collect(),
        folders,
    ))
}

impl Exercises {
    /// Adds the mazes of one student or of the whole class, and returns their range in `all`. A
    /// maze that cannot be read is reported.
    pub fn add(
        &mut self,
        request: &Request,
        sources: Vec<Source>,
    ) -> Result<Range<usize>, Failure> {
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
            match Self::read(request, name, &source) {
                Ok(exercise) => {
                    self.all.push(exercise);
                    // The student has the maze file, but not the teacher's folders.
                    self.sources.push(if let Source::File(_) = source {
                        Source::File(source.title().into())
                    } else {
                        source
                    });
                }
                Err(failure) if request.mazes.is_dir() => {
                    failure.report();
                    self.has_gaps = true;
                }
                Err(failure) => return Err(failure),
            }
        }
        Ok(first..self.all.len())
    }

    fn read(request: &Request, name: String, source: &Source) -> Result<Exercise, Failure> {
        let (task, origin) = Task::open(source, request.setup, request.demands)?;
        if let Err(reason) = &task.job {
            console::say(format_args!("note: the right answer is a refusal for {reason}"));
        }
        if let Some(document) = task.document() {
            for note in document.inferred().chain(document.doubt_about_walls()) {
                console::say(format_args!("note: {}: {note}", printable(&source.location())));
            }
        }
        let input = request
            .commands
            .is_some()
            .then(|| input_of(source, &origin)?.into_file())
            .transpose()?;
        Ok(Exercise { name, task, input: input.unwrap_or_default() })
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
pub(crate) struct Request<'r> {
    /// One maze or puzzle, or a folder of them.
    pub mazes: &'r Path,
    /// Files of answers, or one download.
    pub answers: &'r [PathBuf],
    pub commands: Option<Commands<'r>>,
    pub setup: &'r Setup,
    pub demands: &'r Demands,
    /// The students who get a row, whatever the download contains.
    pub roster: Option<&'r Roster>,
    /// The download is treated as one student's work, whatever it contains.
    pub expects_one: bool,
}
