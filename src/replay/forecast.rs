//! How large a short run will grow, so that a screen can make room once and then hold still.

use super::measurements::Measurements;
use crate::search::{Engine, EventKind};

/// A longer run has no forecast.
pub(crate) const LONGEST_FORECAST: u64 = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forecast {
    /// The most entries that are ever held.
    pub peak: usize,
    /// The leaves of the whole search tree.
    pub leaves: usize,
}

impl Forecast {
    pub(super) fn of(mut engine: impl Engine, steps: u64) -> Self {
        let (mut run, mut leaves, mut last) = (Measurements::default(), 0, None);
        while run.steps() < steps
            && let Some(step) = engine.step()
        {
            run.record(step.kind, &engine);
            // A first child is pushed straight after its parent's visit, and takes its place as a leaf.
            leaves += usize::from(step.kind == EventKind::Push && last != Some(EventKind::Visit));
            last = Some(step.kind);
        }
        Self { peak: run.peak() as usize, leaves }
    }
}
