use std::fmt;
use std::str::FromStr;

/// A compass direction. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
// This is as wide as a `Cell`, so a struct with both has no padding. Padding makes copying slow.
#[repr(u32)]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};

impl Direction {
    /// The directions are listed clockwise, so that `ALL[direction as usize]` is `direction`.
    pub const ALL: [Self; 8] =
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];

    /// The change in row and in column.
    pub const fn delta(self) -> (isize, isize) {
        match self {
            North => (-1, 0),
            NorthEast => (-1, 1),
            East => (0, 1),
            SouthEast => (1, 1),
            South => (1, 0),
            SouthWest => (1, -1),
            West => (0, -1),
            NorthWest => (-1, -1),
        }
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    /// The direction after turning clockwise by `eighths` × 45 degrees.
    pub const fn turned(self, eighths: usize) -> Self {
        Self::ALL[(self as usize + eighths) % 8]
    }

    pub const fn letters(self) -> &'static str {
        match self {
            North => "N",
            NorthEast => "NE",
            East => "E",
            SouthEast => "SE",
            South => "S",
            SouthWest => "SW",
            West => "W",
            NorthWest => "NW",
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            North => "north",
            NorthEast => "north-east",
            East => "east",
            SouthEast => "south-east",
            South => "south",
            SouthWest => "south-west",
            West => "west",
            NorthWest => "north-west",
        }
    }

    /// One character for a move.
    pub const fn symbol(self) -> char {
        match self {
            NorthEast | SouthWest => '/',
            NorthWest | SouthEast => '\\',
            North | East | South | West => self.letters().as_bytes()[0] as char,
        }
    }

    pub fn from_letters(letters: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letters().eq_ignore_ascii_case(letters))
    }
}

/// The allowed moves, in the order that a search tries them.
///
/// ```
/// use mazestep::maze::Order;
///
/// let order: Order = "ES".parse()?;
/// assert_eq!(order.with_diagonals().to_string(), "E,SE,S");
/// # Ok::<(), mazestep::maze::ParseOrderError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// The first `len` are distinct; the rest are `North`, so that equal orders compare equal.
    directions: [Direction; 8],
    len: usize,
    /// Whether a diagonal move may pass the corner of a wall, or go between two walls.
    pub cuts_corners: bool,
}

impl Order {
    /// North, east, south, west.
    pub const CLOCKWISE: Self = Self::of(&[North, East, South, West]);
    pub const EAST_SOUTH: Self = Self::of(&[East, South]);

    pub const fn of(distinct: &[Direction]) -> Self {
        let mut directions = [North; 8];
        directions.split_at_mut(distinct.len()).0.copy_from_slice(distinct);
        Self { directions, len: distinct.len(), cuts_corners: false }
    }

    /// The moves, first to last.
    pub fn directions(&self) -> &[Direction] {
        &self.directions[..self.len]
    }

    /// Adds each diagonal whose two sides are allowed. For example, if N and E are allowed, NE is
    /// added right after N. An order that already has a diagonal is not changed.
    #[must_use]
    pub fn with_diagonals(self) -> Self {
        if self.has_diagonals() {
            return self;
        }
        let mut directions = Vec::new();
        for &side in self.directions() {
            directions.push(side);
            if self.allows(side.turned(2)) {
                directions.push(side.turned(1));
            }
        }
        Self::of(&directions)
    }

    pub fn cutting_corners(self, cuts_corners: bool) -> Self {
        Self { cuts_corners: cuts_corners && self.has_diagonals(), ..self }
    }

    pub fn without_diagonals(self) -> Self {
        let mut straight = self.directions().to_vec();
        straight.retain(|direction| !direction.is_diagonal());
        if straight.is_empty() { Self::CLOCKWISE } else { Self::of(&straight) }
    }

    pub fn has_diagonals(self) -> bool {
        self.directions().iter().any(|direction| direction.is_diagonal())
    }

    fn allows(self, direction: Direction) -> bool {
        self.directions().contains(&direction)
    }

    pub fn reversed(mut self) -> Self {
        self.directions[..self.len].reverse();
        self
    }

    /// Every rotation of this order, such as NESW, ESWN, SWNE and WNES.
    pub fn rotations(self) -> impl Iterator<Item = Self> {
        (0..self.len).map(move |by| {
            let mut rotated = self;
            rotated.directions[..self.len].rotate_left(by);
            rotated
        })
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: Vec<_> = self.directions().iter().map(|d| d.letters()).collect();
        match letters.as_slice() {
            // Without the comma, `NE` would read back as north, then east.
            [only] if self.has_diagonals() => write!(f, "{only},"),
            _ => f.write_str(&letters.join(if self.has_diagonals() { "," } else { "" })),
        }
    }
}

/// The text was not a list of distinct directions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}; write an order as NESW, or with diagonals as N,NE,E,SE,S,SW,W,NW")]
pub struct ParseOrderError(String);

impl FromStr for Order {
    type Err = ParseOrderError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let names: Vec<&str> = if text.contains(',') {
            text.split(',').collect()
        } else {
            text.split_inclusive(|_| true).collect()
        };
        let mut directions = Vec::new();
        for name in names.into_iter().map(str::trim).filter(|name| !name.is_empty()) {
            let direction = Direction::from_letters(name)
                .ok_or_else(|| ParseOrderError(format!("{name:?} is not a direction")))?;
            if directions.contains(&direction) {
                return Err(ParseOrderError(format!("{} comes twice", direction.name())));
            }
            directions.push(direction);
        }
        if directions.is_empty() {
            return Err(ParseOrderError("no direction is named".into()));
        }
        Ok(Self::of(&directions))
    }
}
