//! Checks whether one student's answer would also be right for another student's maze.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use mazestep_core::maze::{Cell, Maze, Moves};
use mazestep_core::search::Answer;
use mazestep_formats::Document;
use mazestep_formats::course::{self, Report};

/// Two boards are compared by their number of shortest traces, and by this many of the traces.
const COMPARED_TRACES: usize = 64;
/// A new maze's path is tried on at most this many earlier mazes.
const COMPARED_MAZES: usize = 2000;

/// The answers of a set of mazes, all of one size and format.
#[derive(Default)]
pub struct DistinctSet {
    digests: HashSet<u64>,
    /// The mazes on which any legal path is right, each with the path that its search finds.
    open: Vec<(Maze, Vec<Cell>)>,
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn is_legal(maze: &Maze, path: &[Cell]) -> bool {
    let moves = Moves::new(maze);
    let is_move = |pair: &[Cell]| moves.neighbours(pair[0]).any(|next| next == pair[1]);
    path.first() == Some(&maze.start_cell())
        && path.last().is_some_and(|&end| maze.is_goal(end))
        && path.windows(2).all(is_move)
}

impl DistinctSet {
    /// Adds a maze's answer, unless an earlier maze has the same one. Returns whether it was new.
    pub fn add(&mut self, document: &Document) -> bool {
        let maze = document.maze();
        let format = document.format();
        // On `rock`, the path of each clockwise order is right.
        let orders: Vec<_> = if course::of(format).wants_own_path {
            maze.order().rotations().collect()
        } else {
            vec![maze.order()]
        };
        let of_order = |order| match Answer::of(
            &maze.clone().with_order(order),
            course::of(format).search.into(),
        ) {
            Answer::First { path, .. } => digest(path),
            Answer::Shortest(paths) => {
                digest((paths.count(), paths.list().take(COMPARED_TRACES).collect::<Vec<_>>()))
            }
        };
        let digests: Vec<u64> = orders.into_iter().map(of_order).collect();
        let is_new = !digests.iter().any(|digest| self.digests.contains(digest));
        if is_new {
            self.digests.extend(digests);
        }
        is_new
    }

    /// Like `add`, for mazes with loops. It also refuses a maze if its path is legal on an earlier
    /// maze, or the other way round.
    pub fn add_among_loops(&mut self, document: &Document) -> bool {
        let maze = document.maze();
        let format = document.format();
        if course::of(format).wants_own_path || course::of(format).report == Report::Boards {
            return self.add(document);
        }
        let path = Answer::of(maze, course::of(format).search.into())
            .into_first_path()
            .unwrap_or_default();
        let mut earlier = self.open.iter().rev().take(COMPARED_MAZES);
        let is_new = !earlier
            .any(|(other, theirs)| is_legal(other, &path) || is_legal(maze, theirs))
            && self.add(document);
        self.open.extend(is_new.then(|| (maze.clone(), path)));
        is_new
    }
}
