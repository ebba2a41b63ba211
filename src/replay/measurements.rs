//! The numbers by which searches are compared.

use crate::maze::{Cost, Maze};
use crate::search::{Event, EventKind, Plan, Search};

/// Steps between reports of progress.
const STRIDE: u64 = 1 << 18;

/// What a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Measurements {
    steps: u64,
    pushes: u64,
    pops: u64,
    visits: u64,
    peak: u64,
    /// The visits made by the first `found`, and the moves of its path.
    first_found: Option<(u64, usize)>,
    /// The moves and the cost of the first of the shortest paths found.
    best: Option<(usize, Cost)>,
    finished: bool,
}

impl Measurements {
    /// Runs a search to its end. An exhaustive one stops after `max_steps`.
    pub fn of(maze: &Maze, plan: impl Into<Plan>, max_steps: u64) -> Self {
        Self::with_progress(maze, plan.into(), max_steps, |_| ())
    }

    pub(crate) fn with_progress(
        maze: &Maze,
        plan: Plan,
        max_steps: u64,
        mut progress: impl FnMut(u64),
    ) -> Self {
        let limit = super::step_limit(plan, max_steps);
        let (mut search, mut so_far) = (Search::new(maze, plan), Self::default());
        while let Some(event) = search.next() {
            if so_far.steps == limit {
                return so_far;
            }
            so_far.record(event, &search, maze);
            if so_far.steps % STRIDE == 0 {
                progress(so_far.steps);
            }
        }
        so_far.ended(true)
    }

    #[inline]
    pub(super) fn record(&mut self, event: Event, search: &Search, maze: &Maze) {
        self.steps += 1;
        match event.kind {
            EventKind::Push => {
                self.pushes += 1;
                self.peak = self.peak.max(self.held());
            }
            EventKind::Pop => self.pops += 1,
            EventKind::Visit => self.visits += 1,
            EventKind::Found => self.record_path(search, maze),
        }
    }

    #[cold]
    fn record_path(&mut self, search: &Search, maze: &Maze) {
        let moves = search.view().node().depth;
        self.first_found.get_or_insert((self.visits, moves));
        if self.best_moves().is_none_or(|best| moves < best) {
            self.best = Some((moves, maze.cost_of(&search.path())));
        }
    }

    pub(super) fn ended(self, finished: bool) -> Self {
        Self { finished, ..self }
    }

    pub(crate) fn held(&self) -> u64 {
        self.pushes - self.pops
    }

    /// The number of events.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The number of `push` events.
    pub fn pushes(&self) -> u64 {
        self.pushes
    }

    /// The number of `pop` events.
    pub fn pops(&self) -> u64 {
        self.pops
    }

    /// The number of `visit` events: the states explored.
    pub fn visits(&self) -> u64 {
        self.visits
    }

    /// The most entries held at once.
    pub fn peak(&self) -> u64 {
        self.peak
    }

    /// How many visits it took to find the first path.
    pub fn first_found_visit(&self) -> Option<u64> {
        self.first_found.map(|(visits, _)| visits)
    }

    /// The moves of the first path found.
    pub fn first_found_moves(&self) -> Option<usize> {
        self.first_found.map(|(_, moves)| moves)
    }

    /// The moves of the shortest path found.
    pub fn best_moves(&self) -> Option<usize> {
        self.best.map(|(moves, _)| moves)
    }

    pub(crate) fn cost(&self) -> Option<Cost> {
        self.best.map(|(_, cost)| cost)
    }

    /// Whether the search has come to its own end.
    pub fn finished(&self) -> bool {
        self.finished
    }
}
