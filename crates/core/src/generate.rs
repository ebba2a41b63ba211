//! Making mazes. A seed gives the same maze on every platform and in every release.

mod carving;
mod dice;
mod rooms;

mod east_south;
mod pieces;
mod scatter;
pub mod unsolvable;

use std::fmt;
use std::str::FromStr;

pub use dice::Dice;
pub use pieces::Pieces;
use rooms::Rooms;
pub use unsolvable::without_path;

use crate::maze::{Maze, MazeError};

/// A way to make a maze. Parses from, and displays as, its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// `backtracker`: long winding corridors.
    Backtracker,
    /// `prim`: many short dead ends.
    Prim,
    /// `kruskal`: short passages, spread evenly over the maze.
    Kruskal,
    /// `wilson`: every maze without loops is equally likely.
    Wilson,
    /// `division`: long straight walls.
    Division,
    /// `scatter`: random obstacles on an open field.
    Scatter,
    /// `east-south`: the course's maze, solved by east and south moves.
    EastSouth,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Backtracker,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::Division,
        Self::Scatter,
        Self::EastSouth,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::Prim => "prim",
            Self::Kruskal => "kruskal",
            Self::Wilson => "wilson",
            Self::Division => "division",
            Self::Scatter => "scatter",
            Self::EastSouth => "east-south",
        }
    }

    fn smallest_side(self) -> usize {
        match self {
            Self::Scatter => 2,
            Self::EastSouth => 5,
            _ => 3,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = GenerateError;

    fn from_str(name: &str) -> Result<Self, GenerateError> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name).ok_or(GenerateError::UnknownKind)
    }
}

/// Why a maze cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// The text is not the name of a [`Kind`].
    #[error("there is no kind of maze with that name")]
    UnknownKind,
    /// The kind needs at least this many rows and columns.
    #[error("this kind of maze needs at least {0} rows and {0} columns")]
    TooSmall(usize),
    /// The grid cannot be made.
    #[error(transparent)]
    Maze(#[from] MazeError),
}

/// What to make. The size counts every cell, the border included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub kind: Kind,
    pub rows: usize,
    pub cols: usize,
    density: u8,
    pub loops: u8,
}

impl Recipe {
    /// A recipe for a maze without loops. [`Kind::Scatter`] makes 25% of the cells walls.
    pub fn new(kind: Kind, rows: usize, cols: usize) -> Self {
        Self { kind, rows, cols, density: 25, loops: 0 }
    }

    /// Sets the percentage of cells that [`Kind::Scatter`] makes walls.
    #[must_use]
    pub fn with_density(self, percent: u8) -> Self {
        Self { density: percent, ..self }
    }

    /// Opens this percentage of the walls between rooms, to make loops. It has no effect on
    /// [`Kind::Scatter`], which has no rooms.
    #[must_use]
    pub fn with_loops(self, percent: u8) -> Self {
        Self { loops: percent, ..self }
    }

    /// Makes the maze for a seed.
    ///
    /// # Errors
    /// Fails if the size is too small for the kind, or too large for a grid.
    pub fn make(self, seed: u64) -> Result<Maze, GenerateError> {
        self.attempt(seed, 0)
    }

    /// Makes another maze from the same seed for each `attempt`, so that a caller can choose one.
    pub fn attempt(self, seed: u64, attempt: u64) -> Result<Maze, GenerateError> {
        let smallest = self.kind.smallest_side();
        if self.rows.min(self.cols) < smallest {
            return Err(GenerateError::TooSmall(smallest));
        }
        let dice = &mut Dice::new(seed, attempt);
        let carve = match self.kind {
            Kind::Scatter => return Ok(scatter::make(self.rows, self.cols, self.density, dice)?),
            Kind::Backtracker => carving::backtracker,
            Kind::Prim => carving::prim,
            Kind::Kruskal => carving::kruskal,
            Kind::Wilson => carving::wilson,
            Kind::Division => carving::division,
            Kind::EastSouth => east_south::carve,
        };
        let mut rooms = Rooms::new(self.rows, self.cols)?;
        carve(&mut rooms, dice);
        rooms.open_loops(self.loops, dice);
        Ok(if self.kind == Kind::EastSouth {
            east_south::finish(rooms, dice)
        } else {
            rooms.with_two_gaps()
        }?)
    }
}
