//! Common mistakes. One is reported only if undoing it makes the answer right, or at least legal.

use std::collections::HashSet;

use mazestep_core::maze::{Cell, Coord, Direction, Maze, Moves, Order};
use mazestep_core::search::{Algorithm, EventKind, Search};
use mazestep_formats::ReadOptions;

use super::legality::{PathMistake, judge, legal, with_usual_ends};
use crate::mistake::MistakeKind;
use crate::read::{Spot, walk};
use crate::{Assignment, Demand};

/// A mistake in numbering cells.
pub(super) struct Misnaming {
    pub undo: fn(Spot) -> Spot,
    pub kind: MistakeKind,
    pub what: &'static str,
    pub look_at: &'static str,
}

pub(super) const MISNAMINGS: [Misnaming; 3] = [
    Misnaming {
        undo: |Spot(x, y)| Spot(y, x),
        kind: MistakeKind::Swapped,
        what: "rows and columns are swapped",
        look_at: "Print the row first and then the column: that is y before x.",
    },
    Misnaming {
        undo: |Spot(row, col)| Spot(row - 1, col - 1),
        kind: MistakeKind::FromOne,
        what: "rows and columns are counted from 1",
        look_at: "The top left cell is <0,0>.",
    },
    Misnaming {
        undo: |Spot(x, y)| Spot(y - 1, x - 1),
        kind: MistakeKind::Swapped,
        what: "rows and columns are swapped, and counted from 1",
        look_at: "Print the row first. The top left cell is <0,0>.",
    },
];

const REVERSED: &str =
    "Popping a stack gives the last cell first, so turn the cells around before you print them.";

/// What to do about a path that runs from the goal to the start.
fn about_reversal(assignment: &Assignment) -> String {
    let Some([start, goal]) = assignment.document.ends() else { return REVERSED.to_owned() };
    let swapped = ReadOptions {
        start: Some(goal.clone()),
        goal: Some(start.clone()),
        ..ReadOptions::default()
    };
    format!(
        "mazestep took {start} as the start. If your course goes the other way, give {}. If not, turn the cells around before you print them.",
        swapped.flags()
    )
}

pub(super) fn name(
    assignment: &Assignment,
    printed: &[Spot],
    first: &PathMistake,
) -> Option<PathMistake> {
    let spots = with_usual_ends(assignment, printed);
    if legal(assignment, &spots).is_ok() {
        return misnamed(assignment, printed, true)
            .or_else(|| other_order(assignment, &spots, first));
    }
    misnamed(assignment, printed, true)
        .or_else(|| dead_ends(assignment, &spots))
        .or_else(|| visits(assignment, &spots, first))
        .or_else(|| mislisted_moves(assignment, &spots).filter(|_| first.index < spots.len()))
        .or_else(|| misnamed(assignment, printed, false).filter(|_| first.index == 0))
}

fn misnamed(assignment: &Assignment, printed: &[Spot], must_be_right: bool) -> Option<PathMistake> {
    let passes = |spots: Vec<Spot>| {
        let spots = with_usual_ends(assignment, &spots);
        if must_be_right {
            judge(assignment, &spots).is_ok()
        } else {
            legal(assignment, &spots).is_ok()
        }
    };
    let begins = format!(
        "it begins at {}, and the start is {}",
        printed[0],
        assignment.maze().start().bracketed()
    );
    let otherwise = if must_be_right { " Otherwise it is right." } else { "" };
    let mistake = |kind: MistakeKind, what: String, look_at: String| PathMistake {
        index: 0,
        kind,
        what: what + otherwise,
        look_at,
    };
    if passes(printed.iter().rev().copied().collect()) {
        return Some(mistake(
            MistakeKind::Reversed,
            format!("the path is reversed: {begins}."),
            about_reversal(assignment),
        ));
    }
    let maze = assignment.maze();
    let goals = maze.goal_cells().iter().map(|&goal| Spot::from(maze.coord(goal)));
    let mut beside =
        goals.filter(|&goal| Direction::ALL.into_iter().any(|way| printed[0].step(way) == goal));
    if let Some(goal) =
        beside.find(|&goal| passes(printed.iter().rev().copied().chain([goal]).collect()))
    {
        return Some(mistake(
            MistakeKind::Reversed,
            format!("the path is reversed, and it leaves out the goal, {goal}."),
            format!("{REVERSED} Print the goal too."),
        ));
    }
    MISNAMINGS.iter().find_map(|slip| {
        let undone = printed.iter().copied().map(slip.undo);
        if passes(undone.clone().collect()) {
            let differs = printed.iter().zip(undone).find(|(theirs, right)| *theirs != right)?;
            Some(mistake(
                slip.kind,
                format!("{}: {} should be {}.", slip.what, differs.0, differs.1),
                slip.look_at.to_owned(),
            ))
        } else {
            let both = || {
                mistake(
                    MistakeKind::Reversed,
                    format!("the path is reversed, and {}.", slip.what),
                    format!("{REVERSED} {}", slip.look_at),
                )
            };
            passes(undone.rev().collect()).then(both)
        }
    })
}

