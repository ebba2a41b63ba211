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
//! [`solve_maze`] are the three steps of the east-south course. [`puzzle`] backtracks over
//! anything else.
//!
//! The default feature, `program`, builds the `mazestep` program. The library does not need it.

// Without the `program` feature, some code is unused. The default build still finds dead code.
#![cfg_attr(not(feature = "program"), expect(dead_code, unused_imports))]

pub mod format;
pub mod generate;
pub mod maze;
pub mod puzzle;
pub mod replay;
pub mod search;

mod board;
mod course;
mod listing;
mod printable;
mod sorting;
mod view;
mod words;

#[cfg(feature = "program")]
mod check;
#[cfg(feature = "program")]
mod cli;
#[cfg(feature = "program")]
mod console;
#[cfg(feature = "program")]
mod files;
#[cfg(feature = "program")]
mod homework;
#[cfg(feature = "program")]
mod interrupt;
#[cfg(feature = "program")]
mod job;
#[cfg(feature = "program")]
mod lesson;
#[cfg(feature = "program")]
mod output;
#[cfg(feature = "program")]
mod program;
#[cfg(feature = "program")]
mod prose;
#[cfg(feature = "program")]
mod recording;
#[cfg(feature = "program")]
mod save;
#[cfg(feature = "program")]
mod tui;

#[cfg(test)]
mod testing;

pub use course::{Solution, create_maze, load_maze, solve_maze};
/// The type in which [`ShortestPaths`](search::ShortestPaths) counts.
pub use num_bigint::BigUint;

/// The entry point of the `mazestep` program. It is not part of the library's interface.
#[cfg(feature = "program")]
#[doc(hidden)]
pub use cli::run as __run;
