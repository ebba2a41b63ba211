//! Two ways to store one byte for each cell. `Whole` suits searches that reach most cells, and
//! `Paged` suits searches that may reach only a few.

use crate::maze::{Cell, Maze};

pub(in crate::search) trait CellBytes: Clone {
    /// Whether each wall starts with the byte passed to `new`. Every other byte starts as 0.
    const HAS_WALLS: bool;

    fn new(maze: &Maze, wall: u8) -> Self;

    fn get(&self, cell: Cell) -> u8;

    fn get_mut(&mut self, cell: Cell) -> &mut u8;

    fn bytes(&self) -> usize;
}

/// Stores every cell from the start, walls included, so one read is enough to check a neighbour.
#[derive(Clone)]
pub(in crate::search) struct Whole(Vec<u8>);

impl CellBytes for Whole {
    const HAS_WALLS: bool = true;

    fn new(maze: &Maze, wall: u8) -> Self {
        Self(maze.grid().costs().map(|cost| if cost == 0 { wall } else { 0 }).collect())
    }

    #[inline(always)]
    fn get(&self, cell: Cell) -> u8 {
        self.0[cell.index()]
    }

    #[inline(always)]
    fn get_mut(&mut self, cell: Cell) -> &mut u8 {
        &mut self.0[cell.index()]
    }

    fn bytes(&self) -> usize {
        self.0.len()
    }
}

const PAGE: usize = 64;

/// Stores cells in pages. A page is allocated when one of its cells is first written, so a search
/// that heads for its goal pays only for the cells that it touches.
#[derive(Clone)]
pub(in crate::search) struct Paged {
    /// The index in `pages` for each group of cells. Unwritten groups share page 0, which is blank.
    places: Vec<u32>,
    pages: Vec<[u8; PAGE]>,
}

impl CellBytes for Paged {
    const HAS_WALLS: bool = false;

    fn new(maze: &Maze, _wall: u8) -> Self {
        Self { places: vec![0; maze.grid().index_limit().div_ceil(PAGE)], pages: vec![[0; PAGE]] }
    }

    #[inline(always)]
    fn get(&self, cell: Cell) -> u8 {
        self.pages[self.places[cell.index() / PAGE] as usize][cell.index() % PAGE]
    }

    #[inline(always)]
    fn get_mut(&mut self, cell: Cell) -> &mut u8 {
        let place = &mut self.places[cell.index() / PAGE];
        if *place == 0 {
            *place = self.pages.len() as u32;
            self.pages.push([0; PAGE]);
        }
        &mut self.pages[*place as usize][cell.index() % PAGE]
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.places[..]) + size_of_val(&self.pages[..])
    }
}
