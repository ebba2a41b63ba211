//! Mazes, and the searches and puzzles as iterators that yield one push, pop or visit per step.
//!
//! Start with `search/backtrack.rs`, which is the textbook's loop. [`maze`] is what it searches,
//! [`puzzle`] backtracks over anything else, and [`replay`] shows a search at any step.
//! [`words`], [`printable`] and [`failure`] are what every message is made with.

pub mod board;
pub mod failure;
pub mod generate;
pub mod maze;
pub mod printable;
pub mod puzzle;
pub mod replay;
pub mod search;
pub mod words;
