//! Starts a user's program, and stops it.

pub(crate) mod command;

pub(crate) use command::Ending;
pub(crate) use command::{Limits, Program, Ran};
