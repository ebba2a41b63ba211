//! What the view needs to know about each kind of puzzle.

use crate::board::{Extent, Face, State};
use crate::maze::Coord;
use crate::puzzle::Choice;

/// Why a candidate is not allowed.
pub struct Refusal {
    /// The reason, written to follow words such as "3 is".
    pub why: String,
    /// The square that shows the reason, if it is on the board.
    pub square: Option<Coord>,
}

/// How a puzzle is drawn and explained. `made` is always the choices so far, the earliest first.
pub trait Shown {
    fn extent(&self) -> Extent;

    /// A short description of what the puzzle asks for.
    fn task(&self) -> String;

    /// The name of a slot, such as "row 2".
    fn slot_name(&self, slot: usize) -> String;

    /// The name of a candidate within its slot, such as "3".
    fn candidate_name(&self, choice: Choice) -> String;

    /// Says which earlier choice rules out this one. It is used to grade a student's solution.
    fn clash(&self, _made: &[Choice], _choice: Choice) -> Option<String> {
        None
    }

    /// The square on which a choice is shown.
    fn square(&self, choice: Choice) -> Coord;

    /// The label that a choice puts on its square, or `None` if the square has its own label.
    fn piece(&self, choice: Choice) -> Option<String>;

    /// The square to point at when a candidate is tried, if it is on the board.
    fn offer(&self, choice: Choice) -> Option<Coord> {
        Some(self.square(choice))
    }

    /// The number on a candidate's badge. With `None`, the badge shows its position in the order.
    fn badge(&self, _choice: Choice) -> Option<usize> {
        None
    }

    /// Explains why a candidate is not allowed.
    fn refusal(&self, made: &[Choice], choice: Choice) -> Refusal;

    /// Explains why no solution can follow, when the puzzle's `may_succeed` is false.
    fn hopelessness(&self, _made: &[Choice]) -> String {
        "no solution can follow".to_owned()
    }

    /// What a square shows. A square that has been chosen is `OnRoute`.
    fn face(&self, made: &[Choice], at: Coord) -> Face;

    fn caption(&self, _made: &[Choice]) -> Option<String> {
        None
    }

    /// The states of [`face`](Self::face), with their names.
    fn legend(&self) -> &'static [(State, &'static str)];
}

pub fn labelled(state: State, label: impl ToString) -> Face {
    Face { label: Some(label.to_string()), ..Face::of(state) }
}
