//! Which rooms or cells are connected, while more and more of them are joined.

/// Following the leaders from any two that are connected ends at the same one.
pub(crate) struct Pieces {
    leaders: Vec<u32>,
}

impl Pieces {
    /// Each is a piece of its own at first.
    pub fn new(count: usize) -> Self {
        Self { leaders: (0..count as u32).collect() }
    }

    /// The one that stands for its whole piece.
    pub fn leader(&mut self, mut index: usize) -> usize {
        while self.leaders[index] as usize != index {
            self.leaders[index] = self.leaders[self.leaders[index] as usize];
            index = self.leaders[index] as usize;
        }
        index
    }

    /// Gives false if the two were connected already.
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let (first, second) = (self.leader(one), self.leader(other));
        self.leaders[first] = second as u32;
        first != second
    }
}
