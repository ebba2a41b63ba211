//! A search of a puzzle at one step, and what its last step tried.

use std::cell::RefCell;

use mazestep_core::puzzle::{
    AnyBacktracker, Choice, Instance, Method, Outlook, Placed, PuzzleEngine, Refusal, Shown,
    Strategy,
};
use mazestep_core::replay::Playback;
use mazestep_core::search::{Cause, EventKind};

pub(super) struct Progress {
    pub instance: Instance,
    pub method: Method,
    pub playback: Playback<PuzzleEngine>,
    /// A second search that is never run. It is set to any list of choices to answer questions.
    probe: RefCell<Box<dyn AnyBacktracker>>,
}

/// A candidate, and whether the search would take it.
#[derive(Clone, Copy)]
pub(super) struct Tried {
    pub choice: Choice,
    pub is_allowed: bool,
}

/// The candidates that one step tried, in order.
pub(super) struct Attempt {
    /// The choices that had been made before the candidates were tried.
    pub made: Vec<Choice>,
    pub slot: usize,
    pub tried: Vec<Tried>,
}

impl Progress {
    pub fn new(instance: &Instance, method: Method, limit: u64) -> Self {
        let playback = Playback::new(PuzzleEngine::new(instance, method), limit);
        Self {
            instance: instance.clone(),
            method,
            playback,
            probe: RefCell::new(instance.start(method)),
        }
    }

    pub fn shown(&self) -> &dyn Shown {
        &*self.instance
    }

    pub fn stack(&self) -> &[Choice] {
        self.playback.engine().search.choices()
    }

    pub fn last(&self) -> Option<(EventKind, Choice, Cause)> {
        let last = self.playback.last()?;
        Some((last.kind, last.item.choice?, last.cause))
    }

    /// The choice that the last step took back.
    pub fn popped(&self) -> Option<Choice> {
        self.last().filter(|&(kind, ..)| kind == EventKind::Pop).map(|(_, choice, _)| choice)
    }

    /// The stack, with a choice that has just been popped still on it.
    pub fn in_view(&self) -> Vec<Choice> {
        self.stack().iter().copied().chain(self.popped()).collect()
    }

    pub fn outlook(&self, made: &[Choice]) -> Outlook {
        let mut probe = self.probe.borrow_mut();
        probe.stand_at(made);
        probe.outlook()
    }

    /// Every candidate for a slot, after some choices.
    pub fn candidates(&self, made: &[Choice], slot: usize) -> Vec<Tried> {
        let mut probe = self.probe.borrow_mut();
        probe.stand_at(made);
        let allowed = probe.allowed(slot);
        let tried = |candidate: usize| Tried {
            choice: Choice { slot, candidate },
            is_allowed: self.method.strategy == Strategy::Brute || allowed.contains(&candidate),
        };
        probe.candidates(slot).into_iter().map(tried).collect()
    }

    pub fn refusal(&self, made: &[Choice], choice: Choice) -> Refusal {
        self.shown().refusal(made, choice)
    }

    /// The candidates that the last step tried: up to the chosen one for a push, or
    /// to the end for a pop.
    pub fn attempt(&self) -> Option<Attempt> {
        let (kind, choice, _) = self.last()?;
        let mut made = self.in_view();
        let slot = match (kind, self.outlook(&made)) {
            (EventKind::Push, _) => made.pop()?.slot,
            (EventKind::Pop, Outlook::Fill(slot) | Outlook::Starved(slot)) => slot,
            _ => return None,
        };
        let mut tried = self.candidates(&made, slot);
        let place =
            |tried: &[Tried], wanted: Choice| tried.iter().position(|each| each.choice == wanted);
        if kind == EventKind::Push {
            tried.truncate(place(&tried, choice)? + 1);
        }
        if let Some(before) =
            self.playback.engine().before_last.filter(|event| event.kind == EventKind::Pop)
        {
            tried.drain(..=place(&tried, before.choice)?);
        }
        Some(Attempt { made, slot, tried })
    }
}

pub(super) fn choices_of(route: &[Placed]) -> Vec<Choice> {
    route.iter().filter_map(|placed| placed.choice).collect()
}
