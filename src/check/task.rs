//! Takes in one answer, and has it read and judged.

use std::io::Read;

use super::assignment::Assignment;
use super::verdict::{Grade, Verdict};
use super::{judge, read};
use crate::format::with_text;

/// In bytes. One program that never stopped must not use up the memory for a whole class.
const LONGEST_ANSWER: u64 = 128 << 20;

/// A maze file as it was handed to students.
pub(crate) enum Task {
    Solve(Box<Assignment>),
    /// The file is invalid, for this reason.
    Refuse(String),
}

impl Task {
    pub fn mark(&self, answer: impl Read) -> Verdict {
        let mut answer = answer.take(LONGEST_ANSWER);
        let marked = with_text(&mut answer, |text| self.mark_text(&read::without_colours(text)));
        if answer.limit() == 0 {
            return Verdict::new(
                Grade::Unreadable,
                format!("the answer is over the limit of {} MiB.", LONGEST_ANSWER >> 20),
            )
            .and("If the program never stops, check only its first lines, as `head` gives them.");
        }
        marked.unwrap_or_else(|error| {
            Verdict::new(
                Grade::Unreadable,
                format!("the answer cannot be read: {}.", error.cause()),
            )
        })
    }

    fn mark_text(&self, text: &str) -> Verdict {
        match self {
            Self::Solve(assignment) => {
                let doubt = assignment.document.doubt().map(|doubt| format!("In the maze file, {doubt}"));
                doubt.into_iter().fold(judge::mark(assignment, text), Verdict::and)
            }
            Self::Refuse(_) if read::says_invalid(text) => Verdict::right("the file is invalid, and the program says so."),
            Self::Refuse(reason) => Verdict::wrong("the maze file is invalid, but the program does not say so.")
                .and(format!("The fault: {reason}"))
                .and("Expected a message that names InvalidFileFormatException, or says that the file is invalid."),
        }
    }
}
