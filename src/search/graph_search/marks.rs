use crate::maze::{Cell, Direction, Maze};

/// A byte per cell. Before its visit: how often it was pushed, which is once per neighbour at
/// most. After: `VISITED` and the direction it was entered by, from which paths are read back.
#[derive(Clone)]
pub(super) struct Marks(Vec<u8>);

const VISITED: u8 = 0x80;
/// Walls are marked from the start, so that one look at a neighbour is enough.
const WALL: u8 = 0x40;

impl Marks {
    pub fn new(maze: &Maze) -> Self {
        Self(maze.grid().costs().map(|cost| if cost == 0 { WALL } else { 0 }).collect())
    }

    /// Open, and never pushed.
    #[inline]
    pub fn is_unseen(&self, cell: Cell) -> bool {
        self.0[cell.index()] == 0
    }

    #[inline]
    pub fn is_waiting(&self, cell: Cell) -> bool {
        (1..WALL).contains(&self.0[cell.index()])
    }

    #[inline]
    pub fn is_visited(&self, cell: Cell) -> bool {
        self.0[cell.index()] & VISITED != 0
    }

    #[inline]
    pub fn count_push(&mut self, unvisited: Cell) {
        self.0[unvisited.index()] += 1;
    }

    pub fn pushes(&self, unvisited: Cell) -> u8 {
        self.0[unvisited.index()]
    }

    #[inline]
    pub fn visit(&mut self, cell: Cell, via: Direction) {
        self.0[cell.index()] = VISITED | via as u8;
    }

    #[inline]
    pub fn entered_by(&self, visited: Cell) -> Direction {
        Direction::ALL[usize::from(self.0[visited.index()] % 8)]
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }
}
