//! How the brute-force searches answer a view's questions.

use std::ops::Range;

use super::steps::State;
use super::tree::PartialPath;
use crate::maze::{Cell, Maze};
use crate::search::container::Container;
use crate::search::look::look_around;
use crate::search::{Cause, EventKind, Finding, Held, Inspect, InspectMaze, Look, Mark, Node};

impl<C: Container<PartialPath>> State<C> {
    fn node_of(&self, path: PartialPath) -> Node<Cell> {
        Node {
            id: path.link.into(),
            parent: self.paths.prefixes(path).nth(1).map(|shorter| shorter.link.into()),
            item: self.paths.last_cell(path),
            depth: path.depth as usize,
        }
    }

    fn cells_of(&self, path: PartialPath) -> Vec<Cell> {
        let upward = self.paths.prefixes(path);
        let mut cells: Vec<Cell> = upward.map(|prefix| self.paths.last_cell(prefix)).collect();
        cells.reverse();
        cells
    }
}

impl<C: Container<PartialPath>> Inspect<Cell> for State<C> {
    fn cause(&self) -> Cause {
        let end = self.paths.end();
        let free = || self.moves.choices(end, |step| !self.paths.is_on_current(step.to)).len();
        match self.last_event() {
            Some(EventKind::Push) if self.latest.depth > 1 => Cause::Neighbour,
            Some(EventKind::Push) | None => Cause::Start,
            Some(EventKind::Pop) => Cause::Next,
            Some(_) if self.moves.maze.is_goal(end) => Cause::Goal,
            Some(_) if self.chosen.len() < free() => Cause::Pruned,
            Some(_) => Cause::of_visit(self.chosen.len()),
        }
    }

    fn node(&self) -> Node<Cell> {
        self.node_of(self.latest)
    }

    fn lineage(&self, limit: usize) -> Vec<Node<Cell>> {
        let upward = self.paths.prefixes(self.paths.current());
        upward.take(limit).map(|path| self.node_of(path)).collect()
    }

    fn current(&self) -> Option<Cell> {
        self.last_event().map(|_| self.paths.end())
    }

    fn update_route(&self, route: &mut Vec<Cell>) {
        *route = self.last_event().map_or_else(Vec::new, |_| self.cells_of(self.paths.current()));
    }

    fn held(&self) -> usize {
        self.container.len()
    }

    fn entries(&self, positions: Range<usize>) -> Vec<Held<Cell>> {
        let describe = |path: PartialPath| Held {
            item: self.paths.last_cell(path),
            depth: path.depth as usize,
            scores: None,
            stale: false,
        };
        positions.map_while(|position| self.container.peek(position)).map(describe).collect()
    }

    fn bytes(&self) -> usize {
        self.paths.bytes() + self.container.len() * size_of::<PartialPath>()
    }
}

impl<C: Container<PartialPath>> InspectMaze for State<C> {
    fn maze(&self) -> &Maze {
        &self.moves.maze
    }

    fn looks(&self) -> Vec<Look> {
        look_around(&self.moves, self.paths.end(), |step| {
            if self.to_push.contains(step) {
                Finding::Open
            } else if self.chosen.contains(step) {
                Finding::Pushed
            } else if self.paths.is_on_current(step.to) {
                Finding::OnPath
            } else {
                Finding::Cut
            }
        })
    }

    fn mark(&self, cell: Cell) -> Mark {
        let marked = self.last_event().is_some() && self.paths.is_on_current(cell);
        if marked { Mark::Visited } else { Mark::Unmarked }
    }

    fn route_to(&self, position: usize) -> Vec<Cell> {
        self.container.peek(position).map_or_else(Vec::new, |path| self.cells_of(path))
    }
}
