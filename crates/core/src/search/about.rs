//! The facts about a search that the rest of the program can use without running it.

use super::{Cause, EventKind};
use crate::maze::{Goal, Maze};
use crate::words::capitalised;

pub struct About {
    pub name: &'static str,
    pub summary: &'static str,
    pub container: ContainerKind,
    /// The container is the route itself, so a pop is a move back.
    pub holds_route: bool,
    /// Each entry is a whole partial path, and not one cell.
    pub holds_paths: bool,
    /// A cell does not stay marked, so another route may visit it again.
    pub revisits: bool,
    /// The search continues after a `found`. Its answer is every shortest path, and it may prune.
    pub finds_all: bool,
    /// The number of steps grows exponentially, so `--max-steps` limits it.
    pub needs_bound: bool,
    /// The default marking, if the search accepts `--mark`.
    pub marking: Option<Marking>,
    /// What a priority queue sorts by.
    pub ranking: Option<Ranking>,
    /// Returns the pseudocode. `{container}` is replaced by the container's name, and `{push}`,
    /// `{pushed}` and `{pop}` by its verbs.
    pub(super) code: fn(Options) -> Vec<(LineRole, &'static str)>,
}

pub struct Ranking {
    /// `g`, `h`, or `f` for their sum.
    pub letter: char,
    /// Explains which entry comes out next, for a student who works by hand.
    pub rule: &'static str,
}

impl About {
    /// The name of the number that a priority queue sorts by.
    pub fn rank_letter(&self) -> char {
        self.ranking.as_ref().map_or('f', |ranking| ranking.letter)
    }

    /// A backtracker leaves a rock maze by looking outside the grid, not by reaching a goal cell.
    pub fn leaves_by_looking(&self, maze: &Maze) -> bool {
        self.holds_route && *maze.goal() == Goal::Border
    }
}

/// The options from a plan that affect its search.
#[derive(Clone, Copy)]
pub(super) struct Options {
    pub marks_on_push: bool,
    pub prunes: bool,
}

/// When `dfs` and `bfs` mark a cell. A marked cell is not pushed again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// A cell is marked when it is pushed. This is the default for `bfs`.
    Push,
    /// A cell is marked when it is popped and visited. This is the default for `dfs`.
    Pop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ContainerKind {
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

    /// The word for the end of the container that is listed first.
    pub fn first_end(self) -> &'static str {
        if self == Self::PriorityQueue { "lowest" } else { self.outlet() }
    }

    /// The word for the entry that comes out next.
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
pub enum LineRole {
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
    /// The lines that could match an event, with the best match first.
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

/// These verbs are used only in text for people. The events keep their own names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verbs {
    pub push: &'static str,
    pub pushed: &'static str,
    pub pop: &'static str,
    pub popped: &'static str,
}

impl Verbs {
    pub const STACK: Self = Self { push: "push", pushed: "pushed", pop: "pop", popped: "popped" };
    pub const QUEUE: Self =
        Self { push: "enqueue", pushed: "enqueued", pop: "dequeue", popped: "dequeued" };
    pub const CALLS: Self =
        Self { push: "call", pushed: "called", pop: "return", popped: "returned" };

    pub fn of(container: ContainerKind) -> Self {
        if container == ContainerKind::Stack { Self::STACK } else { Self::QUEUE }
    }

    pub fn name(self, kind: EventKind) -> &'static str {
        match kind {
            EventKind::Push => self.push,
            EventKind::Pop => self.pop,
            EventKind::Visit | EventKind::Found => kind.name(),
        }
    }
}
