//! The saved moments of a run. A copy of the engine, called the scout, runs ahead once to count the
//! steps and save checkpoints.

use std::sync::Arc;

use super::moment::Moment;
use crate::maze::Cost;
use crate::search::{Engine, EventKind, Item};

/// When the checkpoints need more bytes than this, every second checkpoint is dropped.
const CHECKPOINT_BYTES: usize = 384 << 20;
const MOST_CHECKPOINTS: usize = 512;
/// How many snapshots are kept near the present step. They are `QUICK_REPLAY` steps apart.
const NEAR_SNAPSHOTS: usize = 2;

/// What the scout knew when it came to the end.
pub(super) struct End<T> {
    pub peak: usize,
    /// The first of the best paths.
    pub path: Option<Arc<[T]>>,
}

pub(super) struct Timeline<E: Engine> {
    /// This is `None` once the scout has reached the end.
    scout: Option<Moment<E>>,
    end: Option<End<E::Item>>,
    counted: u64,
    limit: u64,
    cut_short: bool,
    /// There is a checkpoint at step 0, and at each multiple of `spacing` counted so far.
    checkpoints: Vec<Arc<Moment<E>>>,
    spacing: u64,
    near: Vec<Arc<Moment<E>>>,
    /// For each item, the number of the visit that first reached it, or 0.
    first_visits: Vec<u32>,
    /// For each item, the bits of its g at its first visit, which the search itself forgets. It is
    /// empty if the search does not use costs.
    visited_gs: Vec<u64>,
}

impl<E: Engine> Timeline<E> {
    pub fn new(start: Moment<E>, limit: u64) -> Self {
        // Saving a moment should cost less than running on to the next one.
        let spacing = (start.bytes() as u64 / 16).next_power_of_two().max(E::QUICK_REPLAY * 2);
        let mut timeline = Self {
            scout: Some(start.clone()),
            end: None,
            counted: 0,
            limit,
            cut_short: false,
            first_visits: vec![0; start.engine.index_limit()],
            visited_gs: Vec::new(),
            checkpoints: vec![Arc::new(start)],
            spacing,
            near: Vec::new(),
        };
        timeline.count_to(1);
        timeline
    }

    pub fn counted(&self) -> u64 {
        self.counted
    }

    pub fn limit(&self) -> u64 {
        self.limit
    }

    pub fn total(&self) -> Option<u64> {
        self.scout.is_none().then_some(self.counted)
    }

    pub fn end(&self) -> Option<&End<E::Item>> {
        self.end.as_ref()
    }

    pub fn is_cut_short(&self) -> bool {
        self.cut_short
    }

    pub fn first_visit(&self, index: usize) -> Option<u64> {
        Some(u64::from(self.first_visits[index])).filter(|&visit| visit > 0)
    }

    pub fn visited_g(&self, index: usize) -> Option<Cost> {
        self.visited_gs.get(index).copied().map(Cost::from_bits)
    }

    pub fn count_to(&mut self, wanted: u64) {
        let Some(mut scout) = self.scout.take() else { return };
        while self.counted < wanted {
            let step = if self.counted < self.limit { scout.advance() } else { None };
            let Some(step) = step else {
                let peak = scout.measurements.peak() as usize;
                let path = scout.best.kept().first().cloned();
                self.end = Some(End { peak, path });
                self.cut_short = scout.advance().is_some();
                return;
            };
            self.counted += 1;
            if step.kind == EventKind::Visit && self.first_visits[step.item.index()] == 0 {
                self.record_first_visit(step.item.index(), &scout);
            }
            if self.counted & (self.spacing - 1) == 0 {
                self.save(&scout);
            }
        }
        self.scout = Some(scout);
    }

    #[inline]
    fn record_first_visit(&mut self, index: usize, scout: &Moment<E>) {
        let visits = scout.measurements.visits();
        self.first_visits[index] = u32::try_from(visits).unwrap_or(u32::MAX);
        if (visits == 1 || !self.visited_gs.is_empty())
            && let Some(g) = scout.engine.inspect().current_g()
        {
            if visits == 1 {
                self.visited_gs = vec![0; self.first_visits.len()];
            }
            self.visited_gs[index] = g.to_bits();
        }
    }

    fn save(&mut self, moment: &Moment<E>) {
        let bytes: usize =
            self.checkpoints.iter().map(|saved| saved.bytes()).chain([moment.bytes()]).sum();
        if bytes > CHECKPOINT_BYTES || self.checkpoints.len() == MOST_CHECKPOINTS {
            self.spacing *= 2;
            self.checkpoints.retain(|saved| saved.step().is_multiple_of(self.spacing));
        }
        if moment.step().is_multiple_of(self.spacing) {
            self.checkpoints.push(Arc::new(moment.clone()));
        }
    }

    /// The last saved moment at or before a step.
    pub fn latest(&self, step: u64) -> &Moment<E> {
        let earlier =
            self.checkpoints.iter().chain(&self.near).filter(|saved| saved.step() <= step);
        earlier.max_by_key(|saved| saved.step()).unwrap_or(&self.checkpoints[0])
    }

    /// Every saved moment, the earliest first.
    pub fn saved(&self) -> Vec<Arc<Moment<E>>> {
        let mut saved: Vec<_> = self.checkpoints.iter().chain(&self.near).cloned().collect();
        saved.sort_by_key(|moment| moment.step());
        saved
    }

    /// Runs a moment forward to a step that has been counted, and saves snapshots just before it.
    pub fn carry(&mut self, moment: &mut Moment<E>, step: u64) {
        while moment.step() < step {
            let stop = (moment.step() + 1).next_multiple_of(E::QUICK_REPLAY).min(step);
            for _ in moment.step()..stop {
                moment.advance();
            }
            let is_near = step - stop < E::QUICK_REPLAY * NEAR_SNAPSHOTS as u64;
            if is_near && stop.is_multiple_of(E::QUICK_REPLAY) && self.latest(stop).step() != stop {
                self.near.sort_by_key(|saved| saved.step().abs_diff(step));
                self.near.truncate(NEAR_SNAPSHOTS - 1);
                self.near.push(Arc::new(moment.clone()));
            }
        }
    }
}
