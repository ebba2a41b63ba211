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

mod all_paths;
mod answer;
mod backtrack;
mod backtrack_all;
mod container;
mod event;
mod frontier;
mod heuristic;
mod inspect;
mod plan;
mod priority;
mod ranking;
mod shortest;
#[cfg(test)]
mod tests;
mod trail;

pub(crate) use answer::Answer;
pub use event::{Event, EventKind};
pub(crate) use inspect::{Cause, Inspect, Line, Look, Mark, Node, Scores, Verdict, Waiting};
pub(crate) use plan::{About, ContainerKind, Family};
pub use plan::{Marking, ParseAlgorithmError, Plan};
pub(crate) use shortest::distances;
pub use shortest::{PathList, ShortestPaths};

use crate::maze::{Cell, Maze};
use all_paths::AllPaths;
use container::{Queue, Stack};
use frontier::Frontier;
use priority::PriorityQueue;

/// Builds [`Algorithm`] and [`Search`] from a table of names, state machines and descriptions.
macro_rules! searches {
    ($($(#[$doc:meta])* $name:ident: $machine:ty = $about:path,)*) => {
        /// Which search to run. Parses from, and displays as, its name on the command line.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$doc])* $name,)*
        }

        impl Algorithm {
            /// Every search, the simplest first.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub(crate) fn about(self) -> &'static About {
                match self {
                    $(Self::$name => &$about,)*
                }
            }
        }

        #[derive(Clone)]
        enum Machine {
            $($name($machine),)*
        }

        impl Search {
            /// A search at step 0. Pass an [`Algorithm`], or a [`Plan`] to set its options.
            pub fn new(maze: &Maze, plan: impl Into<Plan>) -> Self {
                let plan = plan.into();
                Self(match plan.algorithm() {
                    $(Algorithm::$name => Machine::$name(<$machine>::new(maze, plan)),)*
                })
            }

            /// Runs to the end, calling `each` with every event. It is quicker than a `for` loop,
            /// because it chooses the state machine once, and [`path`](Self::path) works afterwards.
            #[inline]
            pub fn run(&mut self, mut each: impl FnMut(Event)) {
                match &mut self.0 {
                    $(Machine::$name(machine) => run(machine, &mut each),)*
                }
            }

            pub(crate) fn view(&self) -> &dyn Inspect {
                match &self.0 {
                    $(Machine::$name(machine) => machine.view(),)*
                }
            }
        }

        impl Iterator for Search {
            type Item = Event;

            #[inline]
            fn next(&mut self) -> Option<Event> {
                match &mut self.0 {
                    $(Machine::$name(machine) => machine.next(),)*
                }
            }
        }
    };
}

/// A function of its own for each machine keeps that machine's loop tight.
#[inline(never)]
fn run(machine: &mut impl Iterator<Item = Event>, each: &mut impl FnMut(Event)) {
    for event in machine {
        each(event);
    }
}

searches! {
    /// `backtrack`: the stack is the current path.
    Backtrack: backtrack::Backtrack = backtrack::ABOUT,
    /// `dfs`: a stack of cells to try.
    Dfs: Frontier<Stack<frontier::Entry>> = frontier::DFS,
    /// `bfs`: a queue of cells to try.
    Bfs: Frontier<Queue<frontier::Entry>> = frontier::BFS,
    /// `backtrack-all`: backtracking that unmarks cells, so every route is tried.
    BacktrackAll: backtrack_all::BacktrackAll = backtrack_all::ABOUT,
    /// `all-stack`: every route, from a stack of partial paths.
    AllStack: AllPaths<Stack<all_paths::Entry>> = all_paths::ALL_STACK,
    /// `all-queue`: every route, from a queue of partial paths.
    AllQueue: AllPaths<Queue<all_paths::Entry>> = all_paths::ALL_QUEUE,
    /// `dijkstra`: the lowest cost so far comes out first.
    Dijkstra: Frontier<PriorityQueue<priority::Dijkstra>> = priority::DIJKSTRA,
    /// `astar`: the lowest cost so far plus estimate comes out first.
    AStar: Frontier<PriorityQueue<priority::AStar>> = priority::ASTAR,
    /// `greedy`: the lowest estimate comes out first.
    Greedy: Frontier<PriorityQueue<priority::Greedy>> = priority::GREEDY,
}

/// A running search: an iterator of [`Event`]s. A clone goes on from the same step.
#[derive(Clone)]
pub struct Search(Machine);

impl Search {
    /// The route from the start to the current cell. Just after a `found`, that is the path found.
    pub fn path(&self) -> Vec<Cell> {
        let mut route = Vec::new();
        self.view().trace(&mut route);
        route
    }
}

impl std::iter::FusedIterator for Search {}

impl std::fmt::Debug for Search {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Search").field("held", &self.view().held()).finish_non_exhaustive()
    }
}
