//! A rock maze has no single goal cell. A backtracker leaves it by looking outside the grid.

use crate::maze::{Cell, Goal, Maze, Move, Moves};

#[derive(Clone, Copy)]
pub(super) struct RockExit {
    entry: Cell,
}

impl RockExit {
    pub fn of(maze: &Maze) -> Option<Self> {
        (*maze.goal() == Goal::Border).then(|| Self { entry: maze.start_cell() })
    }

    /// Whether this look finds the way out. Looking outside from the entrance does not count.
    #[inline]
    pub fn is_seen(self, moves: &Moves, from: Cell, look: Move) -> bool {
        from != self.entry && moves.leaves_grid(look)
    }
}
