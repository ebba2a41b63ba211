//! A chessboard, on which the attacked squares of the empty rows are shaded.

use super::shown::{Refusal, Shown, labelled};
use crate::board::{Extent, Face, State};
use crate::maze::{Coord, Size};
use crate::puzzle::{Choice, Queens};

const QUEEN: &str = "Q";

fn attacker(made: &[Choice], at: Coord) -> Option<Choice> {
    made.iter().copied().find(|queen| {
        let down = queen.slot.abs_diff(at.row);
        let across = queen.candidate.abs_diff(at.col);
        across == 0 || across == down
    })
}

impl Shown for Queens {
    fn extent(&self) -> Extent {
        Extent { is_chequered: true, ..Size { rows: self.size, cols: self.size }.into() }
    }

    fn task(&self) -> String {
        format!(
            "Put a queen in each of the {} rows, so that no two share a column or a diagonal.",
            self.size
        )
    }

    fn slot_name(&self, slot: usize) -> String {
        format!("row {slot}")
    }

    fn candidate_name(&self, choice: Choice) -> String {
        choice.candidate.to_string()
    }

    fn square(&self, choice: Choice) -> Coord {
        Coord::new(choice.slot, choice.candidate)
    }

    fn piece(&self, _choice: Choice) -> Option<String> {
        Some(QUEEN.to_owned())
    }

    fn badge(&self, choice: Choice) -> Option<usize> {
        Some(choice.candidate)
    }

    fn clash(&self, made: &[Choice], choice: Choice) -> Option<String> {
        let at = self.square(choice);
        let queen = attacker(made, at).filter(|_| choice.slot == made.len())?;
        Some(format!("the queen at {at} is attacked by the queen at {}", self.square(queen)))
    }

    fn refusal(&self, made: &[Choice], choice: Choice) -> Refusal {
        let queen = attacker(made, self.square(choice)).unwrap_or(choice);
        Refusal {
            why: format!("attacked by {}", self.square(queen).bracketed()),
            square: self.offer(choice),
        }
    }

    fn face(&self, made: &[Choice], at: Coord) -> Face {
        match (made.iter().find(|queen| queen.slot == at.row), attacker(made, at)) {
            (Some(queen), _) if queen.candidate == at.col => labelled(State::OnRoute, QUEEN),
            (None, Some(_)) => Face::of(State::Visited),
            _ => Face::of(State::Open),
        }
    }

    fn legend(&self) -> &'static [(State, &'static str)] {
        &[(State::OnRoute, "a queen"), (State::Visited, "attacked")]
    }
}
