//! One type for the backtracker of any puzzle, and ways to list and count its solutions.

use super::backtracker::{Backtracker, Choice, Event, Outlook};
use super::rules::Puzzle;
use crate::search::EventKind;

/// The number of steps between progress reports.
pub(super) const STRIDE: u64 = 1 << 20;

pub trait AnyBacktracker: Iterator<Item = Event> {
    fn boxed(&self) -> Box<dyn AnyBacktracker>;

    fn choices(&self) -> &[Choice];

    /// The outlook at the last visit.
    fn outlook(&self) -> Outlook;

    fn candidates(&self, slot: usize) -> Vec<usize>;

    fn allowed(&self, slot: usize) -> Vec<usize>;

    /// Sets the choices, as if the last one had just been visited. Use this only to inspect that
    /// position, not to continue the search from it.
    fn stand_at(&mut self, choices: &[Choice]);

    /// Runs until a `found`, for at most `most` steps. Returns the number of steps and the kind of
    /// the last one, which is `None` if the search has ended.
    fn run_to_found(&mut self, most: u64) -> (u64, Option<EventKind>);
}

impl<P: Puzzle + Clone + 'static> AnyBacktracker for Backtracker<P> {
    fn boxed(&self) -> Box<dyn AnyBacktracker> {
        Box::new(self.clone())
    }

    fn choices(&self) -> &[Choice] {
        Backtracker::choices(self)
    }

    fn outlook(&self) -> Outlook {
        self.outlook
    }

    fn candidates(&self, slot: usize) -> Vec<usize> {
        self.puzzle.candidates(slot).collect()
    }

    fn allowed(&self, slot: usize) -> Vec<usize> {
        self.puzzle.allowed(slot).collect()
    }

    fn stand_at(&mut self, choices: &[Choice]) {
        while !choices.starts_with(Backtracker::choices(self)) {
            self.pop();
        }
        for &choice in &choices[Backtracker::choices(self).len()..] {
            self.push(choice);
        }
        self.outlook = self.assess();
    }

    fn run_to_found(&mut self, most: u64) -> (u64, Option<EventKind>) {
        let mut steps = 0;
        let mut last = None;
        while steps < most && last != Some(EventKind::Found) {
            let Some(event) = self.next() else { return (steps, None) };
            steps += 1;
            last = Some(event.kind);
        }
        (steps, last)
    }
}

/// The solutions that a search finds within a limit on its steps.
pub struct Solutions {
    search: Box<dyn AnyBacktracker>,
    /// A puzzle with no slots has no events, but it may be solved already.
    is_solved_already: bool,
    limit: u64,
    pub steps: u64,
    pub is_cut_short: bool,
}

impl Solutions {
    pub fn new(search: Box<dyn AnyBacktracker>, limit: u64) -> Self {
        let is_solved_already = search.outlook() == Outlook::Solved;
        Self { search, is_solved_already, limit, steps: 0, is_cut_short: false }
    }

    /// Finds the next solution. Now and then it calls `progress` with the number of steps so far.
    pub fn advance(&mut self, progress: impl Fn(u64)) -> Option<&[Choice]> {
        while !std::mem::take(&mut self.is_solved_already) {
            if self.steps == self.limit {
                self.is_cut_short = self.search.boxed().next().is_some();
                return None;
            }
            let (steps, last) = self
                .search
                .run_to_found((STRIDE - self.steps % STRIDE).min(self.limit - self.steps));
            self.steps += steps;
            if self.steps.is_multiple_of(STRIDE) {
                progress(self.steps);
            }
            if last? == EventKind::Found {
                break;
            }
        }
        Some(self.search.choices())
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub steps: u64,
    pub pushes: u64,
    pub pops: u64,
    pub peak: usize,
    pub solutions: u64,
    pub is_finished: bool,
    /// The number of visits at each depth that was reached, starting at depth 1.
    pub levels: Vec<u64>,
}

impl Counts {
    pub fn of(mut search: Box<dyn AnyBacktracker>, limit: u64, progress: impl Fn(u64)) -> Self {
        let mut counts =
            Self { solutions: (search.outlook() == Outlook::Solved).into(), ..Self::default() };
        for event in search.by_ref() {
            if counts.steps == limit {
                return counts;
            }
            counts.record(event.kind);
            if counts.steps.is_multiple_of(STRIDE) {
                progress(counts.steps);
            }
        }
        Self { is_finished: true, ..counts }
    }

    fn record(&mut self, kind: EventKind) {
        self.steps += 1;
        match kind {
            EventKind::Push => self.pushes += 1,
            EventKind::Pop => self.pops += 1,
            EventKind::Found => self.solutions += 1,
            EventKind::Visit => count_visit(&mut self.levels, (self.pushes - self.pops) as usize),
        }
        self.peak = self.peak.max((self.pushes - self.pops) as usize);
    }

    pub fn visits(&self) -> u64 {
        self.levels.iter().sum()
    }
}

pub(super) fn count_visit(levels: &mut Vec<u64>, depth: usize) {
    levels.resize(levels.len().max(depth), 0);
    levels[depth - 1] += 1;
}
