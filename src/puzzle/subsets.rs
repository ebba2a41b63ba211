//! List every subset: take each item, or skip it.

use super::rules::Puzzle;

pub(crate) const TAKE: usize = 0;
pub(super) const SKIP: usize = 1;

/// A slot is an item. Nothing is ever refused, so there is nothing to remember.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Subsets {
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
