//! Everything that accumulates as an engine runs. A clone of it is a checkpoint.

use std::sync::Arc;

use super::measurements::Measurements;
use crate::search::{Engine, EventKind, Inspect, Item, Step};

#[derive(Clone)]
pub(super) struct Moment<E: Engine> {
    pub engine: E,
    pub measurements: Measurements,
    pub best: BestPaths<E::Item>,
    pub sizes: Sizes,
    /// One tally for each item. It is empty if the engine never revisits, as its marks are enough.
    tallies: Vec<Tally>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// The number of entries in the container that end at this item.
    pub held: u32,
    pub visits: u32,
}

impl<E: Engine> Moment<E> {
    pub fn new(engine: E) -> Self {
        Self {
            measurements: Measurements::default(),
            best: BestPaths { kept: Vec::new(), count: 0 },
            sizes: Sizes::default(),
            tallies: vec![
                Tally::default();
                if engine.revisits() { engine.index_limit() } else { 0 }
            ],
            engine,
        }
    }

    pub fn step(&self) -> u64 {
        self.measurements.steps()
    }

    #[inline]
    pub fn advance(&mut self) -> Option<Step<E::Item>> {
        let step = self.engine.step()?;
        self.measurements.record(step.kind, &self.engine);
        self.sizes.record(self.step(), self.measurements.held());
        if step.kind == EventKind::Found {
            self.best.offer(self.engine.inspect());
        }
        if let Some(tally) = self.tallies.get_mut(step.item.index()) {
            match step.kind {
                EventKind::Push => tally.held += 1,
                EventKind::Pop => tally.held = tally.held.saturating_sub(1),
                EventKind::Visit => tally.visits = tally.visits.saturating_add(1),
                EventKind::Found => {}
            }
        }
        Some(step)
    }

    pub fn tally(&self, item: E::Item) -> Option<Tally> {
        self.tallies.get(item.index()).copied()
    }

    /// Roughly what a clone would allocate.
    pub fn bytes(&self) -> usize {
        self.engine.inspect().bytes()
            + size_of_val(&*self.tallies)
            + size_of::<Self>()
            + self.best.bytes()
    }
}

/// The shortest paths found so far, in the order found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestPaths<T> {
    /// The first paths found, up to a total of about `KEPT_ITEMS` items.
    kept: Vec<Arc<[T]>>,
    count: u64,
}

impl<T> BestPaths<T> {
    const KEPT_ITEMS: usize = 1 << 18;

    #[cold]
    fn offer(&mut self, state: &dyn Inspect<T>) {
        let length = state.node().depth + 1;
        match self.kept.first().map(|best| best.len()) {
            Some(best) if best < length => return,
            Some(best) if best == length => {}
            _ => *self = Self { kept: Vec::new(), count: 0 },
        }
        self.count += 1;
        if self.kept.len() * length < Self::KEPT_ITEMS {
            self.kept.push(state.route().into());
        }
    }

    pub fn kept(&self) -> &[Arc<[T]>] {
        &self.kept
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.kept)
    }
}

/// The container's size over time, in at most `BUCKETS` equal stretches.
#[derive(Clone, Default)]
pub(super) struct Sizes {
    peaks: Vec<u64>,
    /// Each stretch is `1 << scale` steps long.
    scale: u32,
}

impl Sizes {
    const BUCKETS: usize = 128;

    #[inline]
    fn record(&mut self, step: u64, held: u64) {
        match self.peaks.get_mut(((step - 1) >> self.scale) as usize) {
            Some(peak) => *peak = held.max(*peak),
            None => self.start_stretch(held),
        }
    }

    #[cold]
    fn start_stretch(&mut self, held: u64) {
        if self.peaks.len() == Self::BUCKETS {
            self.peaks = self.peaks.chunks(2).map(|pair| pair[0].max(pair[1])).collect();
            self.scale += 1;
        }
        self.peaks.push(held);
    }

    pub fn peaks(&self) -> &[u64] {
        &self.peaks
    }
}
