//! What the editor can do to a cell.

use mazestep_core::maze::{Coord, Goal, Grid, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Brush {
    Cost(u8),
    Start,
    Goal,
    ExtraGoal,
    /// Moves the goal that was at this cell. The maze may have other goals too.
    MovedGoal(Coord),
}

/// Applies the brush to each cell that allows it. Also returns why a cell refused, if one did.
pub(super) fn painted(maze: &Maze, brush: Brush, coords: &[Coord]) -> (Maze, Option<&'static str>) {
    let mut grid = maze.grid().clone();
    let mut start = maze.start();
    let mut goal = maze.goal().clone();
    let mut refusal = None;
    for &coord in coords {
        refusal = paint_cell(&mut grid, &mut start, &mut goal, brush, coord).err().or(refusal);
    }
    match Maze::new(grid, start, goal) {
        Ok(edited) => (edited.with_order(maze.order()), refusal),
        Err(_) => (maze.clone(), Some("That would leave no valid maze.")),
    }
}

fn paint_cell(
    grid: &mut Grid,
    start: &mut Coord,
    goal: &mut Goal,
    brush: Brush,
    coord: Coord,
) -> Result<(), &'static str> {
    let is_goal = match goal {
        Goal::Cells(goals) => goals.binary_search(&coord).is_ok(),
        Goal::Beside(target) => *target == coord,
        Goal::Border => false,
    };
    match (brush, &*goal) {
        (Brush::Start, _) if coord == *start => {}
        _ if coord == *start => {
            return Err("The start is here. Move it first: press S on another cell.");
        }
        (Brush::Cost(_) | Brush::Start, _) if is_goal => {
            return Err("A goal is here. Move it first: press G on another cell.");
        }
        (Brush::Cost(cost), _) => grid.set(coord, cost),
        (Brush::Start, _) => *start = coord,
        (Brush::Goal | Brush::ExtraGoal | Brush::MovedGoal(_), Goal::Beside(target)) => {
            grid.set(*target, 1);
            *goal = Goal::Beside(coord);
        }
        (Brush::MovedGoal(from), Goal::Cells(goals)) => {
            *goal = Goal::any_of(goals.iter().map(|&each| if each == from { coord } else { each }));
        }
        (Brush::ExtraGoal, Goal::Cells(goals)) if goals[..] == [coord] => {
            return Err("A maze needs at least one goal.");
        }
        (Brush::ExtraGoal, Goal::Cells(goals)) => {
            *goal = Goal::any_of(
                goals
                    .iter()
                    .copied()
                    .filter(|&other| other != coord)
                    .chain((!is_goal).then_some(coord)),
            );
        }
        (Brush::Goal | Brush::ExtraGoal | Brush::MovedGoal(_), _) => *goal = Goal::at(coord),
    }
    if !matches!(brush, Brush::Cost(_)) {
        grid.set(coord, 1);
    }
    Ok(())
}
