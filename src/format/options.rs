//! What a caller may say about a file, in place of a guess.

use std::fmt;
use std::str::FromStr;

use super::Format;
use crate::maze::{Coord, Grid, ParseCoordError, Size};
use crate::printable::shell_word;

const DEFAULT_MAX_CELLS: usize = 1 << 28;
/// Letters of a title or a note, which are not cells.
const ROOM_FOR_WORDS: usize = 1 << 16;
/// With the default cell limit this makes 1 GiB.
const BYTES_PER_CELL: u64 = 4;

/// How a start or a goal is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum End {
    At(Coord),
    /// Wherever this symbol stands.
    Symbol(String),
    /// In advice, a cell that only the user knows. Any open cell is read in its place.
    Unknown,
}

impl End {
    pub(super) fn symbol(&self) -> Option<&str> {
        if let Self::Symbol(symbol) = self { Some(symbol) } else { None }
    }
}

impl FromStr for End {
    type Err = ParseCoordError;

    fn from_str(text: &str) -> Result<Self, ParseCoordError> {
        if text.is_empty() || (text.len() > 1 && text.contains(',')) {
            text.parse().map(Self::At)
        } else {
            Ok(Self::Symbol(text.to_owned()))
        }
    }
}

/// As it is typed in a shell.
impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(coord) => coord.fmt(f),
            Self::Symbol(symbol) => f.write_str(&shell_word(symbol)),
            Self::Unknown => f.write_str("R,C"),
        }
    }
}

/// How to read a file. The default guesses everything and forgives what it can.
#[derive(Clone, Debug)]
pub struct ReadOptions {
    pub(crate) format: Option<Format>,
    pub(crate) start: Option<End>,
    pub(crate) goal: Option<End>,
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
        Self { start: Some(End::At(start)), ..self }
    }

    /// Ends here, whatever the file marks.
    #[must_use]
    pub fn with_goal(self, goal: Coord) -> Self {
        Self { goal: Some(End::At(goal)), ..self }
    }

    /// Takes exactly these symbols as walls, and opens those that have no other role. Symbols of
    /// several characters, such as `-1`, have commas between them.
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

    /// The flags that give these options, as they are typed in a shell.
    pub(crate) fn flags(&self) -> String {
        let flags = [
            ("part", self.part.map(|part| part.to_string())),
            ("format", self.format.map(|format| format.to_string())),
            ("size", self.size.map(|size| size.to_string())),
            ("walls", self.walls.as_deref().map(shell_word)),
            ("start", self.start.as_ref().map(End::to_string)),
            ("goal", self.goal.as_ref().map(End::to_string)),
            (
                "max-cells",
                (self.max_cells != DEFAULT_MAX_CELLS).then(|| self.max_cells.to_string()),
            ),
        ];
        let written = flags.into_iter().filter_map(|(name, value)| {
            // After a space, a value that begins with a dash would be another flag.
            let gap = if value.as_ref()?.trim_start_matches(['\'', '"']).starts_with('-') {
                '='
            } else {
                ' '
            };
            Some(format!("--{name}{gap}{}", value?))
        });
        written.collect::<Vec<_>>().join(" ")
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
