//! The stack of both backtrackers: the path from the start to where the search stands.

mod view;

use super::{Event, EventKind, Mark};
use crate::maze::{Cell, Goal, Maze, Move, Moves};

#[derive(Clone)]
pub(super) struct Trail {
    moves: Moves,
    /// Each cell touches the one below it. All are `Visited`, but for a top that was just pushed.
    stack: Vec<Cell>,
    marks: Vec<Mark>,
    /// A path with this many cells is not extended.
    longest: usize,
    /// A rock maze is left by looking out of the grid, not by standing on a goal.
    leaves_by_looking: bool,
    last: Option<Event>,
    before_last: Option<Event>,
}

/// The first thing of use that the top cell sees, looking round in order.
pub(super) enum Sight {
    NewCell(Cell),
    WayOut,
    Nothing,
}

impl Trail {
    pub fn new(maze: &Maze) -> Self {
        Self {
            moves: Moves::new(maze),
            stack: Vec::new(),
            marks: vec![Mark::Unmarked; maze.grid().slots()],
            longest: usize::MAX,
            leaves_by_looking: *maze.goal() == Goal::Border,
            last: None,
            before_last: None,
        }
    }

    /// `None` once the stack is empty.
    #[inline]
    pub fn look_from_top(&self) -> Option<Sight> {
        let top = *self.stack.last()?;
        let mut around = self.moves.around(top);
        // Back from a neighbour, the look goes on with the one after it.
        if let Some(Event { kind: EventKind::Pop, cell: tried }) = self.last {
            around.find(|step| step.to == tried);
        }
        let may_grow = self.stack.len() < self.longest;
        for step in around {
            if may_grow && self.is_new(step) {
                return Some(Sight::NewCell(step.to));
            }
            if self.is_way_out(top, step) {
                return Some(Sight::WayOut);
            }
        }
        Some(Sight::Nothing)
    }

    #[inline]
    fn is_new(&self, step: Move) -> bool {
        self.moves.is_clear(step) && self.marks[step.to.index()] == Mark::Unmarked
    }

    /// Looks outside from the entry never count.
    #[inline]
    fn is_way_out(&self, from: Cell, step: Move) -> bool {
        self.leaves_by_looking
            && self.moves.leaves_grid(step)
            && from != self.moves.maze.start_cell()
    }

    #[inline]
    pub fn top_is_goal(&self) -> bool {
        !self.leaves_by_looking
            && self.stack.last().is_some_and(|&top| self.moves.maze.is_goal(top))
    }

    pub fn push_start(&mut self) -> Event {
        self.push(self.moves.maze.start_cell())
    }

    #[inline]
    pub fn push(&mut self, cell: Cell) -> Event {
        self.stack.push(cell);
        self.marks[cell.index()] = Mark::Waiting;
        self.record(EventKind::Push.at(cell))
    }

    #[inline]
    pub fn visit_top(&mut self) -> Option<Event> {
        let top = *self.stack.last()?;
        self.marks[top.index()] = Mark::Visited;
        Some(self.record(EventKind::Visit.at(top)))
    }

    /// Pops the top cell and leaves `mark` on it.
    #[inline]
    pub fn pop(&mut self, mark: Mark) -> Option<Event> {
        let top = self.stack.pop()?;
        self.marks[top.index()] = mark;
        Some(self.record(EventKind::Pop.at(top)))
    }

    pub fn found(&mut self) -> Option<Event> {
        let top = *self.stack.last()?;
        Some(self.record(EventKind::Found.at(top)))
    }

    /// From now on, no path grows longer than the present one.
    pub fn never_grow_longer(&mut self) {
        self.longest = self.longest.min(self.stack.len());
    }

    #[inline]
    pub fn last_kind(&self) -> Option<EventKind> {
        self.last.map(|event| event.kind)
    }

    #[inline]
    fn record(&mut self, event: Event) -> Event {
        self.before_last = self.last.replace(event);
        event
    }
}
