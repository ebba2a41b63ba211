//! `matrix`: 0 is open and 1 is a wall. It is read as a `picture` is, and told by its symbols.

use super::codec::Codec;
use super::picture;
use crate::format::style::Style;
use crate::format::text::tokens;
use crate::maze::{Coord, Maze};

pub(crate) const CODEC: Codec = Codec { read: picture::read, write, symbol };

fn symbol(maze: &Maze, _: &Style, coord: Coord) -> char {
    if maze.grid().is_open(coord) { '0' } else { '1' }
}

fn write(maze: &Maze, style: &Style) -> Result<String, &'static str> {
    Ok(tokens::draw(maze.grid(), " ", |coord| symbol(maze, style, coord)))
}
