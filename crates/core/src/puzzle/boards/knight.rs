//! A chessboard on which each square of the tour has its number.

use super::shown::{Refusal, Shown, labelled};
use crate::board::{Extent, Face, State};
use crate::maze::Coord;
use crate::puzzle::Choice;
use crate::puzzle::described::Described;
use crate::puzzle::knight::Knight;

impl Shown for Knight {
    fn extent(&self) -> Extent {
        Extent { is_chequered: true, ..self.size.into() }
    }

    fn task(&self) -> String {
        "From <0,0>, visit every square once by knight's moves. Try them clockwise, from two up and one right.".to_owned()
    }

    fn slot_name(&self, slot: usize) -> String {
        format!("square {} of the tour", slot + 1)
    }

    fn candidate_name(&self, choice: Choice) -> String {
        self.choice(choice)
    }

    fn square(&self, choice: Choice) -> Coord {
        self.offer(choice).unwrap_or_default()
    }

    fn piece(&self, choice: Choice) -> Option<String> {
        Some((choice.slot + 1).to_string())
    }

    fn offer(&self, choice: Choice) -> Option<Coord> {
        self.coord(choice.candidate)
    }

    fn refusal(&self, _made: &[Choice], choice: Choice) -> Refusal {
        let square = self.offer(choice);
        Refusal {
            why: if square.is_some() { "visited" } else { "off the board" }.to_owned(),
            square,
        }
    }

    fn face(&self, made: &[Choice], at: Coord) -> Face {
        let visit = made.iter().find(|&&choice| self.square(choice) == at);
        visit.map_or(Face::of(State::Open), |choice| labelled(State::OnRoute, choice.slot + 1))
    }

    fn legend(&self) -> &'static [(State, &'static str)] {
        &[(State::OnRoute, "the tour")]
    }
}
