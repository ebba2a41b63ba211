//! List every subset: take each item, or skip it.

use super::backtracker::Choice;
use super::rules::Puzzle;

pub(crate) const TAKE: usize = 0;
pub(crate) const SKIP: usize = 1;

pub(crate) fn verb(candidate: usize) -> &'static str {
    if candidate == TAKE { "take" } else { "skip" }
}

/// The items that these choices take.
pub(crate) fn taken<'i, T>(choices: &[Choice], items: &'i [T]) -> impl Iterator<Item = &'i T> {
    choices.iter().filter(|choice| choice.candidate == TAKE).map(|choice| &items[choice.slot])
}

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
