//! One loop, five searches. With a stack it is depth-first search, with a queue breadth-first
//! search, and with a priority queue Dijkstra's search, A* or greedy search.

mod marks;
mod view;

use std::ops::Range;

use super::{
    About, Algorithm, ContainerKind, Event, EventKind, Family, Inspect, Line, Marking, Plan,
    Scores, container::Container,
};
use crate::maze::{Cell, Choices, Direction, Maze, Move, Moves};
use marks::Marks;

#[derive(Clone)]
pub(super) struct Frontier<F> {
    moves: Moves,
    container: F,
    marks: Marks,
    /// Whether a cell is refused from its push onward, and not only from its visit.
    marks_on_push: bool,
    last: Option<EventKind>,
    /// The entry of the last push or pop.
    latest: Entry,
    /// The entry of the last visit.
    current: Entry,
    /// The neighbours of `current` that were worth pushing at its visit.
    chosen: Choices,
    /// Those of `chosen` that are not pushed yet.
    to_push: Choices,
}

impl<F: Fringe> Iterator for Frontier<F> {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        let event = match self.last {
            None => self.push(self.current),
            Some(EventKind::Found) => return None,
            Some(EventKind::Pop) if !self.marks.is_visited(self.latest.cell) => self.visit(),
            Some(EventKind::Visit) if self.moves.maze.is_goal(self.current.cell) => {
                EventKind::Found.at(self.current.cell)
            }
            _ => match self.moves.take(self.current.cell, &mut self.to_push) {
                Some(step) => self.push(self.current.extended(step)),
                None => self.pop()?,
            },
        };
        self.last = Some(event.kind);
        Some(event)
    }
}

impl<F: Fringe> Frontier<F> {
    #[inline(always)]
    fn push(&mut self, entry: Entry) -> Event {
        self.latest = entry;
        self.marks.count_push(entry.cell);
        self.container.put(entry, self.current.cell);
        EventKind::Push.at(entry.cell)
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Event> {
        self.latest = self.container.take()?;
        Some(EventKind::Pop.at(self.latest.cell))
    }

    #[inline(always)]
    fn visit(&mut self) -> Event {
        // Field by field: the processor stalls on one wide read of what was just written in parts.
        let Entry { cell, depth, via } = self.latest;
        self.current = Entry { cell, depth, via };
        self.marks.visit(cell, via);
        self.chosen = self.moves.open_choices(cell, |step| self.marks.is_unseen(step.to));
        if !self.marks_on_push {
            let waiting = self.moves.open_choices(cell, |step| self.marks.is_waiting(step.to));
            self.chosen = self.chosen.with(
                self.moves.those(cell, waiting, |step| self.container.takes_again(cell, step)),
            );
        }
        self.to_push = self.chosen;
        EventKind::Visit.at(cell)
    }

    pub fn new(maze: &Maze, plan: Plan) -> Self {
        let start = Entry { cell: maze.start_cell(), depth: 0, via: Direction::North };
        Self {
            moves: Moves::new(maze),
            container: F::new(maze),
            marks: Marks::new(maze),
            marks_on_push: plan.marking() == Some(Marking::Push),
            last: None,
            latest: start,
            current: start,
            chosen: Choices::NONE,
            to_push: Choices::NONE,
        }
    }

    pub fn view(&self) -> &dyn Inspect {
        self
    }
}

/// A cell to try, and how it was reached.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub cell: Cell,
    /// Moves from the start.
    pub depth: u32,
    /// The last of those moves; meaningless at depth 0.
    pub via: Direction,
}

impl Entry {
    #[inline(always)]
    fn extended(self, step: Move) -> Self {
        Self { cell: step.to, depth: self.depth + 1, via: step.direction }
    }
}

/// What the loop needs of its container.
pub(super) trait Fringe: Clone {
    /// Whether `takes_again` depends on what a move costs.
    const COMPARES_COSTS: bool = false;

    fn new(maze: &Maze) -> Self;

    /// Adds an entry that was reached from the cell `from`.
    fn put(&mut self, entry: Entry, from: Cell);

    fn take(&mut self) -> Option<Entry>;

    /// Whether a cell that is waiting already deserves another entry.
    fn takes_again(&self, from: Cell, step: Move) -> bool;

    fn held(&self) -> usize;

    /// Entries by the order that they will come out.
    fn upcoming(&self, positions: Range<usize>) -> Vec<(Entry, Option<Scores>)>;

    /// The best costs known for a cell that has been pushed.
    fn scores(&self, cell: Cell) -> Option<Scores>;

    fn bytes(&self) -> usize;
}

/// A plain stack or queue knows nothing of costs.
impl<C: Container<Entry>> Fringe for C {
    fn new(_maze: &Maze) -> Self {
        Self::default()
    }

    #[inline(always)]
    fn put(&mut self, entry: Entry, _from: Cell) {
        self.push(entry);
    }

    #[inline(always)]
    fn take(&mut self) -> Option<Entry> {
        self.pop()
    }

    #[inline(always)]
    fn takes_again(&self, _from: Cell, _step: Move) -> bool {
        true
    }

    fn held(&self) -> usize {
        self.len()
    }

    fn upcoming(&self, positions: Range<usize>) -> Vec<(Entry, Option<Scores>)> {
        positions.map_while(|position| Some((self.peek(position)?, None))).collect()
    }

    fn scores(&self, _cell: Cell) -> Option<Scores> {
        None
    }

    fn bytes(&self) -> usize {
        self.len() * size_of::<Entry>()
    }
}

pub(super) const DFS: About = About {
    name: "dfs",
    summary: "a stack of cells to try: deep first",
    container: ContainerKind::Stack,
    family: Family::CellsToTry,
    exhaustive: false,
    marking: Some(Marking::Pop),
    rival: Algorithm::Bfs,
    code: |plan| match plan.marking() {
        Some(Marking::Push) => code("  cell = pop", "    push it if never pushed"),
        _ => code("  cell = pop", "    push it if not visited"),
    },
};

pub(super) const BFS: About = About {
    name: "bfs",
    summary: "a queue of cells to try: fewest moves",
    container: ContainerKind::Queue,
    marking: Some(Marking::Push),
    rival: Algorithm::Dfs,
    ..DFS
};

/// The loop in words. Only the lines that pop and push differ between its searches.
pub(super) fn code(pop: &'static str, push: &'static str) -> Vec<(Line, &'static str)> {
    vec![
        (Line::Start, "push the start"),
        (Line::Other, "until {container} is empty:"),
        (Line::Pop, pop),
        (Line::Skip, "  if it is visited: skip it"),
        (Line::Visit, "  mark it visited"),
        (Line::Found, "  if it is a goal: found"),
        (Line::Other, "  for each open neighbour:"),
        (Line::Push, push),
    ]
}
