//! What a search comes to, for those who want the result and not the steps.

use super::{Algorithm, ContainerKind, EventKind, Plan, Search, ShortestPaths};
use crate::maze::{Cell, Goal, Maze, Moves};

pub(crate) enum Answer {
    /// From a search that stops at its first path.
    First { path: Option<Vec<Cell>>, visits: usize },
    /// From an exhaustive search: every shortest path, in the order that it would find them.
    /// Running it would take exponential time, so it is not run.
    Shortest(Box<ShortestPaths>),
}

impl Answer {
    pub fn of(maze: &Maze, plan: Plan) -> Self {
        if plan.about().finds_all {
            return Self::Shortest(Box::new(ShortestPaths::as_found_by(maze, plan.algorithm())));
        }
        let mut search = Search::new(maze, plan);
        let (mut visits, mut found) = (0, false);
        search.run(|event| {
            visits += usize::from(event.kind == EventKind::Visit);
            found = event.kind == EventKind::Found;
        });
        Self::First { path: found.then(|| search.path()), visits }
    }

    pub fn into_first_path(self) -> Option<Vec<Cell>> {
        match self {
            Self::First { path, .. } => path,
            Self::Shortest(paths) => paths.list().next(),
        }
    }
}

impl ShortestPaths {
    /// In the order that the search finds them, if it is exhaustive, and otherwise in queue order.
    pub(crate) fn as_found_by(maze: &Maze, algorithm: Algorithm) -> Self {
        let about = algorithm.about();
        if about.holds_paths && about.container == ContainerKind::Stack {
            // A stack gives back the extensions of a path in reverse.
            Self::new(&maze.clone().with_order(maze.order().reversed()))
        } else if about.holds_route && about.finds_all && *maze.goal() == Goal::Border {
            // A backtracker leaves a rock maze only where an allowed move looks out of it.
            let moves = Moves::new(maze);
            let looks_out = |cell: &&Cell| moves.around(**cell).any(|s| moves.leaves_grid(s));
            let exits = maze.goal_cells().iter().filter(looks_out).map(|&c| maze.coord(c));
            Self::new(maze.with_goal(Goal::any_of(exits)).as_ref().unwrap_or(maze))
        } else {
            Self::new(maze)
        }
    }
}
