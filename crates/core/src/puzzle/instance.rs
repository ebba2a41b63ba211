//! One of the built-in puzzles, with its size or its items.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::backtracker::Choice;
use super::described::{Described, Form, Method};
use super::rules::Strategy;
use super::subsets::taken;

/// A row of the table of puzzles.
#[derive(Debug)]
pub struct Kind {
    /// The name that is typed before the colon.
    pub name: &'static str,
    /// The details of the sample in the stepper's list. `teaches` says what the sample shows.
    pub sample: &'static str,
    pub teaches: &'static str,
    /// An example of how to type this kind of puzzle.
    pub example: &'static str,
    pub(super) parse: fn(&str) -> Result<Arc<dyn Described>, String>,
}

#[derive(Clone, Debug)]
pub struct Instance {
    pub kind: &'static Kind,
    pub form: Form,
    /// How many other puzzles are in the file that this one came from.
    pub others: usize,
    puzzle: Arc<dyn Described>,
}

impl Deref for Instance {
    type Target = dyn Described;

    fn deref(&self) -> &Self::Target {
        &*self.puzzle
    }
}

impl Instance {
    pub(super) fn new(kind: &'static Kind, puzzle: Arc<dyn Described>) -> Self {
        Self { kind, form: puzzle.form(), others: 0, puzzle }
    }

    pub fn slots(&self) -> usize {
        self.slot_count()
    }

    /// Every candidate in every slot.
    pub fn all_choices(&self) -> impl Iterator<Item = Choice> + use<> {
        let limit = self.candidate_limit();
        (0..self.slots())
            .flat_map(move |slot| (0..limit).map(move |candidate| Choice { slot, candidate }))
    }

    /// Finds the choice with this name. If several slots have one, the slot nearest to `near` wins.
    pub fn choice_named(&self, name: &str, near: usize) -> Option<Choice> {
        let mut slots: Vec<usize> = (0..self.slots()).collect();
        slots.sort_by_key(|slot| slot.abs_diff(near));
        let in_slot =
            |slot| (0..self.candidate_limit()).map(move |candidate| Choice { slot, candidate });
        slots.into_iter().flat_map(in_slot).find(|&choice| self.choice(choice) == name)
    }

    pub fn usual_method(&self) -> Method {
        Method { strategy: Strategy::Plain, finds_all: self.lists_all() }
    }

    /// A slightly larger or smaller puzzle, if this kind can be resized.
    pub fn next_size(&self, is_larger: bool) -> Option<Self> {
        Some(Self::new(self.kind, (self.kind.parse)(&self.resized(is_larger)?).ok()?))
    }

    /// The name of each choice, in slot order.
    pub fn choices(&self, choices: &[Choice]) -> Vec<String> {
        let mut choices = choices.to_vec();
        choices.sort_unstable();
        choices.into_iter().map(|choice| self.choice(choice)).collect()
    }

    /// Writes a solution as `solve` prints it.
    pub fn solution(&self, choices: &[Choice]) -> String {
        match &self.form {
            Form::Columns | Form::Cells(_) => format!("<{}>", self.choices(choices).join(">, <")),
            Form::Sequence(_) => self.choices(choices).join(", "),
            Form::Set(items) | Form::Sum(items) => {
                format!("{{{}}}", taken(choices, items).cloned().collect::<Vec<_>>().join(", "))
            }
            &Form::Digits(mut digits) => {
                let mut empties: Vec<&mut u8> =
                    digits.iter_mut().filter(|digit| **digit == 0).collect();
                choices.iter().for_each(|choice| *empties[choice.slot] = choice.candidate as u8);
                digits.iter().map(|digit| char::from(b'0' + digit)).collect()
            }
        }
    }
}

/// Writes the puzzle as it is typed, such as `queens:8`.
impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.kind.name, self.details())
    }
}
