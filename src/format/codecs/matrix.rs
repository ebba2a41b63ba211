//! `matrix`: 0 is open and 1 is a wall. It is read as a `picture` is, and told by its symbols.

use super::codec::Codec;
use super::picture;
use crate::format::style::Style;
use crate::format::text::tokens;
use crate::maze::{Coord, Maze};

pub(crate) const CODEC: Codec = Codec { read: picture::read, write, symbol };

/// As the file has it, which with `--walls 0` is the other way round.
fn symbol(maze: &Maze, style: &Style, coord: Coord) -> char {
    if maze.grid().is_open(coord) == (style.wall == '0') { '1' } else { '0' }
}

fn write(maze: &Maze, style: &Style) -> Result<String, &'static str> {
    Ok(tokens::draw(maze.grid(), " ", |coord| symbol(maze, style, coord)))
}