/// Finds a list of every cell visited, or a walk that goes into dead ends and out again.
fn dead_ends(assignment: &Assignment, spots: &[Spot]) -> Option<PathMistake> {
    let maze = assignment.maze();
    let moves = Moves::new(assignment.maze());
    let cell_of = |spot: Spot| maze.grid().cell(spot.coord()?);

    let mut stack = Vec::<Cell>::new();
    let mut seen = vec![false; maze.grid().index_limit()];
    let mut first_dead_end: Option<(usize, Cell)> = None;
    for &spot in spots {
        let cell = cell_of(spot)?;
        let is_new = !seen[cell.index()];
        while let Some(&top) = stack.last()
            && top != cell
            && !(is_new && moves.neighbours(top).any(|next| next == cell))
        {
            // Leaving a cell that still has unvisited neighbours is a jump, not backtracking.
            if is_new && !moves.neighbours(top).all(|next| seen[next.index()]) {
                return None;
            }
            stack.pop();
            first_dead_end = Some(
                first_dead_end
                    .filter(|&(index, _)| index < stack.len())
                    .unwrap_or((stack.len(), top)),
            );
        }
        if stack.last() != Some(&cell) {
            stack.push(cell);
        }
        seen[cell.index()] = true;
    }
    let spot_of = |cell: Cell| Spot::from(maze.coord(cell));
    let is_legal =
        || legal(assignment, &stack.iter().copied().map(spot_of).collect::<Vec<_>>()).is_ok();
    let (index, spot) =
        first_dead_end.filter(|_| is_legal()).map(|(index, cell)| (index, spot_of(cell)))?;
    let what =
        format!("dead ends are left in: {spot} was visited, but is not on the way to the end.");
    let look_at = "Print only the path, and not every cell that was visited. Pop a cell from the path when it has no unvisited neighbours.";
    Some(PathMistake { index, kind: MistakeKind::DeadEnds, what, look_at: look_at.to_owned() })
}

/// Detects cells listed in the order of their visits: each is new, and next to an earlier one.
fn visits(assignment: &Assignment, spots: &[Spot], first: &PathMistake) -> Option<PathMistake> {
    let maze = assignment.maze();
    let moves = Moves::new(assignment.maze());
    let mut reached = HashSet::from([maze.start_cell()]);
    let mut listed = HashSet::new();
    for spot in spots {
        let cell = maze
            .grid()
            .cell(spot.coord()?)
            .filter(|cell| reached.contains(cell) && listed.insert(*cell))?;
        reached.extend(moves.neighbours(cell));
    }
    let from = spots.get(first.index.checked_sub(1)?)?;
    let to = spots.get(first.index).filter(|_| first.kind == MistakeKind::Jump)?;
    let what = format!(
        "these are the cells in the order of their visits, and not a path: {to} follows {from}, but was reached from another cell."
    );
    let look_at =
        "Keep for each cell the one that it was reached from, and follow those back from the goal.";
    Some(PathMistake {
        index: first.index,
        kind: MistakeKind::Visits,
        what,
        look_at: look_at.to_owned(),
    })
}

