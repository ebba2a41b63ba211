use std::fmt;
use std::str::FromStr;

use super::Direction;

/// A row and a column, counted from 0 at the top left. Written `row,col`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord {
    /// The row, counted from the top.
    pub row: usize,
    /// The column, counted from the left.
    pub col: usize,
}

impl Coord {
    /// The coordinate as the courses write it, such as `<1,0>`.
    pub fn bracketed(self) -> String {
        format!("<{self}>")
    }

    /// The coordinate `row,col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The neighbour, unless it would have a negative row or column.
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (down, right) = direction.delta();
        Some(Self::new(self.row.checked_add_signed(down)?, self.col.checked_add_signed(right)?))
    }

    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == Some(other))
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// The text was not of the form `row,col`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a cell as ROW,COL, counted from 0, such as 1,0")]
pub struct ParseCoordError;

impl FromStr for Coord {
    type Err = ParseCoordError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bare = text.trim_matches(['<', '>', '(', ')', '[', ']', ' ']);
        let (row, col) = bare.split_once(',').ok_or(ParseCoordError)?;
        let number = |text: &str| text.trim().parse().map_err(|_| ParseCoordError);
        Ok(Self::new(number(row)?, number(col)?))
    }
}

/// A number of rows and of columns. Written `ROWSxCOLS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn contains(self, coord: Coord) -> bool {
        coord.row < self.rows && coord.col < self.cols
    }

    /// Every coordinate, in reading order.
    pub fn coords(self) -> impl DoubleEndedIterator<Item = Coord> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Coord::new(row, col)))
    }

    /// The coordinates on the edge, in reading order.
    pub fn border(self) -> impl Iterator<Item = Coord> {
        let Self { rows, cols } = self;
        (0..rows).flat_map(move |row| {
            let stride = if row == 0 || row == rows - 1 { 1 } else { (cols - 1).max(1) };
            (0..cols).step_by(stride).map(move |col| Coord::new(row, col))
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok().filter(|&number| number > 0);
        text.split_once(['x', 'X', '×'])
            .and_then(|(rows, cols)| Some(Self { rows: number(rows)?, cols: number(cols)? }))
            .ok_or("expected ROWSxCOLS, such as 9x15")
    }
}
