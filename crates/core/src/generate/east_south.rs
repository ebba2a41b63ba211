//! Each room opens west or north, so east and south moves reach it in exactly one way.

use super::rooms::ENTRANCE;
use super::{Dice, Rooms};
use crate::maze::{Coord, Goal, Maze, MazeError, Order};

pub(super) fn carve(rooms: &mut Rooms, dice: &mut Dice) {
    for room in 1..rooms.count() {
        let in_first_row = room < rooms.cols;
        let in_first_col = room % rooms.cols == 0;
        let opens_west = in_first_row || (!in_first_col && dice.chance(50));
        rooms.join(room, if opens_west { room - 1 } else { room - rooms.cols });
    }
}

/// Repeats a row or column to fill an even size, and puts the goal in a room above the last row.
pub(super) fn finish(rooms: Rooms, dice: &mut Dice) -> Result<Maze, MazeError> {
    let goal = rooms.coord(dice.roll(rooms.count() - rooms.cols));
    let mut grid = rooms.grid;
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut repeat = |from: Coord, to: Coord| grid.set(to, grid.cost(from).unwrap_or(0));
    if cols.is_multiple_of(2) {
        (0..rows).for_each(|row| repeat(Coord::new(row, cols - 3), Coord::new(row, cols - 2)));
    }
    if rows.is_multiple_of(2) {
        (0..cols).for_each(|col| repeat(Coord::new(rows - 3, col), Coord::new(rows - 2, col)));
    }
    Ok(Maze::new(grid, ENTRANCE, Goal::at(goal))?.with_order(Order::EAST_SOUTH))
}
