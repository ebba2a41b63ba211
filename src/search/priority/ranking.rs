//! A priority queue that gives back its lowest entry first.
//!
//! Most entries of a maze search arrive lower or higher than all that are waiting. Those go on the
//! ends of a sorted line, at no cost. Only the others need a heap.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

#[derive(Clone)]
pub(super) struct Ranking<T> {
    /// Ascending.
    line: VecDeque<T>,
    heap: BinaryHeap<Reverse<T>>,
}

impl<T: Ord + Copy> Ranking<T> {
    pub fn new() -> Self {
        Self { line: VecDeque::new(), heap: BinaryHeap::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, entry: T) {
        if self.line.back().is_none_or(|last| *last <= entry) {
            self.line.push_back(entry);
        } else if self.line.front().is_some_and(|first| entry <= *first) {
            self.line.push_front(entry);
        } else {
            self.heap.push(Reverse(entry));
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        match (self.heap.peek(), self.line.front()) {
            (Some(Reverse(top)), first) if first.is_none_or(|first| top < first) => {
                self.heap.pop().map(|Reverse(entry)| entry)
            }
            _ => self.line.pop_front(),
        }
    }

    pub fn len(&self) -> usize {
        self.line.len() + self.heap.len()
    }

    /// The `count` lowest entries, in order.
    pub fn lowest(&self, count: usize) -> Vec<&T> {
        let heaped = self.heap.iter().map(|Reverse(entry)| entry);
        let mut lowest: Vec<&T> = self.line.iter().take(count).chain(heaped).collect();
        if count < lowest.len() {
            lowest.select_nth_unstable(count);
            lowest.truncate(count);
        }
        lowest.sort_unstable();
        lowest
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn it_behaves_as_a_sorted_list(operations: Vec<Option<u8>>) {
            let (mut ranking, mut sorted) = (Ranking::new(), Vec::new());
            for operation in operations {
                match operation {
                    Some(entry) => {
                        ranking.push(entry);
                        sorted.push(entry);
                        sorted.sort_unstable();
                    }
                    None => prop_assert_eq!(ranking.pop(), (!sorted.is_empty()).then(|| sorted.remove(0))),
                }
                prop_assert_eq!(ranking.lowest(3), sorted.iter().take(3).collect::<Vec<_>>());
            }
        }
    }
}
