//! A row of dice.

use super::shown::{Refusal, Shown, labelled};
use crate::board::{Extent, Face, State};
use crate::maze::{Coord, Size};
use crate::puzzle::Choice;
use crate::puzzle::dice::Dice;

fn sum(made: &[Choice]) -> usize {
    made.iter().map(|choice| choice.candidate).sum()
}

impl Shown for Dice {
    fn extent(&self) -> Extent {
        Size { rows: 1, cols: self.count }.into()
    }

    fn task(&self) -> String {
        let dice =
            if self.count == 1 { "one die".to_owned() } else { format!("{} dice", self.count) };
        let wanted =
            self.total.map(|total| format!(" that adds up to {total}")).unwrap_or_default();
        format!("List every roll of {dice}{wanted}: for each die, try 1 to 6.")
    }

    fn slot_name(&self, slot: usize) -> String {
        format!("die {slot}")
    }

    fn candidate_name(&self, choice: Choice) -> String {
        choice.candidate.to_string()
    }

    fn square(&self, choice: Choice) -> Coord {
        Coord::new(0, choice.slot)
    }

    fn piece(&self, choice: Choice) -> Option<String> {
        Some(self.candidate_name(choice))
    }

    fn refusal(&self, made: &[Choice], choice: Choice) -> Refusal {
        let total = self.total.unwrap_or(0);
        let least = sum(made) + choice.candidate + self.count - choice.slot - 1;
        let size = if least > total { "large" } else { "small" };
        Refusal { why: format!("too {size} to make {total}"), square: None }
    }

    fn face(&self, made: &[Choice], at: Coord) -> Face {
        made.get(at.col)
            .map_or(Face::of(State::Open), |choice| labelled(State::OnRoute, choice.candidate))
    }

    fn caption(&self, made: &[Choice]) -> Option<String> {
        Some(format!("sum {} of {}", sum(made), self.total?))
    }

    fn legend(&self) -> &'static [(State, &'static str)] {
        &[(State::OnRoute, "rolled")]
    }
}
