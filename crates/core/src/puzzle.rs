//! Backtracking for problems other than mazes. A [`Puzzle`] has slots to fill and candidates to try
//! in them. The same [`Backtracker`] solves every puzzle.

mod backtracker;
mod rules;

mod permutations;
mod queens;
mod subset_sum;
mod subsets;
mod sudoku;
mod word_search;

mod bits;
pub mod boards;
mod described;
mod dice;
mod engine;
mod instance;
mod items;
mod knight;
mod running;
pub mod table;

pub use backtracker::{Backtracker, Choice, Event, Outlook};
pub use boards::{Refusal, Shown};
pub use described::{Constant, Described, Form, Method};
pub use engine::{Placed, PuzzleEngine};
pub use instance::Instance;
pub use queens::Queens;
pub use rules::{Puzzle, Strategy};
pub use running::{AnyBacktracker, Counts, Solutions};
pub use subsets::{SKIP, TAKE};
pub use sudoku::Sudoku;
pub use table::{KINDS, Malformed, Named, kind_of, of_sudoku, parse, samples};
