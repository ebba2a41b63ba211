//! Takes in one answer, and has it read and judged.

use std::io::Read;

use super::assignment::{Assignment, PuzzleAssignment};
use super::verdict::{Grade, Verdict};
use super::{judge, read};
use crate::format::with_text;

/// In bytes. One program that never stopped must not use up the memory for a whole class.
pub(crate) const LONGEST_ANSWER: u64 = 128 << 20;

/// A maze or a puzzle as it was handed to students.
pub(crate) enum Task {
    Solve(Box<Assignment>),
    Puzzle(Box<PuzzleAssignment>),
    /// The file is invalid, for this reason.
    Refuse(String),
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
    pub fn mark(&self, answer: impl Read) -> Verdict {
        with_answer(answer, |text| self.mark_text(text)).unwrap_or_else(|verdict| *verdict)
    }

    pub(super) fn mark_text(&self, text: &str) -> Verdict {
        match self {
            Self::Solve(assignment) => {
                let doubt = assignment
                    .document
                    .other_reading()
                    .map(|doubt| format!("In the maze file, {doubt}"));
                doubt.into_iter().fold(judge::mark(assignment, text), Verdict::and)
            }
            Self::Puzzle(assignment) => judge::mark_puzzle(assignment, text),
            Self::Refuse(reason) => judge::mark_invalid(reason, text),
        }
    }
}
