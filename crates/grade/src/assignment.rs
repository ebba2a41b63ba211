//! What is asked of a student.

use mazestep_core::maze::{Cell, Coord, Maze, Order};
use mazestep_core::printable::shell_word;
use mazestep_core::puzzle::{Instance, Method};
use mazestep_core::search::{Algorithm, Answer, Plan};
use mazestep_formats::{Document, course};
use mazestep_view::job::{Job, Setup, Steps};

use super::numbering::Numbering;

/// What counts as right. Each field is a flag of `check` and `probe`.
#[derive(Clone, Default)]
pub struct Demands {
    pub any_path: bool,
    pub shortest: bool,
    pub every_route: bool,
    pub any_order: bool,
    pub any_coordinates: bool,
    /// Only what follows this text in the output is read.
    pub after: Option<String>,
}

impl Demands {
    pub fn flags(&self) -> Vec<String> {
        let flags =
            self.for_mazes().chain(self.any_order.then_some("--any-order")).map(String::from);
        flags.chain(self.after.iter().map(|text| format!("--after={}", shell_word(text)))).collect()
    }

    /// The flags that were given and that mean nothing for a puzzle.
    pub fn for_mazes(&self) -> impl Iterator<Item = &'static str> {
        let flags = [
            (self.any_path, "--any-path"),
            (self.shortest, "--shortest"),
            (self.every_route, "--every-route"),
            (self.any_coordinates, "--any-coordinates"),
        ];
        flags.into_iter().filter_map(|(is_given, flag)| is_given.then_some(flag))
    }
}

/// Which paths are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    Legal,
    Shortest,
    /// The path that the assignment's search finds.
    Own,
}

/// A valid maze, and what is asked of a student who is given it.
pub struct Assignment {
    pub document: Document,
    pub plan: Plan,
    pub demand: Demand,
    /// The order was given, so the same order starting from another direction is not right.
    pub fixed_order: bool,
    pub max_steps: u64,
    /// The file breaks the strict format, so a student's program may refuse it.
    pub is_borderline: bool,
    pub demands: Demands,
    /// The search was named, so a log of another kind of search is wrong in any order.
    pub fixed_search: bool,
    /// The numbering of cells that the answer is assumed to use.
    pub numbering: Numbering,
}

/// A puzzle, and what is asked of a student who is given it.
pub struct PuzzleAssignment {
    pub instance: Instance,
    pub method: Method,
    /// The search was named, so only its own first solution is right.
    pub wants_own: bool,
    pub max_steps: u64,
    pub demands: Demands,
}

impl Assignment {
    pub(super) fn new(document: &Document, plan: Plan, setup: &Setup, demands: &Demands) -> Self {
        let fixed_search = setup.algorithms.is_some();
        let demand = match demands {
            _ if demands.any_path || demands.every_route => Demand::Legal,
            Demands { shortest: true, .. } => Demand::Shortest,
            _ if !course::of(document.format()).wants_own_path && !fixed_search => Demand::Legal,
            // With a suitable order, a stack can find any path, and a queue any shortest path.
            Demands { any_order: true, .. } => match plan.algorithm() {
                Algorithm::Backtrack | Algorithm::Dfs => Demand::Legal,
                Algorithm::Bfs => Demand::Shortest,
                _ => Demand::Own,
            },
            _ => Demand::Own,
        };
        Self {
            document: document.clone(),
            plan,
            demand,
            fixed_order: setup.order.is_some(),
            max_steps: setup.max_steps,
            is_borderline: document.forgiven().next().is_some(),
            demands: demands.clone(),
            fixed_search,
            numbering: Numbering::default(),
        }
    }

    /// The steps of the reference search when it tries neighbours in this order.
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
