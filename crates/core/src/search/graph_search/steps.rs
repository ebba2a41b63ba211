//! The steps that the loop in `graph_search` calls, tuned for speed.

use super::container::{CellContainer, CellToTry};
use super::marks::Marks;
use crate::maze::{Cell, Direction, Maze, MoveSet, Moves};
use crate::search::{Event, EventKind};

#[derive(Clone)]
pub(super) struct State<C: CellContainer> {
    pub moves: Moves,
    pub container: C,
    pub marks: Marks<C::Bytes>,
    /// Whether a cell is marked when it is pushed, instead of when it is visited.
    marks_on_push: bool,
    last: Option<EventKind>,
    /// The entry of the last push or pop.
    pub latest: CellToTry,
    /// The entry of the last visit.
    pub current: CellToTry,
    /// The neighbours of `current` that were worth pushing when it was visited.
    pub chosen: MoveSet,
    /// The neighbours in `chosen` that have not been pushed yet.
    pub to_push: MoveSet,
}

impl<C: CellContainer> State<C> {
    pub fn new(maze: &Maze, marks_on_push: bool) -> Self {
        let start = CellToTry { cell: maze.start_cell(), depth: 0, via: Direction::North };
        Self {
            moves: Moves::new(maze),
            container: C::new(maze),
            marks: Marks::new(maze),
            marks_on_push,
            last: None,
            latest: start,
            current: start,
            chosen: MoveSet::NONE,
            to_push: MoveSet::NONE,
        }
    }

    #[inline(always)]
    pub fn last_event(&self) -> Option<EventKind> {
        self.last
    }

    #[inline(always)]
    pub fn popped_cell_is_visited(&self) -> bool {
        self.marks.is_visited(self.latest.cell)
    }

    #[inline(always)]
    pub fn current_is_goal(&self) -> bool {
        self.moves.maze.is_goal(self.current.cell)
    }

    #[inline(always)]
    pub fn next_neighbour_to_push(&mut self) -> Option<CellToTry> {
        let step = self.moves.take(self.current.cell, &mut self.to_push)?;
        Some(self.current.extended(step))
    }

    #[inline(always)]
    pub fn push_start(&mut self) -> Option<Event> {
        self.push(self.current)
    }

    #[inline(always)]
    pub fn push(&mut self, entry: CellToTry) -> Option<Event> {
        self.latest = entry;
        self.marks.count_push(entry.cell);
        self.container.put(entry);
        self.record(EventKind::Push, entry.cell)
    }

    /// An empty container ends the search.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Event> {
        self.latest = self.container.take()?;
        self.record(EventKind::Pop, self.latest.cell)
    }

    /// All the neighbours to push are chosen here, at once, as a set of bits.
    #[inline(always)]
    pub fn visit_popped_cell(&mut self) -> Option<Event> {
        // Copying field by field is faster. The fields were just written separately, and reading
        // them all at once would stall the processor.
        let CellToTry { cell, depth, via } = self.latest;
        self.current = CellToTry { cell, depth, via };
        self.marks.visit(cell, via);
        self.chosen = self.neighbours_worth_pushing(cell);
        self.to_push = self.chosen;
        self.record(EventKind::Visit, cell)
    }

    #[inline(always)]
    fn neighbours_worth_pushing(&self, cell: Cell) -> MoveSet {
        let never_pushed = self.marks.unseen_around(cell, &self.moves);
        if self.marks_on_push {
            return never_pushed;
        }
        let waiting =
            self.moves.choices_ignoring_walls(cell, |step| self.marks.is_waiting(step.to));
        never_pushed
            .union(self.moves.filter(cell, waiting, |step| self.container.takes_again(step)))
    }

    #[inline(always)]
    pub fn found(&mut self) -> Option<Event> {
        self.record(EventKind::Found, self.current.cell)
    }

    #[inline(always)]
    fn record(&mut self, kind: EventKind, cell: Cell) -> Option<Event> {
        self.last = Some(kind);
        Some(kind.at(cell))
    }
}
