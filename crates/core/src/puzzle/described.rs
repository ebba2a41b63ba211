//! What the rest of the program needs from a built-in puzzle, apart from its rules.

use std::fmt::Debug;

use super::backtracker::{Backtracker, Choice};
use super::boards::Shown;
use super::rules::{Puzzle, Strategy};
use super::running::AnyBacktracker;
use crate::maze::Size;
use crate::search::Algorithm;

pub trait Described: Searchable + Shown + Debug + Send + Sync {
    /// Reads the text after the colon, such as the `8` in `queens:8`. An error says what is wrong.
    fn parse(details: &str) -> Result<Self, String>
    where
        Self: Sized;

    /// The text that is typed after the colon to get this puzzle.
    fn details(&self) -> String;

    /// The details of a slightly larger or smaller puzzle of the same kind.
    fn resized(&self, _is_larger: bool) -> Option<String> {
        None
    }

    /// The name of a choice, as it is printed in an event.
    fn choice(&self, choice: Choice) -> String;

    /// Every candidate's number is less than this.
    fn candidate_limit(&self) -> usize;

    /// The strategies that make a difference to this puzzle.
    fn strategies(&self) -> &'static [Strategy] {
        &[Strategy::Plain]
    }

    /// Whether the search lists every solution by default.
    fn lists_all(&self) -> bool {
        false
    }

    fn form(&self) -> Form;

    /// Says what is wrong when a choice in a student's solution breaks the rules.
    fn broken_rule(&self) -> &'static str;

    /// The constants that describe this puzzle in its Python and Java listings.
    fn constants(&self) -> Vec<(&'static str, Constant)>;
}

/// The shape of a solution. It decides how solutions are printed, and how a student's is read.
#[derive(Clone, Debug)]
pub enum Form {
    /// A solution has one cell in each row of a square board.
    Columns,
    /// A solution is a path on a board of this size.
    Cells(Size),
    /// A solution is this grid, with each 0 replaced by a digit.
    Digits([u8; 81]),
    /// A solution has one of these items in each slot.
    Sequence(Vec<String>),
    /// A solution is a subset of these items.
    Set(Vec<String>),
    /// A solution is a subset of these numbers, and may be written as a sum.
    Sum(Vec<String>),
}

pub enum Constant {
    Int(usize),
    Long(u64),
    Longs(Vec<u64>),
    Text(String),
    Texts(Vec<String>),
    Grid(Vec<Vec<String>>),
}

/// How a puzzle is searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub strategy: Strategy,
    pub finds_all: bool,
}

impl Method {
    pub fn algorithm(self) -> Algorithm {
        if self.finds_all { Algorithm::BacktrackAll } else { Algorithm::Backtrack }
    }
}

/// Lets a [`Puzzle`] be searched when its type is not known.
pub trait Searchable {
    fn start(&self, method: Method) -> Box<dyn AnyBacktracker>;
    fn slot_count(&self) -> usize;
}

impl<P: Puzzle + Clone + 'static> Searchable for P {
    fn start(&self, method: Method) -> Box<dyn AnyBacktracker> {
        let search = Backtracker::new(self.clone(), method.strategy);
        Box::new(if method.finds_all { search.finding_all() } else { search })
    }

    fn slot_count(&self) -> usize {
        self.slots()
    }
}
