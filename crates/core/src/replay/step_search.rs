//! Looks for the nearest step of some kind, a slice at a time so that keys are never blocked.

use std::ops::Range;
use std::sync::Arc;
use std::task::Poll;

use super::moment::Moment;
use crate::search::{Cause, Engine, EventKind, Item, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Landmark {
    DeadEnd,
    Fork,
    Found,
    /// A step at which a move is complete: a visit, a `found`, or a backtracker's pop.
    Move,
    /// Any event of an item with one of these indexes.
    Items(Vec<usize>),
    /// A visit on the way along a path, which is given by its items' indexes.
    OnPath(Vec<usize>),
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
            Self::Items(indexes) => indexes.contains(&step.item.index()),
            Self::OnPath(path) => {
                // Where an item can be reached in several ways, only this path's way counts.
                let came_by_it = || {
                    engine
                        .inspect()
                        .route()
                        .iter()
                        .zip(path)
                        .all(|(item, &index)| item.index() == index)
                };
                matches!(step.kind, EventKind::Visit | EventKind::Found)
                    && path.get(engine.inspect().node().depth) == Some(&step.item.index())
                    && (!engine.revisits() || came_by_it())
            }
        }
    }
}

/// Runs at most the given number of steps. When it is ready, it returns the step it found, if any.
type Scan = Box<dyn FnMut(&Landmark, u64) -> Poll<Option<u64>>>;

pub struct StepSearch {
    pub landmark: Landmark,
    pub is_forward: bool,
    scan: Scan,
}

impl StepSearch {
    /// Makes a search whose result is already known.
    pub fn ready(landmark: Landmark, is_forward: bool, step: Option<u64>) -> Self {
        Self { landmark, is_forward, scan: Box::new(move |_, _| Poll::Ready(step)) }
    }

    /// Looks for the first landmark after the moment `from`, up to the step `last`.
    pub(super) fn forward<E: Engine>(landmark: Landmark, from: &Moment<E>, last: u64) -> Self {
        let mut engine = from.engine.clone();
        let mut at = from.step();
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

    /// Looks for the last landmark among some steps. An engine only runs forward, so this starts
    /// from each saved moment in turn, the latest first.
    pub(super) fn backward<E: Engine>(
        landmark: Landmark,
        mut saved: Vec<Arc<Moment<E>>>,
        among: Range<u64>,
    ) -> Self {
        saved.retain(|moment| moment.step() + 1 < among.end);
        let mut backward = Backward { saved, among, stretch: None, latest: None };
        let scan = move |landmark: &Landmark, steps: u64| {
            for _ in 0..steps {
                if !backward.scan_one_step(landmark) && !backward.begin_earlier_stretch() {
                    return Poll::Ready(backward.latest);
                }
            }
            Poll::Pending
        };
        Self { landmark, is_forward: false, scan: Box::new(scan) }
    }

    /// Runs at most `steps` more steps. When it is ready, it returns the step it found, if any.
    pub fn work(&mut self, steps: u64) -> Poll<Option<u64>> {
        (self.scan)(&self.landmark, steps)
    }
}

struct Backward<E: Engine> {
    saved: Vec<Arc<Moment<E>>>,
    /// The steps still to search, in the present stretch and the earlier ones.
    among: Range<u64>,
    stretch: Option<Stretch<E>>,
    /// The last landmark so far in the present stretch.
    latest: Option<u64>,
}

/// A run from one saved moment up to the next.
struct Stretch<E> {
    engine: E,
    began: u64,
    at: u64,
}

impl<E: Engine> Backward<E> {
    /// Returns false if the stretch has no steps left.
    fn scan_one_step(&mut self, landmark: &Landmark) -> bool {
        let stretch = self.stretch.as_mut().filter(|stretch| stretch.at + 1 < self.among.end);
        let Some(Stretch { engine, at, .. }) = stretch else { return false };
        let Some(step) = engine.step() else { return false };
        *at += 1;
        if *at >= self.among.start && landmark.is(step, engine) {
            self.latest = Some(*at);
        }
        true
    }

    /// Returns false if there is no earlier stretch, or if none is needed.
    fn begin_earlier_stretch(&mut self) -> bool {
        if let Some(done) = self.stretch.take() {
            self.among.end = done.began + 1;
        }
        let moment = self.saved.pop().filter(|_| self.latest.is_none() && !self.among.is_empty());
        self.stretch = moment.map(|moment| Stretch {
            engine: moment.engine.clone(),
            began: moment.step(),
            at: moment.step(),
        });
        self.stretch.is_some()
    }
}
