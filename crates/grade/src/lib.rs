//! Grading. Only the command line uses this crate, so a reader of the searches or the stepper can
//! skip it.
//!
//! Start with `task.rs`: `read` finds what an answer says, and `judge` compares that with the real
//! search. [`class`] grades a whole download, [`probe`] looks for a maze on which a program fails,
//! and [`homework`] chooses mazes with different answers.

#![expect(clippy::disallowed_methods, clippy::disallowed_types)]

mod assignment;
pub mod class;
pub mod homework;
mod judge;
mod mistake;
mod numbering;
mod other_flags;
mod outcome;
mod playable;
pub mod probe;
mod read;
mod running;
mod showing;
mod task;
#[cfg(test)]
mod tests;
mod verdict;

pub use assignment::{Assignment, Demand, Demands};
pub use mistake::MistakeKind;
pub use outcome::{build_in, grade_run, kept_output};
pub use running::{Input, Runner};
pub use showing::{Graded, grade_file, opening_of, opening_of_log, write_verdict};
pub use task::{LONGEST_ANSWER, Task};
pub use verdict::{Evidence, Grade, Verdict};
