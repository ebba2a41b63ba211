//! The three course assignments. Each has its own search, words, letters and report.

mod circuit;
mod east_south;
mod report;
mod rock;
mod rules;
pub(crate) mod three_steps;

pub(crate) use report::{Reporter, of};
pub(crate) use report::{cells_visited, write_answer};
pub(crate) use rules::Report;

pub use three_steps::{Solution, create_maze, load_maze, solve_maze};
