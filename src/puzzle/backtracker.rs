//! Choose a candidate, explore what follows from it, then unchoose it and try the next.

use super::rules::{Puzzle, Strategy};
use crate::search::EventKind::{self, Found, Pop, Push, Visit};

/// A candidate in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Choice {
    /// The slot's number.
    pub slot: usize,
    /// The candidate's number.
    pub candidate: usize,
}

/// One step: `push` chooses, `visit` explores, `pop` unchooses, and `found` completes a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    pub(crate) kind: EventKind,
    pub(crate) choice: Choice,
}

impl Event {
    /// What was done.
    pub fn kind(self) -> EventKind {
        self.kind
    }

    /// The choice it was done to.
    pub fn choice(self) -> Choice {
        self.choice
    }
}

/// What the choices so far leave to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    Fill(usize),
    Solved,
    /// The choice at this depth clashes with an earlier one. Only brute force gets so far.
    Clash(usize),
    /// This slot has no candidate left.
    Starved(usize),
    /// The puzzle itself says that no solution can follow.
    Hopeless,
}

/// A running search of a puzzle: an iterator of [`Event`]s. A clone goes on from the same step.
#[derive(Clone, Debug)]
pub struct Backtracker<P> {
    pub(super) puzzle: P,
    strategy: Strategy,
    finds_all: bool,
    stack: Vec<Choice>,
    /// By slot: whether it is on the stack.
    is_filled: Vec<bool>,
    /// The depth of the first choice that is not allowed. The puzzle is told of none from there up.
    clash: Option<usize>,
    /// As it was at the last visit, or at the start.
    pub(super) outlook: Outlook,
    last: Option<Event>,
}

impl<P: Puzzle> Iterator for Backtracker<P> {
    type Item = Event;

    /// What to do next follows from what was done last.
    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        let Some(Event { kind, choice }) = self.last else { return self.fill_next_slot() };
        match kind {
            Push => self.visit(choice),
            Visit if self.outlook == Outlook::Solved => self.record(Found, choice),
            Visit => self.fill_next_slot(),
            Pop => self.try_next_candidate(choice.slot, Some(choice.candidate)),
            Found if self.finds_all => self.pop(),
            Found => None,
        }
    }
}

impl<P: Puzzle> Backtracker<P> {
    /// A search at step 0, which ends at its first solution.
    pub fn new(puzzle: P, strategy: Strategy) -> Self {
        let slots = puzzle.slots();
        let mut search = Self {
            puzzle,
            strategy,
            finds_all: false,
            stack: Vec::with_capacity(slots),
            is_filled: vec![false; slots],
            clash: None,
            outlook: Outlook::Hopeless,
            last: None,
        };
        search.outlook = search.assess();
        search
    }

    /// The same search, going on after each solution.
    #[must_use]
    pub fn finding_all(self) -> Self {
        Self { finds_all: true, ..self }
    }

    /// The choices so far, the earliest first. Just after a `found`, they are the solution.
    pub fn choices(&self) -> &[Choice] {
        &self.stack
    }

    #[inline(always)]
    fn fill_next_slot(&mut self) -> Option<Event> {
        match self.outlook {
            Outlook::Fill(slot) => self.try_next_candidate(slot, None),
            _ => self.pop(),
        }
    }

    /// Pushes the slot's first candidate, or the one after that which was `tried`. With none left, it pops.
    #[inline(always)]
    fn try_next_candidate(&mut self, slot: usize, tried: Option<usize>) -> Option<Event> {
        let candidate = match self.strategy {
            Strategy::Brute => after(self.puzzle.candidates(slot), tried),
            _ => after(self.puzzle.allowed(slot), tried),
        };
        match candidate {
            Some(candidate) => self.push(Choice { slot, candidate }),
            None => self.pop(),
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, choice: Choice) -> Option<Event> {
        if self.strategy == Strategy::Brute && self.clash.is_none() {
            let is_allowed = self.puzzle.allowed(choice.slot).any(|each| each == choice.candidate);
            self.clash = (!is_allowed).then_some(self.stack.len());
        }
        if self.clash.is_none() {
            self.puzzle.choose(choice.slot, choice.candidate);
        }
        self.is_filled[choice.slot] = true;
        self.stack.push(choice);
        self.record(Push, choice)
    }

    #[inline(always)]
    fn visit(&mut self, choice: Choice) -> Option<Event> {
        self.outlook = self.assess();
        self.record(Visit, choice)
    }

    /// An empty stack ends the search.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Event> {
        let choice = self.stack.pop()?;
        self.is_filled[choice.slot] = false;
        match self.clash {
            None => self.puzzle.unchoose(choice.slot, choice.candidate),
            Some(depth) if depth == self.stack.len() => self.clash = None,
            Some(_) => {}
        }
        self.record(Pop, choice)
    }

    /// The strategies differ here.
    #[inline(always)]
    pub(super) fn assess(&self) -> Outlook {
        let next = self.stack.len();
        let is_full = next == self.is_filled.len();
        match (self.strategy, self.clash) {
            (Strategy::Brute | Strategy::Plain, _) if !is_full => Outlook::Fill(next),
            (_, Some(depth)) => Outlook::Clash(depth),
            _ if !self.puzzle.may_succeed() => Outlook::Hopeless,
            _ if is_full => Outlook::Solved,
            _ => match self.tightest_slot() {
                (slot, 0) => Outlook::Starved(slot),
                (slot, _) if self.strategy == Strategy::FewestFirst => Outlook::Fill(slot),
                _ => Outlook::Fill(next),
            },
        }
    }

    /// The earliest of the empty slots with the fewest candidates, and how many it has.
    fn tightest_slot(&self) -> (usize, usize) {
        let mut tightest = (0, usize::MAX);
        for (slot, _) in self.is_filled.iter().enumerate().filter(|(_, is_filled)| !**is_filled) {
            match self.puzzle.allowed(slot).count() {
                0 => return (slot, 0),
                count if count < tightest.1 => tightest = (slot, count),
                _ => {}
            }
        }
        tightest
    }

    #[inline(always)]
    fn record(&mut self, kind: EventKind, choice: Choice) -> Option<Event> {
        // Returned from the local, since reading `last` back is slower.
        let event = Event { kind, choice };
        self.last = Some(event);
        Some(event)
    }
}

#[inline(always)]
fn after(mut candidates: impl Iterator<Item = usize>, tried: Option<usize>) -> Option<usize> {
    if let Some(tried) = tried {
        while candidates.next()? != tried {}
    }
    candidates.next()
}
