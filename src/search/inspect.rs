//! What a view may ask a running search. Answers are worked out when asked, so a run that nobody
//! watches pays nothing for them.

use std::ops::Range;

use super::{Event, EventKind};
use crate::maze::{Cell, Cost, Direction, Move, Moves, Obstacle};

pub(crate) trait Inspect {
    /// Why the last event happened. Not meaningful at step 0, nor are `looks` and `node`.
    fn cause(&self) -> Cause;

    /// The verdict on each neighbour, in order, of the cell whose choices lie behind the last event.
    fn looks(&self) -> Vec<Look>;

    /// The place of the last event in the search tree.
    fn node(&self) -> Node;

    /// The current cell's node and its ancestors, upward, `limit` at most.
    fn lineage(&self, limit: usize) -> Vec<Node>;

    fn current(&self) -> Option<Cell>;

    /// Makes `route` the route from the start to the current cell. It must be empty, or this
    /// method's result at any step of the same run: only the part that differs is rewritten.
    fn trace(&self, route: &mut Vec<Cell>);

    fn mark(&self, cell: Cell) -> Mark;

    /// How many entries the container holds.
    fn held(&self) -> usize;

    /// Entries by the order that they will come out: position 0 is next.
    fn entries(&self, positions: Range<usize>) -> Vec<Waiting>;

    /// The route from the start by which the entry at `position` was reached.
    fn route_to(&self, position: usize) -> Vec<Cell>;

    /// The best costs known for a cell that a priority search has reached.
    fn scores(&self, _cell: Cell) -> Option<Scores> {
        None
    }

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub direction: Direction,
    pub cell: Cell,
    pub verdict: Verdict,
}

/// Looks at every neighbour of `from`; `judge` decides on those that no obstacle forbids.
pub(super) fn look_around(moves: &Moves, from: Cell, judge: impl Fn(Move) -> Verdict) -> Vec<Look> {
    let look = |step: Move| Look {
        direction: step.direction,
        cell: step.to,
        verdict: moves.obstacle(step).map_or_else(|| judge(step), Verdict::Blocked),
    };
    moves.around(from).map(look).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// May be pushed, and has not been yet.
    Open,
    /// Pushed from this cell.
    Pushed,
    Blocked(Obstacle),
    Visited,
    /// In the container already.
    Waiting,
    /// In the container already, at a cost that is no higher.
    NoCheaper,
    OnPath,
    /// Every route through it from here has been tried.
    Tried,
    /// Open, but the path is too long to extend.
    Cut,
    /// Outside a rock maze: the way out.
    Exit,
    /// Outside a rock maze, but seen from the entry.
    WayIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Unmarked,
    Waiting,
    Visited,
    /// Visited, and backed out of.
    Abandoned,
}

/// A node of the search tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    /// Distinct among the nodes that are in the container or above one; later it may be reused.
    pub id: u64,
    pub parent: Option<u64>,
    pub cell: Cell,
    /// Moves from the start.
    pub depth: usize,
}

/// An entry of the container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waiting {
    pub cell: Cell,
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

/// What a line of pseudocode does, so that an event can point at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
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

impl Line {
    /// The lines that may stand for an event, the most exact first.
    pub fn candidates(event: Event, cause: Cause) -> [Self; 2] {
        let plain = match event.kind {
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
