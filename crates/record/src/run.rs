//! Runs a program once under its recorder.

mod record;
mod recorders;
#[cfg(test)]
mod tests;

pub use record::{Recorded, Run, Stage};
