//! What to open, and what each step means to a viewer.
//!
//! A [`job::Job`] is a maze, a puzzle or a recording, and gives a [`View`] of it. The terminal, the
//! pictures and the web pages all read that view, and choose only the glyphs, colours and shapes.
//! Start with `step.rs`, which holds the trait.

pub mod job;
pub mod lesson;
pub mod listing;

mod code;
mod container;
mod log;
pub mod maze;
mod outline;
mod overview;
mod puzzle;
mod question;
mod race;
mod reading;
mod recording;
mod returns;
mod settings;
mod step;

pub use code::Code;
pub use container::{Container, Row, first_rows, rows_at_both_ends};
pub use log::LogView;
pub use maze::{CountedPaths, MazeView, Still};
pub use mazestep_core::board::{Board, Extent, Face, Links, Overlay, State, Trial};
pub use mazestep_core::search::{ContainerKind, Verbs};
pub use outline::{DrawnNode, Ending, NodeKind, Outline, Place, Room, ending_of, state_off_route};
pub use overview::Overview;
pub use puzzle::PuzzleView;
pub use question::{Asks, Guess, Offer, Question};
pub use race::{Comparison, race_result, seek_all};
pub use reading::ReadingView;
pub use recording::RecordingView;
pub use returns::Returns;
pub use settings::{Notation, Pane};
pub use step::{Entry, Paths, Pick, Plot, Sentence, View, code_and_words};
