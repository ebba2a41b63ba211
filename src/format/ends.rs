//! Settles the start and the goal: the options first, then the file's marks, then a guess.

use super::error::Fault;
use super::reading::{Reading, Sketch};
use crate::maze::{Coord, Goal, Grid, Maze, MazeError};

pub(super) fn settle<'t>(sketch: Sketch<'t>, reading: &mut Reading<'_>) -> Result<Maze, Fault<'t>> {
    let options = reading.options;
    let unmarked = sketch.start.is_none() && sketch.goal.is_none();
    let mut start = options.start.or(sketch.start.map(|(coord, _)| coord));
    let mut goal = match (options.goal, sketch.goal) {
        (Some(coord), Some(Goal::Beside(target))) if coord == target => Some(Goal::Beside(target)),
        (Some(coord), _) => Some(Goal::at(coord)),
        (None, marked) => marked,
    };
    if let Some((mut from, mut to, why)) = unmarked.then(|| guess(&sketch.grid)).flatten() {
        if options.start == Some(to) || options.goal == Some(from) {
            std::mem::swap(&mut from, &mut to);
        }
        let note = match (start, &goal) {
            (None, None) => {
                Some(format!("no start or goal is marked: going from {from} to {to}, {why}"))
            }
            (None, Some(_)) => Some(format!("no start is marked: starting at {from}")),
            (Some(_), None) => Some(format!("no goal is marked: going to {to}")),
            (Some(_), Some(_)) => None,
        };
        reading.inferred.extend(note);
        start = start.or(Some(from));
        goal = goal.or(Some(Goal::at(to)));
    }
    let missing = |cause: &str, cure: &str| Err(Fault::new(cause).cure(cure));
    let (start, goal) = match (start, goal) {
        (Some(start), Some(goal)) => (start, goal),
        (None, Some(_)) => return missing("no start is marked", "give it with --start ROW,COL"),
        (Some(_), None) => return missing("no goal is marked", "give it with --goal ROW,COL"),
        (None, None) => {
            let cure = "give them with --start ROW,COL and --goal ROW,COL";
            return missing("no start or goal is marked, and the border does not show them", cure);
        }
    };
    Maze::new(sketch.grid, start, goal).map_err(|error| {
        let of_start = matches!(error, MazeError::StartOutside(_) | MazeError::StartBlocked(_));
        match sketch.start {
            Some((_, place)) if of_start && options.start.is_none() => {
                Fault::at(place, error.to_string())
            }
            _ => Fault::option(error.to_string()),
        }
    })
}

fn guess(grid: &Grid) -> Option<(Coord, Coord, &'static str)> {
    let mut gaps: Vec<Coord> = grid.border().filter(|&coord| grid.is_open(coord)).take(3).collect();
    gaps.sort_by_key(|&coord| (coord.row != 0 && coord.col != 0, coord));
    if let [from, to] = gaps[..] {
        return Some((from, to, "the two gaps in the border"));
    }
    let (first, last) = (Coord::new(0, 0), Coord::new(grid.rows() - 1, grid.cols() - 1));
    (grid.is_open(first) && grid.is_open(last)).then_some((first, last, "corner to corner"))
}
