//! The stack that both backtrackers use. It holds the route from the start to the current cell.

mod inspect;

use super::{Event, EventKind, Mark};
use crate::maze::{Cell, Goal, Maze, Move, Moves};

#[derive(Clone)]
pub(super) struct RouteStack {
    moves: Moves,
    /// Each cell is a neighbour of the one below it. All are `Visited`, except a newly pushed top.
    stack: Vec<Cell>,
    marks: Vec<Mark>,
    /// A route with this many cells is not extended.
    longest: usize,
    exit: Option<RockExit>,
    last: Option<Event>,
    before_last: Option<Event>,
}

/// Where the search can go next from the top cell.
pub(super) enum Way {
    To(Cell),
    /// The search can leave the rock maze.
    Out,
}

impl RouteStack {
    pub fn new(maze: &Maze) -> Self {
        Self {
            moves: Moves::new(maze),
            stack: Vec::new(),
            marks: vec![Mark::Unmarked; maze.grid().index_limit()],
            longest: usize::MAX,
            exit: RockExit::of(maze),
            last: None,
            before_last: None,
        }
    }

    /// Finds where to go next from the top cell. Returns `None` at a dead end.
    #[inline(always)]
    pub fn way_on(&self) -> Option<Way> {
        let neighbour = self.new_neighbour();
        if self.sees_exit_before(neighbour) {
            Some(Way::Out)
        } else {
            neighbour.map(|step| Way::To(step.to))
        }
    }

    /// The top cell's untried moves, in order. After a pop, they start after the popped neighbour.
    #[inline]
    fn untried(&self, top: Cell) -> impl Iterator<Item = Move> {
        let mut around = self.moves.around(top);
        if let Some(Event { kind: EventKind::Pop, cell: tried }) = self.last {
            around.find(|step| step.to == tried);
        }
        around
    }

    /// The top cell's next neighbour that is open and unmarked.
    #[inline(always)]
    fn new_neighbour(&self) -> Option<Move> {
        let top = *self.stack.last().filter(|_| self.stack.len() < self.longest)?;
        self.untried(top).find(|&step| self.is_new(step))
    }

    /// Whether the top cell sees the way out of a rock maze before it looks at `neighbour`.
    #[inline(always)]
    fn sees_exit_before(&self, neighbour: Option<Move>) -> bool {
        let (Some(exit), Some(&top)) = (self.exit, self.stack.last()) else { return false };
        let mut earlier = self.untried(top).take_while(|&look| Some(look) != neighbour);
        // The goals of a rock maze are its border cells, and only they can see outside.
        self.moves.maze.is_goal(top) && earlier.any(|look| exit.is_seen(&self.moves, top, look))
    }

    #[inline]
    fn is_new(&self, step: Move) -> bool {
        self.moves.is_clear(step) && self.marks[step.to.index()] == Mark::Unmarked
    }

    #[inline]
    pub fn top_is_goal(&self) -> bool {
        self.exit.is_none() && self.stack.last().is_some_and(|&top| self.moves.maze.is_goal(top))
    }

    pub fn top_is_start(&self) -> bool {
        self.stack.len() == 1
    }

    pub fn push_start(&mut self) -> Option<Event> {
        self.push(self.moves.maze.start_cell())
    }

    #[inline]
    pub fn push(&mut self, cell: Cell) -> Option<Event> {
        self.stack.push(cell);
        self.marks[cell.index()] = Mark::Waiting;
        self.record(EventKind::Push.at(cell))
    }

    #[inline]
    pub fn visit_top(&mut self) -> Option<Event> {
        let top = *self.stack.last()?;
        self.marks[top.index()] = Mark::Visited;
        self.record(EventKind::Visit.at(top))
    }

    /// Pops the top cell and leaves `mark` on it. An empty stack ends the search.
    #[inline]
    pub fn pop(&mut self, mark: Mark) -> Option<Event> {
        let top = self.stack.pop()?;
        self.marks[top.index()] = mark;
        self.record(EventKind::Pop.at(top))
    }

    pub fn found(&mut self) -> Option<Event> {
        let top = *self.stack.last()?;
        self.record(EventKind::Found.at(top))
    }

    /// From now on, no route grows longer than the present one.
    pub fn never_grow_longer(&mut self) {
        self.longest = self.longest.min(self.stack.len());
    }

    #[inline]
    pub fn last_event(&self) -> Option<EventKind> {
        self.last.map(|event| event.kind)
    }

    #[inline]
    fn record(&mut self, event: Event) -> Option<Event> {
        self.before_last = self.last.replace(event);
        self.last
    }
}

#[derive(Clone, Copy)]
pub(super) struct RockExit {
    entry: Cell,
}

impl RockExit {
    pub fn of(maze: &Maze) -> Option<Self> {
        (*maze.goal() == Goal::Border).then(|| Self { entry: maze.start_cell() })
    }

    /// Whether this look finds the way out. Looking outside from the entrance does not count.
    #[inline]
    pub fn is_seen(self, moves: &Moves, from: Cell, look: Move) -> bool {
        from != self.entry && moves.leaves_grid(look)
    }
}
