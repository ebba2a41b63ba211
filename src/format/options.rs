//! What a caller may say about a file, in place of a guess.

use super::Format;
use crate::maze::{Coord, Grid, Size};

const DEFAULT_MAX_CELLS: usize = 1 << 28;
/// Letters of a title or a note, which are not cells.
const ROOM_FOR_WORDS: usize = 1 << 16;
/// With the default cell limit this makes 1 GiB.
const BYTES_PER_CELL: u64 = 4;

/// How to read a file. The default guesses everything and forgives what it can.
#[derive(Clone, Debug)]
pub struct ReadOptions {
    pub(crate) format: Option<Format>,
    pub(crate) start: Option<Coord>,
    pub(crate) goal: Option<Coord>,
    pub(crate) walls: Option<String>,
    pub(crate) size: Option<Size>,
    /// Which of several in one file, from 1.
    pub(crate) part: Option<usize>,
    pub(crate) strict: bool,
    pub(crate) max_cells: usize,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            format: None,
            start: None,
            goal: None,
            walls: None,
            size: None,
            part: None,
            strict: false,
            max_cells: DEFAULT_MAX_CELLS,
        }
    }
}

impl ReadOptions {
    /// Reads as this format, whatever the content looks like.
    #[must_use]
    pub fn with_format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Starts here, whatever the file marks.
    #[must_use]
    pub fn with_start(self, start: Coord) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Ends here, whatever the file marks.
    #[must_use]
    pub fn with_goal(self, goal: Coord) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// Takes exactly these symbols as walls.
    #[must_use]
    pub fn with_walls(self, symbols: &str) -> Self {
        Self { walls: Some(symbols.to_owned()), ..self }
    }

    /// Requires this size. An east-south maze may then be one string without line ends.
    #[must_use]
    pub fn with_size(self, rows: usize, cols: usize) -> Self {
        Self { size: Some(Size { rows, cols }), ..self }
    }

    /// Forgives only line ends, empty lines and extra spaces or tabs.
    #[must_use]
    pub fn with_strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Sets the most cells that a maze may have: 2²⁸ by default, and never over 2³⁰. Input is
    /// limited to four bytes for each of them, or to 1 GiB if that is more.
    #[must_use]
    pub fn with_max_cells(self, cells: usize) -> Self {
        Self { max_cells: cells.min(Grid::MAX_CELLS), ..self }
    }

    pub(super) fn max_bytes(&self) -> u64 {
        self.max_cells.max(DEFAULT_MAX_CELLS) as u64 * BYTES_PER_CELL
    }

    /// Why a grid of this size is refused, if it is.
    pub(crate) fn over_limit(&self, rows: usize, cols: usize) -> Option<String> {
        let is_over = rows.checked_mul(cols).is_none_or(|cells| cells > self.max_cells);
        is_over.then(|| self.refusal(&format!("{rows} x {cols}")))
    }

    /// The same for a text of which only the symbols have been counted.
    pub(super) fn too_many_symbols(&self, symbols: usize) -> Option<String> {
        (symbols > self.max_cells + ROOM_FOR_WORDS).then(|| self.refusal("the maze"))
    }

    fn refusal(&self, what: &str) -> String {
        let cure = if self.max_cells < Grid::MAX_CELLS { " (--max-cells raises it)" } else { "" };
        format!("{what} is over the limit of {} cells{cure}", self.max_cells)
    }
}
