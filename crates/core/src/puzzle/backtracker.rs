//! Choose a candidate, explore what follows from it, then unchoose it and try the next.

use super::rules::{Puzzle, Strategy};
use crate::search::EventKind::{self, Found, Pop, Push, Visit};

/// A candidate in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Choice {
    /// The slot's number.
    pub slot: usize,
    /// The candidate's number.
    pub candidate: usize,
}

/// One step: `push` chooses, `visit` explores, `pop` unchooses, and `found` reports a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    pub kind: EventKind,
    pub choice: Choice,
}

impl Event {
    /// What this step did.
    pub fn kind(self) -> EventKind {
        self.kind
    }

    /// The choice that this step acted on.
    pub fn choice(self) -> Choice {
        self.choice
    }
}

/// What the search can do next, given the choices so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Fill(usize),
    Solved,
    /// The choice at this depth clashes with an earlier one. This happens only with brute force.
    Clash(usize),
    /// This slot has no candidate left.
    Starved(usize),
    /// The puzzle itself says that no solution can follow.
    Hopeless,
}

/// A running search of a puzzle, which is an iterator of [`Event`]s. A clone continues from the
/// same step.
#[derive(Clone, Debug)]
pub struct Backtracker<P> {
    pub(super) puzzle: P,
    strategy: Strategy,
    finds_all: bool,
    stack: Vec<Choice>,
    /// For each slot, whether the stack holds a choice for it.
    is_filled: Vec<bool>,
    /// The depth of the first choice that is not allowed. That choice and the later ones are not
    /// passed to the puzzle.
    clash: Option<usize>,
    /// The outlook at the last visit, or at the start if there has been no visit.
    pub(super) outlook: Outlook,
    last: Option<Event>,
}

impl<P: Puzzle> Iterator for Backtracker<P> {
    type Item = Event;

    /// The last event decides what to do next.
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
    /// Makes a search at step 0. It stops at the first solution.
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

    /// Makes the search continue after each solution, so that it finds them all.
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

    /// Pushes the slot's first candidate, or the one after `tried`. Pops if there are none left.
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

    /// Works out the outlook. This is where the strategies differ most.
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

    /// The empty slot with the fewest candidates, and how many it has. The earliest wins a tie.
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
        // Returning the local copy is faster than reading `last` again.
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
