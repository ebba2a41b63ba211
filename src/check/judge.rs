//! Weighs what an answer holds. A listed path outweighs a drawing, and either outweighs words.

mod boards;
pub(super) mod comparison;
mod drawing;
mod east_south;
mod legality;
mod log;
mod path;
mod solutions;
mod usual_mistakes;

pub(super) use log::maze_log;

use std::cell::LazyCell;

use super::assignment::{Assignment, PuzzleAssignment};
use super::mistake::MistakeKind;
use super::read::{self, CellList, Claims, FilledWorksheet, Log, Names, PrintedSolution, Spot};
use super::verdict::{Evidence, Grade, Verdict, not_understood};
use crate::course::{self, Report};
use crate::job::Job;
use crate::printable::printable;
use crate::search::ShortestPaths;
use crate::words::counted;
use comparison::NamedLog;

/// Beside a result, fewer steps than this are chatter such as "Pushing the start (1, 0)".
const SHORTEST_LOG: usize = 3;
/// Of an animation's frames, only the last few are looked at.
const LAST_DRAWINGS: usize = 64;

pub(super) fn grade(assignment: &Assignment, text: &str) -> Verdict {
    let log = maze_log(assignment.maze(), assignment.plan, text);
    let steps = |log: NamedLog<'_>| log::grade(assignment, log);
    with_log(text, log, &Names::Cells, steps, |text, has_log| {
        grade_result(assignment, text, has_log)
    })
}

pub(super) fn grade_puzzle(assignment: &PuzzleAssignment, text: &str) -> Verdict {
    let names = Names::of(&Job::Puzzle(assignment.instance.clone(), assignment.method));
    let result = |text: &str, _| {
        if let Some(verdict) = solutions::grade_endless(assignment, text) {
            return Ok(verdict);
        }
        let (all, claims) = (read::solutions(text, &assignment.instance), read::claims(text));
        let found: Vec<PrintedSolution> =
            all.iter().filter(|solution| !solution.may_be_input).cloned().collect();
        let grade = |found: &[PrintedSolution]| {
            solutions::grade(assignment, found, read::is_first_only(text))
        };
        match &found[..] {
            [] if text.trim().is_empty() => {
                Ok(solutions::grade_none(assignment, "nothing was printed"))
            }
            [] if claims.say_no_path() => {
                Ok(solutions::grade_none(assignment, "the answer says that there is none"))
            }
            [] => {
                let absent = format!("no {} or log", read::sought(&assignment.instance));
                Err(words_found(claims).into_iter().chain([absent]).collect())
            }
            found => Ok(match grade(found) {
                verdict
                    if verdict.kind == Some(MistakeKind::Incomplete)
                        && grade(&all).grade == Grade::Right =>
                {
                    Verdict::new(
                        Grade::Unreadable,
                        "one solution stands only after a prompt, where it may be the input.",
                    )
                    .and("End the prompt with a line end.")
                }
                verdict => verdict,
            }),
        }
    };
    with_log(
        text,
        read::log(text, &names),
        &names,
        |log| log::grade_puzzle(assignment, log),
        result,
    )
}

