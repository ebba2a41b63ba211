use std::fmt;

use mazestep_core::maze::{Coord, Direction};

/// A cell as a student names it, which may be outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot(pub i32, pub i32);

impl Spot {
    pub fn coord(self) -> Option<Coord> {
        Some(Coord::new(self.0.try_into().ok()?, self.1.try_into().ok()?))
    }

    pub fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.delta();
        Self(self.0 + down as i32, self.1 + right as i32)
    }

    /// The distance in moves that are not diagonal.
    pub fn distance(self, other: Self) -> u32 {
        self.0.abs_diff(other.0).saturating_add(self.1.abs_diff(other.1))
    }

    /// Whether the cells touch at a side or at a corner.
    pub fn touches(self, other: Self) -> bool {
        self.0.abs_diff(other.0).max(self.1.abs_diff(other.1)) == 1
    }

    /// The first two numbers in what a pattern has matched.
    pub fn written_in(text: &str) -> Option<Self> {
        let number = |text: &str| {
            let start = text.bytes().position(|byte| byte.is_ascii_digit())?;
            let end = start + text[start..].bytes().take_while(u8::is_ascii_digit).count();
            let sign = if text[..start].ends_with('-') { -1 } else { 1 };
            Some((sign * text[start..end].parse::<i32>().ok().filter(|_| end - start <= 9)?, end))
        };
        let (row, end) = number(text)?;
        // The character after the first number is a separator, even if it is a `-`.
        let mut rest = text[end..].chars();
        rest.next();
        Some(Self(row, number(rest.as_str())?.0))
    }
}

impl From<Coord> for Spot {
    fn from(coord: Coord) -> Self {
        Self(coord.row as i32, coord.col as i32)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{},{}>", self.0, self.1)
    }
}
