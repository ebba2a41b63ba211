//! Grading: `read` finds what an answer says, and `judge` compares that with the real search.

mod assignment;

pub(crate) mod class;
mod judge;
mod mistake;
mod numbering;
mod other_flags;
mod outcome;
mod playable;
pub(crate) mod probe;
mod read;
pub(crate) mod running;
pub(crate) mod showing;
mod task;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use assignment::{Assignment, Demand, Demands};
pub(crate) use outcome::{build_in, grade_run, kept_output};
pub(crate) use running::RunFlags;
pub(crate) use showing::{Graded, grade_file, opening_asked, opening_of, write_verdict};

pub(crate) use mistake::MistakeKind;
pub(crate) use task::{LONGEST_ANSWER, Task};
pub(crate) use verdict::{Evidence, Grade, Verdict};
