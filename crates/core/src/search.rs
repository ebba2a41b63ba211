//! The searches. Each is an iterator that does one push, pop or visit per step.

// These modules hold the search loops, written as named steps. The fast code for those steps is in
// the folder with the same name, or in `route_stack`.
mod all_paths;
mod backtrack;
mod backtrack_all;
pub mod graph_search;
mod priority;

mod about;
mod answer;
mod container;
mod engine;
mod event;
mod look;
mod plan;
mod route_stack;
mod running;
mod shortest;
mod table;

pub use about::{About, ContainerKind, LineRole, Marking, Verbs};
pub use answer::Answer;
pub use engine::{Cause, Engine, Held, Inspect, Item, Label, Node, Scores, Step};
pub use event::{Event, EventKind};
pub use look::{Finding, InspectMaze, Look, Mark};
pub use plan::Plan;
pub use running::Search;
pub use shortest::{Distances, PathList, ShortestPaths};
pub use table::{Algorithm, ParseAlgorithmError};
