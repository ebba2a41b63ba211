use super::{Coord, Direction, Size};

/// A cell of one grid, as a compact index. [`Maze::coord`](super::Maze::coord) gives its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

impl Cell {
    /// The cell's index in an array of [`Grid::index_limit`] elements.
    /// Indexes are in reading order.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) fn shifted(self, offset: i32) -> Self {
        Self(self.0.wrapping_add_signed(offset))
    }
}

const COST: u8 = 0x0f;
const GOAL: u8 = 0x10;
const OUTSIDE: u8 = 0x20;

/// A rectangle of walls and open cells. Entering an open cell costs from 1 to 9.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    cols: usize,
    /// A byte per cell, row by row: its cost (0 is a wall) and flags. A ring of `OUTSIDE` cells
    /// surrounds the maze, so every cell has eight neighbours and a move is one addition.
    tiles: Vec<u8>,
}

impl Grid {
    pub const MAX_CELLS: usize = MAX_CELLS;

    /// A grid with no walls, where every cell costs 1.
    ///
    /// # Errors
    /// Fails if the grid would have no cells, or more than 2³⁰.
    pub fn open(rows: usize, cols: usize) -> Result<Self, MazeError> {
        Self::filled(rows, cols, 1)
    }

    pub fn filled(rows: usize, cols: usize, cost: u8) -> Result<Self, MazeError> {
        match rows.saturating_mul(cols) {
            0 => return Err(MazeError::Empty),
            cells if cells > Self::MAX_CELLS => return Err(MazeError::TooLarge),
            _ => {}
        }
        let mut tiles = vec![OUTSIDE; (rows + 2) * (cols + 2)];
        for row in tiles.chunks_mut(cols + 2).skip(1).take(rows) {
            row[1..=cols].fill(cost);
        }
        Ok(Self { rows, cols, tiles })
    }

    /// The height in cells.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width in cells.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether the cell is in the grid and not a wall.
    pub fn is_open(&self, coord: Coord) -> bool {
        self.cost(coord).is_some()
    }

    /// What entering the cell costs; `None` for a wall or outside the grid.
    pub fn cost(&self, coord: Coord) -> Option<u8> {
        self.cell(coord).map(|cell| self.cost_at(cell)).filter(|&cost| cost > 0)
    }

    /// Makes the cell a wall. Does nothing outside the grid.
    pub fn set_wall(&mut self, coord: Coord) {
        self.set(coord, 0);
    }

    /// Sets a cost from 0 to 9, where 0 is a wall.
    #[inline]
    pub fn set(&mut self, coord: Coord, cost: u8) {
        if let Some(cell) = self.cell(coord) {
            self.tiles[cell.index()] = cost.min(9);
        }
    }

    #[inline]
    pub fn contains(&self, coord: Coord) -> bool {
        self.size().contains(coord)
    }

    #[inline]
    pub fn cell(&self, coord: Coord) -> Option<Cell> {
        let index = || (coord.row + 1) * (self.cols + 2) + coord.col + 1;
        self.contains(coord).then(|| Cell(index() as u32))
    }

    #[inline]
    pub fn coord(&self, cell: Cell) -> Coord {
        let stride = self.cols as u32 + 2;
        let (row, col) = (cell.0 / stride, cell.0 % stride);
        Coord::new(row.saturating_sub(1) as usize, col.saturating_sub(1) as usize)
    }

    /// The length of an array that every cell can index.
    pub fn index_limit(&self) -> usize {
        self.tiles.len()
    }

    pub fn size(&self) -> Size {
        Size { rows: self.rows, cols: self.cols }
    }

    /// Every coordinate, in reading order.
    pub fn coords(&self) -> impl DoubleEndedIterator<Item = Coord> + use<> {
        self.size().coords()
    }

    /// The coordinates on the edge, in reading order.
    pub fn border(&self) -> impl Iterator<Item = Coord> + use<> {
        self.size().border()
    }

    /// The cost of each cell, in the order of the indexes. A wall has cost 0.
    pub fn costs(&self) -> impl Iterator<Item = u8> {
        self.tiles.iter().map(|tile| tile & COST)
    }

    pub fn open_cells(&self) -> usize {
        self.costs().filter(|&cost| cost > 0).count()
    }

    #[inline]
    pub fn cost_at(&self, cell: Cell) -> u8 {
        self.tiles[cell.index()] & COST
    }

    #[inline]
    pub(super) fn is_goal(&self, cell: Cell) -> bool {
        self.tiles[cell.index()] & GOAL != 0
    }

    #[inline]
    pub(super) fn is_outside(&self, cell: Cell) -> bool {
        self.tiles[cell.index()] & OUTSIDE != 0
    }

    pub(super) fn offset(&self, direction: Direction) -> i32 {
        let (down, right) = direction.delta();
        (down * (self.cols as isize + 2) + right) as i32
    }

    pub(super) fn flag_goals(&mut self, goals: &[Cell]) {
        self.tiles.iter_mut().for_each(|tile| *tile &= !GOAL);
        for goal in goals {
            self.tiles[goal.index()] |= GOAL;
        }
    }
}

/// With this limit, every index fits in a `u32`,
/// even for one long row with its outer ring of cells.
pub(super) const MAX_CELLS: usize = 1 << 30;

/// Why a grid or a maze cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MazeError {
    /// The grid has no rows or no columns.
    #[error("a maze needs at least one row and one column")]
    Empty,
    /// The grid has more than 2³⁰ cells.
    #[error("a maze can have {MAX_CELLS} cells at most")]
    TooLarge,
    /// The start is not in the grid.
    #[error("the start {0} is outside the maze (rows and columns count from 0)")]
    StartOutside(Coord),
    /// The start is not open.
    #[error("the start {0} is a wall")]
    StartBlocked(Coord),
    /// A goal is not in the grid.
    #[error("the goal {0} is outside the maze (rows and columns count from 0)")]
    GoalOutside(Coord),
    /// A goal is not open.
    #[error("the goal {0} is a wall")]
    GoalBlocked(Coord),
}
