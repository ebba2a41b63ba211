//! How the backtrackers answer a view's questions.

use std::ops::Range;

use super::RouteStack;
use crate::maze::{Cell, Maze, Move};
use crate::search::look::look_around;
use crate::search::{
    Cause, Event, EventKind, Finding, Held, Inspect, InspectMaze, Look, Mark, Node,
};

impl RouteStack {
    fn is_way_out(&self, from: Cell, look: Move) -> bool {
        self.exit.is_some_and(|exit| exit.is_seen(&self.moves, from, look))
    }

    /// The stack, without its top cell if that cell has not been visited yet.
    fn walked(&self) -> &[Cell] {
        let pending = usize::from(self.last_event() == Some(EventKind::Push));
        &self.stack[..self.stack.len() - pending]
    }

    /// The cell that the search looked from for the last event, and how many cells its route has.
    fn looker(&self) -> Option<(Cell, usize)> {
        match self.last? {
            Event { kind: EventKind::Pop, cell } => Some((cell, self.stack.len() + 1)),
            _ => Some((*self.walked().last()?, self.walked().len())),
        }
    }

    /// How many directions the search has already finished with at `from`.
    fn ranks_passed(&self, from: Cell) -> usize {
        let rank_of = |wanted: &dyn Fn(Move) -> bool| self.moves.around(from).position(wanted);
        let passed = match self.last {
            Some(Event { kind: EventKind::Push, cell }) => rank_of(&|step| step.to == cell),
            Some(Event { kind: EventKind::Found, .. }) => {
                rank_of(&|step| self.is_way_out(from, step))
            }
            Some(Event { kind: EventKind::Pop, .. }) => Some(usize::MAX),
            _ => None,
        };
        passed.unwrap_or(0)
    }

    fn node_at(&self, cell: Cell, depth: usize) -> Node<Cell> {
        let id = |cell: Cell| cell.index() as u64;
        let parent = depth.checked_sub(1).map(|above| id(self.stack[above]));
        Node { id: id(cell), parent, item: cell, depth }
    }
}

impl Inspect<Cell> for RouteStack {
    fn cause(&self) -> Cause {
        let (Some(last), Some((from, length))) = (self.last, self.looker()) else {
            return Cause::Start;
        };
        let new_cells = || self.moves.around(from).filter(|&step| self.is_new(step)).count();
        let too_long = length >= self.longest;
        match (last.kind, self.before_last.map(|event| event.kind)) {
            (EventKind::Push, _) => Cause::Neighbour,
            (EventKind::Visit | EventKind::Found, _) if self.top_is_goal() => Cause::Goal,
            (EventKind::Found, _) => Cause::Exit,
            (EventKind::Visit, _) if !too_long && new_cells() > 1 => Cause::Fork,
            (EventKind::Visit, _) => Cause::Onward,
            (EventKind::Pop, Some(EventKind::Found)) => Cause::Recorded,
            (EventKind::Pop, Some(EventKind::Pop)) => Cause::Exhausted,
            (EventKind::Pop, _) if too_long && new_cells() > 0 => Cause::Pruned,
            (EventKind::Pop, _) => Cause::DeadEnd,
        }
    }

    fn node(&self) -> Node<Cell> {
        let cell = self.last.map_or(self.moves.maze.start_cell(), |event| event.cell);
        let on_stack = usize::from(self.stack.last() == Some(&cell));
        self.node_at(cell, self.stack.len() - on_stack)
    }

    fn lineage(&self, limit: usize) -> Vec<Node<Cell>> {
        let upward = self.walked().iter().enumerate().rev().take(limit);
        upward.map(|(depth, &cell)| self.node_at(cell, depth)).collect()
    }

    fn current(&self) -> Option<Cell> {
        self.walked().last().copied()
    }

    fn update_route(&self, route: &mut Vec<Cell>) {
        const BLOCK: usize = 1024;
        let walked = self.walked();
        let pairs = route.chunks_exact(BLOCK).zip(walked.chunks_exact(BLOCK));
        let shared = BLOCK * pairs.take_while(|(old, new)| old == new).count();
        route.truncate(shared);
        route.extend_from_slice(&walked[shared..]);
    }

    fn held(&self) -> usize {
        self.stack.len()
    }

    fn entries(&self, positions: Range<usize>) -> Vec<Held<Cell>> {
        let downward = self.stack.iter().enumerate().rev();
        (downward.skip(positions.start).take(positions.len()))
            .map(|(depth, &cell)| Held { item: cell, depth, scores: None, stale: false })
            .collect()
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.stack[..]) + size_of_val(&self.marks[..])
    }
}

impl InspectMaze for RouteStack {
    fn maze(&self) -> &Maze {
        &self.moves.maze
    }

    fn looks(&self) -> Vec<Look> {
        let Some((from, length)) = self.looker() else {
            return Vec::new();
        };
        let passed = self.ranks_passed(from);
        let mut looks = look_around(&self.moves, from, |step| match self.mark(step.to) {
            Mark::Waiting => Finding::Pushed,
            Mark::Visited | Mark::Abandoned => Finding::Visited,
            Mark::Unmarked if length >= self.longest => Finding::Cut,
            Mark::Unmarked if step.rank < passed => Finding::Tried,
            Mark::Unmarked => Finding::Open,
        });
        for (look, step) in looks.iter_mut().zip(self.moves.around(from)) {
            if self.is_way_out(from, step) {
                look.finding = Finding::Exit;
            } else if self.exit.is_some() && self.moves.leaves_grid(step) {
                look.finding = Finding::WayIn;
            }
        }
        looks
    }

    fn mark(&self, cell: Cell) -> Mark {
        self.marks[cell.index()]
    }

    fn route_to(&self, position: usize) -> Vec<Cell> {
        self.stack[..self.stack.len().saturating_sub(position)].to_vec()
    }
}
