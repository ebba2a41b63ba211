//! What the view needs to know of each kind of puzzle.

use crate::maze::Coord;
use crate::puzzle::Choice;
use crate::view::board::{Extent, Face, State};

/// Why a candidate is not allowed.
pub(super) struct Refusal {
    /// What follows "3 is".
    pub why: String,
    /// Where that can be seen.
    pub square: Coord,
}

/// `made` is always the choices so far, the earliest first.
pub(super) trait Shown {
    fn extent(&self) -> Extent;

    /// One sentence on what is asked.
    fn task(&self) -> String;

    /// "row 2".
    fn slot_name(&self, slot: usize) -> String;

    /// What tells a candidate from the others of its slot: "3".
    fn candidate_name(&self, choice: Choice) -> String;

    /// Where a choice shows.
    fn square(&self, choice: Choice) -> Coord;

    /// The label that a choice puts on its square, where that has none of its own.
    fn piece(&self, choice: Choice) -> Option<String>;

    /// Where a candidate is pointed at, and the number on its badge.
    fn offer(&self, choice: Choice) -> (Coord, Option<usize>) {
        (self.square(choice), None)
    }

    /// Of a candidate that is not allowed.
    fn refusal(&self, made: &[Choice], choice: Choice) -> Refusal;

    /// Why no solution can follow, where the puzzle says so itself.
    fn hopelessness(&self, _made: &[Choice]) -> String {
        "no solution can follow".to_owned()
    }

    /// A square that has been chosen is `OnRoute`.
    fn face(&self, made: &[Choice], at: Coord) -> Face;

    fn caption(&self, _made: &[Choice]) -> Option<String> {
        None
    }

    /// The states of [`face`](Self::face), with their names.
    fn legend(&self) -> &'static [(State, &'static str)];
}

pub(super) fn labelled(state: State, label: impl ToString) -> Face {
    Face { label: Some(label.to_string()), ..Face::of(state) }
}
