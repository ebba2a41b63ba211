//! The result of a search, for callers that do not need its steps.

use super::{Algorithm, ContainerKind, EventKind, Plan, Search, ShortestPaths};
use crate::maze::{Cell, Goal, Maze, Moves};

pub enum Answer {
    /// The result of a search that stops at its first path.
    First { path: Option<Vec<Cell>>, visits: usize },
    /// The result of an exhaustive search: every shortest path, in the order it would find them.
    /// The search itself is not run, because that would take exponential time.
    Shortest(Box<ShortestPaths>),
}

impl Answer {
    pub fn of(maze: &Maze, plan: Plan) -> Self {
        if plan.about().finds_all {
            return Self::Shortest(Box::new(ShortestPaths::as_found_by(maze, plan.algorithm())));
        }
        let (path, visits) = Self::first(maze, plan);
        Self::First { path, visits }
    }

    /// Runs a search that stops at its first path, and counts its visits.
    pub fn first(maze: &Maze, plan: Plan) -> (Option<Vec<Cell>>, usize) {
        let mut search = Search::new(maze, plan);
        let mut visits = 0;
        let mut found = false;
        search.run(|event| {
            visits += usize::from(event.kind == EventKind::Visit);
            found = event.kind == EventKind::Found;
        });
        (found.then(|| search.path()), visits)
    }

    pub fn into_first_path(self) -> Option<Vec<Cell>> {
        match self {
            Self::First { path, .. } => path,
            Self::Shortest(paths) => paths.list().next(),
        }
    }
}

impl ShortestPaths {
    /// Orders the paths as an exhaustive search finds them. Other searches get a queue's order.
    pub fn as_found_by(maze: &Maze, algorithm: Algorithm) -> Self {
        let about = algorithm.about();
        if about.holds_paths && about.container == ContainerKind::Stack {
            // A stack returns the extensions of a path in reverse order.
            Self::new(&maze.clone().with_order(maze.order().reversed()))
        } else if about.finds_all && about.leaves_by_looking(maze) {
            // A backtracker can only leave a rock maze where an allowed move leads off the grid.
            let moves = Moves::new(maze);
            let looks_out = |cell: &&Cell| moves.around(**cell).any(|step| moves.leaves_grid(step));
            let exits = maze.goal_cells().iter().filter(looks_out).map(|&cell| maze.coord(cell));
            Self::new(maze.with_goal(Goal::any_of(exits)).as_ref().unwrap_or(maze))
        } else {
            Self::new(maze)
        }
    }
}
