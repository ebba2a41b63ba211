//! Everything that may be drawn on the squares.

use crate::maze::Coord;
use crate::view::{Board, Trial};

pub(super) struct Layers<'a> {
    pub board: &'a dyn Board,
    pub trials: Vec<Trial>,
    pub has_numbers: bool,
    pub pointer: Option<Coord>,
    pub breakpoints: &'a [Coord],
}
