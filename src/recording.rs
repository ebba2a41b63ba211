//! A recording of the user's own program.
//!
//! A recorder writes down [`facts`], and knows nothing about searching. This module decides the
//! rest, in the same way for every language: what to follow, the steps, the board and the hints.

mod board_finder;
mod boards;
mod cells;
mod facts;
mod file;
mod follow;
mod hints;
mod memory;
mod names;
mod naming;
mod sharing;
mod show;
#[cfg(test)]
pub(crate) mod tests;
mod trace;
mod tracer;
mod tree;
mod values;
mod whole;
mod writing;

pub(crate) use boards::{Form, ProgramBoard, Slot, SlotKey};
pub(crate) use cells::Spot;
pub(crate) use facts::{Crash, Facts, Line, Status};
pub(crate) use file::{Choices, is_recording};
pub(crate) use follow::{CONTAINER_METHODS, Followed};
pub(crate) use memory::{Heap, Memory};
pub(crate) use naming::Naming;
pub(crate) use sharing::History;
pub(crate) use show::Wording;
pub(crate) use trace::{Node, Step, StepKind, Trace};
pub(crate) use values::{Kind, Value};
pub(crate) use whole::{Mistake, Recording, has_more_steps};
