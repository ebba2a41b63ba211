//! Takes in one answer, and has it read and judged.

use std::io::Read;

use super::assignment::{Assignment, Demands, PuzzleAssignment};
use super::verdict::{Grade, Verdict};
use super::{judge, read};
use crate::console::Failure;
use crate::format::{Blame, Document, Format, Origin, ReadError, with_text};
use crate::job::{Job, Setup, Source, loading};

/// In bytes. One program that never stopped must not use up the memory for a whole class.
pub(crate) const LONGEST_ANSWER: u64 = 128 << 20;

/// A maze or a puzzle as it was handed to students, and what is asked of them.
pub(crate) struct Task {
    /// The right search, or else why the file is invalid and must be refused.
    pub job: Result<Job, String>,
    pub setup: Setup,
    pub demands: Demands,
}

/// Lends an answer's text as its readers take it, or says why it has none.
pub(super) fn with_answer<T>(
    answer: impl Read,
    take: impl FnOnce(&str) -> T,
) -> Result<T, Box<Verdict>> {
    let mut answer = answer.take(LONGEST_ANSWER);
    let taken = with_text(&mut answer, |text| {
        (!read::is_markup(text)).then(|| take(&read::flattened(&read::without_colours(text))))
    });
    if answer.limit() == 0 {
        let headline = format!("the answer is over the limit of {} MiB.", LONGEST_ANSWER >> 20);
        return Err(Verdict::new(Grade::Unreadable, headline)
            .and("If the program never stops, check only its first lines, as `head` gives them.")
            .into());
    }
    let taken = taken.map_err(|error| {
        Verdict::new(Grade::Unreadable, format!("the answer cannot be read: {}.", error.cause()))
    })?;
    taken.ok_or_else(|| {
        Verdict::new(Grade::Unreadable, "the answer is HTML or XML, not plain text.")
            .and("Save it as plain text. For a worksheet, use `--as markdown` or `--as csv`.")
            .into()
    })
}

impl Task {
    /// Only a course's file is there to be refused. Any other that cannot be read is our failure.
    pub fn open(
        source: &Source,
        setup: &Setup,
        demands: Demands,
    ) -> Result<(Self, Origin), Failure> {
        let is_course = |error: &ReadError| {
            error.origin().format.or(setup.read.format).is_some_and(Format::is_course)
        };
        let (job, origin) = match loading::open(source, setup) {
            Ok(Job::Recording(..)) => return Err(Job::refuse_recording()),
            Ok(job) => match job.document().map(|document| document.origin().clone()) {
                None if demands.any_path || demands.shortest => {
                    return Err(Failure::usage("--any-path and --shortest apply only to a maze"));
                }
                origin => (Ok(job), origin.unwrap_or_default()),
            },
            Err(error) if error.blame() == Blame::Content && is_course(&error) => {
                (Err(error.one_line(&source.title())), error.origin().clone())
            }
            Err(error) => return Err(source.failure(&error)),
        };
        Ok((Self { job, setup: setup.clone(), demands }, origin))
    }

    pub fn of(job: Job, setup: &Setup, demands: Demands) -> Self {
        Self { job: Ok(setup.job(job)), setup: setup.clone(), demands }
    }

    pub fn document(&self) -> Option<&Document> {
        self.job.as_ref().ok()?.document()
    }

    pub fn grade(&self, answer: impl Read) -> Verdict {
        with_answer(answer, |text| self.grade_text(text)).unwrap_or_else(|verdict| *verdict)
    }

    pub(super) fn grade_text(&self, text: &str) -> Verdict {
        match &self.job {
            Ok(Job::Maze(document, plan)) => {
                let verdict = judge::grade(
                    &Assignment::new(document, *plan, &self.setup, self.demands),
                    text,
                );
                let doubt =
                    document.other_reading().map(|doubt| format!("In the maze file, {doubt}"));
                doubt.into_iter().fold(verdict, Verdict::and)
            }
            Ok(Job::Puzzle(instance, method)) => {
                let (wants_own, max_steps) =
                    (self.setup.algorithms.is_some(), self.setup.max_steps);
                judge::grade_puzzle(
                    &PuzzleAssignment {
                        instance: instance.clone(),
                        method: *method,
                        wants_own,
                        max_steps,
                    },
                    text,
                )
            }
            Ok(Job::Recording(..)) => {
                Verdict::new(Grade::Unreadable, "a recording sets no task to answer.")
            }
            Err(reason) => judge::grade_invalid(reason, text),
        }
    }
}
