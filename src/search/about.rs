//! All that the rest of the program knows of a search without running it.

use super::{Cause, EventKind};
use crate::maze::{Goal, Maze};
use crate::words::capitalised;

pub(crate) struct About {
    pub name: &'static str,
    pub summary: &'static str,
    pub container: ContainerKind,
    /// The container is the route itself, so a pop is a move back, and no entry waits its turn.
    pub holds_route: bool,
    /// Each entry is a whole partial path, and not one cell.
    pub holds_paths: bool,
    /// A cell keeps no mark, so another route may visit it again.
    pub revisits: bool,
    /// It goes on after a `found`. Its answer is every shortest path, and it may prune.
    pub finds_all: bool,
    /// Its steps grow exponentially, so `--max-steps` bounds them.
    pub needs_bound: bool,
    /// The default, for a search that takes `--mark`.
    pub marking: Option<Marking>,
    /// What a priority queue sorts by.
    pub ranking: Option<Ranking>,
    /// `{container}` stands for the container's name, and `{push}`, `{pushed}` and `{pop}` for its verbs.
    pub(super) code: fn(Options) -> Vec<(LineRole, &'static str)>,
}

pub(crate) struct Ranking {
    /// `g`, `h`, or `f` for their sum.
    pub letter: char,
    /// Which entry comes out next, for a student who works by hand.
    pub rule: &'static str,
}

impl About {
    /// The name of the number that a priority queue sorts by.
    pub fn rank_letter(&self) -> char {
        self.ranking.as_ref().map_or('f', |ranking| ranking.letter)
    }

    /// A backtracker leaves a rock maze by a look outside, and not at a goal cell.
    pub fn leaves_by_looking(&self, maze: &Maze) -> bool {
        self.holds_route && *maze.goal() == Goal::Border
    }
}

/// The options of a plan that take effect in its search.
#[derive(Clone, Copy)]
pub(super) struct Options {
    pub marks_on_push: bool,
    pub prunes: bool,
}

/// From when `dfs` and `bfs` refuse to push a cell again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Marking {
    /// From its push, as `bfs` does by default.
    Push,
    /// From its pop and visit, as `dfs` does by default.
    Pop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ContainerKind {
    Stack,
    Queue,
    PriorityQueue,
}

impl ContainerKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Stack => "stack",
            Self::Queue => "queue",
            Self::PriorityQueue => "priority queue",
        }
    }

    pub fn title(self) -> String {
        capitalised(self.name())
    }

    /// Where a list of its entries begins.
    pub fn first_end(self) -> &'static str {
        if self == Self::PriorityQueue { "lowest" } else { self.outlet() }
    }

    /// What the next entry out is called.
    pub fn outlet(self) -> &'static str {
        match self {
            Self::Stack => "top",
            Self::Queue => "front",
            Self::PriorityQueue => "next",
        }
    }
}

/// What a line of pseudocode does, so that an event can point at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineRole {
    Other,
    Start,
    Push,
    Pop,
    Skip,
    Visit,
    Found,
    Prune,
    Unchoose,
}

impl LineRole {
    /// The lines that may stand for an event, the most exact first.
    pub fn candidates(kind: EventKind, cause: Cause) -> [Self; 2] {
        let plain = match kind {
            EventKind::Push => Self::Push,
            EventKind::Pop => Self::Pop,
            EventKind::Visit => Self::Visit,
            EventKind::Found => Self::Found,
        };
        let exact = match cause {
            Cause::Start => Self::Start,
            Cause::Stale => Self::Skip,
            Cause::Pruned => Self::Prune,
            Cause::Recorded => Self::Unchoose,
            _ => plain,
        };
        [exact, plain]
    }
}
