//! What is asked of a student.

use crate::course;
use crate::format::Document;
use crate::job::{Job, Setup, Steps};
use crate::maze::{Cell, Coord, Maze, Order};
use crate::puzzle::{Instance, Method};
use crate::search::{Answer, Plan};

#[derive(clap::Args, Clone, Copy, Default)]
pub(crate) struct Demands {
    /// Accept any legal path
    #[arg(long, conflicts_with_all = ["shortest", "algorithm"])]
    pub any_path: bool,
    /// Accept only a shortest path
    #[arg(long, conflicts_with = "algorithm")]
    pub shortest: bool,
}

impl Demands {
    pub fn flags(&self) -> Vec<String> {
        let flags = [(self.any_path, "--any-path"), (self.shortest, "--shortest")];
        flags
            .into_iter()
            .filter(|&(is_given, _)| is_given)
            .map(|(_, flag)| flag.to_owned())
            .collect()
    }
}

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
    pub(super) fn new(document: &Document, plan: Plan, setup: &Setup, demands: Demands) -> Self {
        let demand = match demands {
            Demands { any_path: true, .. } => Demand::Legal,
            Demands { shortest: true, .. } => Demand::Shortest,
            _ if course::of(document.format()).wants_own_path || setup.algorithms.is_some() => {
                Demand::Own
            }
            _ => Demand::Legal,
        };
        let (fixed_order, max_steps, is_borderline) =
            (setup.order.is_some(), setup.max_steps, document.forgiven().next().is_some());
        Self { document: document.clone(), plan, demand, fixed_order, max_steps, is_borderline }
    }

    /// The right search, looking in this order.
    pub(super) fn steps(&self, plan: Plan, order: Order) -> Steps {
        Steps::new(Job::Maze(self.document.clone().with_order(order), plan), self.max_steps)
    }

    pub(super) fn maze(&self) -> &Maze {
        self.document.maze()
    }

    /// The neighbour orders that a right program may use.
    pub(super) fn orders(&self) -> Vec<Order> {
        let order = self.maze().order();
        if course::of(self.document.format()).wants_own_path && !self.fixed_order {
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
