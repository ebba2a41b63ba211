//! What the loop remembers about each cell.

use super::cell_bytes::CellBytes;
use crate::maze::{Cell, Direction, Maze, Move, MoveSet, Moves};

/// One byte for each cell. Before the cell is visited, the byte counts its pushes (at most one from
/// each neighbour). Afterwards it holds `VISITED` and the direction of the move into the cell,
/// which is used to trace the path back.
#[derive(Clone)]
pub(super) struct Marks<T>(T);

const VISITED: u8 = 0x80;
const WALL: u8 = 0x40;

impl<T: CellBytes> Marks<T> {
    pub fn new(maze: &Maze) -> Self {
        Self(T::new(maze, WALL))
    }

    /// The moves from a cell to its open neighbours that have never been pushed.
    #[inline(always)]
    pub fn unseen_around(&self, cell: Cell, moves: &Moves) -> MoveSet {
        let is_unmarked = |step: Move| self.0.get(step.to) == 0;
        if T::HAS_WALLS {
            moves.choices_ignoring_walls(cell, is_unmarked)
        } else {
            moves.choices(cell, is_unmarked)
        }
    }

    #[inline]
    pub fn is_waiting(&self, cell: Cell) -> bool {
        (1..WALL).contains(&self.0.get(cell))
    }

    #[inline]
    pub fn is_visited(&self, cell: Cell) -> bool {
        self.0.get(cell) & VISITED != 0
    }

    #[inline]
    pub fn count_push(&mut self, unvisited: Cell) {
        *self.0.get_mut(unvisited) += 1;
    }

    pub fn pushes(&self, unvisited: Cell) -> u8 {
        self.0.get(unvisited)
    }

    #[inline]
    pub fn visit(&mut self, cell: Cell, via: Direction) {
        *self.0.get_mut(cell) = VISITED | via as u8;
    }

    #[inline]
    pub fn entered_by(&self, visited: Cell) -> Direction {
        Direction::ALL[usize::from(self.0.get(visited) % 8)]
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}
