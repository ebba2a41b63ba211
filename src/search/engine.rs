//! What a replay needs of anything that takes steps. Nothing here is particular to mazes.

use std::fmt;
use std::ops::Range;

use super::EventKind;
use crate::maze::{Coord, Cost};

/// What is pushed, popped and visited: a cell of a maze, for one.
pub(crate) trait Item: Copy + Eq {
    /// Its place in any array of [`Engine::index_limit`] elements.
    fn index(self) -> usize;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step<T> {
    pub kind: EventKind,
    pub item: T,
}

/// An item as events print it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Cell(Coord),
    Words(String),
}

impl Label {
    /// As one entry in a list of them.
    pub fn bracketed(&self) -> String {
        match self {
            Self::Cell(cell) => cell.bracketed(),
            Self::Words(words) => format!("({words})"),
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Words(words) => f.write_str(words),
        }
    }
}

/// A source of steps, which need not be legal. A clone goes on from the same step.
pub(crate) trait Engine: Clone + 'static {
    type Item: Item;

    /// How many steps can be replayed well within a frame. A step back replays this many at most.
    const QUICK_REPLAY: u64 = if cfg!(test) { 1 << 12 } else { 1 << 17 };

    fn step(&mut self) -> Option<Step<Self::Item>>;

    fn inspect(&self) -> &dyn Inspect<Self::Item>;

    fn label(&self, item: Self::Item) -> Label;

    /// The whole path that the entry at a position stands for, where entries are paths.
    fn path_of_entry(&self, _position: usize) -> Vec<Self::Item> {
        Vec::new()
    }

    /// How many distinct items there may be.
    fn index_limit(&self) -> usize;

    /// Whether an item may be visited again, by another route.
    fn revisits(&self) -> bool;

    /// What the route costs, where routes have costs.
    fn cost(&self) -> Option<Cost> {
        None
    }
}

/// An engine's state. Answers are worked out when asked, so a run that nobody watches pays nothing.
pub(crate) trait Inspect<T> {
    /// Why the last step happened. Not meaningful at step 0, nor is `node`.
    fn cause(&self) -> Cause;

    /// The place of the last step in the search tree.
    fn node(&self) -> Node<T>;

    /// The current item's node and its ancestors, upward, `limit` at most.
    fn lineage(&self, limit: usize) -> Vec<Node<T>>;

    fn current(&self) -> Option<T>;

    /// Makes `route` the route from the root to the current item. It must be empty, or this
    /// method's result at any step of the same run: only the part that differs is rewritten.
    fn update_route(&self, route: &mut Vec<T>);

    fn route(&self) -> Vec<T> {
        let mut route = Vec::new();
        self.update_route(&mut route);
        route
    }

    /// The cost so far of the current item, where the search goes by costs.
    fn current_g(&self) -> Option<Cost> {
        None
    }

    /// How many entries the container holds.
    fn held(&self) -> usize;

    /// Entries by the order that they will come out: position 0 is next.
    fn entries(&self, positions: Range<usize>) -> Vec<Held<T>>;

    /// Roughly what a clone would allocate.
    fn bytes(&self) -> usize;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The push of the start.
    Start,
    /// The push of a neighbour.
    Neighbour,
    /// The push of a cell that is in the container already.
    Again,
    /// The pop of the next entry.
    Next,
    /// The pop of a cell that was visited while this entry waited.
    Stale,
    /// A visit that neither branches nor ends its branch.
    Onward,
    /// A visit with two or more ways on.
    Fork,
    /// The visit, or a backtracker's pop, that ends a branch for want of a way on.
    DeadEnd,
    /// The same, where the path is too long to be worth extending.
    Pruned,
    /// A backtracker's pop once every way on has been tried.
    Exhausted,
    /// A backtracker's pop after a `found`.
    Recorded,
    /// The visit to a goal, and its `found`.
    Goal,
    /// A `found` by looking out of the grid.
    Exit,
}

impl Cause {
    pub(super) fn of_visit(ways_on: usize) -> Self {
        match ways_on {
            0 => Self::DeadEnd,
            1 => Self::Onward,
            _ => Self::Fork,
        }
    }
}

/// A node of the search tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node<T> {
    /// Distinct among the nodes that are in the container or above one; later it may be reused.
    pub id: u64,
    pub parent: Option<u64>,
    pub item: T,
    /// Moves from the root.
    pub depth: usize,
}

/// An entry of the container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Held<T> {
    pub item: T,
    pub depth: usize,
    pub scores: Option<Scores>,
    /// It will be thrown away when it comes out.
    pub stale: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scores {
    /// The cost so far.
    pub g: Cost,
    /// The estimate of what remains.
    pub h: Cost,
    /// What the priority queue sorts by.
    pub f: Cost,
}
