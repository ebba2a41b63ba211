//! Backtracking beyond mazes. A [`Puzzle`] has slots and candidates, and one [`Backtracker`] solves any.
//!
//! A puzzle of your own: colour a map so that no two neighbours match.
//!
//! ```
//! use mazestep::puzzle::{Backtracker, Puzzle, Strategy};
//! use mazestep::search::EventKind;
//!
//! struct Colouring {
//!     neighbours: Vec<Vec<usize>>,
//!     colours: Vec<Option<usize>>,
//! }
//!
//! impl Puzzle for Colouring {
//!     fn slots(&self) -> usize {
//!         self.colours.len()
//!     }
//!
//!     fn candidates(&self, _country: usize) -> impl Iterator<Item = usize> {
//!         0..3
//!     }
//!
//!     fn allowed(&self, country: usize) -> impl Iterator<Item = usize> {
//!         let beside = &self.neighbours[country];
//!         (0..3).filter(move |&colour| beside.iter().all(|&other| self.colours[other] != Some(colour)))
//!     }
//!
//!     fn choose(&mut self, country: usize, colour: usize) {
//!         self.colours[country] = Some(colour);
//!     }
//!
//!     fn unchoose(&mut self, country: usize, _colour: usize) {
//!         self.colours[country] = None;
//!     }
//! }
//!
//! let triangle = Colouring { neighbours: vec![vec![1, 2], vec![0, 2], vec![0, 1]], colours: vec![None; 3] };
//! let search = Backtracker::new(triangle, Strategy::FewestFirst).finding_all();
//! assert_eq!(search.filter(|event| event.kind() == EventKind::Found).count(), 6);
//! ```

mod backtracker;
mod rules;
mod strategy;

mod permutations;
mod queens;
mod subset_sum;
mod subsets;
mod sudoku;
mod word_search;

mod bits;
mod counts;
mod engine;
mod instance;
mod parse;
mod resize;
mod running;
mod spelling;
#[cfg(test)]
mod tests;

pub(crate) use backtracker::Outlook;
pub use backtracker::{Backtracker, Choice, Event};
pub(crate) use counts::Counts;
pub(crate) use engine::{Placed, PuzzleEngine};
pub(crate) use instance::{Instance, Kind, Method};
pub(crate) use parse::{Malformed, Named, parse};
pub(crate) use permutations::Permutations;
pub use rules::Puzzle;
pub(crate) use running::{AnyBacktracker, Solutions};
pub use strategy::Strategy;
pub(crate) use subset_sum::SubsetSum;
pub(crate) use subsets::{SKIP, Subsets, TAKE, taken, verb};
pub(crate) use sudoku::Unit;
pub(crate) use word_search::WordSearch;

// For the benchmarks. They are no part of the library's interface.
#[doc(hidden)]
pub use {queens::Queens, sudoku::Sudoku};
