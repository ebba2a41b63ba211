//! The numbers by which searches are compared.

use crate::maze::Cost;
use crate::search::{Engine, EventKind};

/// The number of steps between progress reports.
const STRIDE: u64 = 1 << 18;

/// What a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Measurements {
    steps: u64,
    pushes: u64,
    pops: u64,
    visits: u64,
    held: u64,
    peak: u64,
    first_found: Option<FirstFound>,
    /// The moves and the cost of the shortest path found. The first one found wins a tie.
    best: Option<(usize, Option<Cost>)>,
    finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct FirstFound {
    step: u64,
    visit: u64,
    moves: usize,
}

impl Measurements {
    /// Builds measurements from counts, for steps that do not come from an engine.
    pub fn of_counts(steps: u64, pushes: u64, held: u64, peak: u64) -> Self {
        Self { steps, pushes, pops: pushes - held, held, peak, ..Self::default() }
    }

    /// Runs an engine to its end, or for `limit` steps.
    pub fn of_engine(mut engine: impl Engine, limit: u64, mut progress: impl FnMut(u64)) -> Self {
        let mut so_far = Self::default();
        while let Some(step) = engine.step() {
            if so_far.steps == limit {
                return so_far;
            }
            so_far.record(step.kind, &engine);
            if so_far.steps % STRIDE == 0 {
                progress(so_far.steps);
            }
        }
        so_far.ended(true)
    }

    #[inline]
    pub(super) fn record(&mut self, kind: EventKind, engine: &impl Engine) {
        self.steps += 1;
        match kind {
            EventKind::Push => {
                self.pushes += 1;
                self.held += 1;
                self.peak = self.peak.max(self.held);
            }
            EventKind::Pop => {
                self.pops += 1;
                self.held = self.held.saturating_sub(1);
            }
            EventKind::Visit => self.visits += 1,
            EventKind::Found => self.record_path(engine),
        }
    }

    #[cold]
    fn record_path(&mut self, engine: &impl Engine) {
        let moves = engine.inspect().node().depth;
        self.first_found.get_or_insert(FirstFound { step: self.steps, visit: self.visits, moves });
        if self.best_moves().is_none_or(|best| moves < best) {
            self.best = Some((moves, engine.cost()));
        }
    }

    pub(super) fn ended(self, finished: bool) -> Self {
        Self { finished, ..self }
    }

    pub fn held(&self) -> u64 {
        self.held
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
        self.first_found.map(|first| first.visit)
    }

    pub fn first_found_step(&self) -> Option<u64> {
        self.first_found.map(|first| first.step)
    }

    /// The number of moves in the first path found.
    pub fn first_found_moves(&self) -> Option<usize> {
        self.first_found.map(|first| first.moves)
    }

    /// The number of moves in the shortest path found.
    pub fn best_moves(&self) -> Option<usize> {
        self.best.map(|(moves, _)| moves)
    }

    pub fn cost(&self) -> Option<Cost> {
        self.best?.1
    }

    /// Whether the search has ended by itself, and not because of a step limit.
    pub fn finished(&self) -> bool {
        self.finished
    }
}
