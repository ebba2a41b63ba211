//! Looks for the nearest step of some kind, a slice at a time so that keys are never blocked.

use std::ops::Range;
use std::sync::Arc;
use std::task::Poll;

use super::moment::Moment;
use crate::search::{Cause, Engine, EventKind, Item, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Landmark {
    DeadEnd,
    Fork,
    Found,
    /// A step at which a move is complete: a visit, a `found`, or a backtracker's pop.
    Move,
    /// Any event of an item with one of these slots.
    Items(Vec<usize>),
}

impl Landmark {
    fn is<E: Engine>(&self, step: Step<E::Item>, engine: &E) -> bool {
        let cause = || engine.inspect().cause();
        match self {
            Self::DeadEnd => {
                step.kind != EventKind::Push && matches!(cause(), Cause::DeadEnd | Cause::Pruned)
            }
            Self::Fork => step.kind == EventKind::Visit && cause() == Cause::Fork,
            Self::Found => step.kind == EventKind::Found,
            Self::Move => match step.kind {
                EventKind::Push => false,
                EventKind::Pop => !matches!(cause(), Cause::Next | Cause::Stale),
                EventKind::Visit | EventKind::Found => true,
            },
            Self::Items(slots) => slots.contains(&step.item.slot()),
        }
    }
}

/// Runs at most so many steps more. When it is ready it gives the step, if there is one.
type Scan = Box<dyn FnMut(&Landmark, u64) -> Poll<Option<u64>>>;

pub(crate) struct Hunt {
    pub landmark: Landmark,
    pub is_forward: bool,
    scan: Scan,
}

impl Hunt {
    /// For the first landmark after a moment, up to the step `last`.
    pub(super) fn forward<E: Engine>(landmark: Landmark, from: &Moment<E>, last: u64) -> Self {
        let (mut engine, mut at) = (from.engine.clone(), from.step());
        let scan = move |landmark: &Landmark, steps: u64| {
            for _ in 0..steps {
                let Some(step) = engine.step().filter(|_| at < last) else {
                    return Poll::Ready(None);
                };
                at += 1;
                if landmark.is(step, &engine) {
                    return Poll::Ready(Some(at));
                }
            }
            Poll::Pending
        };
        Self { landmark, is_forward: true, scan: Box::new(scan) }
    }

    /// For the last landmark among some steps. An engine runs only forward, so this runs from one
    /// saved moment at a time, the latest first.
    pub(super) fn backward<E: Engine>(
        landmark: Landmark,
        mut saved: Vec<Arc<Moment<E>>>,
        mut among: Range<u64>,
    ) -> Self {
        saved.retain(|moment| moment.step() + 1 < among.end);
        let (mut engine, mut began, mut at, mut seen) = (None::<E>, 0, 0, None);
        let scan = move |landmark: &Landmark, steps: u64| {
            for _ in 0..steps {
                if let Some(engine) = engine.as_mut().filter(|_| at + 1 < among.end)
                    && let Some(step) = engine.step()
                {
                    at += 1;
                    seen = Some(at)
                        .filter(|&at| at >= among.start && landmark.is(step, engine))
                        .or(seen);
                    continue;
                }
                among.end = if engine.is_some() { began + 1 } else { among.end };
                let Some(moment) = saved.pop().filter(|_| seen.is_none() && !among.is_empty())
                else {
                    return Poll::Ready(seen);
                };
                (engine, began, at) = (Some(moment.engine.clone()), moment.step(), moment.step());
            }
            Poll::Pending
        };
        Self { landmark, is_forward: false, scan: Box::new(scan) }
    }

    /// Runs at most `steps` more. When it is ready it gives the step, if there is one.
    pub fn work(&mut self, steps: u64) -> Poll<Option<u64>> {
        (self.scan)(&self.landmark, steps)
    }
}
