//! The estimate h: the cost to the nearest goal if there were no walls and no expensive cells.

use std::sync::{Arc, OnceLock};

use crate::maze::{Cell, Coord, Cost, Direction, Maze};

/// With more goals than this, a table of every cell's h is quicker than trying each goal.
const FEW_GOALS: usize = 16;

#[derive(Clone)]
pub(super) struct Heuristic {
    maze: Maze,
    goals: Arc<[Coord]>,
    diagonals: bool,
    /// Filled when first needed, and shared between clones.
    table: Arc<OnceLock<Vec<Cost>>>,
}

impl Heuristic {
    pub fn new(maze: &Maze) -> Self {
        Self {
            maze: maze.clone(),
            goals: maze.goal_cells().iter().map(|&goal| maze.coord(goal)).collect(),
            diagonals: maze.order().has_diagonals(),
            table: Arc::default(),
        }
    }

    #[inline(always)]
    pub fn estimate(&self, cell: Cell) -> Cost {
        if self.goals.len() > FEW_GOALS {
            return self.table.get_or_init(|| self.sweep())[cell.index()];
        }
        let here = self.maze.coord(cell);
        let costs = self.goals.iter().map(|&goal| Cost::between(here, goal, self.diagonals));
        costs.min().unwrap_or(Cost::ZERO)
    }

    /// Works out h for every cell (a distance transform). Without walls, the moves of a path can be
    /// made in any order, so one sweep down and one sweep up find every lowest cost.
    fn sweep(&self) -> Vec<Cost> {
        use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
        let grid = self.maze.grid();
        let far = Cost::between(Coord::new(0, 0), Coord::new(grid.rows(), grid.cols()), false);
        let mut table = vec![far; grid.index_limit()];
        for goal in self.maze.goal_cells() {
            table[goal.index()] = Cost::ZERO;
        }
        let mut relax = |coord: Coord, behind: [Direction; 4]| {
            let Some(cell) = grid.cell(coord) else { return };
            for direction in behind.into_iter().take(if self.diagonals { 4 } else { 2 }) {
                if let Some(neighbour) = coord.step(direction).and_then(|next| grid.cell(next)) {
                    let through = table[neighbour.index()] + Cost::of_move(direction, 1);
                    table[cell.index()] = table[cell.index()].min(through);
                }
            }
        };
        grid.coords().for_each(|coord| relax(coord, [West, North, NorthWest, NorthEast]));
        grid.coords().rev().for_each(|coord| relax(coord, [East, South, SouthEast, SouthWest]));
        table
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::{Goal, Grid, Order};

    proptest! {
        #![proptest_config(mazestep_testing::seeded(64))]

        #[test]
        fn the_table_equals_the_nearest_goal(
            goals in prop::collection::vec((0..13_usize, 0..17_usize), 1..6),
            diagonals: bool,
        ) {
            let goal = Goal::any_of(goals.into_iter().map(|(row, col)| Coord::new(row, col)));
            let order = if diagonals { Order::CLOCKWISE.with_diagonals() } else { Order::CLOCKWISE };
            let maze = Maze::new(Grid::open(13, 17)?, Coord::new(0, 0), goal)?.with_order(order);
            let heuristic = Heuristic::new(&maze);
            let table = heuristic.sweep();
            for cell in maze.grid().coords().filter_map(|coord| maze.grid().cell(coord)) {
                prop_assert_eq!(table[cell.index()], heuristic.estimate(cell));
            }
        }
    }
}
