//! The extra questions that a view can ask a maze search, but not other engines.

use super::{Inspect, Scores};
use crate::maze::{Cell, Cost, Direction, Maze, Move, Moves, Obstacle};

pub trait InspectMaze: Inspect<Cell> {
    fn maze(&self) -> &Maze;

    /// What the search saw in each direction, in order, when it decided on the last event.
    fn looks(&self) -> Vec<Look>;

    fn mark(&self, cell: Cell) -> Mark;

    /// The route from the start by which the entry at `position` was reached.
    fn route_to(&self, position: usize) -> Vec<Cell>;

    /// The scores of a cell that a priority search has reached. The search forgets the g of a
    /// visited cell, so the caller passes it in.
    fn scores(&self, _cell: Cell, _visited_g: Option<Cost>) -> Option<Scores> {
        None
    }
}

/// What the search sees when it looks from a cell in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub direction: Direction,
    pub cell: Cell,
    pub finding: Finding,
}

/// Looks at every neighbour of `from`. `judge` gives the finding for each unblocked neighbour.
pub(super) fn look_around(moves: &Moves, from: Cell, judge: impl Fn(Move) -> Finding) -> Vec<Look> {
    let look = |step: Move| Look {
        direction: step.direction,
        cell: step.to,
        finding: moves.obstacle(step).map_or_else(|| judge(step), Finding::Blocked),
    };
    moves.around(from).map(look).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The neighbour can be pushed, but has not been pushed yet.
    Open,
    /// The neighbour was pushed from this cell.
    Pushed,
    Blocked(Obstacle),
    Visited,
    /// The neighbour is already in the container.
    Waiting,
    /// The neighbour is already in the container, at the same cost or a lower one.
    NoCheaper,
    OnPath,
    /// Every route from here through the neighbour has been tried.
    Tried,
    /// The neighbour is open, but the path is too long to extend.
    Cut,
    /// The neighbour is outside a rock maze, so this is the way out.
    Exit,
    /// The neighbour is outside a rock maze, but this is the entrance, so it is not a way out.
    WayIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Unmarked,
    Waiting,
    Visited,
    /// The cell was visited, and then the search backtracked from it.
    Abandoned,
}
