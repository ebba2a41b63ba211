//! Trace a word through a grid, from neighbour to neighbour, using no cell twice.

use super::backtracker::Choice;
use super::described::{Constant, Described, Form};
use super::items;
use super::rules::Puzzle;
use crate::maze::Direction::{East, North, South, West};
use crate::maze::{Coord, Size};

const LARGEST_GRID: usize = 32;

/// A slot is a letter of the word, and a candidate is a cell, numbered in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordSearch {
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

    /// The first letter can be anywhere. Each later letter must be next to the one before it.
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

impl Described for WordSearch {
    fn parse(text: &str) -> Result<Self, String> {
        let (word, grid) =
            text.split_once(':').ok_or("the grid is missing, after a second colon")?;
        let (word, rows): (Vec<char>, Vec<&str>) =
            (word.chars().collect(), grid.split('/').collect());
        items::within_limit(word.len(), "letters in the word")?;
        let size = Size { rows: rows.len(), cols: rows[0].chars().count() };
        if let Some(row) = rows.iter().position(|row| row.chars().count() != size.cols) {
            return Err(format!("row {row} is not as long as row 0, which has {}", size.cols));
        } else if size.cols == 0 || size.rows.max(size.cols) > LARGEST_GRID {
            return Err(format!("the grid must have from 1 to {LARGEST_GRID} rows and columns"));
        }
        Ok(Self::new(word, size, rows.concat().chars().collect()))
    }

    fn details(&self) -> String {
        let rows: Vec<String> =
            self.letters.chunks(self.size.cols).map(String::from_iter).collect();
        format!("{}:{}", String::from_iter(&self.word), rows.join("/"))
    }

    fn choice(&self, choice: Choice) -> String {
        self.coord(choice.candidate).to_string()
    }

    fn candidate_limit(&self) -> usize {
        self.letters.len()
    }

    fn form(&self) -> Form {
        Form::Cells(self.size)
    }

    fn broken_rule(&self) -> &'static str {
        "is not an unused neighbour that has the next letter"
    }

    fn constants(&self) -> Vec<(&'static str, Constant)> {
        let texts = |letters: &[char]| letters.iter().map(char::to_string).collect();
        vec![
            ("WORD", Constant::Texts(texts(&self.word))),
            ("GRID", Constant::Grid(self.letters.chunks(self.size.cols).map(texts).collect())),
        ]
    }
}
