//! Grades circuit boards. Each board is checked alone and then counted, so the list of all shortest
//! traces is never needed.

use std::collections::{HashMap, HashSet};

use mazestep_core::maze::{Cell, Coord, Moves};
use mazestep_core::search::ShortestPaths;
use mazestep_core::words::{counted, grouped};
use mazestep_formats::course::Reporter;

use crate::mistake::MistakeKind;
use crate::read::{self, PrintedBoard};
use crate::{Assignment, Evidence, Verdict};

pub(super) fn grade(assignment: &Assignment, text: &str) -> Option<Verdict> {
    let maze = assignment.maze();
    let grid = assignment.maze().grid();
    let mut boards = read::boards(text, grid.rows(), grid.cols()).peekable();
    let first_trace = boards.peek()?.trace(grid);
    let shortest = ShortestPaths::new(maze);
    let evidence = |theirs, right: Option<Vec<Cell>>, fault| Evidence::Paths {
        theirs,
        right: right.unwrap_or_default(),
        fault,
        order: maze.order(),
    };
    let cells_of = |path: &[Cell]| {
        let mut cells = path[1..].to_vec();
        cells.sort_unstable();
        cells
    };
    if !assignment.plan.about().finds_all {
        let own = assignment.own_path(maze.order());
        let plan = assignment.plan;
        let verdict = match (flaw(assignment, &boards.next()?, None), boards.next()) {
            (Some((kind, what, look_at, _)), _) => {
                Verdict::wrong(kind, format!("the board {what}.")).and(look_at)
            }
            (None, None) if own.as_deref().map(cells_of).as_ref() == Some(&first_trace) => {
                Verdict::right(format!("the trace that {plan} finds."))
            }
            _ => Verdict::wrong(
                MistakeKind::Order,
                format!(
                    "{plan} finds exactly one trace, and the output should hold only that trace."
                ),
            ),
        };
        return Some(verdict.showing(evidence(first_trace, own, None)));
    }
    let mut seen: HashMap<Vec<Cell>, usize> = HashMap::new();
    for (index, board) in boards.enumerate() {
        let repeated = || {
            let earlier = seen.insert(board.trace(grid), index + 1)?;
            Some((
                MistakeKind::Repeated,
                format!("is repeated: it is board {earlier} again"),
                "Look for a state that is stored twice, or changed after it is stored.",
                None,
            ))
        };
        if let Some((kind, what, look_at, fault)) =
            flaw(assignment, &board, shortest.moves()).or_else(repeated)
        {
            let mut verdict =
                Verdict::wrong(kind, format!("board {} (line {}) {what}.", index + 1, board.line));
            if index > 0 {
                verdict = verdict.and(format!("Right until then: {}.", counted(index, "board")));
            }
            return Some(verdict.and(look_at).showing(evidence(
                board.trace(grid),
                shortest.list().next(),
                fault,
            )));
        }
    }
    let Some(missing) = shortest.list().find(|path| !seen.contains_key(&cells_of(path))) else {
        let length = counted(shortest.moves().unwrap_or_default(), "cell");
        return Some(Verdict::right(format!(
            "every shortest trace is there: {} of {length}.",
            counted(seen.len(), "board")
        )));
    };
    let mut drawn = Vec::new();
    Reporter::new(&assignment.document, || 0).write(&mut drawn, &missing).ok()?;
    let total = shortest.count();
    let absent = &total - seen.len();
    let mut verdict = Verdict::wrong(
        MistakeKind::Incomplete,
        format!(
            "{} of the {} shortest traces {} missing.",
            grouped(&absent),
            grouped(&total),
            if absent == 1u8.into() { "is" } else { "are" }
        ),
    )
    .and(format!(
        "What is printed is right: {}. This one is not there:",
        counted(seen.len(), "board")
    ));
    verdict.lines.extend(
        String::from_utf8_lossy(&drawn)
            .trim_end()
            .lines()
            .map(|row| format!("  {}", row.trim_end())),
    );
    let look_at =
        "Go on until the stack or queue is empty, and keep a trace that ties with the best.";
    Some(verdict.and(look_at).showing(evidence(first_trace, Some(missing), None)))
}

/// What is wrong with one board, what to look at, and the cell at fault.
fn flaw(
    assignment: &Assignment,
    board: &PrintedBoard,
    shortest: Option<usize>,
) -> Option<(MistakeKind, String, &'static str, Option<Coord>)> {
    let maze = assignment.maze();
    let grid = assignment.maze().grid();
    if board.rows.len() != grid.rows() || board.rows.iter().any(|row| row.len() != grid.cols()) {
        let what = format!(
            "is broken: it is not {} of {}",
            counted(grid.rows(), "row"),
            counted(grid.cols(), "cell")
        );
        return Some((
            MistakeKind::BrokenReport,
            what,
            "Look at the bounds of the loops that print a board.",
            None,
        ));
    }
    for coord in grid.coords() {
        let theirs = char::from(board.rows[coord.row][coord.col]);
        let original = assignment.document.symbol(coord);
        if theirs != original && (theirs, original) != ('T', 'O') {
            let what = if (theirs, original) == ('T', 'X') {
                "is broken: the trace goes through a wall"
            } else {
                "is broken: it changes the board"
            };
            return Some((
                if theirs == 'T' && original == 'X' {
                    MistakeKind::ThroughWall
                } else {
                    MistakeKind::BrokenReport
                },
                format!("{what}, with `{theirs}` for `{original}` at {}", coord.bracketed()),
                "Only an O may become a T.",
                Some(coord),
            ));
        }
    }
    let moves = Moves::new(maze);
    let mut unreached: HashSet<Cell> = board.trace(grid).into_iter().collect();
    let length = unreached.len();
    let mut reached = vec![maze.start_cell()];
    let mut index = 0;
    while let Some(&cell) = reached.get(index) {
        reached.extend(moves.neighbours(cell).filter(|next| unreached.remove(next)));
        index += 1;
    }
    if !reached.iter().any(|&cell| maze.is_goal(cell)) {
        let end = maze.coord(reached[reached.len() - 1]);
        let what = format!(
            "is broken: the trace from the 1 stops short at {}, which does not touch the 2",
            end.bracketed()
        );
        return Some((
            MistakeKind::StopsShort,
            what,
            "Each T must touch the one before it, and not at a corner.",
            Some(end),
        ));
    }
    let best = shortest.filter(|&best| best < length)?;
    let what = format!(
        "is too long: its trace has {}, and the shortest has {best}",
        counted(length, "cell")
    );
    Some((
        MistakeKind::TooLong,
        what,
        "When you find a shorter trace, throw away the ones that you have kept.",
        None,
    ))
}
