//! The lowest g of each waiting cell. Space for costs is allocated only where cells are waiting.

use crate::maze::{Cell, Cost, Maze};

const PAGE: usize = u64::BITS as usize;

#[derive(Clone)]
pub(super) struct BestCosts {
    /// The index in `held` and `costs` for each group of cells. Groups with no waiting cell share
    /// index 0, which stays empty.
    places: Vec<u32>,
    /// One bit for each cell of a group. The bit is set if the cell has a cost.
    held: Vec<u64>,
    costs: Vec<[Cost; PAGE]>,
    /// The indexes that have become empty and can be reused.
    free: Vec<u32>,
}

impl BestCosts {
    pub fn new(maze: &Maze) -> Self {
        let places = vec![0; maze.grid().index_limit().div_ceil(PAGE)];
        Self { places, held: vec![0], costs: vec![[Cost::ZERO; PAGE]], free: Vec::new() }
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Option<Cost> {
        let place = self.places[cell.index() / PAGE] as usize;
        let within = cell.index() % PAGE;
        (self.held[place] >> within & 1 == 1).then(|| self.costs[place][within])
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: Cell, g: Cost) {
        let place = &mut self.places[cell.index() / PAGE];
        let within = cell.index() % PAGE;
        if *place == 0 {
            *place = self.free.pop().unwrap_or_else(|| {
                self.held.push(0);
                self.costs.push([Cost::ZERO; PAGE]);
                self.held.len() as u32 - 1
            });
        }
        self.held[*place as usize] |= 1 << within;
        self.costs[*place as usize][within] = g;
    }

    #[inline(always)]
    pub fn remove(&mut self, cell: Cell) -> Option<Cost> {
        let g = self.get(cell)?;
        let place = &mut self.places[cell.index() / PAGE];
        self.held[*place as usize] &= !(1 << (cell.index() % PAGE));
        if self.held[*place as usize] == 0 {
            self.free.push(std::mem::take(place));
        }
        Some(g)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.places[..]) + size_of_val(&self.costs[..])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;

    use super::*;
    use crate::maze::{Coord, Goal, Grid};

    proptest! {
            #![proptest_config(mazestep_testing::seeded(100))]

            #[test]
            fn it_behaves_as_a_map(changes in prop::collection::vec((0..9_usize, 0..3_usize, any::<Option<u64>>()), 0..99)) {
                let maze = Maze::new(Grid::open(9, 99)?, Coord::new(0, 0), Goal::at(Coord::new(1, 1)))?;
    let mut costs = BestCosts::new(&maze);
    let mut map = HashMap::new();
                for (row, col, g) in changes {
                    let cell = maze.grid().cell(Coord::new(row, col)).unwrap();
                    prop_assert_eq!(costs.get(cell), map.get(&cell).copied());
                    match g.map(Cost::from_bits) {
                        Some(g) => { costs.insert(cell, g); map.insert(cell, g); }
                        None => prop_assert_eq!(costs.remove(cell), map.remove(&cell)),
                    }
                }
            }
        }
}
