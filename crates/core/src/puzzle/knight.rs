//! Take a knight from the top left corner to every square of a board, visiting each square once.

use super::backtracker::Choice;
use super::described::{Constant, Described, Form};
use super::rules::Puzzle;
use crate::maze::{Coord, Size};

/// Each move is (rows down, columns right). They go clockwise, starting with two up and one right.
const MOVES: [(isize, isize); 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];
/// A move can land this far outside the board, and those squares need numbers too.
const MARGIN: isize = 2;
const LONGEST_SIDE: usize = 12;

/// A slot is a place in the tour, and a candidate is a square, by its number.
#[derive(Clone, Debug)]
pub struct Knight {
    pub size: Size,
    tour: Vec<usize>,
}

impl Knight {
    fn width(&self) -> isize {
        self.size.cols as isize + 2 * MARGIN
    }

    fn number(&self, row: isize, col: isize) -> usize {
        ((row + MARGIN) * self.width() + col + MARGIN) as usize
    }

    fn row_and_col(&self, square: usize) -> (isize, isize) {
        (square as isize / self.width() - MARGIN, square as isize % self.width() - MARGIN)
    }

    /// Returns `None` for a square that is off the board.
    pub fn coord(&self, square: usize) -> Option<Coord> {
        let (row, col) = self.row_and_col(square);
        Some(Coord::new(row.try_into().ok()?, col.try_into().ok()?))
            .filter(|&at| self.size.contains(at))
    }
}

impl Puzzle for Knight {
    fn slots(&self) -> usize {
        self.size.rows * self.size.cols
    }

    fn candidates(&self, slot: usize) -> impl Iterator<Item = usize> {
        let ((row, col), moves) = match self.tour.iter().take(slot).next_back() {
            None => ((0, 0), &[(0, 0)][..]),
            Some(&before) => (self.row_and_col(before), &MOVES[..]),
        };
        moves.iter().map(move |(down, right)| self.number(row + down, col + right))
    }

    fn allowed(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.candidates(slot)
            .filter(|square| self.coord(*square).is_some() && !self.tour.contains(square))
    }

    fn choose(&mut self, _slot: usize, square: usize) {
        self.tour.push(square);
    }

    fn unchoose(&mut self, _slot: usize, _square: usize) {
        self.tour.pop();
    }
}

impl Described for Knight {
    fn parse(details: &str) -> Result<Self, String> {
        let side =
            |text: &str| text.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
        let (rows, cols) = details.split_once(['x', 'X']).unwrap_or((details, details));
        let (rows, cols) =
            side(rows).zip(side(cols)).ok_or(format!("a side must be from 1 to {LONGEST_SIDE}"))?;
        Ok(Self { size: Size { rows, cols }, tour: Vec::new() })
    }

    fn details(&self) -> String {
        let Size { rows, cols } = self.size;
        if rows == cols { rows.to_string() } else { format!("{rows}x{cols}") }
    }

    fn resized(&self, is_larger: bool) -> Option<String> {
        let resized = |side: usize| if is_larger { side + 1 } else { side - 1 };
        Some(format!("{}x{}", resized(self.size.rows), resized(self.size.cols)))
    }

    fn choice(&self, choice: Choice) -> String {
        let (row, col) = self.row_and_col(choice.candidate);
        format!("{row},{col}")
    }

    fn candidate_limit(&self) -> usize {
        (self.size.rows + 2 * MARGIN as usize) * self.width() as usize
    }

    fn form(&self) -> Form {
        Form::Cells(self.size)
    }

    fn broken_rule(&self) -> &'static str {
        "does not go on from 0,0 by knight's moves to new squares"
    }

    fn constants(&self) -> Vec<(&'static str, Constant)> {
        vec![("ROWS", Constant::Int(self.size.rows)), ("COLS", Constant::Int(self.size.cols))]
    }
}
