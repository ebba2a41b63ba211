use super::error::Fault;
use super::reader::Reader;
use super::sheet::Sheet;
use super::sketch::Sketch;
use super::style::Style;
use crate::maze::{Coord, Maze};

/// What a format finds in a file.
pub(super) enum Found {
    /// A course's maze, in which every symbol has one meaning.
    Sketch(Sketch),
    /// Symbols, which are yet to be given their roles.
    Sheet(Box<Sheet>),
}

/// How one format is read and written.
pub(super) struct Codec {
    pub read: fn(&str, &mut Reader<'_>) -> Result<Found, Fault>,
    /// Draws as much of the maze as the format can. The caller checks it by reading it back.
    pub write: fn(&Maze, &Style) -> Result<String, &'static str>,
    pub symbol: fn(&Maze, &Style, Coord) -> char,
}
