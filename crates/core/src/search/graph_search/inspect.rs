//! How the searches that share the loop answer a view's questions.

use std::iter::successors;
use std::ops::Range;

use super::container::{CellContainer, CellToTry};
use super::steps::State;
use crate::maze::{Cell, Cost, Maze};
use crate::search::look::look_around;
use crate::search::{
    Cause, EventKind, Finding, Held, Inspect, InspectMaze, Look, Mark, Node, Scores,
};

impl<C: CellContainer> State<C> {
    fn parent(&self, entry: &CellToTry) -> Option<CellToTry> {
        let depth = entry.depth.checked_sub(1)?;
        let cell = self.moves.origin(entry.cell, entry.via);
        Some(CellToTry { cell, depth, via: self.marks.entered_by(cell) })
    }

    /// The current entry and its ancestors. There are none before the first visit.
    fn upward(&self) -> impl Iterator<Item = CellToTry> {
        let visited = self.marks.is_visited(self.current.cell);
        successors(visited.then_some(self.current), |entry| self.parent(entry))
    }

    fn node_of(&self, entry: CellToTry) -> Node<Cell> {
        // The id is unique, because a cell is pushed at most once from each direction.
        let id = |entry: CellToTry| entry.cell.index() as u64 * 8 + entry.via as u64;
        let parent = self.parent(&entry).map(id);
        Node { id: id(entry), parent, item: entry.cell, depth: entry.depth as usize }
    }
}

impl<C: CellContainer> Inspect<Cell> for State<C> {
    fn cause(&self) -> Cause {
        let cell = self.latest.cell;
        match self.last_event() {
            Some(EventKind::Push) if self.marks.pushes(cell) > 1 => Cause::Again,
            Some(EventKind::Push) if self.latest.depth > 0 => Cause::Neighbour,
            Some(EventKind::Push) | None => Cause::Start,
            Some(EventKind::Pop) if self.marks.is_visited(cell) => Cause::Stale,
            Some(EventKind::Pop) => Cause::Next,
            Some(_) if self.moves.maze.is_goal(cell) => Cause::Goal,
            Some(_) => Cause::of_visit(self.chosen.len()),
        }
    }

    fn node(&self) -> Node<Cell> {
        self.node_of(self.latest)
    }

    fn lineage(&self, limit: usize) -> Vec<Node<Cell>> {
        self.upward().take(limit).map(|entry| self.node_of(entry)).collect()
    }

    fn current(&self) -> Option<Cell> {
        self.upward().next().map(|entry| entry.cell)
    }

    fn update_route(&self, route: &mut Vec<Cell>) {
        let known = route.len();
        let length = self.current().map_or(0, |_| self.current.depth as usize + 1);
        route.resize(length, self.current.cell);
        // A visited cell's parent never changes, so two routes are the same up to a shared cell.
        for CellToTry { cell, depth, .. } in self.upward() {
            let depth = depth as usize;
            if depth < known && route[depth] == cell {
                break;
            }
            route[depth] = cell;
        }
    }

    fn current_g(&self) -> Option<Cost> {
        self.container.g(self.current.cell)
    }

    fn held(&self) -> usize {
        self.container.held()
    }

    fn entries(&self, positions: Range<usize>) -> Vec<Held<Cell>> {
        let describe = |(entry, scores): (CellToTry, Option<Scores>)| Held {
            item: entry.cell,
            depth: entry.depth as usize,
            scores,
            stale: self.marks.is_visited(entry.cell)
                || scores.map(|scores| scores.g) != self.container.g(entry.cell),
        };
        self.container.upcoming(positions).into_iter().map(describe).collect()
    }

    fn bytes(&self) -> usize {
        self.marks.bytes() + self.container.bytes()
    }
}

impl<C: CellContainer> InspectMaze for State<C> {
    fn maze(&self) -> &Maze {
        &self.moves.maze
    }

    fn looks(&self) -> Vec<Look> {
        let Some(from) = self.current() else {
            return Vec::new();
        };
        look_around(&self.moves, from, |step| {
            if self.to_push.contains(step) {
                Finding::Open
            } else if self.chosen.contains(step) {
                Finding::Pushed
            } else if self.marks.is_visited(step.to) {
                Finding::Visited
            } else if C::COMPARES_COSTS {
                Finding::NoCheaper
            } else {
                Finding::Waiting
            }
        })
    }

    fn mark(&self, cell: Cell) -> Mark {
        if self.marks.is_visited(cell) {
            Mark::Visited
        } else if self.marks.is_waiting(cell) {
            Mark::Waiting
        } else {
            Mark::Unmarked
        }
    }

    fn route_to(&self, position: usize) -> Vec<Cell> {
        let entry = self.container.upcoming(position..position + 1).pop().map(|(entry, _)| entry);
        let upward = successors(entry, |entry| self.parent(entry));
        let mut route: Vec<Cell> = upward.map(|entry| entry.cell).collect();
        route.reverse();
        route
    }

    fn scores(&self, cell: Cell, visited_g: Option<Cost>) -> Option<Scores> {
        self.container.scores(cell, self.container.g(cell).or(visited_g)?)
    }
}
