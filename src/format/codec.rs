use super::census::Census;
use super::error::Fault;
use super::legend::Legend;
use super::options::ReadOptions;
use super::reading::{Reading, Sketch};
use crate::maze::{Coord, Maze};

/// How one format is recognised, read and written.
pub(super) struct Codec {
    /// Whether text with this census is meant as this format, however broken.
    pub claims: fn(&Census<'_>, &ReadOptions) -> bool,
    pub read: for<'t> fn(&'t str, &mut Reading<'_>) -> Result<Sketch<'t>, Fault<'t>>,
    /// Draws as much of the maze as the format can. The caller checks it by reading it back.
    pub write: fn(&Maze, &Legend) -> Result<String, &'static str>,
    pub symbol: fn(&Maze, &Legend, Coord) -> char,
}
