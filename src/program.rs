//! Starts a user's program, and stops it.

pub(crate) mod command;
mod record;
mod recorders;
#[cfg(test)]
mod tests;

pub(crate) use command::Ending;
pub(crate) use command::{Limits, Program, Ran};
pub(crate) use record::{RecordFlags, Recorded};
