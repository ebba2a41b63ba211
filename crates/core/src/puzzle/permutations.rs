//! List every order of some items: fill each position with one that is not used yet.

use super::backtracker::Choice;
use super::described::{Constant, Described, Form};
use super::items;
use super::rules::Puzzle;

/// A slot is a position, and a candidate is an item's place in `items`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Permutations {
    pub items: Vec<String>,
    is_used: Vec<bool>,
}

impl Permutations {
    pub fn new(items: Vec<String>) -> Self {
        Self { is_used: vec![false; items.len()], items }
    }
}

impl Puzzle for Permutations {
    fn slots(&self) -> usize {
        self.items.len()
    }

    fn candidates(&self, _position: usize) -> impl Iterator<Item = usize> {
        0..self.items.len()
    }

    fn allowed(&self, position: usize) -> impl Iterator<Item = usize> {
        self.candidates(position).filter(|&item| !self.is_used[item])
    }

    fn choose(&mut self, _position: usize, item: usize) {
        self.is_used[item] = true;
    }

    fn unchoose(&mut self, _position: usize, item: usize) {
        self.is_used[item] = false;
    }
}

impl Described for Permutations {
    fn parse(details: &str) -> Result<Self, String> {
        items::parse(details).map(Self::new)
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
        self.items[choice.candidate].clone()
    }

    fn candidate_limit(&self) -> usize {
        self.items.len()
    }

    fn form(&self) -> Form {
        Form::Sequence(self.items.clone())
    }

    fn broken_rule(&self) -> &'static str {
        "is used twice"
    }
}
