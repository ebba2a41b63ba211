//! Whether a path is legal, and whether it is the one asked for.

use std::borrow::Cow;

use mazestep_core::maze::{Cell, Goal, Moves, Obstacle, Order};
use mazestep_core::search::ShortestPaths;
use mazestep_core::words::counted;
use mazestep_formats::course;

use crate::mistake::MistakeKind;
use crate::read::Spot;
use crate::{Assignment, Demand};

/// The first thing wrong with a path.
pub(super) struct PathMistake {
    /// The cells before this index are right.
    pub index: usize,
    pub kind: MistakeKind,
    pub what: String,
    pub look_at: String,
}

impl PathMistake {
    fn new(index: usize, kind: MistakeKind, what: String, look_at: &str) -> Self {
        Self { index, kind, what, look_at: look_at.to_owned() }
    }
}

/// On a circuit, a printed trace may leave out the `1` or include the `2`.
pub(super) fn with_usual_ends<'s>(
    assignment: &Assignment,
    mut printed: &'s [Spot],
) -> Cow<'s, [Spot]> {
    let maze = assignment.maze();
    if let Goal::Beside(target) = *maze.goal() {
        if printed.len() > 1 {
            printed = printed.strip_suffix(&[target.into()]).unwrap_or(printed);
        }
        if printed[0].coord().is_some_and(|first| maze.start().direction_to(first).is_some()) {
            return [&[maze.start().into()], printed].concat().into();
        }
    }
    printed.into()
}

fn shared_cells(assignment: &Assignment, right: &[Cell], spots: &[Spot]) -> usize {
    let shared = |&(&cell, &spot): &(&Cell, &Spot)| spot == assignment.maze().coord(cell).into();
    right.iter().zip(spots).take_while(shared).count()
}

/// The right path that agrees with the student's path for longest, and its order of neighbours. The
/// path is empty if the maze has none.
pub(super) fn nearest_right_path(assignment: &Assignment, spots: &[Spot]) -> (Order, Vec<Cell>) {
    let order = assignment.maze().order();
    if assignment.demand == Demand::Shortest {
        return (order, ShortestPaths::new(assignment.maze()).list().next().unwrap_or_default());
    }
    let mut nearest = (order, Vec::new());
    let mut best_likeness = None;
    for order in assignment.orders() {
        let path = assignment.own_path(order).unwrap_or_default();
        let likeness = (shared_cells(assignment, &path, spots), path.len() == spots.len());
        if Some(likeness) > best_likeness {
            nearest = (order, path);
            best_likeness = Some(likeness);
        }
        if likeness == (spots.len(), true) {
            break;
        }
    }
    nearest
}

pub(super) fn judge(assignment: &Assignment, spots: &[Spot]) -> Result<(), PathMistake> {
    let path = legal(assignment, spots)?;
    let shortest = match assignment.demand {
        Demand::Legal => return Ok(()),
        Demand::Shortest => ShortestPaths::new(assignment.maze()),
        Demand::Own if !assignment.plan.about().finds_all => {
            return is_own(assignment, &path, spots);
        }
        Demand::Own => ShortestPaths::as_found_by(assignment.maze(), assignment.plan.algorithm()),
    };
    match shortest.moves() {
        Some(best) if best < path.len() - 1 => {
            let what = format!(
                "the path is legal but too long: it has {}, and the shortest has {best}.",
                counted(path.len() - 1, "move")
            );
            Err(PathMistake::new(
                0,
                MistakeKind::TooLong,
                what,
                "The first path that a stack finds may not be the shortest. Use a queue to find the shortest path first.",
            ))
        }
        _ => Ok(()),
    }
}

fn is_own(assignment: &Assignment, path: &[Cell], spots: &[Spot]) -> Result<(), PathMistake> {
    let (order, right) = nearest_right_path(assignment, spots);
    let index = shared_cells(assignment, &right, spots);
    let plan = assignment.plan;
    let maze = assignment.maze();
    let way = |path: &[Cell]| {
        maze.direction(*path.get(index.checked_sub(1)?)?, *path.get(index)?).map(|way| way.name())
    };
    let at = spots[index.saturating_sub(1)];
    let kind = match (way(path), way(&right)) {
        (None, _) => MistakeKind::StopsShort,
        (_, None) => MistakeKind::PastGoal,
        _ => MistakeKind::Order,
    };
    let what = match (way(path), way(&right)) {
        _ if path == right => return Ok(()),
        (None, Some(expected)) => format!(
            "the path stops short at {at}: {plan} goes on {expected} before it looks outside."
        ),
        (Some(theirs), Some(expected)) => format!(
            "the path is legal, but not the one that {plan} finds: at {at} it goes {theirs}, and {expected} was expected."
        ),
        _ => format!("the path goes on past {at}, where {plan} has found its way out."),
    };
    Err(PathMistake::new(
        index,
        kind,
        what,
        &format!(
            "Look at the order in which you try the neighbours of {at}: it should be {order}."
        ),
    ))
}

