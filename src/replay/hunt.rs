//! Looks for the nearest step of some kind, a slice at a time so that keys are never blocked.

use std::task::Poll;

use super::Replay;
use crate::maze::Cell;
use crate::search::{Cause, Event, EventKind, Search};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Landmark {
    DeadEnd,
    Fork,
    Found,
    /// A step at which a move is complete: a visit, a `found`, or a backtracker's pop.
    Move,
    /// Any event at one of these cells.
    Cells(Vec<Cell>),
}

impl Landmark {
    fn is(&self, event: Event, search: &Search) -> bool {
        let cause = || search.view().cause();
        match self {
            Self::DeadEnd => {
                event.kind != EventKind::Push && matches!(cause(), Cause::DeadEnd | Cause::Pruned)
            }
            Self::Fork => event.kind == EventKind::Visit && cause() == Cause::Fork,
            Self::Found => event.kind == EventKind::Found,
            Self::Move => match event.kind {
                EventKind::Push => false,
                EventKind::Pop => !matches!(cause(), Cause::Next | Cause::Stale),
                EventKind::Visit | EventKind::Found => true,
            },
            Self::Cells(cells) => cells.contains(&event.cell),
        }
    }
}

/// A search runs only forward, so a hunt backward takes one saved stretch at a time.
pub(crate) struct Hunt {
    landmark: Landmark,
    search: Search,
    step: u64,
    /// The stretch being run: steps after `from`, up to and including `to`.
    from: u64,
    to: u64,
    /// The furthest step to look at.
    bound: u64,
    forward: bool,
    last_seen: Option<u64>,
}

impl Hunt {
    /// Looks from the step beside the present one as far as `bound`, which may be on either side.
    pub fn new(replay: &Replay, landmark: Landmark, bound: u64) -> Self {
        let present = replay.step();
        let forward = bound > present;
        let (search, from, to) = if forward {
            (replay.fork(), present, bound.min(replay.timeline.limit()))
        } else {
            let saved = replay.timeline.latest(present.saturating_sub(2));
            (saved.search.clone(), saved.step(), present.saturating_sub(1))
        };
        Self { landmark, search, step: from, from, to, bound, forward, last_seen: None }
    }

    pub fn is_forward(&self) -> bool {
        self.forward
    }

    pub fn landmark(&self) -> &Landmark {
        &self.landmark
    }

    /// Runs at most `steps` more. When it is ready it gives the step, if there is one.
    pub fn work(&mut self, replay: &Replay, steps: u64) -> Poll<Option<u64>> {
        for _ in 0..steps {
            if self.step < self.to
                && let Some(event) = self.search.next()
            {
                self.step += 1;
                if self.landmark.is(event, &self.search)
                    && (self.forward || self.step >= self.bound)
                {
                    self.last_seen = Some(self.step);
                    if self.forward {
                        return Poll::Ready(self.last_seen);
                    }
                }
            } else if self.forward || self.last_seen.is_some() || self.from < self.bound.max(1) {
                return Poll::Ready(self.last_seen);
            } else {
                let saved = replay.timeline.latest(self.from - 1);
                (self.search, self.to) = (saved.search.clone(), self.from);
                (self.from, self.step) = (saved.step(), saved.step());
            }
        }
        Poll::Pending
    }
}
