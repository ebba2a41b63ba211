//! Find numbers that add up to a target: take each one, or skip it.

use super::rules::Puzzle;
use super::subsets::{SKIP, TAKE};

/// A slot is a number. All are positive, so a sum that passes the target never comes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SubsetSum {
    pub numbers: Vec<u64>,
    pub target: u64,
    /// The sum of the numbers taken, and of those still to decide.
    taken: u64,
    left: u64,
}

impl SubsetSum {
    pub fn new(numbers: Vec<u64>, target: u64) -> Self {
        Self { taken: 0, left: numbers.iter().sum(), numbers, target }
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
