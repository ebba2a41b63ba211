//! The traits that a replay needs from anything that takes steps, such as a maze search.

use std::fmt;
use std::ops::Range;

use super::EventKind;
use crate::maze::{Coord, Cost};

/// Something that is pushed, popped and visited, such as a cell of a maze.
pub trait Item: Copy + Eq {
    /// The item's index, which is less than [`Engine::index_limit`].
    fn index(self) -> usize;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step<T> {
    pub kind: EventKind,
    pub item: T,
}

/// The name of an item, as it is printed in an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    Cell(Coord),
    Words(String),
}

impl Label {
    /// The label in brackets, for use in a list.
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

/// A source of steps. The steps do not have to be legal. A clone continues from the same step.
pub trait Engine: Clone + 'static {
    type Item: Item;

    /// How many steps can easily be replayed in one frame. Going back replays at most this many.
    const QUICK_REPLAY: u64 = if cfg!(test) { 1 << 12 } else { 1 << 17 };

    fn step(&mut self) -> Option<Step<Self::Item>>;

    fn inspect(&self) -> &dyn Inspect<Self::Item>;

    fn label(&self, item: Self::Item) -> Label;

    /// The whole path of the entry at a position, if the container holds paths.
    fn path_of_entry(&self, _position: usize) -> Vec<Self::Item> {
        Vec::new()
    }

    /// How many distinct items there may be.
    fn index_limit(&self) -> usize;

    /// Whether an item may be visited again, by another route.
    fn revisits(&self) -> bool;

    /// The cost of the current route, if routes have costs.
    fn cost(&self) -> Option<Cost> {
        None
    }
}

/// Questions about an engine's state. Each answer is worked out only when it is asked for, so a run
/// that nobody watches is not slowed down.
pub trait Inspect<T> {
    /// Why the last step happened. At step 0, this and `node` have no meaning.
    fn cause(&self) -> Cause;

    /// The place of the last step in the search tree.
    fn node(&self) -> Node<T>;

    /// The current item's node, then its parent, and so on. At most `limit` nodes are returned.
    fn lineage(&self, limit: usize) -> Vec<Node<T>>;

    fn current(&self) -> Option<T>;

    /// Updates `route` to be the route from the root to the current item. Only the part that
    /// differs is rewritten, so `route` must be empty or come from a step of the same run.
    fn update_route(&self, route: &mut Vec<T>);

    fn route(&self) -> Vec<T> {
        let mut route = Vec::new();
        self.update_route(&mut route);
        route
    }

    /// The cost so far of the current item, if the search uses costs.
    fn current_g(&self) -> Option<Cost> {
        None
    }

    /// How many entries the container holds.
    fn held(&self) -> usize;

    /// The entries in the order that they will come out. Position 0 is next.
    fn entries(&self, positions: Range<usize>) -> Vec<Held<T>>;

    /// Roughly what a clone would allocate.
    fn bytes(&self) -> usize;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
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
    /// A visit to an item with two or more ways to continue.
    Fork,
    /// A visit, or a backtracker's pop, that ends a branch because there is nowhere to go.
    DeadEnd,
    /// A visit, or a backtracker's pop, that ends a branch because it is not worth extending.
    Pruned,
    /// A backtracker's pop after every way to continue has been tried.
    Exhausted,
    /// A backtracker's pop after a `found`.
    Recorded,
    /// The visit to a goal, and its `found`.
    Goal,
    /// A `found` that comes from looking outside the grid.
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
pub struct Node<T> {
    /// The id is unique among the container's nodes and their ancestors. It may be reused later.
    pub id: u64,
    pub parent: Option<u64>,
    pub item: T,
    /// The number of moves from the root.
    pub depth: usize,
}

/// An entry of the container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held<T> {
    pub item: T,
    pub depth: usize,
    pub scores: Option<Scores>,
    /// The entry will be thrown away when it comes out.
    pub stale: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scores {
    /// The cost so far.
    pub g: Cost,
    /// The estimated cost from here to the nearest goal.
    pub h: Cost,
    /// What the priority queue sorts by.
    pub f: Cost,
}