/// A log and a result must both be right. A result that is not understood gives what was found in it.
fn with_log(
    text: &str,
    log: Option<Log>,
    names: &Names,
    grade_log: impl Fn(NamedLog<'_>) -> Verdict,
    grade_result: impl Fn(&str, bool) -> Result<Verdict, Vec<String>>,
) -> Verdict {
    if let Some(log) = &log
        && let Some(table) = &log.worksheet
    {
        // Around the table stands its task, which is no answer.
        let verdict = grade_log(NamedLog { log, names, worksheet: Some(table) });
        return unless_unread(table, log, verdict);
    }
    let Some(log) = log.filter(|log| !log.events.is_empty()) else {
        return grade_result(text, false).unwrap_or_else(|found| not_understood(&found, text));
    };
    let other_lines = log.other_lines(text);
    let has_result = !other_lines.trim().is_empty();
    let result = has_result.then(|| grade_result(&other_lines, true).ok()).flatten();
    let is_short = log.events.len() < SHORTEST_LOG;
    match (grade_log(NamedLog { log: &log, names, worksheet: None }), result) {
        (log, None) => log,
        (_, Some(result)) if is_short => result,
        (log, Some(result)) if log.grade == Grade::Right => {
            result.and("The log of steps is right.")
        }
        (log, Some(result)) if log.grade == Grade::Unreadable && result.grade == Grade::Wrong => {
            result
        }
        (log, Some(result)) if result.grade == Grade::Right => {
            log.and("The final answer is right all the same.")
        }
        (log, Some(_)) => log,
    }
}

/// The verdict on a worksheet, unless the rows are right as far as one that cannot be read.
fn unless_unread(table: &FilledWorksheet, log: &Log, verdict: Verdict) -> Verdict {
    let mut rest = table.rows[log.events.len()..].iter();
    let Some(next) = rest.next() else { return verdict };
    let has_run_out = verdict.kind == Some(MistakeKind::StopsShort) || log.events.is_empty();
    let why = match next.step.is_empty() {
        true if has_run_out => {
            let blank = format!("Row {} of the table is not filled in.", printable(&next.number));
            return if log.events.is_empty() {
                Verdict::new(Grade::Unreadable, "the table's first row is not filled in.")
            } else {
                verdict.and(blank)
            };
        }
        _ if verdict.grade == Grade::Wrong && !has_run_out => return verdict,
        true if rest.all(|row| row.step.is_empty()) => return verdict,
        true => "the table goes on after an empty row.".to_owned(),
        false => {
            format!("line {} says `{}`, which is not a step.", next.line, printable(&next.step))
        }
    };
    Verdict::new(Grade::Unreadable, why)
        .and("In each row, write push, pop, visit or found, and then its cell or choice.")
}

fn grade_result(
    assignment: &Assignment,
    text: &str,
    has_log: bool,
) -> Result<Verdict, Vec<String>> {
    let claims = read::claims(text);
    let in_own_form = match course::of(assignment.document.format()).report {
        _ if text.trim().is_empty() => Some(grade_no_path(assignment, true)),
        Report::Boards => boards::grade(assignment, text),
        Report::Drawing => east_south::grade(assignment, text, claims),
        Report::Cells => None,
    };
    if let Some(verdict) = in_own_form {
        return Ok(verdict);
    }
    let mut found = words_found(claims);
    let lists = read::paths(text, assignment.maze());
    let listed = lists.iter().map(|list| (list, path::grade(assignment, &list.spots)));
    let listed = listed.min_by_key(|(_, verdict)| verdict.grade != Grade::Right);
    let drawn = LazyCell::new(|| grade_drawings(assignment, text, claims));
    match listed {
        Some((list, _)) if list.may_be_no_path() && drawn.is_ok() => {}
        Some((list, verdict)) if is_meant_as_path(assignment, list, &verdict, claims, has_log) => {
            return Ok(unless_contradicted(assignment, list, verdict));
        }
        Some((list, _)) => found.push(format!(
            "{} at line {}, not plainly a path",
            counted(list.spots.len(), "cell"),
            list.line + 1
        )),
        None => {}
    }
    match &*drawn {
        Ok(verdict) => return Ok(verdict.clone()),
        Err(drawing) => found.extend(drawing.clone()),
    }
    if claims.say_invalid() {
        Ok(grade_refusal(assignment))
    } else if claims.say_no_path() {
        Ok(grade_no_path(assignment, false))
    } else {
        Err(found)
    }
}

/// Neither of two paths outweighs the other, and courses differ on whether the start is listed.
fn unless_contradicted(assignment: &Assignment, list: &CellList, verdict: Verdict) -> Verdict {
    let grade = |spots: &[Spot]| path::grade(assignment, spots);
    // A path that stops short is how far the search had come.
    let differs = |other: &Verdict| {
        other.grade != verdict.grade && other.kind != Some(MistakeKind::StopsShort)
    };
    if let Some(other) = list.rivals.iter().map(|spots| grade(spots)).find(differs) {
        let wrong = if verdict.grade == Grade::Wrong { &verdict } else { &other };
        return Verdict::new(
            Grade::Unreadable,
            "several paths were printed, and only some of them are right.",
        )
        .and(format!("In one, {}", wrong.lines[0]));
    }
    let with_start = || [&[assignment.maze().start().into()], &list.spots[..]].concat();
    if verdict.kind == Some(MistakeKind::WrongStart)
        && !assignment.document.format().is_course()
        && grade(&with_start()).grade == Grade::Right
    {
        return Verdict::new(
            Grade::Unreadable,
            "the path leaves out its start, as some courses do. Otherwise it is right.",
        )
        .and(format!("Print {} first.", assignment.maze().start().bracketed()));
    }
    verdict
}

/// Cells are also printed in prompts, as the ends, and as those that were tried.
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
    let touching = list.spots.windows(2).filter(|pair| pair[0].touches(pair[1])).count();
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
        is_a_walk || is_endless || (list.is_called_path && (list.spots.len() != 2 || touching == 1))
    }
}

