//! Finds and grades the answer to a maze. A listed path counts before a drawing, and both count
//! before words such as "no path".

use std::cell::LazyCell;

use mazestep_core::search::ShortestPaths;
use mazestep_core::words::counted;
use mazestep_formats::course::{self, Report};

use super::clarity::{self, Candidate};
use super::{boards, drawing, east_south, path, routes, words_found};
use crate::assignment::Assignment;
use crate::mistake::MistakeKind;
use crate::read::{self, CellList, Claims, PrintedMaze};
use crate::verdict::{Evidence, Grade, Verdict};

/// `Err` lists what was found in an answer that is not understood.
pub(super) fn grade(
    assignment: &Assignment,
    text: &str,
    has_log: bool,
) -> Result<Verdict, Vec<String>> {
    let claims = read::claims(text);
    let in_own_form = match course::of(assignment.document.format()).report {
        _ if text.trim().is_empty() => Some(grade_no_path(assignment, true)),
        _ if assignment.demands.every_route => routes::grade(assignment, text),
        Report::Boards => boards::grade(assignment, text),
        Report::Drawing => east_south::grade(assignment, text, claims),
        Report::Cells => None,
    };
    if let Some(verdict) = in_own_form {
        return Ok(verdict);
    }
    let mut found = words_found(claims);
    let lists = read::paths(text, assignment.maze());
    let listed = lists.iter().map(|list| (list, grade_list(assignment, list)));
    let listed = listed.min_by_key(|(_, verdict)| verdict.grade != Grade::Right);
    let drawn = LazyCell::new(|| grade_drawings(assignment, text, claims));
    let is_drawn_right = || drawn.as_ref().is_ok_and(|drawn| drawn.verdict.grade == Grade::Right);
    let others = || candidates(assignment, text, &lists, claims);
    let settle = |chosen| clarity::settle(chosen, others, &assignment.demands, text);
    match listed {
        Some((list, verdict))
            if list.may_be_no_path()
                && drawn.is_ok()
                && (verdict.grade != Grade::Right || is_drawn_right() || list.is_narrated) => {}
        Some((list, verdict)) if is_meant_as_path(assignment, list, &verdict, claims, has_log) => {
            return Ok(match contradiction(assignment, list, &verdict, text) {
                Some(unreadable) => unreadable,
                None => settle(of_list(list, verdict)),
            });
        }
        Some((list, _)) => found.push(format!(
            "{} at line {}, which is not clearly a path",
            counted(list.spots.len(), "cell"),
            list.line
        )),
        None => {}
    }
    match &*drawn {
        Ok(drawn) => return Ok(settle(drawn.clone())),
        Err(drawing) => found.extend(drawing.clone()),
    }
    if claims.say_invalid() {
        Ok(grade_refusal(assignment).at_line(claims.line))
    } else if claims.say_no_path() {
        Ok(grade_no_path(assignment, false).at_line(claims.line))
    } else {
        Err(found)
    }
}

fn grade_list(assignment: &Assignment, list: &CellList) -> Verdict {
    path::grade(
        assignment,
        &assignment.numbering.path(assignment.maze(), &list.spots, list.are_moves),
    )
    .at_line(list.line)
}

/// Whether the cells are the visits of a search, in order, and not a path.
fn is_of_visits(verdict: &Verdict) -> bool {
    matches!(verdict.kind, Some(MistakeKind::DeadEnds | MistakeKind::Visits))
}

fn of_list(list: &CellList, verdict: Verdict) -> Candidate {
    let may_be_trace = list.is_trace || (list.is_narrated && is_of_visits(&verdict));
    Candidate { verdict, is_introduced: list.is_introduced, may_be_trace }
}

fn of_drawing(
    assignment: &Assignment,
    text: &str,
    drawing: &PrintedMaze,
    claims: Claims,
) -> Option<Candidate> {
    let verdict = drawing::grade(assignment, drawing)?.at_line(drawing.line);
    let heading = read::heading_of(text, drawing.line);
    // A program that only says whether there is a path may show the cells that it marked.
    let may_be_trace =
        is_of_visits(&verdict) && (claims.solved || read::tells_of_trying("", heading));
    Some(Candidate { verdict, is_introduced: read::introduces("", heading), may_be_trace })
}

/// Everything in the output that could be the answer.
fn candidates(
    assignment: &Assignment,
    text: &str,
    lists: &[CellList],
    claims: Claims,
) -> Vec<Candidate> {
    // An animation has many frames, so only the last ones are looked at.
    const DRAWINGS: usize = 64;
    let lists = lists.iter().flat_map(|list| {
        list.others
            .iter()
            .chain(Some(list).filter(|list| list.others.is_empty() && list.spots.len() > 2))
    });
    let is_a_walk = |list: &&CellList| list.touching() * 2 >= list.spots.len() - 1;
    let listed = lists.filter(is_a_walk).map(|list| of_list(list, grade_list(assignment, list)));
    let drawings = read::drawings(text, &assignment.document).take(DRAWINGS);
    listed
        .chain(drawings.filter_map(|drawing| of_drawing(assignment, text, &drawing, claims)))
        .collect()
}

