//! The three course assignments. Each has its own search, words, letters and report.

mod circuit;
mod east_south;
mod report;
mod rock;
mod rules;
pub mod three_steps;

pub use report::{Reporter, cells_visited, of, write_answer};
pub use rules::Report;
pub use three_steps::{Solution, create_maze, load_maze, solve_maze};
