//! Grades an east-south report by its dimensions, goal and path. The rest gets only a remark.

use std::collections::HashSet;

use mazestep_core::search::Answer;
use mazestep_formats::course;

use super::path;
use crate::mistake::MistakeKind;
use crate::read::{self, Claims, Spot};
use crate::{Assignment, Grade, Verdict};

pub(super) fn grade(assignment: &Assignment, text: &str, claims: Claims) -> Option<Verdict> {
    let maze = assignment.maze();
    let found = read::statistics(text);
    // Just one of the report's lines could be an ordinary message from any program.
    let lines = [found.dimensions.is_some(), found.goal.is_some(), found.path_lines.is_some()];
    if lines.into_iter().filter(|&is_there| is_there).count() < 2 {
        return None;
    }
    let size = Spot(maze.grid().rows() as i32, maze.grid().cols() as i32);
    let goal = maze.goal_cells().first().map(|&cell| Spot::from(maze.coord(cell)))?;
    let wrong_size = disagreement("the maze dimensions", found.dimensions, size, " x ");
    let Some(listed) = found.path_lines.and_then(|line| read::moves(line, maze)) else {
        let no_path = || {
            Verdict::wrong(
                MistakeKind::BrokenReport,
                "the report has no line such as `path: EESS`.",
            )
        };
        return wrong_size
            .or_else(|| (!claims.no_path && found.path_lines.is_none()).then(no_path));
    };
    if let Some(verdict) =
        wrong_size.or_else(|| disagreement("the coords of #", found.goal, goal, ","))
    {
        return Some(verdict);
    }
    let mut verdict = path::grade(assignment, &read::walk(maze, listed.moves).collect::<Vec<_>>());
    if verdict.grade == Grade::Right {
        verdict.lines[0] = "the dimensions, the goal and the path agree.".to_owned();
        verdict.lines.extend(remarks(assignment, text));
        return Some(verdict);
    }
    Some(verdict.and("The dimensions and the goal are right."))
}

fn disagreement(what: &str, theirs: Option<Spot>, right: Spot, between: &str) -> Option<Verdict> {
    let written = |Spot(first, second)| format!("{first}{between}{second}");
    let Some(theirs) = theirs else {
        return Some(Verdict::wrong(
            MistakeKind::BrokenReport,
            format!("the report does not give {what}, {}.", written(right)),
        ));
    };
    let slip = match theirs {
        _ if theirs == right => return None,
        Spot(x, y) if Spot(y, x) == right => "Rows and columns are swapped: the row comes first.",
        Spot(row, col) if Spot(row - 1, col - 1) == right => {
            "They seem to be counted from 1, but the top left corner is 0,0."
        }
        _ => "Count the border walls as rows and columns too.",
    };
    Some(
        Verdict::wrong(
            MistakeKind::BrokenReport,
            format!(
                "{what} are given as {}, but {} was expected.",
                written(theirs),
                written(right)
            ),
        )
        .and(slip),
    )
}

fn remarks(assignment: &Assignment, text: &str) -> Vec<String> {
    let mut ours = Vec::new();
    if course::write_answer(
        &mut ours,
        &assignment.document,
        &Answer::of(assignment.maze(), assignment.plan),
    )
    .is_err()
    {
        return Vec::new();
    }
    let ours = String::from_utf8_lossy(&ours);
    let mut absent: HashSet<&str> = ours.lines().map(str::trim).collect();
    text.lines().for_each(|theirs| _ = absent.remove(theirs.trim()));
    let is_there = |line: &str| !absent.contains(line.trim());
    let mut remarks = Vec::new();
    if !ours.lines().take(assignment.maze().grid().rows() + 1).all(is_there) {
        remarks.push("Remark: the drawing or its labels differ from those of `mazestep solve`. Courses differ in this.".to_owned());
    }
    if let Some(totals) = ours.lines().last().filter(|line| !is_there(line)) {
        remarks.push(format!("Remark: mazestep counts `{totals}`. Courses differ in this."));
    }
    remarks
}