/// Detects mistakes in a path that is given as directions, where one error moves every later cell.
fn mislisted_moves(assignment: &Assignment, spots: &[Spot]) -> Option<PathMistake> {
    let maze = assignment.maze();
    let between = |pair: &[Spot]| {
        Direction::ALL.into_iter().find(|&direction| pair[0].step(direction) == pair[1])
    };
    let moves: Vec<Direction> = spots.windows(2).map(between).collect::<Option<_>>()?;
    let passes = |moves: Vec<Direction>| {
        // Stop at the first wall, before the whole walk is collected.
        let is_open = |spot: Spot| spot.coord().is_some_and(|coord| maze.grid().is_open(coord));
        let walked = || walk(maze, moves.iter().copied());
        walked().all(is_open) && judge(assignment, &walked().collect::<Vec<_>>()).is_ok()
    };
    let backwards = || moves.iter().rev().copied();
    let (kind, what, look_at) = if spots[0] != maze.start().into() {
        return None;
    } else if passes(backwards().collect()) {
        (MistakeKind::Reversed, "the path is reversed: its last move comes first.", REVERSED)
    } else if passes(backwards().map(|way| way.turned(4)).collect()) {
        let what = "the path is reversed: its moves lead from the goal to the start.";
        (MistakeKind::Reversed, what, &*about_reversal(assignment))
    } else if maze.order().directions().iter().any(|&first| passes([&[first], &moves[..]].concat()))
    {
        (
            MistakeKind::WrongStart,
            "the first move is missing. Otherwise the path is right.",
            "The move off the start counts too.",
        )
    } else if assignment
        .orders()
        .into_iter()
        .any(|order| every_move_tried(&maze.clone().with_order(order)) == moves)
    {
        (
            MistakeKind::DeadEnds,
            "dead ends are left in: these are all the moves that were tried.",
            "When you back up from a dead end, take its move off the path too.",
        )
    } else {
        return None;
    };
    Some(PathMistake { index: 0, kind, what: what.to_owned(), look_at: look_at.to_owned() })
}

fn every_move_tried(maze: &Maze) -> Vec<Direction> {
    let mut stack = Vec::new();
    let mut moves = Vec::new();
    for event in Search::new(maze, Algorithm::Backtrack) {
        if event.kind == EventKind::Push {
            moves.extend(stack.last().and_then(|&top| maze.direction(top, event.cell)));
            stack.push(event.cell);
        } else if event.kind == EventKind::Pop {
            stack.pop();
        }
    }
    moves
}

/// Other orders of the same moves, each with its description. Counter-clockwise orders come first.
pub(super) fn other_orders(assignment: &Assignment) -> Vec<(Order, String)> {
    let order = assignment.maze().order();
    let allowed = assignment.orders();
    let turns =
        if order.directions().len() > 2 { "counter-clockwise" } else { "in the opposite order" };
    let backwards = order.reversed().rotations().map(|order| (order, format!("{turns} ({order})")));
    let mut shuffled: Vec<Order> = order.rotations().collect();
    if let &[a, b, c, d] = order.directions() {
        let cycles = [[a, b, d, c], [a, c, b, d], [a, c, d, b], [a, d, b, c]];
        shuffled.extend(cycles.iter().flat_map(|cycle| Order::of(cycle).rotations()));
    }
    let shuffled = shuffled.into_iter().map(|order| (order, format!("in the order {order}")));
    let (clockwise, rest): (Vec<_>, Vec<_>) =
        shuffled.partition(|(other, _)| order.rotations().any(|turned| turned == *other));
    backwards.chain(clockwise).chain(rest).filter(|(order, _)| !allowed.contains(order)).collect()
}

fn other_order(
    assignment: &Assignment,
    spots: &[Spot],
    first: &PathMistake,
) -> Option<PathMistake> {
    if assignment.demand != Demand::Own
        || assignment.plan.about().finds_all
        || first.index == spots.len()
    {
        return None;
    }
    let theirs: Vec<Coord> = spots.iter().filter_map(|spot| spot.coord()).collect();
    let gives_theirs = |order: Order| {
        assignment.own_path(order).is_some_and(|path| assignment.coords(&path) == theirs)
    };
    let (_, how) = other_orders(assignment).into_iter().find(|&(order, _)| gives_theirs(order))?;
    let look_at = format!("You get this path if you try the neighbours {how}. {}", first.look_at);
    Some(PathMistake {
        index: first.index,
        kind: MistakeKind::Order,
        what: first.what.clone(),
        look_at,
    })
}
