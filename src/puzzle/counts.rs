//! The numbers by which strategies are compared.

use super::backtracker::Outlook;
use super::running::{AnyBacktracker, STRIDE};
use crate::search::EventKind;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub steps: u64,
    pub pushes: u64,
    pub pops: u64,
    pub peak: usize,
    pub solutions: u64,
    pub is_finished: bool,
    /// The visits at each depth that was reached, from 1.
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
