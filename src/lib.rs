//! Maze searches as iterators that yield one push, pop or visit per step.
//!
//! ```
//! use mazestep::format::Document;
//! use mazestep::search::{Algorithm, Search};
//!
//! let document: Document = "S.\n#G".parse()?;
//! let maze = document.maze();
//! let steps: Vec<String> = Search::new(maze, Algorithm::Bfs)
//!     .map(|event| format!("{} {}", event.kind(), maze.coord(event.cell())))
//!     .collect();
//! assert_eq!(steps[..4], ["push 0,0", "pop 0,0", "visit 0,0", "push 0,1"]);
//! # Ok::<(), mazestep::format::ReadError>(())
//! ```
//!
//! Data flows one way: [`format`](mod@format) or [`generate`] gives a [`maze`], [`search`] walks
//! it, and [`replay`] shows the walk at any step. [`create_maze`], [`load_maze`] and
//! [`solve_maze`] are the three steps of the east-south course.

pub mod format;
pub mod generate;
pub mod maze;
pub mod replay;
pub mod search;

mod cli;
mod course;
mod lesson;
mod report;
mod save;
#[cfg(test)]
mod testing;
mod tui;
mod words;

pub use course::{Solution, create_maze, load_maze, solve_maze};

/// The entry point of the `mazestep` program. It is no part of the library's interface.
#[doc(hidden)]
pub use cli::run as __run;
