//! Put a queen in each row, so that no two share a column or a diagonal.

use super::bits::Bits;
use super::rules::Puzzle;

/// N queens. A slot is a row, and a candidate is a column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queens {
    pub(crate) size: usize,
    /// Each is a set, with one bit for each line that holds a queen.
    columns: u64,
    /// Along one of these diagonals, row + column is the same.
    rising: u64,
    /// Along one of these, column − row is.
    falling: u64,
}

impl Queens {
    pub(crate) const LARGEST: usize = 32;

    /// An empty board, if `size` is from 1 to 32.
    pub fn new(size: usize) -> Option<Self> {
        (1..=Self::LARGEST).contains(&size).then_some(Self {
            size,
            columns: 0,
            rising: 0,
            falling: 0,
        })
    }

    /// Puts a queen on a square, or takes it off.
    #[inline]
    fn flip(&mut self, row: usize, column: usize) {
        self.columns ^= 1 << column;
        self.rising ^= 1 << (column + row);
        self.falling ^= 1 << (column + self.size - row);
    }
}

impl Puzzle for Queens {
    fn slots(&self) -> usize {
        self.size
    }

    fn candidates(&self, _row: usize) -> impl Iterator<Item = usize> {
        0..self.size
    }

    #[inline]
    fn allowed(&self, row: usize) -> impl Iterator<Item = usize> {
        // Shifting a set of diagonals gives the columns at which they cross this row.
        let attacked = self.columns | self.rising >> row | self.falling >> (self.size - row);
        Bits(!attacked & ((1 << self.size) - 1))
    }

    #[inline]
    fn choose(&mut self, row: usize, column: usize) {
        self.flip(row, column);
    }

    #[inline]
    fn unchoose(&mut self, row: usize, column: usize) {
        self.flip(row, column);
    }
}
