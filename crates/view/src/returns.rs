//! The end of a recursion. After the last step, the calls that still wait return one by one.
//!
//! These returns have no step numbers, so a search has the same steps in every notation.

use mazestep_core::board::State;
use mazestep_core::replay::Run;

use crate::listing::Language;
use crate::step::{Entry, Sentence};

#[derive(Clone, Copy, Default)]
pub struct Returns {
    /// How many calls have returned since the last step, and how many have not.
    pub made: usize,
    pub left: usize,
    /// What each of them returns. A search for every solution returns nothing.
    pub(super) value: Option<bool>,
    pub(super) language: Language,
}

/// Shows a call as one that has just returned.
pub(super) fn as_returned(entry: Entry, value: Option<bool>, language: Language) -> Entry {
    let [detail, brief] = match value.map(|value| language.truth(value)) {
        Some(word) => [format!("returns {word}"), format!("→ {word}")],
        None => ["returns"; 2].map(String::from),
    };
    Entry { detail, brief, ..entry }
}

impl Returns {
    /// `calls` are on the stack at the run's present step.
    pub(super) fn of(run: &dyn Run, calls: usize, value: Option<bool>, language: Language) -> Self {
        let calls = if run.has_ended() { calls } else { 0 };
        let made = run.returned().min(calls);
        Self { made, left: calls - made, value, language }
    }

    fn state(self) -> State {
        match self.value {
            Some(true) => State::Found,
            Some(false) => State::DeadEnd,
            None => State::Visited,
        }
    }

    pub(super) fn departed(self, call: Entry) -> Entry {
        as_returned(Entry { state: self.state(), position: 0, ..call }, self.value, self.language)
    }

    /// Says what the call that has found a goal is about to do.
    pub(super) fn outlook(self, call: &str) -> String {
        format!("{call} is about to return {}.", self.language.truth(true))
    }

    pub(super) fn sentence(self, call: &str, caller: Option<&str>) -> Sentence {
        let value = self.value.map(|value| format!(" {}", self.language.truth(value)));
        let value = value.unwrap_or_default();
        let why = match self.value {
            Some(true) if self.made > 1 => format!(" got{value} from its call, so it"),
            Some(true) => String::new(),
            _ => " has nothing left to try, so it".to_owned(),
        };
        let whither = match caller {
            Some(caller) => format!(" to {caller}."),
            None => ". It was the first call, so the search is over.".to_owned(),
        };
        Sentence {
            event: Some((self.state(), format!("RETURN{value}"))),
            text: format!("{call}{why} returns{value}{whither}"),
        }
    }

    /// The line of the latest return, if it is not the line of the last step. `called_on` is where
    /// the call that returns had waited.
    pub(super) fn line(self, lines: &[String], called_on: Option<usize>) -> Option<usize> {
        match (self.made, self.value) {
            (0, _) | (1, Some(true)) => None,
            (_, Some(true)) => (called_on?..lines.len()).find(|&at| lines[at].contains("return")),
            // The call has run to the end of its function.
            _ => lines.iter().rposition(|line| line.trim() != "}"),
        }
    }
}
