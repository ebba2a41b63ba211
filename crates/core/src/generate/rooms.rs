//! A grid of rooms at odd coordinates. At first, there is a wall between every two neighbours.

use super::dice::Dice;
use crate::maze::{Coord, Goal, Grid, Maze, MazeError};

/// Rooms are numbered in reading order.
pub(super) struct Rooms {
    pub grid: Grid,
    pub rows: usize,
    pub cols: usize,
}

pub(super) const ENTRANCE: Coord = Coord { row: 1, col: 0 };

impl Rooms {
    pub fn new(rows: usize, cols: usize) -> Result<Self, MazeError> {
        let mut rooms =
            Self { grid: Grid::filled(rows, cols, 0)?, rows: (rows - 1) / 2, cols: (cols - 1) / 2 };
        for room in 0..rooms.count() {
            rooms.open(rooms.coord(room));
        }
        rooms.open(ENTRANCE);
        Ok(rooms)
    }

    pub fn count(&self) -> usize {
        self.rows * self.cols
    }

    pub fn coord(&self, room: usize) -> Coord {
        Coord::new(room / self.cols * 2 + 1, room % self.cols * 2 + 1)
    }

    pub fn open(&mut self, coord: Coord) {
        self.grid.set(coord, 1);
    }

    /// Opens the wall between two neighbours.
    pub fn join(&mut self, one: usize, other: usize) {
        let one = self.coord(one);
        let other = self.coord(other);
        self.open(Coord::new(one.row.midpoint(other.row), one.col.midpoint(other.col)));
    }

    pub fn neighbours(&self, room: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let (row, col) = (room / self.cols, room % self.cols);
        let north = (row > 0).then(|| room - self.cols);
        let east = (col + 1 < self.cols).then_some(room + 1);
        let south = (row + 1 < self.rows).then_some(room + self.cols);
        let west = (col > 0).then(|| room - 1);
        [north, east, south, west].into_iter().flatten()
    }

    pub fn open_loops(&mut self, percent: u8, dice: &mut Dice) {
        if percent == 0 {
            return;
        }
        for room in 0..self.count() {
            for later in self.neighbours(room).filter(|&next| next > room) {
                if dice.chance(percent) {
                    self.join(room, later);
                }
            }
        }
    }

    /// Opens the exit east of the last room. Every format can then show the start and the goal.
    pub fn with_two_gaps(mut self) -> Result<Maze, MazeError> {
        let last = self.coord(self.count() - 1);
        for col in last.col..self.grid.cols() {
            self.open(Coord::new(last.row, col));
        }
        let exit = Coord::new(last.row, self.grid.cols() - 1);
        Maze::new(self.grid, ENTRANCE, Goal::at(exit))
    }
}
