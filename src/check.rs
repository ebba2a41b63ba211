//! Marking: `read` finds what an answer says, and `judge` holds that against the real search.

mod assignment;
pub(crate) mod class;
mod judge;
mod read;
mod task;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use assignment::{Assignment, Demand};
pub(crate) use task::Task;
pub(crate) use verdict::{Evidence, Grade, Verdict};
