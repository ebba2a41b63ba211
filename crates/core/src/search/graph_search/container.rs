//! The container of the graph search loop, and the entries that it holds.

use std::ops::Range;

use super::cell_bytes::{CellBytes, Whole};
use crate::maze::{Cell, Cost, Direction, Maze, Move};
use crate::search::Scores;
use crate::search::container::Container;

/// A cell to try, and how it was reached.
#[derive(Clone, Copy)]
pub(in crate::search) struct CellToTry {
    pub cell: Cell,
    /// The number of moves from the start.
    pub depth: u32,
    /// The direction of the last move. It has no meaning at depth 0.
    pub via: Direction,
}

impl CellToTry {
    #[inline(always)]
    pub fn extended(self, step: Move) -> Self {
        Self { cell: step.to, depth: self.depth + 1, via: step.direction }
    }
}

/// The operations that the loop needs from its container.
pub(in crate::search) trait CellContainer: Clone {
    /// How the search stores its marks.
    type Bytes: CellBytes;

    /// Whether `takes_again` depends on what a move costs.
    const COMPARES_COSTS: bool = false;

    fn new(maze: &Maze) -> Self;

    /// Adds an entry that was reached from the cell last taken.
    fn put(&mut self, entry: CellToTry);

    fn take(&mut self) -> Option<CellToTry>;

    /// Whether a cell that is already waiting should be pushed again by this move.
    fn takes_again(&self, step: Move) -> bool;

    fn held(&self) -> usize;

    /// The entries in the order that they will come out.
    fn upcoming(&self, positions: Range<usize>) -> Vec<(CellToTry, Option<Scores>)>;

    /// The lowest known cost of a cell. It is kept only for waiting cells and the last cell taken.
    fn g(&self, _cell: Cell) -> Option<Cost> {
        None
    }

    fn scores(&self, _cell: Cell, _g: Cost) -> Option<Scores> {
        None
    }

    fn bytes(&self) -> usize;
}

/// A plain stack or queue ignores costs.
impl<C: Container<CellToTry>> CellContainer for C {
    type Bytes = Whole;

    fn new(_maze: &Maze) -> Self {
        Self::default()
    }

    #[inline(always)]
    fn put(&mut self, entry: CellToTry) {
        self.push(entry);
    }

    #[inline(always)]
    fn take(&mut self) -> Option<CellToTry> {
        self.pop()
    }

    #[inline(always)]
    fn takes_again(&self, _step: Move) -> bool {
        true
    }

    fn held(&self) -> usize {
        self.len()
    }

    fn upcoming(&self, positions: Range<usize>) -> Vec<(CellToTry, Option<Scores>)> {
        positions.map_while(|position| Some((self.peek(position)?, None))).collect()
    }

    fn bytes(&self) -> usize {
        self.len() * size_of::<CellToTry>()
    }
}
