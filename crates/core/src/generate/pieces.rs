//! Tracks which rooms or cells are connected as they are joined (a union-find structure).

/// Two items are connected if following their leaders ends at the same item.
pub struct Pieces {
    leaders: Vec<u32>,
}

impl Pieces {
    /// At first, each item is a separate piece.
    pub fn new(count: usize) -> Self {
        Self { leaders: (0..count as u32).collect() }
    }

    /// Returns the item that represents the whole piece that `index` is in.
    pub fn leader(&mut self, mut index: usize) -> usize {
        while self.leaders[index] as usize != index {
            self.leaders[index] = self.leaders[self.leaders[index] as usize];
            index = self.leaders[index] as usize;
        }
        index
    }

    /// Joins the pieces of two items. Returns false if they were already connected.
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let first = self.leader(one);
        let second = self.leader(other);
        self.leaders[first] = second as u32;
        first != second
    }
}
