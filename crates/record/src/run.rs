//! Runs a program once under its recorder.

#![expect(clippy::disallowed_methods, clippy::disallowed_types)]

mod record;
mod recorders;
#[cfg(test)]
mod tests;

pub use record::{Recorded, Run, Stage};
