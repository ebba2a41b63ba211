//! Makes a maze unsolvable by closing the passages that lead to the goal, about halfway there.

use crate::maze::{Maze, MazeError, Moves, Order};
use crate::search::Distances;

pub fn without_path(maze: &Maze) -> Result<Maze, MazeError> {
    let any_way = maze.clone().with_order(Order::CLOCKWISE);
    let distance = Distances::of(&any_way);
    let moves = Moves::new(&any_way);
    let mut grid = maze.grid().clone();
    let mut to_try = maze.goal_cells().to_vec();
    let length = to_try.iter().filter_map(|&goal| distance.to(goal)).min().unwrap_or(0);
    // An even distance from the entrance is a passage, and an odd one is a room.
    let cut = (length / 4 * 2).max(2);
    if length <= cut {
        return Ok(maze.clone());
    }
    let mut seen = vec![false; grid.index_limit()];
    while let Some(cell) = to_try.pop() {
        for next in moves.neighbours(cell) {
            if distance.to(next) == Some(cut) {
                grid.set_wall(maze.coord(next));
            } else if !std::mem::replace(&mut seen[next.index()], true) {
                to_try.push(next);
            }
        }
    }
    Ok(Maze::new(grid, maze.start(), maze.goal().clone())?.with_order(maze.order()))
}

#[cfg(test)]
mod tests {
    use mazestep_testing::seeded;
    use proptest::prelude::*;

    use super::*;
    use crate::generate::{Kind, Recipe};
    use crate::search::ShortestPaths;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_sealed_maze_has_no_path(kind in prop::sample::select(Kind::ALL), rows in 7..20usize, cols in 7..20usize, loops in 0..100u8, seed: u64) {
            let maze = Recipe::new(kind, rows, cols).with_loops(loops).make(seed).unwrap();
            prop_assume!(kind != Kind::Scatter && ShortestPaths::new(&maze).moves() > Some(2));
            prop_assert_eq!(ShortestPaths::new(&without_path(&maze).unwrap().with_order(Order::CLOCKWISE)).moves(), None);
        }
    }
}
