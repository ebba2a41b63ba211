//! Find numbers that add up to a target: take each one, or skip it.

use super::backtracker::Choice;
use super::described::{Constant, Described, Form};
use super::items;
use super::rules::{Puzzle, Strategy};
use super::subsets::{SKIP, TAKE, verb};

const LARGEST_NUMBER: u64 = 1_000_000_000_000;

/// A slot is a number. All the numbers are positive, so a sum that is too large stays too large.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SubsetSum {
    pub numbers: Vec<u64>,
    pub target: u64,
    /// The sum of the numbers taken so far. `left` is the sum of the numbers not yet decided.
    taken: u64,
    left: u64,
}

impl SubsetSum {
    pub fn new(numbers: Vec<u64>, target: u64) -> Self {
        Self { taken: 0, left: numbers.iter().sum(), numbers, target }
    }

    pub fn names(&self) -> Vec<String> {
        self.numbers.iter().map(u64::to_string).collect()
    }
}

impl Puzzle for SubsetSum {
    fn slots(&self) -> usize {
        self.numbers.len()
    }

    fn candidates(&self, _slot: usize) -> impl Iterator<Item = usize> {
        [TAKE, SKIP].into_iter()
    }

    fn allowed(&self, slot: usize) -> impl Iterator<Item = usize> {
        let fits = self.taken + self.numbers[slot] <= self.target;
        self.candidates(slot).filter(move |&candidate| fits || candidate == SKIP)
    }

    fn choose(&mut self, slot: usize, candidate: usize) {
        self.left -= self.numbers[slot];
        if candidate == TAKE {
            self.taken += self.numbers[slot];
        }
    }

    fn unchoose(&mut self, slot: usize, candidate: usize) {
        self.left += self.numbers[slot];
        if candidate == TAKE {
            self.taken -= self.numbers[slot];
        }
    }

    fn may_succeed(&self) -> bool {
        self.taken + self.left >= self.target
    }
}

impl Described for SubsetSum {
    fn parse(text: &str) -> Result<Self, String> {
        let (numbers, target) = text.split_once('=').ok_or("the target is missing, after an =")?;
        let number = |text: &str, least: u64| {
            let number =
                text.trim().parse().ok().filter(|number| (least..=LARGEST_NUMBER).contains(number));
            number.ok_or(match text.trim() {
                "" => "a number is missing".to_owned(),
                text => format!("`{text}` is not a whole number from {least} to 10^12"),
            })
        };
        let numbers = numbers.strip_suffix(',').unwrap_or(numbers);
        let numbers =
            numbers.split(',').map(|text| number(text, 1)).collect::<Result<Vec<_>, _>>()?;
        items::within_limit(numbers.len(), "numbers")?;
        Ok(Self::new(numbers, number(target, 0)?))
    }

    fn details(&self) -> String {
        format!("{}={}", self.names().join(","), self.target)
    }

    fn resized(&self, is_larger: bool) -> Option<String> {
        let mut numbers = self.numbers.clone();
        match is_larger {
            true => numbers.push((numbers.iter().max()? + 1).min(LARGEST_NUMBER)),
            false => drop(numbers.pop()),
        }
        Some(Self::new(numbers, self.target).details())
    }

    fn choice(&self, choice: Choice) -> String {
        format!("{} {}", verb(choice.candidate), self.numbers[choice.slot])
    }

    fn candidate_limit(&self) -> usize {
        2
    }

    fn strategies(&self) -> &'static [Strategy] {
        &[Strategy::Brute, Strategy::Plain, Strategy::LookAhead]
    }

    fn form(&self) -> Form {
        Form::Sum(self.names())
    }

    fn broken_rule(&self) -> &'static str {
        "its sum passes the target"
    }

    fn constants(&self) -> Vec<(&'static str, Constant)> {
        vec![
            ("NUMBERS", Constant::Longs(self.numbers.clone())),
            ("TARGET", Constant::Long(self.target)),
        ]
    }
}
