//! What is asked of a student.

use crate::format::{Document, Format};
use crate::maze::{Cell, Coord, Maze, Order};
use crate::puzzle::{Instance, Method};
use crate::search::{Answer, Plan};

/// Which paths are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    Legal,
    Shortest,
    /// The path that the assignment's search finds.
    Own,
}

/// A valid maze, and what is asked of a student who is given it.
pub(crate) struct Assignment {
    pub document: Document,
    pub plan: Plan,
    pub demand: Demand,
    /// The order was named, so no other clockwise order is right.
    pub fixed_order: bool,
    pub max_steps: u64,
    /// A strict reading refuses the file, so a student's program may too.
    pub is_borderline: bool,
}

/// A puzzle, and what is asked of a student who is given it.
pub(crate) struct PuzzleAssignment {
    pub instance: Instance,
    pub method: Method,
    /// The search was named, so only its own first solution is right.
    pub wants_own: bool,
    pub max_steps: u64,
}

impl Assignment {
    pub(super) fn maze(&self) -> &Maze {
        self.document.maze()
    }

    /// The neighbour orders that a right program may use.
    pub(super) fn orders(&self) -> Vec<Order> {
        let order = self.maze().order();
        if self.document.format() == Format::Rock && !self.fixed_order {
            order.rotations().collect()
        } else {
            vec![order]
        }
    }

    pub(super) fn own_path(&self, order: Order) -> Option<Vec<Cell>> {
        Answer::of(&self.maze().clone().with_order(order), self.plan).into_first_path()
    }

    pub(super) fn coords(&self, path: &[Cell]) -> Vec<Coord> {
        path.iter().map(|&cell| self.maze().coord(cell)).collect()
    }
}
