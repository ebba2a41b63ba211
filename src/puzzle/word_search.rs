//! Trace a word through a grid, from neighbour to neighbour, using no cell twice.

use super::rules::Puzzle;
use crate::maze::Direction::{East, North, South, West};
use crate::maze::{Coord, Size};

/// A slot is a letter of the word, and a candidate is a cell, numbered in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WordSearch {
    pub word: Vec<char>,
    pub size: Size,
    pub letters: Vec<char>,
    path: Vec<usize>,
}

impl WordSearch {
    pub fn new(word: Vec<char>, size: Size, letters: Vec<char>) -> Self {
        Self { path: Vec::with_capacity(word.len()), word, size, letters }
    }

    pub fn coord(&self, cell: usize) -> Coord {
        Coord::new(cell / self.size.cols, cell % self.size.cols)
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        let around = [North, East, South, West].into_iter();
        let coords = around.filter_map(move |direction| self.coord(cell).step(direction));
        coords.filter(|&at| self.size.contains(at)).map(|at| at.row * self.size.cols + at.col)
    }
}

impl Puzzle for WordSearch {
    fn slots(&self) -> usize {
        self.word.len()
    }

    /// The word may begin anywhere. After that, it goes on from the letter before.
    fn candidates(&self, slot: usize) -> impl Iterator<Item = usize> {
        let cells: Vec<usize> = match self.path.iter().take(slot).next_back() {
            None => (0..self.letters.len()).collect(),
            Some(&before) => self.neighbours(before).collect(),
        };
        cells.into_iter()
    }

    fn allowed(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.candidates(slot)
            .filter(move |cell| self.letters[*cell] == self.word[slot] && !self.path.contains(cell))
    }

    fn choose(&mut self, _slot: usize, cell: usize) {
        self.path.push(cell);
    }

    fn unchoose(&mut self, _slot: usize, _cell: usize) {
        self.path.pop();
    }
}
