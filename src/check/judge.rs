//! Judges what was read from an answer.

mod boards;
mod east_south;
mod legality;
mod log;
mod path;
mod slips;

use super::assignment::Assignment;
use super::read;
use super::verdict::{Evidence, Grade, Verdict, not_understood};
use crate::format::Format;
use crate::search::ShortestPaths;
use crate::words::counted;

/// Beside a result, fewer steps than this are chatter such as "Pushing the start (1, 0)".
const SHORTEST_LOG: usize = 3;

pub(super) fn mark(assignment: &Assignment, text: &str) -> Verdict {
    let Some(log) = read::log(text) else {
        return mark_result(assignment, text, false).unwrap_or_else(not_understood);
    };
    let other_lines = log.other_lines(text);
    let result =
        mark_result(assignment, &other_lines, true).filter(|_| !other_lines.trim().is_empty());
    let is_short = log.events.len() < SHORTEST_LOG;
    match (log::mark(assignment, &log), result) {
        (log, None) => log,
        (_, Some(result)) if is_short => result,
        (log, Some(result)) if log.grade == Grade::Right => {
            result.and("The log of steps is right.")
        }
        (log, Some(result)) if result.grade == Grade::Right => {
            log.and("The final answer is right all the same.")
        }
        (log, Some(_)) => log,
    }
}

/// Marks what the program says it found, if it says anything that is understood.
fn mark_result(assignment: &Assignment, text: &str, has_log: bool) -> Option<Verdict> {
    let in_own_form = match assignment.document.format() {
        Format::Circuit => boards::mark(assignment, text),
        Format::EastSouth => east_south::mark(assignment, text),
        _ => None,
    };
    if in_own_form.is_some() {
        return in_own_form;
    }
    let (no_path, is_refusal) = (read::no_path_line(text), read::says_invalid(text));
    // The program's last word counts: cells printed before "no path" were only tried.
    let path = read::path(text, assignment.maze()).filter(|path| match no_path {
        Some(line) => path.line > line && path.spots.len() > 1,
        None => path.is_clear() || !(has_log || (is_refusal && path.spots.len() == 1)),
    });
    match path {
        Some(path) => Some(path::mark(assignment, &path.spots)),
        None if is_refusal => Some(mark_refusal(assignment)),
        None => no_path.map(|_| mark_no_path(assignment, text)),
    }
}

fn mark_refusal(assignment: &Assignment) -> Verdict {
    if assignment.is_borderline {
        return Verdict::right("the program refuses the file, as a strict reading does.");
    }
    Verdict::wrong("the program refuses the file, but the file is valid.")
            .and("Look at how you read it: line ends, spaces at the end of a line and empty lines are allowed.")
}

fn mark_no_path(assignment: &Assignment, text: &str) -> Verdict {
    let Some(right) = ShortestPaths::new(assignment.maze()).list().next() else {
        return Verdict::right("this maze has no path.");
    };
    let right = assignment.own_path(assignment.maze().order()).unwrap_or(right);
    let said = if text.trim().is_empty() {
        "the answer is empty, which means no path"
    } else {
        "the answer says there is no path"
    };
    Verdict::wrong(format!("{said}, but there is one of {}.", counted(right.len() - 1, "move")))
            .and("Look at when your search gives up: only an empty stack or queue means that there is no path.")
            .showing(Evidence::Paths { theirs: Vec::new(), right, fault: None, order: assignment.maze().order() })
}
