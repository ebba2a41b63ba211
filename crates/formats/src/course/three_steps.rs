//! The three steps of the east-south course.

use std::fmt;

use mazestep_core::generate::{GenerateError, Kind, Recipe};
use mazestep_core::maze::{Cell, Coord};
use mazestep_core::search::{Algorithm, Answer};

use super::report::Reporter;
use crate::{Document, Format, ReadError, ReadOptions};

/// Makes an east-south maze, as one string of exactly `rows` × `cols` characters.
///
/// ```
/// use mazestep::{create_maze, load_maze, solve_maze};
///
/// let text = create_maze(9, 15, 7)?;
/// let maze = load_maze(&text, 9, 15)?;
/// let report = solve_maze(&maze).to_string();
/// assert!(report.contains("maze dimensions: 9 x 15"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Fails if the maze would be smaller than 5 × 5, or too large for a grid.
pub fn create_maze(rows: usize, cols: usize, seed: u64) -> Result<String, GenerateError> {
    let maze = Recipe::new(Kind::EastSouth, rows, cols).make(seed)?;
    let document = Document::new(maze, Format::EastSouth);
    Ok(document.maze().grid().coords().map(|coord| document.symbol(coord)).collect())
}

/// Reads an east-south maze, from one string or from lines.
///
/// # Errors
/// Fails if the text is not an east-south maze of this size.
pub fn load_maze(text: &str, rows: usize, cols: usize) -> Result<Document, ReadError> {
    let options = ReadOptions::default().with_format(Format::EastSouth).with_size(rows, cols);
    Document::read(text.as_bytes(), &options)
}

/// Solves a maze by backtracking.
pub fn solve_maze(maze: &Document) -> Solution {
    let (path, visits) = Answer::first(maze.maze(), Algorithm::Backtrack.into());
    Solution { document: maze.clone(), path, visits }
}

/// The result of [`solve_maze`]. It displays as the course's report, or as `no path`.
#[derive(Clone, Debug)]
pub struct Solution {
    document: Document,
    path: Option<Vec<Cell>>,
    visits: usize,
}

impl Solution {
    /// The cells from the start to the goal, or `None` if there is no path.
    pub fn path(&self) -> Option<Vec<Coord>> {
        let maze = self.document.maze();
        self.path.as_ref().map(|path| path.iter().map(|&cell| maze.coord(cell)).collect())
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(path) = &self.path else { return writeln!(f, "no path") };
        let mut report = Vec::new();
        Reporter::new(&self.document, || self.visits)
            .write(&mut report, path)
            .map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&report))
    }
}
