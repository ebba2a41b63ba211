//! A rock maze has no goal cell. A backtracker leaves it by a look that falls outside the grid.

use crate::maze::{Cell, Goal, Maze, Move, Moves};

#[derive(Clone, Copy)]
pub(super) struct RockExit {
    entry: Cell,
}

impl RockExit {
    pub fn of(maze: &Maze) -> Option<Self> {
        (*maze.goal() == Goal::Border).then(|| Self { entry: maze.start_cell() })
    }

    /// Looks outside from the entry never count.
    #[inline]
    pub fn is_seen(self, moves: &Moves, from: Cell, look: Move) -> bool {
        from != self.entry && moves.leaves_grid(look)
    }
}
