//! List every subset: take each item, or skip it.

use super::backtracker::Choice;
use super::described::{Constant, Described, Form};
use super::items;
use super::rules::Puzzle;

pub const TAKE: usize = 0;
pub const SKIP: usize = 1;

pub fn verb(candidate: usize) -> &'static str {
    if candidate == TAKE { "take" } else { "skip" }
}

/// The items that these choices take.
pub fn taken<'i, T>(choices: &[Choice], items: &'i [T]) -> impl Iterator<Item = &'i T> {
    choices.iter().filter(|choice| choice.candidate == TAKE).map(|choice| &items[choice.slot])
}

/// A slot is an item. Nothing is ever refused, so there is nothing to remember.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subsets {
    pub items: Vec<String>,
}

impl Puzzle for Subsets {
    fn slots(&self) -> usize {
        self.items.len()
    }

    fn candidates(&self, _item: usize) -> impl Iterator<Item = usize> {
        [TAKE, SKIP].into_iter()
    }

    fn allowed(&self, item: usize) -> impl Iterator<Item = usize> {
        self.candidates(item)
    }

    fn choose(&mut self, _item: usize, _candidate: usize) {}

    fn unchoose(&mut self, _item: usize, _candidate: usize) {}
}

impl Described for Subsets {
    fn parse(details: &str) -> Result<Self, String> {
        Ok(Self { items: items::parse(details)? })
    }

    fn details(&self) -> String {
        items::typed(&self.items)
    }

    fn resized(&self, is_larger: bool) -> Option<String> {
        items::resized(&self.items, is_larger)
    }

    fn lists_all(&self) -> bool {
        true
    }

    fn constants(&self) -> Vec<(&'static str, Constant)> {
        vec![("ITEMS", Constant::Texts(self.items.clone()))]
    }

    fn choice(&self, choice: Choice) -> String {
        format!("{} {}", verb(choice.candidate), self.items[choice.slot])
    }

    fn candidate_limit(&self) -> usize {
        2
    }

    fn form(&self) -> Form {
        Form::Set(self.items.clone())
    }

    fn broken_rule(&self) -> &'static str {
        "it takes what is not there"
    }
}
