//! Recordings of the user's own Python or Java program.
//!
//! A recorder, in `run/python` or `run/java`, puts probes into the program and writes down facts.
//! This crate decides the rest, in the same way for both languages: what to follow, the steps, the
//! board and the hints. Start with `facts.rs`, and then read `whole.rs`.

#[cfg(feature = "run")]
pub mod run;

mod array_container;
mod board_finder;
mod boards;
mod cells;
mod containers;
mod explain;
mod facts;
mod file;
mod follow;
mod grid;
mod hints;
mod lines;
mod memory;
mod names;
mod naming;
mod pairing;
mod picture;
mod sharing;
mod show;
mod sites;
#[cfg(test)]
pub mod tests;
mod touches;
mod trace;
mod tracer;
mod tree;
mod values;
mod whole;
mod writing;

pub use boards::{Form, ProgramBoard, Slot, SlotKey};
pub use cells::Spot;
pub use containers::Container;
pub use explain::Explainer;
pub use facts::{Crash, Facts, Line, Status};
pub use file::{Choices, Language, is_recording};
pub use follow::Followed;
pub use grid::Grid;
pub use hints::{Advice, Hint};
pub use lines::{Beginning, Ending, Lines, Moment};
pub use memory::{Heap, Memory};
pub use naming::{Naming, Texts};
pub use sharing::History;
pub use show::Wording;
pub use sites::{Note, Site, SiteKind};
pub use trace::{Giving, Node, Step, StepKind, Trace};
pub use values::{Kind, Value};
pub use whole::{Recording, has_more_steps};
pub use writing::LEFT_OUT;
