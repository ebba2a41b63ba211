//! Makes a maze unsolvable by closing the passages that lead to the goal, about halfway there.

use crate::maze::{Maze, MazeError, Moves, Order};
use crate::search::distances;

pub(crate) fn seal(maze: &Maze) -> Result<Maze, MazeError> {
    let any_way = maze.clone().with_order(Order::CLOCKWISE);
    let (distance, moves) = (distances(&any_way), Moves::new(&any_way));
    let mut grid = maze.grid().clone();
    let mut to_try = maze.goal_cells().to_vec();
    let length = to_try.iter().map(|goal| distance[goal.index()]).min().unwrap_or(u32::MAX);
    // An even distance from the entrance is a passage, and an odd one is a room.
    let cut = (length / 4 * 2).max(2);
    if length == u32::MAX || length <= cut {
        return Ok(maze.clone());
    }
    let mut seen = vec![false; grid.slots()];
    while let Some(cell) = to_try.pop() {
        for next in moves.neighbours(cell) {
            if distance[next.index()] == cut {
                grid.set_wall(maze.coord(next));
            } else if !std::mem::replace(&mut seen[next.index()], true) {
                to_try.push(next);
            }
        }
    }
    Ok(Maze::new(grid, maze.start(), maze.goal().clone())?.with_order(maze.order()))
}
