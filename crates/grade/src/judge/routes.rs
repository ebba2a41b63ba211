//! Grades an answer that must hold every route from the start to a goal, each once.

use std::collections::HashMap;

use mazestep_core::maze::{Cell, Coord};
use mazestep_core::search::{Algorithm, EventKind, Search};
use mazestep_core::words::counted;

use super::{drawing, path};
use crate::mistake::MistakeKind;
use crate::read::{self, Spot};
use crate::{Assignment, Evidence, Grade, Verdict};

/// Returns `None` if no route is printed.
pub(super) fn grade(assignment: &Assignment, text: &str) -> Option<Verdict> {
    let maze = assignment.maze();
    let listed = |list: read::CellList| {
        let spots: Vec<Spot> = assignment.numbering.path(maze, &list.spots, list.are_moves);
        path::grade(assignment, &spots).at_line(list.line)
    };
    let mut verdicts: Vec<Verdict> = read::routes(text, maze).into_iter().map(listed).collect();
    if verdicts.is_empty() {
        let drawings = read::drawings(text, &assignment.document);
        verdicts.extend(
            drawings
                .filter_map(|drawn| Some(drawing::grade(assignment, &drawn)?.at_line(drawn.line))),
        );
        verdicts.reverse();
    }
    let mut printed: HashMap<Vec<Cell>, usize> = HashMap::new();
    for verdict in verdicts {
        let (Grade::Right, Some(line), Some(Evidence::Paths { theirs, .. })) =
            (verdict.grade, verdict.line, &verdict.evidence)
        else {
            return Some(Verdict { progress: printed.len() + verdict.progress, ..verdict });
        };
        if let Some(earlier) = printed.insert(theirs.clone(), line) {
            let what = format!("a route is repeated: it is at line {earlier} too.");
            return Some(Verdict::wrong(MistakeKind::Repeated, what).at_line(line));
        }
    }
    (!printed.is_empty()).then(|| unless_one_is_missing(assignment, &printed))
}

fn unless_one_is_missing(assignment: &Assignment, printed: &HashMap<Vec<Cell>, usize>) -> Verdict {
    let (mut route, count) = (Vec::new(), counted(printed.len(), "route"));
    for (step, event) in (0..).zip(Search::new(assignment.maze(), Algorithm::BacktrackAll)) {
        match event.kind {
            _ if step == assignment.max_steps => {
                return Verdict::new(
                    Grade::Unreadable,
                    "each route is legal, but --max-steps stops the reference search before it has them all.",
                );
            }
            EventKind::Push => route.push(event.cell),
            EventKind::Pop => drop(route.pop()),
            EventKind::Found if !printed.contains_key(&route) => {
                let cells: Vec<String> =
                    assignment.coords(&route).into_iter().map(Coord::bracketed).collect();
                let verdict = Verdict::wrong(
                    MistakeKind::Incomplete,
                    format!(
                        "your program prints {count}, but this one is missing: {}.",
                        cells.join(", ")
                    ),
                );
                return Verdict { progress: usize::MAX, ..verdict }
                    .and("Go on after the goal, and take the mark off a cell when you leave it.");
            }
            _ => {}
        }
    }
    Verdict::right(format!("every route is there: {count}."))
}
