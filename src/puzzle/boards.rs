//! Each puzzle's board, and the words that explain what happens on it.

mod dice;
mod items;
mod knight;
mod queens;
pub(crate) mod shown;
mod sudoku;
mod word_search;

pub(crate) use shown::{Refusal, Shown};