/// Grades the answer as unreadable if it has both a right and a wrong path, or if it only leaves
/// out the start. Courses differ on whether the start is listed.
fn contradiction(
    assignment: &Assignment,
    list: &CellList,
    verdict: &Verdict,
    text: &str,
) -> Option<Verdict> {
    // A path that stops short may only show how far the search had come.
    let is_wrong = |other: &Verdict| {
        other.grade == Grade::Wrong && other.kind != Some(MistakeKind::StopsShort)
    };
    // The list directly after the `--after` text is an answer, whatever follows it.
    let first = list.others.first().filter(|_| assignment.demands.after.is_some());
    let mut rivals = list.rivals.iter().chain(first).map(|rival| grade_list(assignment, rival));
    if let Some(other) = rivals.find(is_wrong).filter(|_| verdict.grade == Grade::Right) {
        return Some(clarity::unclear(vec![other, verdict.clone()], text));
    }
    let spots = assignment.numbering.path(assignment.maze(), &list.spots, list.are_moves);
    let with_start =
        || path::grade(assignment, &[&[assignment.maze().start().into()], &spots[..]].concat());
    let lacks_start = verdict.kind == Some(MistakeKind::WrongStart)
        && !assignment.document.format().is_course()
        && with_start().grade == Grade::Right;
    lacks_start.then(|| {
        Verdict::new(
            Grade::Unreadable,
            "the path leaves out its start, as some courses do. Otherwise it is right.",
        )
        .and(format!("Print {} first.", assignment.maze().start().bracketed()))
    })
}

/// Not every list is a path: programs also print cells in prompts, as the start and goal, and as
/// the cells that they tried.
fn is_meant_as_path(
    assignment: &Assignment,
    list: &CellList,
    verdict: &Verdict,
    claims: Claims,
    has_log: bool,
) -> bool {
    let ends_at_goal = list
        .spots
        .last()
        .and_then(|spot| spot.coord())
        .is_some_and(|at| assignment.maze().is_goal_at(at));
    let touching = list.touching();
    let is_slip = matches!(
        verdict.kind,
        Some(
            MistakeKind::Reversed
                | MistakeKind::Swapped
                | MistakeKind::FromOne
                | MistakeKind::DeadEnds
                | MistakeKind::Visits
        )
    );
    if has_log && !list.is_clear() {
        false
    } else if verdict.grade == Grade::Right {
        true
    } else if claims.say_no_path() || claims.say_invalid() {
        ends_at_goal && touching + 1 == list.spots.len() && list.spots.len() > 2
    } else {
        let is_a_walk = list.spots.len() > 2 && (is_slip || touching * 2 >= list.spots.len());
        let is_endless = list.spots.len() >= read::longest_list(assignment.maze());
        let is_called_path = list.is_called_path || list.is_introduced;
        is_a_walk || is_endless || (is_called_path && (list.spots.len() != 2 || touching == 1))
    }
}

/// Only the last drawing counts. `Err` describes a drawing that does not give a clear answer.
fn grade_drawings(
    assignment: &Assignment,
    text: &str,
    claims: Claims,
) -> Result<Candidate, Option<String>> {
    let last = read::drawings(text, &assignment.document).next().ok_or(None)?;
    let unsettled = |why: &str| Some(format!("a drawing of the maze at line {}, {why}", last.line));
    let is_unsolvable = || ShortestPaths::new(assignment.maze()).moves().is_none();
    let drawn = of_drawing(assignment, text, &last, claims)
        .ok_or_else(|| unsettled("which does not clearly show one path"))?;
    let may_be_tried = drawn.verdict.grade != Grade::Right
        && drawn.verdict.kind != Some(MistakeKind::ThroughWall)
        && !drawing::reaches_a_goal(assignment, &last)
        && (claims.say_no_path() || is_unsolvable());
    if may_be_tried {
        Err(unsettled("which may show only the cells that were tried"))
    } else {
        Ok(drawn)
    }
}

fn grade_refusal(assignment: &Assignment) -> Verdict {
    if assignment.is_borderline {
        return Verdict::right(
            "your program refuses the file. That is accepted, because the file does not follow the format exactly.",
        );
    }
    Verdict::wrong(MistakeKind::RefusedValid, "your program refuses the file, but the file is valid.")
        .and("Look at how you read it: line ends, spaces at the end of a line and empty lines are allowed.")
}

fn grade_no_path(assignment: &Assignment, is_silent: bool) -> Verdict {
    let (said, agreed) = match is_silent {
        true => (
            "nothing was printed, which means no path",
            "nothing was printed, and this maze has no path.",
        ),
        false => ("your program says that there is no path", "this maze has no path."),
    };
    let Some(right) = ShortestPaths::new(assignment.maze()).list().next() else {
        return Verdict::right(agreed);
    };
    let right = assignment.own_path(assignment.maze().order()).unwrap_or(right);
    Verdict::wrong(
        MistakeKind::MissedPath,
        format!("{said}, but there is one of {}.", counted(right.len() - 1, "move")),
    )
    .and("Your program gave up too early. To see where, run it with `mazestep run PROGRAM`.")
    .showing(Evidence::Paths {
        theirs: Vec::new(),
        right,
        fault: None,
        order: assignment.maze().order(),
    })
}
