//! List every roll of some dice, or only the rolls that add up to a total.

use super::backtracker::Choice;
use super::described::{Constant, Described, Form};
use super::items;
use super::rules::{Puzzle, Strategy};

/// A slot is a die, and a candidate is the number that it shows.
#[derive(Clone, Debug)]
pub struct Dice {
    pub count: usize,
    pub total: Option<usize>,
    /// The sum of the dice chosen so far.
    sum: usize,
}

impl Puzzle for Dice {
    fn slots(&self) -> usize {
        self.count
    }

    fn candidates(&self, _die: usize) -> impl Iterator<Item = usize> {
        1..=6
    }

    fn allowed(&self, die: usize) -> impl Iterator<Item = usize> {
        // Each die after this one adds at least 1, and at most 6.
        let left = self.count - die - 1;
        self.candidates(die).filter(move |face| {
            let sum = self.sum + face;
            self.total.is_none_or(|total| sum + left <= total && total <= sum + 6 * left)
        })
    }

    fn choose(&mut self, _die: usize, face: usize) {
        self.sum += face;
    }

    fn unchoose(&mut self, _die: usize, face: usize) {
        self.sum -= face;
    }
}

impl Described for Dice {
    fn parse(details: &str) -> Result<Self, String> {
        let number = |text: &str| {
            text.trim()
                .parse::<u16>()
                .map(usize::from)
                .map_err(|_| format!("`{text}` is not a small whole number"))
        };
        let (count, total) = match details.split_once('=') {
            Some((count, total)) => (number(count)?, Some(number(total)?)),
            None => (number(details)?, None),
        };
        if total == Some(0) {
            return Err("the total must be 1 or more".to_owned());
        }
        items::within_limit(count, "dice").map(|()| Self { count, total, sum: 0 })
    }

    fn details(&self) -> String {
        self.total.map_or(self.count.to_string(), |total| format!("{}={total}", self.count))
    }

    fn resized(&self, is_larger: bool) -> Option<String> {
        Some(
            Self { count: if is_larger { self.count + 1 } else { self.count - 1 }, ..*self }
                .details(),
        )
    }

    fn choice(&self, choice: Choice) -> String {
        choice.candidate.to_string()
    }

    fn candidate_limit(&self) -> usize {
        7
    }

    fn strategies(&self) -> &'static [Strategy] {
        if self.total.is_some() { &[Strategy::Brute, Strategy::Plain] } else { &[Strategy::Plain] }
    }

    fn lists_all(&self) -> bool {
        true
    }

    fn form(&self) -> Form {
        Form::Sequence((1..=6).map(|face| face.to_string()).collect())
    }

    fn broken_rule(&self) -> &'static str {
        "leaves no way to make the total"
    }

    fn constants(&self) -> Vec<(&'static str, Constant)> {
        let total = self.total.map(|total| ("TOTAL", Constant::Int(total)));
        [("DICE", Constant::Int(self.count))].into_iter().chain(total).collect()
    }
}
