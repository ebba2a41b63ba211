//! One of the built-in puzzles, with its size or its items.

use super::backtracker::{Backtracker, Choice};
use super::permutations::Permutations;
use super::queens::Queens;
use super::rules::Puzzle;
use super::running::AnyBacktracker;
use super::strategy::Strategy;
use super::subset_sum::SubsetSum;
use super::subsets::Subsets;
use super::sudoku::Sudoku;
use super::word_search::WordSearch;
use crate::search::Algorithm;

#[derive(Clone, Debug, PartialEq, Eq, strum::EnumDiscriminants)]
#[strum_discriminants(name(Kind), derive(strum::Display, strum::VariantArray))]
#[strum_discriminants(strum(serialize_all = "kebab-case"))]
pub(crate) enum Instance {
    Queens(Queens),
    Subsets(Subsets),
    Permutations(Permutations),
    SubsetSum(SubsetSum),
    WordSearch(WordSearch),
    Sudoku(Box<Sudoku>),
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

    fn start<P: Puzzle + Clone + 'static>(self, puzzle: &P) -> Box<dyn AnyBacktracker> {
        let search = Backtracker::new(puzzle.clone(), self.strategy);
        Box::new(if self.finds_all { search.finding_all() } else { search })
    }
}

impl Instance {
    pub fn start(&self, method: Method) -> Box<dyn AnyBacktracker> {
        match self {
            Self::Queens(puzzle) => method.start(puzzle),
            Self::Subsets(puzzle) => method.start(puzzle),
            Self::Permutations(puzzle) => method.start(puzzle),
            Self::SubsetSum(puzzle) => method.start(puzzle),
            Self::WordSearch(puzzle) => method.start(puzzle),
            Self::Sudoku(puzzle) => method.start(&**puzzle),
        }
    }

    /// It displays as what comes before the colon.
    pub fn kind(&self) -> Kind {
        self.into()
    }

    pub fn slots(&self) -> usize {
        match self {
            Self::Queens(puzzle) => puzzle.slots(),
            Self::Subsets(puzzle) => puzzle.slots(),
            Self::Permutations(puzzle) => puzzle.slots(),
            Self::SubsetSum(puzzle) => puzzle.slots(),
            Self::WordSearch(puzzle) => puzzle.slots(),
            Self::Sudoku(puzzle) => puzzle.slots(),
        }
    }

    /// A number above that of any candidate.
    pub fn candidate_limit(&self) -> usize {
        match self {
            Self::Queens(puzzle) => puzzle.size,
            Self::Subsets(_) | Self::SubsetSum(_) => 2,
            Self::Permutations(puzzle) => puzzle.items.len(),
            Self::WordSearch(puzzle) => puzzle.letters.len(),
            Self::Sudoku(_) => 10,
        }
    }

    /// Every candidate in every slot.
    pub fn all_choices(&self) -> impl Iterator<Item = Choice> + use<> {
        let limit = self.candidate_limit();
        (0..self.slots())
            .flat_map(move |slot| (0..limit).map(move |candidate| Choice { slot, candidate }))
    }

    /// Those that make a difference to it.
    pub fn strategies(&self) -> &'static [Strategy] {
        match self {
            Self::Queens(_) | Self::Sudoku(_) => Strategy::ALL,
            Self::SubsetSum(_) => &[Strategy::Brute, Strategy::Plain, Strategy::LookAhead],
            Self::Subsets(_) | Self::Permutations(_) | Self::WordSearch(_) => &[Strategy::Plain],
        }
    }

    pub fn usual_method(&self) -> Method {
        let finds_all = matches!(self, Self::Subsets(_) | Self::Permutations(_));
        Method { strategy: Strategy::Plain, finds_all }
    }
}
