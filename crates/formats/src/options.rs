//! Options that tell the reader about a file, where the conventions do not.

use std::fmt;
use std::str::FromStr;

use mazestep_core::maze::{Coord, Grid, ParseCoordError, Size};
use mazestep_core::printable::shell_word;

use super::Format;

const DEFAULT_MAX_CELLS: usize = 1 << 28;
/// With the default cell limit this makes 1 GiB.
const BYTES_PER_CELL: u64 = 4;

/// How a start or a goal is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    At(Coord),
    /// The end is wherever this symbol appears.
    Symbol(String),
}

impl End {
    pub(super) fn cell(&self) -> Option<Coord> {
        if let Self::At(cell) = *self { Some(cell) } else { None }
    }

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

/// Shows the end as it is typed in a shell.
impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(coord) => coord.fmt(f),
            Self::Symbol(symbol) => f.write_str(&shell_word(symbol)),
        }
    }
}

/// How to read a file. The default follows the conventions and forgives what it can.
#[derive(Clone, Debug)]
pub struct ReadOptions {
    pub format: Option<Format>,
    pub start: Option<End>,
    pub goal: Option<End>,
    pub walls: Option<String>,
    pub size: Option<Size>,
    /// Which maze to read if the file holds several, counted from 1.
    pub part: Option<usize>,
    pub strict: bool,
    pub max_cells: usize,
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
    /// Reads the file in this format, whatever its content looks like.
    #[must_use]
    pub fn with_format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Uses this start, even if the file marks another.
    #[must_use]
    pub fn with_start(self, start: Coord) -> Self {
        Self { start: Some(End::At(start)), ..self }
    }

    /// Uses this goal, even if the file marks another.
    #[must_use]
    pub fn with_goal(self, goal: Coord) -> Self {
        Self { goal: Some(End::At(goal)), ..self }
    }

    /// Makes exactly these symbols walls. Any other symbol without a role is open. If a symbol has
    /// several characters, such as `-1`, put commas between the symbols.
    #[must_use]
    pub fn with_walls(self, symbols: &str) -> Self {
        Self { walls: Some(symbols.to_owned()), ..self }
    }

    /// Requires this size. An east-south maze may then be one string without line ends.
    #[must_use]
    pub fn with_size(self, rows: usize, cols: usize) -> Self {
        Self { size: Some(Size { rows, cols }), ..self }
    }

    /// A strict reading allows only different line ends, empty lines and extra spaces or tabs.
    #[must_use]
    pub fn with_strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Sets the most cells that a maze may have: 2²⁸ by default, and never over 2³⁰. The input is
    /// limited to four bytes per cell, or to 1 GiB if that is more.
    #[must_use]
    pub fn with_max_cells(self, cells: usize) -> Self {
        Self { max_cells: cells.min(Grid::MAX_CELLS), ..self }
    }

    /// The flags that give these options, as they are typed in a shell.
    pub fn flags(&self) -> String {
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
            // After a space, a value that begins with a dash would be read as another flag.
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
    pub fn over_limit(&self, rows: usize, cols: usize) -> Option<String> {
        let is_over = rows.checked_mul(cols).is_none_or(|cells| cells > self.max_cells);
        let cure = if self.max_cells < Grid::MAX_CELLS { " (--max-cells raises it)" } else { "" };
        is_over
            .then(|| format!("{rows} x {cols} is over the limit of {} cells{cure}", self.max_cells))
    }
}
