//! The table of all the searches.

use std::fmt;
use std::str::FromStr;

use super::about::{About, Options};
use super::all_paths::{self, AllPaths, PartialPath};
use super::container::{Queue, Stack};
use super::graph_search::{self, CellToTry, GraphSearch};
use super::priority::{self, PriorityQueue};
use super::{Event, InspectMaze, backtrack, backtrack_all};
use crate::maze::Maze;

/// Builds [`Algorithm`] and [`Machine`]. Each row gives a search's name, its state machine, its
/// `About` and its rival.
macro_rules! searches {
    ($($(#[$doc:meta])* $name:ident: $machine:ty = $about:path, against $rival:ident;)*) => {
        /// Which search to run. Parses from, and displays as, its name on the command line.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
                pub enum Algorithm {
            $($(#[$doc])* $name,)*
        }

        impl Algorithm {
            /// Every search, the simplest first.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn about(self) -> &'static About {
                match self {
                    $(Self::$name => &$about,)*
                }
            }

            /// The search to compare with. It is often the same loop with another container.
            pub fn rival(self) -> Self {
                match self {
                    $(Self::$name => Self::$rival,)*
                }
            }
        }

        #[derive(Clone)]
        pub(super) enum Machine {
            $($name($machine),)*
        }

        impl Machine {
            pub fn new(maze: &Maze, algorithm: Algorithm, options: Options) -> Self {
                match algorithm {
                    $(Algorithm::$name => Self::$name(<$machine>::new(maze, options)),)*
                }
            }

            pub fn algorithm(&self) -> Algorithm {
                match self {
                    $(Self::$name(_) => Algorithm::$name,)*
                }
            }

            #[inline]
            pub fn step(&mut self) -> Option<Event> {
                match self {
                    $(Self::$name(machine) => machine.next(),)*
                }
            }

            #[inline]
            pub fn run(&mut self, each: &mut impl FnMut(Event)) {
                match self {
                    $(Self::$name(machine) => run(machine, each),)*
                }
            }

            pub fn inspect(&self) -> &dyn InspectMaze {
                match self {
                    $(Self::$name(machine) => machine.inspect(),)*
                }
            }
        }
    };
}

searches! {
    /// `backtrack`: the stack is the current path.
    Backtrack: backtrack::Backtrack = backtrack::ABOUT, against Bfs;
    /// `dfs`: a stack of cells to try.
    Dfs: GraphSearch<Stack<CellToTry>> = graph_search::DFS, against Bfs;
    /// `bfs`: a queue of cells to try.
    Bfs: GraphSearch<Queue<CellToTry>> = graph_search::BFS, against Dfs;
    /// `backtrack-all`: backtracking that unmarks cells, so every route is tried.
    BacktrackAll: backtrack_all::BacktrackAll = backtrack_all::ABOUT, against AllQueue;
    /// `all-stack`: every route, from a stack of partial paths.
    AllStack: AllPaths<Stack<PartialPath>> = all_paths::ALL_STACK, against AllQueue;
    /// `all-queue`: every route, from a queue of partial paths.
    AllQueue: AllPaths<Queue<PartialPath>> = all_paths::ALL_QUEUE, against AllStack;
    /// `dijkstra`: the lowest cost so far comes out first.
    Dijkstra: GraphSearch<PriorityQueue<priority::Dijkstra>> = priority::DIJKSTRA, against Bfs;
    /// `astar`: the lowest cost so far plus estimate comes out first.
    AStar: GraphSearch<PriorityQueue<priority::AStar>> = priority::ASTAR, against Dijkstra;
    /// `greedy`: the lowest estimate comes out first.
    Greedy: GraphSearch<PriorityQueue<priority::Greedy>> = priority::GREEDY, against AStar;
}

/// This is not inlined, so each machine gets its own small, fast loop.
#[inline(never)]
fn run(machine: &mut impl Iterator<Item = Event>, each: &mut impl FnMut(Event)) {
    for event in machine {
        each(event);
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.about().name)
    }
}

/// The error for a name that is not the name of a search.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no search called {0:?}")]
pub struct ParseAlgorithmError(String);

impl FromStr for Algorithm {
    type Err = ParseAlgorithmError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.iter().find(|algorithm| algorithm.about().name == name);
        known.copied().ok_or_else(|| ParseAlgorithmError(name.into()))
    }
}
