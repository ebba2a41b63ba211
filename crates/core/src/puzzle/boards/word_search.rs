//! A grid of letters, with the word's path through it.

use super::shown::{Refusal, Shown, labelled};
use crate::board::{Extent, Face, Links, State};
use crate::maze::Coord;
use crate::puzzle::Choice;
use crate::puzzle::word_search::WordSearch;

impl Shown for WordSearch {
    fn extent(&self) -> Extent {
        self.size.into()
    }

    fn task(&self) -> String {
        let word = String::from_iter(&self.word);
        format!(
            "Trace {word} from any cell, going north, east, south or west, and using no cell twice."
        )
    }

    fn slot_name(&self, slot: usize) -> String {
        format!("letter {}", self.word[slot])
    }

    fn candidate_name(&self, choice: Choice) -> String {
        self.square(choice).bracketed()
    }

    fn square(&self, choice: Choice) -> Coord {
        self.coord(choice.candidate)
    }

    fn piece(&self, _choice: Choice) -> Option<String> {
        None
    }

    fn refusal(&self, _made: &[Choice], choice: Choice) -> Refusal {
        let wanted = self.word[choice.slot];
        let why = if self.letters[choice.candidate] == wanted {
            "on the path already".to_owned()
        } else {
            format!("not {wanted}")
        };
        Refusal { why, square: self.offer(choice) }
    }

    fn face(&self, made: &[Choice], at: Coord) -> Face {
        let letter = self.letters[at.row * self.size.cols + at.col];
        let Some(index) = made.iter().position(|&choice| self.square(choice) == at) else {
            return labelled(State::Open, letter);
        };
        let towards = |other: usize| at.direction_to(self.square(*made.get(other)?));
        Face { links: Links::along(index, towards), ..labelled(State::OnRoute, letter) }
    }

    fn caption(&self, made: &[Choice]) -> Option<String> {
        let found = String::from_iter(&self.word[..made.len()]);
        Some(format!(
            "{found}{} of {}",
            "_".repeat(self.word.len() - made.len()),
            String::from_iter(&self.word)
        ))
    }

    fn legend(&self) -> &'static [(State, &'static str)] {
        &[(State::OnRoute, "the path")]
    }
}