/// The last drawing counts. `Err` describes one that settles nothing.
fn grade_drawings(
    assignment: &Assignment,
    text: &str,
    claims: Claims,
) -> Result<Verdict, Option<String>> {
    let mut drawings = read::drawings(text, &assignment.document).take(LAST_DRAWINGS);
    let last = drawings.next().ok_or(None)?;
    let unsettled = |why: &str| Some(format!("a drawing of the maze at line {}, {why}", last.line));
    let is_unsolvable = || ShortestPaths::new(assignment.maze()).moves().is_none();
    let verdict = drawing::grade(assignment, &last)
        .ok_or_else(|| unsettled("whose marks are not plainly a path"))?;
    let is_right = |verdict: Verdict| verdict.grade == Grade::Right;
    if verdict.grade == Grade::Right {
        Ok(verdict)
    } else if verdict.kind != Some(MistakeKind::ThroughWall)
        && !drawing::reaches_a_goal(assignment, &last)
        && (claims.say_no_path() || is_unsolvable())
    {
        Err(unsettled("whose marks may be only the cells that were tried"))
    } else if drawings.any(|earlier| drawing::grade(assignment, &earlier).is_some_and(is_right)) {
        Err(unsettled("which is wrong, after one that is right"))
    } else {
        Ok(verdict)
    }
}

fn words_found(claims: Claims) -> Vec<String> {
    let said = [
        (claims.no_path, "words that there is no path"),
        (claims.solved, "words that there is a path"),
        (claims.invalid, "words that the file is invalid"),
        (claims.crashed, "the message of a crash"),
    ];
    said.into_iter().filter(|&(is_said, _)| is_said).map(|(_, what)| what.to_owned()).collect()
}

fn grade_refusal(assignment: &Assignment) -> Verdict {
    if assignment.is_borderline {
        return Verdict::right("the program refuses the file, as a strict reading does.");
    }
    Verdict::wrong(MistakeKind::RefusedValid, "the program refuses the file, but the file is valid.")
        .and("Look at how you read it: line ends, spaces at the end of a line and empty lines are allowed.")
}

fn grade_no_path(assignment: &Assignment, is_silent: bool) -> Verdict {
    let (said, agreed) = match is_silent {
        true => (
            "nothing was printed, which means no path",
            "nothing was printed, and this maze has no path.",
        ),
        false => ("the answer says there is no path", "this maze has no path."),
    };
    let Some(right) = ShortestPaths::new(assignment.maze()).list().next() else {
        return Verdict::right(agreed);
    };
    let right = assignment.own_path(assignment.maze().order()).unwrap_or(right);
    Verdict::wrong(MistakeKind::MissedPath, format!("{said}, but there is one of {}.", counted(right.len() - 1, "move")))
        .and("Look at when your search gives up: only an empty stack or queue means that there is no path.")
        .showing(Evidence::Paths { theirs: Vec::new(), right, fault: None, order: assignment.maze().order() })
}

/// For a file that is invalid for this reason.
pub(super) fn grade_invalid(reason: &str, text: &str) -> Verdict {
    let claims = read::claims(text);
    if claims.say_invalid() {
        return Verdict::right("the file is invalid, and the program says so.");
    } else if !(text.trim().is_empty()
        || claims.no_path
        || claims.solved
        || claims.crashed
        || read::holds_an_answer(text))
    {
        let mut verdict = not_understood(&words_found(claims), text);
        verdict.lines.truncate(2);
        return verdict
            .and(format!("The file is invalid: {reason}"))
            .and("Say so with InvalidFileFormatException, or the words `invalid file`.");
    }
    Verdict::wrong(MistakeKind::AcceptedInvalid, "the maze file is invalid, but the program does not say so.")
        .and(format!("The fault: {reason}"))
        .and("Expected a message that names InvalidFileFormatException, or says that the file is invalid.")
}
