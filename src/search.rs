//! The searches. Each is an iterator that does one push, pop or visit per step.
//!
//! ```
//! use mazestep::format::Document;
//! use mazestep::search::{Algorithm, Search};
//!
//! let document: Document = "S.\n#G".parse()?;
//! let maze = document.maze();
//! let mut search = Search::new(maze, Algorithm::Backtrack);
//! let last = search.by_ref().last().expect("every search has a step");
//! assert_eq!(format!("{} {}", last.kind(), maze.coord(last.cell())), "found 1,1");
//! assert_eq!(search.path().len(), 3);
//! # Ok::<(), mazestep::format::ReadError>(())
//! ```

// These modules hold the search loops, written as named steps. The fast code for those steps is in
// the folder with the same name, or in `route_stack`.
mod all_paths;
mod backtrack;
mod backtrack_all;
pub(crate) mod graph_search;
mod priority;

mod about;
mod answer;
mod container;
mod engine;
mod event;
mod look;
mod plan;
mod rock_exit;
mod route_stack;
mod running;
mod shortest;
mod table;
#[cfg(test)]
mod tests;
mod verbs;

pub use about::Marking;
pub(crate) use about::{About, ContainerKind, LineRole};
pub(crate) use answer::Answer;
pub(crate) use engine::{Cause, Engine, Held, Inspect, Item, Label, Node, Scores, Step};
pub use event::{Event, EventKind};
pub(crate) use look::{Finding, InspectMaze, Look, Mark};
pub use plan::Plan;
pub use running::Search;
pub(crate) use shortest::Distances;
pub use shortest::{PathList, ShortestPaths};
pub use table::{Algorithm, ParseAlgorithmError};

pub(crate) use verbs::Verbs;
