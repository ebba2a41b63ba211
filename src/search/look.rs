//! What a view may ask of a maze search, beyond what it may ask of any engine.

use super::{Inspect, Scores};
use crate::maze::{Cell, Cost, Direction, Maze, Move, Moves, Obstacle};

pub(crate) trait InspectMaze: Inspect<Cell> {
    fn maze(&self) -> &Maze;

    /// Each neighbour, in order, of the cell whose choices lie behind the last event.
    fn looks(&self) -> Vec<Look>;

    fn mark(&self, cell: Cell) -> Mark;

    /// The route from the start by which the entry at `position` was reached.
    fn route_to(&self, position: usize) -> Vec<Cell>;

    /// Of a cell that a priority search has reached. It forgets the g of a visited cell, so is told it.
    fn scores(&self, _cell: Cell, _visited_g: Option<Cost>) -> Option<Scores> {
        None
    }
}

/// What a cell sees in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub direction: Direction,
    pub cell: Cell,
    pub finding: Finding,
}

/// Looks at every neighbour of `from`; `judge` decides on those that no obstacle forbids.
pub(super) fn look_around(moves: &Moves, from: Cell, judge: impl Fn(Move) -> Finding) -> Vec<Look> {
    let look = |step: Move| Look {
        direction: step.direction,
        cell: step.to,
        finding: moves.obstacle(step).map_or_else(|| judge(step), Finding::Blocked),
    };
    moves.around(from).map(look).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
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
