//! How the brute-force searches answer a view's questions.

use std::ops::Range;

use super::{AllPaths, Entry};
use crate::maze::Cell;
use crate::search::{
    Cause, EventKind, Inspect, Look, Mark, Node, Verdict, Waiting, container::Container,
    inspect::look_around,
};

impl<C: Container<Entry>> AllPaths<C> {
    fn node_of(&self, path: Entry) -> Node {
        Node {
            id: path.link.into(),
            parent: self.paths.prefixes(path).nth(1).map(|shorter| shorter.link.into()),
            cell: self.paths.last_cell(path),
            depth: path.depth as usize,
        }
    }

    fn cells_of(&self, path: Entry) -> Vec<Cell> {
        let upward = self.paths.prefixes(path);
        let mut cells: Vec<Cell> = upward.map(|prefix| self.paths.last_cell(prefix)).collect();
        cells.reverse();
        cells
    }
}

impl<C: Container<Entry>> Inspect for AllPaths<C> {
    fn cause(&self) -> Cause {
        let end = self.paths.end();
        let free = || self.moves.choices(end, |step| !self.paths.is_on_current(step.to)).len();
        match self.last {
            Some(EventKind::Push) if self.latest.depth > 1 => Cause::Neighbour,
            Some(EventKind::Push) | None => Cause::Start,
            Some(EventKind::Pop) => Cause::Next,
            Some(_) if self.moves.maze.is_goal(end) => Cause::Goal,
            Some(_) if self.chosen.len() < free() => Cause::Pruned,
            Some(_) => Cause::of_visit(self.chosen.len()),
        }
    }

    fn looks(&self) -> Vec<Look> {
        look_around(&self.moves, self.paths.end(), |step| {
            if self.to_push.contains(step) {
                Verdict::Open
            } else if self.chosen.contains(step) {
                Verdict::Pushed
            } else if self.paths.is_on_current(step.to) {
                Verdict::OnPath
            } else {
                Verdict::Cut
            }
        })
    }

    fn node(&self) -> Node {
        self.node_of(self.latest)
    }

    fn lineage(&self, limit: usize) -> Vec<Node> {
        let upward = self.paths.prefixes(self.paths.current());
        upward.take(limit).map(|path| self.node_of(path)).collect()
    }

    fn current(&self) -> Option<Cell> {
        self.last.map(|_| self.paths.end())
    }

    fn trace(&self, route: &mut Vec<Cell>) {
        *route = self.last.map_or_else(Vec::new, |_| self.cells_of(self.paths.current()));
    }

    fn mark(&self, cell: Cell) -> Mark {
        let marked = self.last.is_some() && self.paths.is_on_current(cell);
        if marked { Mark::Visited } else { Mark::Unmarked }
    }

    fn held(&self) -> usize {
        self.container.len()
    }

    fn entries(&self, positions: Range<usize>) -> Vec<Waiting> {
        let describe = |path: Entry| Waiting {
            cell: self.paths.last_cell(path),
            depth: path.depth as usize,
            scores: None,
            stale: false,
        };
        positions.map_while(|position| self.container.peek(position)).map(describe).collect()
    }

    fn route_to(&self, position: usize) -> Vec<Cell> {
        self.container.peek(position).map_or_else(Vec::new, |path| self.cells_of(path))
    }

    fn bytes(&self) -> usize {
        self.paths.bytes() + self.container.len() * size_of::<Entry>()
    }
}
