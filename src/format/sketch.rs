//! What a file says, before options and guesses settle the start and the goal.

use super::error::Span;
use super::style::Style;
use crate::maze::{Coord, Goal, Grid};

pub(super) struct Sketch {
    pub grid: Grid,
    /// The start, and where the file gives it.
    pub start: Option<(Coord, Span)>,
    pub goal: Option<Goal>,
    pub style: Style,
}

impl Sketch {
    pub fn unmarked(grid: Grid) -> Self {
        Self { grid, start: None, goal: None, style: Style::default() }
    }
}
