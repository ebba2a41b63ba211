//! Backtracking for problems other than mazes. A [`Puzzle`] has slots to fill and candidates to try
//! in them. The same [`Backtracker`] solves every puzzle.
//!
//! This example defines a new puzzle: colour a map so that no two neighbours have the same colour.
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

mod permutations;
mod queens;
mod subset_sum;
mod subsets;
mod sudoku;
mod word_search;

mod bits;
pub(crate) mod boards;
mod described;
mod dice;
mod engine;
mod instance;
mod items;
mod knight;
mod running;
pub(crate) mod table;
#[cfg(test)]
mod tests;

pub(crate) use backtracker::Outlook;
pub use backtracker::{Backtracker, Choice, Event};
pub(crate) use boards::{Refusal, Shown};
pub(crate) use described::{Constant, Form, Method};
pub(crate) use engine::{Placed, PuzzleEngine};
pub(crate) use instance::Instance;
pub use rules::{Puzzle, Strategy};
pub(crate) use running::{AnyBacktracker, Counts, Solutions};
pub(crate) use subsets::{SKIP, TAKE};
pub(crate) use table::{KINDS, Malformed, Named, kind_of, of_sudoku, parse, samples};
// These are public only for the benchmarks. They are not part of the library's interface.
#[doc(hidden)]
pub use {queens::Queens, sudoku::Sudoku};
