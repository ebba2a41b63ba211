//! A path that can say at once whether a cell is on it, however long it is.

use crate::maze::{Cell, Direction, Maze};
use crate::search::Inspect;

pub(crate) struct Route {
    cells: Vec<Cell>,
    /// By cell: one more than where it last stood in `cells`. Stale entries are never cleared.
    places: Vec<u32>,
}

impl Route {
    pub fn new(maze: &Maze) -> Self {
        Self { cells: Vec::new(), places: vec![0; maze.grid().slots()] }
    }

    /// Becomes the route to a search's current cell.
    pub(super) fn follow(&mut self, search: &dyn Inspect, revisits_cells: bool) {
        search.trace(&mut self.cells);
        // Where each cell is reached in one way only, an indexed cell has indexed ancestors.
        for (position, cell) in self.cells.iter().enumerate().rev() {
            let place = position as u32 + 1;
            if std::mem::replace(&mut self.places[cell.index()], place) == place && !revisits_cells
            {
                break;
            }
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn position(&self, cell: Cell) -> Option<usize> {
        let position = (self.places[cell.index()] as usize).checked_sub(1)?;
        (self.cells.get(position) == Some(&cell)).then_some(position)
    }

    /// The directions from a cell on the route to the one before it and the one after it.
    pub fn links(&self, maze: &Maze, cell: Cell) -> Option<[Option<Direction>; 2]> {
        let position = self.position(cell)?;
        let towards = |other: usize| maze.direction(cell, *self.cells.get(other)?);
        Some([position.checked_sub(1).and_then(towards), towards(position + 1)])
    }
}
