//! The one list of searches.

use std::{fmt, str::FromStr};

use super::about::{About, Options};
use super::all_paths::{self, AllPaths, PartialPath};
use super::container::{Queue, Stack};
use super::graph_search::{self, CellToTry, GraphSearch};
use super::priority::{self, PriorityQueue};
use super::{Event, InspectMaze, backtrack, backtrack_all};
use crate::maze::Maze;

/// Builds [`Algorithm`] and [`Machine`] from rows of a name, a state machine, its facts and its rival.
macro_rules! searches {
    ($($(#[$doc:meta])* $name:ident: $machine:ty = $about:path, against $rival:ident;)*) => {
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

            /// The search to set beside it: the same loop over another container, where there is one.
            pub(crate) fn rival(self) -> Self {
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

/// A function of its own for each machine keeps that machine's loop tight.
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

/// No search has that name.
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
