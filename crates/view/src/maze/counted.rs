//! Every shortest path, listed before the search has found any.

use std::cell::RefCell;
use std::sync::Arc;

use mazestep_core::maze::{Cell, Maze};
use mazestep_core::search::{Algorithm, ShortestPaths};
use num_bigint::BigUint;

pub struct CountedPaths {
    maze: Maze,
    algorithm: Algorithm,
    paths: ShortestPaths,
    pub(super) count: BigUint,
    /// The latest path is cached, because fetching a path can be slow.
    latest: RefCell<Option<Fetched>>,
}

struct Fetched {
    index: BigUint,
    path: Arc<[Cell]>,
}

impl CountedPaths {
    pub fn of(maze: &Maze, algorithm: Algorithm) -> Self {
        let paths = ShortestPaths::as_found_by(maze, algorithm);
        Self {
            maze: maze.clone(),
            algorithm,
            count: paths.count(),
            paths,
            latest: RefCell::default(),
        }
    }

    pub fn is_for(&self, maze: &Maze, algorithm: Algorithm) -> bool {
        self.algorithm == algorithm && self.maze == *maze
    }

    pub(super) fn moves(&self) -> Option<usize> {
        self.paths.moves()
    }

    pub(super) fn contains(&self, path: &[Cell]) -> bool {
        self.paths.contains(path)
    }

    pub(super) fn get(&self, index: &BigUint) -> Option<Arc<[Cell]>> {
        let mut latest = self.latest.borrow_mut();
        if latest.as_ref().is_none_or(|fetched| fetched.index != *index) {
            *latest = Some(Fetched { index: index.clone(), path: self.paths.get(index)?.into() });
        }
        latest.as_ref().map(|fetched| fetched.path.clone())
    }
}
