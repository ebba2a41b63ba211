//! What one step means to a viewer, decided once. The terminal, the pictures and predict mode read
//! only this, and choose nothing but glyphs, colours and shapes.

mod board;
mod code;
mod log;
mod maze;
mod outline;
mod overview;
mod pane;
mod puzzle;
mod question;
mod race;
mod step;
mod survey;
mod wording;

pub(crate) use board::{Board, Extent, Face, Links, Overlay, State, Trial};
pub(crate) use code::Code;
pub(crate) use log::LogView;
pub(crate) use maze::{CountedPaths, MazeView, Still};
pub(crate) use outline::{Ending, Knot, Outline};
pub(crate) use overview::Overview;
pub(crate) use pane::Pane;
pub(crate) use puzzle::PuzzleView;
pub(crate) use question::{Asks, Guess, Offer, Question};
pub(crate) use race::{race_result, seek_all};
pub(crate) use step::{Entry, Paths, Pick, Plot, Sentence, View};
pub(crate) use survey::SurveyView;
pub(crate) use wording::{Notation, Verbs};

pub(crate) use crate::search::ContainerKind;
