//! A stack and a queue behind one interface. They differ in which end `pop` takes from.

use std::collections::VecDeque;

pub(super) trait Container<T>: Clone + Default {
    /// Whether the newest entry comes out first.
    const LAST_IN_FIRST_OUT: bool;

    fn push(&mut self, entry: T);
    fn pop(&mut self) -> Option<T>;
    fn len(&self) -> usize;
    /// Returns an entry without removing it. Position 0 is the entry that comes out next.
    fn peek(&self, position: usize) -> Option<T>;
}

/// Last in, first out.
#[derive(Clone)]
pub(super) struct Stack<T>(Vec<T>);

impl<T> Default for Stack<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Container<T> for Stack<T> {
    const LAST_IN_FIRST_OUT: bool = true;

    #[inline]
    fn push(&mut self, entry: T) {
        self.0.push(entry);
    }

    #[inline]
    fn pop(&mut self) -> Option<T> {
        self.0.pop()
    }

    fn len(&self) -> usize {
        self.0.len()
    }

    fn peek(&self, position: usize) -> Option<T> {
        self.0.iter().rev().nth(position).copied()
    }
}

/// First in, first out.
#[derive(Clone)]
pub(super) struct Queue<T>(VecDeque<T>);

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T: Copy> Container<T> for Queue<T> {
    const LAST_IN_FIRST_OUT: bool = false;

    #[inline]
    fn push(&mut self, entry: T) {
        self.0.push_back(entry);
    }

    #[inline]
    fn pop(&mut self) -> Option<T> {
        self.0.pop_front()
    }

    fn len(&self) -> usize {
        self.0.len()
    }

    fn peek(&self, position: usize) -> Option<T> {
        self.0.get(position).copied()
    }
}
