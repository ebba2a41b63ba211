//! `matrix`: 0 is open and 1 is a wall. It is read like a `picture`, and recognised by its symbols.

use mazestep_core::maze::{Coord, Maze};

use super::{Codec, picture};
use crate::style::Style;
use crate::text::tokens;

pub const CODEC: Codec = Codec { read: picture::read, write, symbol };

/// The digit that the file uses for a cell. With `--walls 0`, the two digits are swapped.
fn symbol(maze: &Maze, style: &Style, coord: Coord) -> char {
    if maze.grid().is_open(coord) == (style.wall == '0') { '1' } else { '0' }
}

fn write(maze: &Maze, style: &Style) -> Result<String, &'static str> {
    Ok(tokens::draw(maze.grid(), " ", |coord| symbol(maze, style, coord)))
}
