//! What the rest of the program asks of a built-in puzzle, beyond its rules.

use std::fmt::Debug;

use super::backtracker::{Backtracker, Choice};
use super::boards::Shown;
use super::rules::{Puzzle, Strategy};
use super::running::AnyBacktracker;
use crate::maze::Size;
use crate::search::Algorithm;

pub(crate) trait Described: Searchable + Shown + Debug + Send + Sync {
    /// From what is typed after the colon. An error says what is wrong with that.
    fn parse(details: &str) -> Result<Self, String>
    where
        Self: Sized;

    /// As it is typed after the colon.
    fn details(&self) -> String;

    /// The details of one that is a little larger or smaller.
    fn resized(&self, _is_larger: bool) -> Option<String> {
        None
    }

    /// As events print it.
    fn choice(&self, choice: Choice) -> String;

    /// A number above that of any candidate.
    fn candidate_limit(&self) -> usize;

    /// Those that make a difference to it.
    fn strategies(&self) -> &'static [Strategy] {
        &[Strategy::Plain]
    }

    /// Whether it lists every solution, unless the user says otherwise.
    fn lists_all(&self) -> bool {
        false
    }

    fn form(&self) -> Form;

    /// What is wrong with a choice in a student's solution that the rules refuse.
    fn broken_rule(&self) -> &'static str;

    /// The constants that hold it in its Python and Java listings.
    fn constants(&self) -> Vec<(&'static str, Constant)>;
}

/// What a solution is. That decides how it is printed, and how a student's is read.
#[derive(Clone, Debug)]
pub(crate) enum Form {
    /// One cell in each row of a square board.
    Columns,
    /// A walk on a board of this size.
    Cells(Size),
    /// A grid of these givens, with a digit for each 0.
    Digits([u8; 81]),
    /// One of these items for each slot.
    Sequence(Vec<String>),
    /// Those of these items that are taken.
    Set(Vec<String>),
    /// The same, where they are numbers that may be printed as a sum.
    Sum(Vec<String>),
}

pub(crate) enum Constant {
    Int(usize),
    Long(u64),
    Longs(Vec<u64>),
    Text(String),
    Texts(Vec<String>),
    Grid(Vec<Vec<String>>),
}

/// How a puzzle is searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Method {
    pub strategy: Strategy,
    pub finds_all: bool,
}

impl Method {
    pub fn algorithm(self) -> Algorithm {
        if self.finds_all { Algorithm::BacktrackAll } else { Algorithm::Backtrack }
    }
}

/// What every [`Puzzle`] can do when its type is not known.
pub(crate) trait Searchable {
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
