//! Everything that may be drawn on the cells.

use crate::maze::Coord;
use crate::tui::theme::Role;
use crate::view::{Board, Tone};

pub(super) struct Layers<'a> {
    pub board: &'a dyn Board,
    pub has_numbers: bool,
    pub pointer: Option<Coord>,
    pub breakpoints: &'a [Coord],
}

impl Layers<'_> {
    /// The colour of the highlighted paths.
    pub fn highlight(&self) -> Role {
        match self.board.tone() {
            Tone::Found => Role::Good,
            Tone::Picked => Role::Picked,
        }
    }
}
