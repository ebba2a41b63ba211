//! What the view needs to know of each kind of puzzle.

use crate::board::{Extent, Face, State};
use crate::maze::Coord;
use crate::puzzle::Choice;

/// Why a candidate is not allowed.
pub(crate) struct Refusal {
    /// What follows "3 is".
    pub why: String,
    /// Where that can be seen, if it is on the board.
    pub square: Option<Coord>,
}

/// `made` is always the choices so far, the earliest first.
pub(crate) trait Shown {
    fn extent(&self) -> Extent;

    /// One sentence on what is asked.
    fn task(&self) -> String;

    /// "row 2".
    fn slot_name(&self, slot: usize) -> String;

    /// What tells a candidate from the others of its slot: "3".
    fn candidate_name(&self, choice: Choice) -> String;

    /// For a verdict on a student's solution: which earlier choice rules out the next one.
    fn clash(&self, _made: &[Choice], _choice: Choice) -> Option<String> {
        None
    }

    /// Where a choice shows.
    fn square(&self, choice: Choice) -> Coord;

    /// The label that a choice puts on its square, where that has none of its own.
    fn piece(&self, choice: Choice) -> Option<String>;

    /// Where a candidate is pointed at, if that is on the board.
    fn offer(&self, choice: Choice) -> Option<Coord> {
        Some(self.square(choice))
    }

    /// The number on a refused candidate's badge, where it is not its place in the order.
    fn badge(&self, _choice: Choice) -> Option<usize> {
        None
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

pub(crate) fn labelled(state: State, label: impl ToString) -> Face {
    Face { label: Some(label.to_string()), ..Face::of(state) }
}
