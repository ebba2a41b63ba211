//! Random obstacles on an open field, to be crossed from corner to corner.

use super::Dice;
use crate::maze::{Coord, Goal, Grid, Maze, MazeError};

pub(super) fn make(
    rows: usize,
    cols: usize,
    density: u8,
    dice: &mut Dice,
) -> Result<Maze, MazeError> {
    let mut grid = Grid::open(rows, cols)?;
    let start = Coord::new(0, 0);
    let goal = Coord::new(rows - 1, cols - 1);
    for coord in grid.coords() {
        if dice.chance(density) && coord != start && coord != goal {
            grid.set_wall(coord);
        }
    }
    Maze::new(grid, start, Goal::at(goal))
}
