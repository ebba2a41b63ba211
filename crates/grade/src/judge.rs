//! Grades an output: its log of steps, and its final answer.

mod boards;
mod clarity;
pub(super) mod comparison;
mod drawing;
mod east_south;
mod legality;
mod log;
mod maze_answer;
mod maze_rules;
mod path;
mod puzzle_answer;
mod puzzle_rules;
mod routes;
mod solutions;
mod usual_mistakes;

pub(super) use log::maze_log;
use mazestep_core::printable::printable;
use mazestep_core::search::EventKind;
use mazestep_view::job::Job;

use super::assignment::{Assignment, PuzzleAssignment};
use super::mistake::MistakeKind;
use super::numbering::Numbering;
use super::read::{self, Claims, FilledWorksheet, Log, Names};
use super::verdict::{Grade, Verdict, not_understood};

/// If there is also a result, a log with fewer steps than this is ignored. It is probably only a
/// message such as "Pushing the start (1, 0)".
const SHORTEST_LOG: usize = 3;

/// Grades an output. With `--any-coordinates`, it uses the numbering of cells that fits best.
pub(super) fn grade(mut assignment: Assignment, text: &str) -> Verdict {
    let mut best = grade_as_named(&assignment, text);
    for numbering in Numbering::all(&assignment.document).skip(1) {
        if !assignment.demands.any_coordinates || best.grade == Grade::Right {
            break;
        }
        assignment.numbering = numbering;
        let verdict = grade_as_named(&assignment, text);
        if verdict.grade == Grade::Right
            || (verdict.grade == best.grade && verdict.progress > best.progress)
        {
            best = verdict.and(format!(
                "Your program names {}. This verdict names cells as row,column, counted from 0.",
                numbering.words()
            ));
        }
    }
    best
}

fn grade_as_named(assignment: &Assignment, text: &str) -> Verdict {
    let mut log = read::log(text, &Names::Cells);
    log.iter_mut().for_each(|log| log.rename(|spot| assignment.numbering.cell(spot)));
    let steps = |log: &mut Log, is_answered| log::grade(assignment, log, is_answered);
    with_log(text, log, steps, |text, has_log| maze_answer::grade(assignment, text, has_log))
}

pub(super) fn grade_puzzle(assignment: &PuzzleAssignment, text: &str) -> Verdict {
    let names = Names::of(&Job::Puzzle(assignment.instance.clone(), assignment.method));
    let steps = |log: &mut Log, _| log::grade_puzzle(assignment, log, &names);
    with_log(text, read::log(text, &names), steps, |text, _| puzzle_answer::grade(assignment, text))
}

/// The log and the result must both be right. `grade_log` is told whether the result is right.
fn with_log(
    text: &str,
    log: Option<Log>,
    grade_log: impl Fn(&mut Log, bool) -> Verdict,
    grade_result: impl Fn(&str, bool) -> Result<Verdict, Vec<String>>,
) -> Verdict {
    let Some(mut log) = log.filter(|log| !log.events.is_empty() || log.worksheet.is_some()) else {
        return grade_result(text, false).unwrap_or_else(|found| not_understood(&found, text));
    };
    if log.worksheet.is_some() {
        // The text around the table is the task, not an answer.
        let verdict = grade_log(&mut log, false);
        return log
            .worksheet
            .iter()
            .fold(verdict, |verdict, table| unless_unread(table, &log, verdict));
    }
    let other_lines = log.other_lines(text);
    let has_result = !other_lines.trim().is_empty();
    let result = has_result.then(|| grade_result(&other_lines, true).ok()).flatten();
    let is_short = log.events.len() < SHORTEST_LOG;
    let first_line = log.events[0].line as usize;
    let may_be_chatter =
        log.kinds.iter().all(|kind| matches!(kind, EventKind::Visit | EventKind::Found));
    match (
        grade_log(&mut log, result.as_ref().is_some_and(|result| result.grade == Grade::Right)),
        result,
    ) {
        (log, None) => log,
        (_, Some(result)) if is_short => result,
        (log, Some(result)) if log.grade == Grade::Right => {
            result.and("The log of steps is right.")
        }
        (log, Some(result)) if log.grade == Grade::Unreadable && result.grade == Grade::Wrong => {
            result
        }
        // If lines such as "visiting 1,2" fit no search, they may not be steps at all.
        (log, Some(result))
            if result.grade == Grade::Right && may_be_chatter && log.breaks_a_rule =>
        {
            clarity::unclear(vec![log.at_line(first_line), result], text)
        }
        (log, Some(result)) if result.grade == Grade::Right => {
            log.and("Even so, the final answer is right.")
        }
        (log, Some(result)) if result.grade == Grade::Wrong => {
            log.and(format!("The final answer is wrong too: {}", result.lines[0]))
        }
        (log, Some(_)) => log,
    }
}

/// Keeps the verdict on a worksheet, unless a blank or unreadable row comes before any mistake.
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

fn words_found(claims: Claims) -> Vec<String> {
    let said = [
        (claims.no_path, "words that there is no path"),
        (claims.solved, "words that there is a path"),
        (claims.invalid, "words that the file is invalid"),
        (claims.crashed, "the message of a crash"),
    ];
    said.into_iter().filter(|&(is_said, _)| is_said).map(|(_, what)| what.to_owned()).collect()
}

/// Grades the output for an invalid maze file. `reason` says why the file is invalid.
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
