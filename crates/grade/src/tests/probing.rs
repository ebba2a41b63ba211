//! Tests the probe on solvers with one bug each. They are the real searches with one change.

use mazestep_formats::course;

use super::*;
use crate::probe::{Case, FORMATS, Mazes, probe};

/// The number of cells in the maze that the probe found, and the kind of mistake.
fn found(
    format: Format,
    solve: impl Fn(&Document) -> String,
) -> Option<(usize, Option<MistakeKind>)> {
    let grade = |maze: &Case, _| {
        Ok::<_, ()>(task_of(assignment(&maze.document)).grade(solve(&maze.document).as_bytes()))
    };
    let failure = probe(&Mazes::Of(format), 1, grade).unwrap()?;
    let grid = failure.maze.document.maze().grid().size();
    Some((grid.rows * grid.cols, failure.verdict.kind))
}

fn right(document: &Document) -> String {
    report_of(document, course::of(document.format()).search.into())
}

#[test]
fn a_right_solver_passes_in_every_format() {
    for &format in FORMATS {
        assert_eq!(found(format, right), None, "{format}");
    }
}

#[test]
fn each_bug_is_found_on_a_small_maze() {
    let in_order = |order: &'static str| {
        move |maze: &Document| right(&maze.clone().with_order(order.parse().unwrap()))
    };
    assert_eq!(found(Format::Rock, in_order("NES")), Some((9, Some(MistakeKind::MissedPath))));
    assert!(matches!(
        found(Format::Rock, in_order("NWSE")),
        Some((..=25, Some(MistakeKind::Order)))
    ));
    let first_board =
        |maze: &Document| right(maze).split_inclusive("\n\n").next().unwrap_or_default().to_owned();
    assert_eq!(found(Format::Circuit, first_board), Some((4, Some(MistakeKind::Incomplete))));
    let every_visit = |maze: &Document| {
        let visits = Search::new(maze.maze(), Algorithm::Backtrack)
            .filter(|event| event.kind == EventKind::Visit);
        printed(visits.map(|event| maze.maze().coord(event.cell)))
    };
    assert_eq!(found(Format::EastSouth, every_visit), Some((25, Some(MistakeKind::DeadEnds))));
}
