//! Starts a user's program, and stops it.

pub(crate) mod command;
mod exit;
mod record;
mod recorders;
#[cfg(test)]
mod tests;

pub(crate) use command::{Ending, Limits, Program, Ran};
pub(crate) use exit::Exit;
pub(crate) use record::{RecordFlags, Recorded};
