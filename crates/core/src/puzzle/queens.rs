//! Put a queen in each row, so that no two share a column or a diagonal.

use super::backtracker::Choice;
use super::bits::Bits;
use super::described::{Constant, Described, Form};
use super::rules::{Puzzle, Strategy};

/// N queens. A slot is a row, and a candidate is a column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queens {
    pub size: usize,
    /// The columns that hold a queen, one bit for each. The diagonals are stored in the same way.
    columns: u64,
    /// On a rising diagonal, row + column is the same for every square.
    rising: u64,
    /// On a falling diagonal, column − row is the same for every square.
    falling: u64,
}

impl Queens {
    pub const LARGEST: usize = 32;

    /// Makes an empty board. Returns `None` unless `size` is from 1 to 32.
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

impl Described for Queens {
    fn parse(size: &str) -> Result<Self, String> {
        let queens = size.trim().parse().ok().and_then(Self::new);
        queens.ok_or(format!("the number of queens must be in digits, from 1 to {}", Self::LARGEST))
    }

    fn details(&self) -> String {
        self.size.to_string()
    }

    fn resized(&self, is_larger: bool) -> Option<String> {
        Some(if is_larger { self.size + 1 } else { self.size - 1 }.to_string())
    }

    fn choice(&self, choice: Choice) -> String {
        format!("{},{}", choice.slot, choice.candidate)
    }

    fn candidate_limit(&self) -> usize {
        self.size
    }

    fn strategies(&self) -> &'static [Strategy] {
        Strategy::ALL
    }

    fn form(&self) -> Form {
        Form::Columns
    }

    fn broken_rule(&self) -> &'static str {
        "is attacked by another queen"
    }

    fn constants(&self) -> Vec<(&'static str, Constant)> {
        vec![("SIZE", Constant::Int(self.size))]
    }
}
