//! The list of paths, and what is selected in it or in the container.

use std::sync::Arc;

use num_bigint::BigUint;

use super::Session;
use crate::maze::{Cell, Maze};
use crate::replay::Replay;
use crate::search::{Algorithm, Family, Plan, ShortestPaths};
use crate::tui::action::Way;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Selection {
    None,
    /// There may be more paths than a `u64` counts.
    Path(BigUint),
    /// By the order in which entries come out.
    Entry(usize),
}

/// Every shortest path, listed before the search has found any.
pub(in crate::tui) struct AllPaths {
    maze: Maze,
    algorithm: Algorithm,
    paths: ShortestPaths,
    count: BigUint,
}

impl AllPaths {
    pub fn of(maze: &Maze, plan: Plan) -> Self {
        let paths = ShortestPaths::as_found_by(maze, plan.algorithm());
        Self { maze: maze.clone(), algorithm: plan.algorithm(), count: paths.count(), paths }
    }

    pub fn is_for(&self, maze: &Maze, plan: Plan) -> bool {
        self.algorithm == plan.algorithm() && self.maze == *maze
    }

    /// The search's own path, once it is found, if it is not a shortest one.
    fn extra<'r>(&self, replay: &'r Replay) -> Option<&'r Arc<[Cell]>> {
        replay
            .best_paths()
            .kept()
            .first()
            .filter(|path| !replay.plan().about().exhaustive && !self.paths.contains(path))
    }
}

impl Session {
    /// How many paths a run's list holds.
    pub fn path_count(&self, replay: &Replay) -> BigUint {
        match &self.all_paths {
            Some(all) => &all.count + usize::from(all.extra(replay).is_some()),
            None => replay.best_paths().kept().len().into(),
        }
    }

    pub fn path_moves(&self, replay: &Replay, index: &BigUint) -> Option<usize> {
        match &self.all_paths {
            Some(all) if *index < all.count => all.paths.moves(),
            _ => replay.best_paths().kept().first().map(|path| path.len() - 1),
        }
    }

    fn path(&self, replay: &Replay, index: &BigUint) -> Option<Arc<[Cell]>> {
        match &self.all_paths {
            Some(all) if *index == all.count => all.extra(replay).cloned(),
            Some(all) => all.paths.get(index).map(Arc::from),
            None => replay.best_paths().kept().get(usize::try_from(index).ok()?).cloned(),
        }
    }

    pub fn select(&mut self, selection: Selection) {
        self.selection = selection;
        self.highlight_selection();
    }

    pub(super) fn select_path(&mut self, way: Way) {
        let count =
            self.runs.iter().map(|run| self.path_count(&run.replay)).max().unwrap_or_default();
        if count == BigUint::ZERO {
            self.notice = Some("No path has been found yet. End goes to the last step.".to_owned());
            return;
        }
        self.select(Selection::Path(match (&self.selection, way) {
            (Selection::Path(index), Way::Forward) => (index + 1u8) % &count,
            (Selection::Path(index), Way::Back) => (index + &count - 1u8) % &count,
            (_, Way::Forward) => BigUint::ZERO,
            (_, Way::Back) => count - 1u8,
        }));
    }

    pub(super) fn select_entry(&mut self, way: Way) {
        let held = self.runs.iter().map(|run| run.replay.search().held()).max().unwrap_or_default();
        match self.selection {
            _ if held == 0 => {}
            Selection::Entry(position) => self.select(Selection::Entry(way.cycle(position, held))),
            _ => self.select(Selection::Entry(0)),
        }
    }

    /// Called after each move in time.
    pub(super) fn refresh_highlights(&mut self) {
        let is_there = |replay: &Replay| match &self.selection {
            Selection::None => true,
            Selection::Path(index) => *index < self.path_count(replay),
            Selection::Entry(position) => *position < replay.search().held(),
        };
        if !self.runs.iter().any(|run| is_there(&run.replay)) {
            self.selection = Selection::None;
        }
        // A path of the full list does not change with the step, and may be slow to fetch.
        let is_fixed = matches!((&self.selection, &self.all_paths), (Selection::Path(index), Some(all)) if *index < all.count);
        if !is_fixed {
            self.highlight_selection();
        }
    }

    fn highlight_selection(&mut self) {
        for index in 0..self.runs.len() {
            let replay = &self.runs[index].replay;
            let paths: Vec<Arc<[Cell]>> = match &self.selection {
                Selection::Path(index) => self.path(replay, index).into_iter().collect(),
                Selection::Entry(position) if *position < replay.search().held() => {
                    vec![entry_cells(replay, *position)]
                }
                Selection::None if replay.is_last() => replay.best_paths().kept().to_vec(),
                _ => Vec::new(),
            };
            self.runs[index].highlight.show(self.document.maze(), &paths);
        }
    }
}

/// An entry is a whole path, or one cell.
fn entry_cells(replay: &Replay, position: usize) -> Arc<[Cell]> {
    match replay.plan().about().family {
        Family::PartialPaths => replay.search().route_to(position).into(),
        _ => {
            replay.search().entries(position..position + 1).iter().map(|entry| entry.cell).collect()
        }
    }
}
