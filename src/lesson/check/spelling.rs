//! Finds an answer among a program's prompts and chatter, in the spellings that students print.

use std::fmt;

use regex::Captures;

use crate::maze::{Coord, Direction};

/// A regular expression that is compiled on first use.
macro_rules! pattern {
    ($pattern:literal) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($pattern).expect("the pattern is valid"));
        &*PATTERN
    }};
}

mod cells;
mod log;
mod moves;
mod statements;

pub(super) use cells::path;
pub(super) use log::{Logged, log};
pub(super) use moves::{moves, walk};
pub(super) use statements::{no_path_line, says_invalid, statistics};

/// A cell as a student names it, which may be outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spot(pub i64, pub i64);

impl Spot {
    pub fn coord(self) -> Option<Coord> {
        Some(Coord::new(self.0.try_into().ok()?, self.1.try_into().ok()?))
    }

    pub fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.delta();
        Self(self.0 + down as i64, self.1 + right as i64)
    }

    /// From the first two groups that matched.
    fn captured(found: &Captures<'_>) -> Option<Self> {
        let mut numbers = found.iter().skip(1).flatten().map(|number| number.as_str().parse().ok());
        Some(Self(numbers.next()??, numbers.next()??))
    }
}

impl From<Coord> for Spot {
    fn from(coord: Coord) -> Self {
        Self(coord.row as i64, coord.col as i64)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{},{}>", self.0, self.1)
    }
}

pub(super) fn without_colours(text: &str) -> String {
    pattern!(r"\x1b\[[0-9;]*[A-Za-z]").replace_all(text, "").into_owned()
}
