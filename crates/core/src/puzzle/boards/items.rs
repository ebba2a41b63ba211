//! The puzzles whose board is a row of items.

use super::shown::{Refusal, Shown, labelled};
use crate::board::{Extent, Face, State};
use crate::maze::{Coord, Size};
use crate::puzzle::permutations::Permutations;
use crate::puzzle::subset_sum::SubsetSum;
use crate::puzzle::subsets::{Subsets, taken, verb};
use crate::puzzle::{Choice, TAKE};

const TAKEN_OR_SKIPPED: &[(State, &str)] =
    &[(State::OnRoute, "taken"), (State::Visited, "skipped")];

fn item_face(made: &[Choice], slot: usize, item: impl ToString) -> Face {
    match made.get(slot) {
        Some(&choice) => {
            let state = if choice.candidate == TAKE { State::OnRoute } else { State::Visited };
            Face { note: verb(choice.candidate).to_owned(), ..labelled(state, item) }
        }
        None => labelled(State::Open, item),
    }
}

impl Shown for Subsets {
    fn extent(&self) -> Extent {
        Size { rows: 1, cols: self.items.len() }.into()
    }

    fn task(&self) -> String {
        format!(
            "List the subsets of {{{}}}: first take each item, and then skip it.",
            self.items.join(", ")
        )
    }

    fn slot_name(&self, slot: usize) -> String {
        format!("item {}", self.items[slot])
    }

    fn candidate_name(&self, choice: Choice) -> String {
        verb(choice.candidate).to_owned()
    }

    fn square(&self, choice: Choice) -> Coord {
        Coord::new(0, choice.slot)
    }

    fn piece(&self, _choice: Choice) -> Option<String> {
        None
    }

    fn refusal(&self, _made: &[Choice], choice: Choice) -> Refusal {
        Refusal { why: "refused".to_owned(), square: self.offer(choice) }
    }

    fn face(&self, made: &[Choice], at: Coord) -> Face {
        item_face(made, at.col, &self.items[at.col])
    }

    fn caption(&self, made: &[Choice]) -> Option<String> {
        Some(format!("{{{}}}", taken(made, &self.items).cloned().collect::<Vec<_>>().join(", ")))
    }

    fn legend(&self) -> &'static [(State, &'static str)] {
        TAKEN_OR_SKIPPED
    }
}

impl Shown for SubsetSum {
    fn extent(&self) -> Extent {
        Size { rows: 1, cols: self.numbers.len() }.into()
    }

    fn task(&self) -> String {
        format!(
            "Find those of {} that add up to {}: first take each, and then skip it.",
            self.names().join(", "),
            self.target
        )
    }

    fn slot_name(&self, slot: usize) -> String {
        format!("number {}", self.numbers[slot])
    }

    fn candidate_name(&self, choice: Choice) -> String {
        verb(choice.candidate).to_owned()
    }

    fn square(&self, choice: Choice) -> Coord {
        Coord::new(0, choice.slot)
    }

    fn piece(&self, _choice: Choice) -> Option<String> {
        None
    }

    fn refusal(&self, made: &[Choice], choice: Choice) -> Refusal {
        let sum = taken(made, &self.numbers).sum::<u64>();
        let number = self.numbers[choice.slot];
        Refusal {
            why: format!("too much, as {sum} + {number} passes {}", self.target),
            square: self.offer(choice),
        }
    }

    fn hopelessness(&self, made: &[Choice]) -> String {
        let sum: u64 = taken(made, &self.numbers).sum();
        match self.numbers[made.len()..].iter().sum::<u64>() {
            0 => format!("the sum is {sum}, not {}", self.target),
            left => format!(
                "the sum is {sum}, and the {left} that is left cannot bring it to {}",
                self.target
            ),
        }
    }

    fn face(&self, made: &[Choice], at: Coord) -> Face {
        item_face(made, at.col, self.numbers[at.col])
    }

    fn caption(&self, made: &[Choice]) -> Option<String> {
        Some(format!("sum {} of {}", taken(made, &self.numbers).sum::<u64>(), self.target))
    }

    fn legend(&self) -> &'static [(State, &'static str)] {
        TAKEN_OR_SKIPPED
    }
}

/// The first row shows the positions, and the second row shows the items to choose from.
impl Shown for Permutations {
    fn extent(&self) -> Extent {
        Size { rows: 2, cols: self.items.len() }.into()
    }

    fn task(&self) -> String {
        format!(
            "List every order of {}: fill each position with an item that is not used yet.",
            self.items.join(", ")
        )
    }

    fn slot_name(&self, slot: usize) -> String {
        format!("position {slot}")
    }

    fn candidate_name(&self, choice: Choice) -> String {
        self.items[choice.candidate].clone()
    }

    fn square(&self, choice: Choice) -> Coord {
        Coord::new(0, choice.slot)
    }

    fn piece(&self, choice: Choice) -> Option<String> {
        Some(self.candidate_name(choice))
    }

    fn offer(&self, choice: Choice) -> Option<Coord> {
        Some(Coord::new(1, choice.candidate))
    }

    fn refusal(&self, _made: &[Choice], choice: Choice) -> Refusal {
        Refusal { why: "used already".to_owned(), square: self.offer(choice) }
    }

    fn face(&self, made: &[Choice], at: Coord) -> Face {
        match (at.row, made.get(at.col)) {
            (0, Some(choice)) => labelled(State::OnRoute, &self.items[choice.candidate]),
            (0, None) => Face::of(State::Open),
            _ if made.iter().any(|choice| choice.candidate == at.col) => {
                labelled(State::Visited, &self.items[at.col])
            }
            _ => labelled(State::Open, &self.items[at.col]),
        }
    }

    fn legend(&self) -> &'static [(State, &'static str)] {
        &[(State::OnRoute, "in place"), (State::Visited, "used")]
    }
}
