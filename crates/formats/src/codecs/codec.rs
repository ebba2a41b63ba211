use mazestep_core::maze::{Coord, Goal, Grid, Maze};

use crate::error::{Fault, Span};
use crate::grid::sheet::Sheet;
use crate::reader::Reader;
use crate::style::Style;

/// What a format finds in a file.
pub enum Found {
    /// A maze in a course format, where every symbol has one meaning.
    Sketch(Sketch),
    /// A grid of symbols that do not have their roles yet.
    Sheet(Box<Sheet>),
}

/// How one format is read and written.
pub struct Codec {
    pub read: fn(&str, &mut Reader<'_>) -> Result<Found, Fault>,
    /// Draws as much of the maze as the format can. The caller checks it by reading it back.
    pub write: fn(&Maze, &Style) -> Result<String, &'static str>,
    pub symbol: fn(&Maze, &Style, Coord) -> char,
}

pub struct Sketch {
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
