//! What one step means to a viewer, decided once. The terminal, the pictures and predict mode read
//! only this, and choose nothing but glyphs, colours and shapes.

mod board;
mod maze;
mod overview;
mod question;
mod step;

pub(crate) use board::{Board, Face, Links, Overlay, State, Tone};
pub(crate) use maze::{CountedPaths, MazeView, Still};
pub(crate) use overview::{Overview, Shade};
pub(crate) use question::{Asks, Guess, Question};
pub(crate) use step::{Entry, Key, Paths, Pick, Sentence, View};

pub(crate) use crate::replay::{Branch, Fate};
pub(crate) use crate::search::{ContainerKind, EventKind};
