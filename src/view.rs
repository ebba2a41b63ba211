//! Decides what each step means to a viewer. The terminal, the pictures and predict mode all read
//! this module, and choose only the glyphs, colours and shapes.

mod code;
mod comparison;
mod container;
mod log;
pub(crate) mod maze;
mod outline;
mod overview;
mod puzzle;
mod question;
mod race;
mod reading;
#[cfg(feature = "program")]
mod recording;
mod settings;
mod step;

pub(crate) use crate::board::{Board, Extent, Face, Links, Overlay, State, Trial};
pub(crate) use code::Code;
pub(crate) use comparison::Comparison;
pub(crate) use container::{first_rows, rows_at_both_ends};
pub(crate) use log::LogView;
pub(crate) use maze::{CountedPaths, MazeView, Still};
pub(crate) use outline::{
    DrawnNode, Ending, NodeKind, Outline, Place, Room, ending_of, state_off_route,
};
pub(crate) use overview::Overview;
pub(crate) use puzzle::PuzzleView;
pub(crate) use question::{Asks, Guess, Offer, Question};
pub(crate) use race::{race_result, seek_all};
pub(crate) use reading::ReadingView;
#[cfg(feature = "program")]
pub(crate) use recording::RecordingView;
pub(crate) use settings::Notation;
pub(crate) use settings::Pane;
pub(crate) use step::{Entry, Paths, Pick, Plot, Sentence, View};

pub(crate) use crate::search::{ContainerKind, Verbs};

pub(crate) use container::Row;
