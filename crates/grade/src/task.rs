//! Reads one answer and grades it.

use std::io::Read;

use mazestep_core::printable::printable;
use mazestep_formats::{Document, with_text};
use mazestep_view::job::{Job, Setup};

use super::assignment::{Assignment, Demands, PuzzleAssignment};
use super::verdict::{Grade, Verdict};
use super::{judge, other_flags, read};

/// The limit in bytes, so that one endless output cannot use up the memory for a whole class.
pub const LONGEST_ANSWER: u64 = 16 << 20;

/// A maze or a puzzle as it was handed to students, and what is asked of them.
pub struct Task {
    /// The reference search, or the reason why the file is invalid and must be refused.
    pub job: Result<Job, String>,
    pub setup: Setup,
    pub demands: Demands,
}

/// Cleans up an answer's text and passes it to `take`. Gives a verdict if the text is unreadable.
pub(super) fn with_answer<T>(
    answer: impl Read,
    after: Option<&str>,
    take: impl FnOnce(&str) -> T,
) -> Result<T, Box<Verdict>> {
    let mut answer = answer.take(LONGEST_ANSWER);
    let taken = with_text(&mut answer, |text| {
        if read::is_markup(text) {
            return Err(Verdict::new(
                Grade::Unreadable,
                "the answer is HTML or XML, not plain text.",
            )
            .and("Save it as plain text. For a worksheet, use `--as markdown` or `--as csv`.")
            .into());
        }
        let text = read::without_colours(text);
        let Some(after) = after else { return Ok(take(&read::flattened(&text))) };
        let (before, rest) = text.split_once(after).ok_or_else(|| {
            Verdict::new(
                Grade::Unreadable,
                format!("the output does not hold `{}`, which --after names.", printable(after)),
            )
        })?;
        // Empty lines replace the skipped text, so that line numbers stay the same.
        let skipped = "\n".repeat(before.matches('\n').count() + after.matches('\n').count());
        Ok(take(&read::flattened(&(skipped + rest))))
    });
    if answer.limit() == 0 {
        let headline = format!("the answer is over the limit of {} MiB.", LONGEST_ANSWER >> 20);
        return Err(Verdict::new(Grade::Unreadable, headline)
            .and("If the program never stops, check only its first lines, as `head` gives them.")
            .into());
    }
    taken.map_err(|error| {
        Verdict::new(Grade::Unreadable, format!("the answer cannot be read: {}.", error.cause()))
    })?
}

impl Task {
    pub fn of(job: Job, setup: &Setup, demands: &Demands) -> Self {
        Self { job: Ok(setup.job(job)), setup: setup.clone(), demands: demands.clone() }
    }

    pub fn document(&self) -> Option<&Document> {
        self.job.as_ref().ok()?.document()
    }

    pub fn grade(&self, answer: impl Read) -> Verdict {
        with_answer(answer, self.demands.after.as_deref(), |text| self.grade_text(text))
            .unwrap_or_else(|verdict| *verdict)
    }

    pub(super) fn grade_text(&self, text: &str) -> Verdict {
        let mut verdict = self.grade_as_asked(text).quoting(text);
        verdict.is_silent = text.trim().is_empty();
        if let (Grade::Wrong, Ok(job)) = (verdict.grade, &self.job) {
            let is_right = |setup: &Setup, demands: &Demands| {
                Self::of(job.clone(), setup, demands).grade_as_asked(text).grade == Grade::Right
            };
            let advice =
                other_flags::advice(job, (&self.setup, &self.demands), &verdict, text, is_right);
            verdict.lines.extend(advice);
        }
        let doubt = self.document().and_then(Document::doubt_about_walls);
        verdict.lines.extend(doubt.map(|doubt| format!("In the maze file, {doubt}.")));
        verdict
    }

    pub(super) fn grade_as_asked(&self, text: &str) -> Verdict {
        let Self { setup, demands, .. } = self;
        match &self.job {
            Ok(Job::Maze(document, plan)) => {
                judge::grade(Assignment::new(document, *plan, setup, demands), text)
            }
            Ok(Job::Puzzle(instance, method)) => judge::grade_puzzle(
                &PuzzleAssignment {
                    instance: instance.clone(),
                    method: *method,
                    wants_own: setup.algorithms.is_some(),
                    max_steps: setup.max_steps,
                    demands: demands.clone(),
                },
                text,
            ),
            Ok(Job::Recording(..)) => Verdict::new(
                Grade::Unreadable,
                "a recording is not a maze or a puzzle, so there is no answer to check.",
            ),
            Err(reason) => judge::grade_invalid(reason, text),
        }
    }
}