/// Returns the path's cells if the path is legal, or else its first mistake.
pub(super) fn legal(assignment: &Assignment, spots: &[Spot]) -> Result<Vec<Cell>, PathMistake> {
    let maze = assignment.maze();
    let start = Spot::from(maze.start());
    if spots[0] != start {
        let what = format!("the path starts at {}, but the start is {start}.", spots[0]);
        return Err(PathMistake::new(
            0,
            MistakeKind::WrongStart,
            what,
            "Print the start first, as its row and then its column, counted from 0.",
        ));
    }
    let moves = Moves::new(maze);
    let mut path = vec![maze.start_cell()];
    let mut seen = vec![false; maze.grid().index_limit()];
    seen[maze.start_cell().index()] = true;
    for (index, pair) in spots.windows(2).enumerate().map(|(index, pair)| (index + 1, pair)) {
        let from = pair[0];
        let to = pair[1];
        let last = path[index - 1];
        let fail = |kind: MistakeKind, what: String, look_at: &str| {
            Err(PathMistake::new(index, kind, what, look_at))
        };
        if maze.is_goal(last) && *maze.goal() != Goal::Border {
            return fail(
                MistakeKind::PastGoal,
                format!("the path goes on past the goal at {from}."),
                "Test each cell for the goal as soon as you reach it.",
            );
        }
        let Some((coord, cell)) =
            to.coord().and_then(|coord| Some((coord, maze.grid().cell(coord)?)))
        else {
            return fail(
                MistakeKind::Outside,
                format!("{to} is outside the maze."),
                "Check the bounds before you move. A path holds only cells inside the grid.",
            );
        };
        if from == to {
            return fail(
                MistakeKind::Revisit,
                format!("{to} is printed twice in a row."),
                "Look for a cell that is pushed or printed twice.",
            );
        }
        let Some(direction) = maze
            .coord(last)
            .direction_to(coord)
            .filter(|way| !way.is_diagonal() || maze.order().has_diagonals())
        else {
            return fail(
                MistakeKind::Jump,
                format!("a jump from {from} to {to}: they are not neighbours."),
                "Look for a cell that is popped too early, or never pushed.",
            );
        };
        match moves
            .around(last)
            .find(|step| step.direction == direction)
            .map(|step| moves.obstacle(step))
        {
            None => {
                return fail(
                    MistakeKind::ForbiddenMove,
                    format!("the move {} from {from} is not allowed.", direction.name()),
                    &format!("The allowed moves are {}.", maze.order()),
                );
            }
            Some(Some(Obstacle::Corner)) => {
                return fail(
                    MistakeKind::ForbiddenMove,
                    format!("the move from {from} to {to} cuts a corner."),
                    "A diagonal move needs both cells beside it to be open.",
                );
            }
            Some(Some(_)) => {
                let what = format!(
                    "the path goes through a wall: {to} is {}.",
                    course::of(assignment.document.format()).wall_words[0]
                );
                return fail(
                    MistakeKind::ThroughWall,
                    what,
                    "Look at your test for an open cell, and at which index is the row.",
                );
            }
            Some(None) if std::mem::replace(&mut seen[cell.index()], true) => {
                return fail(
                    MistakeKind::Revisit,
                    format!("the path comes back to {to}."),
                    "Mark each cell as visited, and never push a marked cell.",
                );
            }
            Some(None) => path.push(cell),
        }
    }
    if path.last().is_some_and(|&last| maze.is_goal(last)) {
        return Ok(path);
    }
    let what = format!(
        "the path stops short at {}, which is not {}.",
        spots[spots.len() - 1],
        if *maze.goal() == Goal::Border { "a way out" } else { "a goal" }
    );
    Err(PathMistake::new(
        spots.len(),
        MistakeKind::StopsShort,
        what,
        "Look at your test for the end, and at whether the last cell is printed.",
    ))
}
