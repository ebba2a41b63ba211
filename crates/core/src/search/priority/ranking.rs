//! A priority queue that gives back its lowest entry first.
//!
//! In a maze search, most new entries are among the lowest or the highest in the queue. They are
//! cheap to add near the ends of a sorted list, `line`. The other entries are set aside, and move
//! into a heap only when one of them must come out next. Often the search ends before that.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

#[derive(Clone)]
pub(super) struct Ranking<T> {
    /// These entries are sorted, with the lowest first.
    line: VecDeque<T>,
    heap: BinaryHeap<Reverse<T>>,
    /// These entries are not sorted, except that the lowest is first.
    aside: Vec<T>,
}

impl<T: Ord + Copy> Ranking<T> {
    pub fn new() -> Self {
        Self { line: VecDeque::new(), heap: BinaryHeap::new(), aside: Vec::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, entry: T) {
        if self.line.back().is_none_or(|last| *last <= entry) {
            self.line.push_back(entry);
        } else if entry <= self.line[0] {
            self.line.push_front(entry);
        } else if entry <= self.line[1] {
            let first = std::mem::replace(&mut self.line[0], entry);
            self.line.push_front(first);
        } else {
            let last = self.aside.len();
            self.aside.push(entry);
            if entry < self.aside[0] {
                self.aside.swap(0, last);
            }
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        let top = self.heap.peek().map(|Reverse(top)| top);
        let is_due = |entry: &T| self.line.front().is_none_or(|first| entry < first);
        if self
            .aside
            .first()
            .is_some_and(|lowest| is_due(lowest) && top.is_none_or(|top| lowest < top))
        {
            self.heap.extend(self.aside.drain(..).map(Reverse));
        } else if !top.is_some_and(is_due) {
            return self.line.pop_front();
        }
        self.heap.pop().map(|Reverse(entry)| entry)
    }

    pub fn len(&self) -> usize {
        self.line.len() + self.heap.len() + self.aside.len()
    }

    /// The `count` lowest entries, in order.
    pub fn lowest(&self, count: usize) -> Vec<&T> {
        let mut lowest: BinaryHeap<&T> = self.line.iter().take(count).collect();
        let is_among = |lowest: &BinaryHeap<&T>, entry: &T| {
            lowest.len() < count || lowest.peek().is_some_and(|&highest| entry < highest)
        };
        let offer = |lowest: &mut BinaryHeap<_>, entry| {
            if is_among(lowest, entry) {
                lowest.push(entry);
                if lowest.len() > count {
                    lowest.pop();
                }
            }
        };
        self.heap.iter().for_each(|Reverse(entry)| offer(&mut lowest, entry));
        // In a long search most entries are in `aside`, but they are rarely among the lowest.
        if self.aside.first().is_some_and(|first| is_among(&lowest, first)) {
            self.aside.iter().for_each(|entry| offer(&mut lowest, entry));
        }
        lowest.into_sorted_vec()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
            #![proptest_config(mazestep_testing::seeded(200))]

            #[test]
            fn it_behaves_as_a_sorted_list(operations: Vec<Option<u8>>) {
    let mut ranking = Ranking::new();
    let mut sorted = Vec::new();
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
