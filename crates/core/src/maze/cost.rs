use std::fmt;
use std::ops::{Add, Sub};

use super::{Coord, Direction};

/// A sum of straight and diagonal moves, held as a whole number so that it never rounds.
///
/// `DIAGONAL / STRAIGHT` is so close to √2 that no fraction with a smaller denominator lies between
/// them. So costs compare exactly as the real numbers a + b√2 do, for any b below 1.3 billion. The
/// order in which they were added does not matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u64);

const STRAIGHT: u64 = 1_311_738_121;
const DIAGONAL: u64 = 1_855_077_841;

impl Cost {
    pub const ZERO: Self = Self(0);

    #[inline]
    pub fn of_move(direction: Direction, cell_cost: u8) -> Self {
        let unit = if direction.is_diagonal() { DIAGONAL } else { STRAIGHT };
        Self(unit * u64::from(cell_cost))
    }

    /// The cost on a grid without walls: the Manhattan distance,
    /// or with diagonals the octile distance.
    #[inline]
    pub fn between(a: Coord, b: Coord, diagonals: bool) -> Self {
        let down = a.row.abs_diff(b.row) as u64;
        let across = a.col.abs_diff(b.col) as u64;
        let slanted = if diagonals { down.min(across) } else { 0 };
        Self((down + across - 2 * slanted) * STRAIGHT + slanted * DIAGONAL)
    }

    /// Arrays of costs hold plain integers, because an array of zeros is very fast to allocate.
    #[inline]
    pub fn to_bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub fn whole(self) -> Option<u64> {
        self.0.is_multiple_of(STRAIGHT).then_some(self.0 / STRAIGHT)
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / STRAIGHT as f64
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// A whole cost is shown without decimals. Any other has the requested precision, or one decimal.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.whole() {
            Some(whole) => write!(f, "{whole}"),
            None => write!(f, "{:.*}", f.precision().unwrap_or(1), self.to_f64()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_closest_sums_compare_as_real_numbers_do() {
        // Pell pairs are the whole numbers whose ratio comes nearest to √2.
        let mut straight = 1_u64;
        let mut diagonal = 1_u64;
        while diagonal < STRAIGHT {
            let exact = (straight * straight).cmp(&(2 * diagonal * diagonal));
            assert_eq!(Cost(straight * STRAIGHT).cmp(&Cost(diagonal * DIAGONAL)), exact);
            (straight, diagonal) = (straight + 2 * diagonal, straight + diagonal);
        }
        assert_eq!((straight, diagonal), (DIAGONAL, STRAIGHT));
    }
}
