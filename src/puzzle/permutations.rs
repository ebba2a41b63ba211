//! List every order of some items: fill each position with one that is not used yet.

use super::rules::Puzzle;

/// A slot is a position, and a candidate is an item's place in `items`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Permutations {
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
