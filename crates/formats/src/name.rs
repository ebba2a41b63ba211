use std::fmt;
use std::str::FromStr;

use mazestep_core::maze::Order;

/// A kind of maze file. Parses from, and displays as, its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// `movingai`: a Moving AI benchmark map.
    MovingAi,
    /// `east-south`: a drawing from `@` to `#`, solved by east and south moves.
    EastSouth,
    /// `posts`: rooms between `+---+` walls.
    Posts,
    /// `rock`: 5 is rock and 0 is open, between a size line and an entry line.
    Rock,
    /// `circuit`: a board of `O` and `X` with the components `1` and `2`.
    Circuit,
    /// `matrix`: 0 is open and 1 is a wall.
    Matrix,
    /// `picture`: one character per cell.
    Picture,
    /// `png`: light is open and dark is wall. It can be read, but not written.
    Png,
    /// `pyamaze`: that Python library's table of rooms. It can be read, but not written.
    Pyamaze,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::MovingAi,
        Self::EastSouth,
        Self::Posts,
        Self::Rock,
        Self::Circuit,
        Self::Matrix,
        Self::Picture,
        Self::Png,
        Self::Pyamaze,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::MovingAi => "movingai",
            Self::EastSouth => "east-south",
            Self::Posts => "posts",
            Self::Rock => "rock",
            Self::Circuit => "circuit",
            Self::Matrix => "matrix",
            Self::Picture => "picture",
            Self::Png => "png",
            Self::Pyamaze => "pyamaze",
        }
    }

    /// Whether this is the format of one of the three assignments, where nothing is guessed.
    pub fn is_course(self) -> bool {
        matches!(self, Self::Rock | Self::Circuit | Self::EastSouth)
    }

    /// Whether its symbols are fixed, so that a fault in it is refused and not asked about.
    pub fn has_fixed_symbols(self) -> bool {
        self.is_course() || self == Self::Posts
    }

    pub fn is_written(self) -> bool {
        !matches!(self, Self::Png | Self::Pyamaze)
    }

    /// The moves that a maze of this format allows.
    pub fn order(self) -> Order {
        if self == Self::EastSouth { Order::EAST_SOUTH } else { Order::CLOCKWISE }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text is not the name of a [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no format of that name")]
pub struct ParseFormatError;

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(name: &str) -> Result<Self, ParseFormatError> {
        Self::ALL.iter().copied().find(|format| format.name() == name).ok_or(ParseFormatError)
    }
}
