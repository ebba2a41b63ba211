//! Marking: `read` finds what an answer says, and `judge` holds that against the real search.

mod assignment;

mod judge;
mod mistake;
mod outcome;
pub(crate) mod probe;
mod program;
mod read;
mod retelling;
mod task;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use assignment::{Assignment, Demand, PuzzleAssignment};

pub(crate) use mistake::MistakeKind;
pub(crate) use program::{Limits, Program, Ran};
pub(crate) use task::{LONGEST_ANSWER, Task};
pub(crate) use verdict::{Evidence, Grade, Verdict};
