//! Each puzzle's board, and the words that explain what happens on it.

mod dice;
mod items;
mod knight;
mod queens;
pub mod shown;
mod sudoku;
mod word_search;

pub use shown::{Refusal, Shown};
