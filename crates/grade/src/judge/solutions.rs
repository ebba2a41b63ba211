//! Grades a puzzle's solutions. Each is checked by the puzzle's rules, and then all of them are
//! compared with the reference search.

use std::collections::HashMap;

use mazestep_core::printable::printable;
use mazestep_core::puzzle::{
    Choice, Form, Instance, Method, Outlook, SKIP, Solutions, Strategy, TAKE,
};
use mazestep_core::words::{counted, grouped};

use crate::assignment::PuzzleAssignment;
use crate::mistake::MistakeKind;
use crate::read::PrintedSolution;
use crate::verdict::{Grade, Verdict};

/// The choices that make up a printed solution, or the reason why it is not a solution.
fn choices(instance: &Instance, parts: &[String]) -> Result<Vec<Choice>, String> {
    let mut search = instance.start(Method { strategy: Strategy::Plain, finds_all: false });
    let slots = instance.slots();
    let mut left: Vec<String> = parts.to_vec();
    if let Form::Digits(givens) = instance.form {
        let is_changed =
            |cell: &usize| givens[*cell] > 0 && parts[*cell] != givens[*cell].to_string();
        if let Some(cell) = (0..81).find(is_changed) {
            return Err(format!("it changes the given digit at <{},{}>", cell / 9, cell % 9));
        }
        left = (0..81)
            .filter(|&cell| givens[cell] == 0)
            .map(|cell| format!("{},{}={}", cell / 9, cell % 9, parts[cell]))
            .collect();
    }
    let (items, noun) = match &instance.form {
        Form::Columns => (None, "queen"),
        Form::Cells(_) | Form::Digits(_) => (None, "cell"),
        Form::Sequence(_) => (None, "item"),
        Form::Set(items) | Form::Sum(items) => (Some(items), "item"),
    };
    let takes = items.is_some();
    if !takes && left.len() != slots {
        return Err(format!("it has {}, and needs {slots}", counted(left.len(), noun)));
    }
    let mut made = Vec::new();
    for slot in 0..slots {
        let allowed = search.allowed(slot);
        let named = |candidate: usize| instance.choice(Choice { slot, candidate });
        let candidate = if let Some(items) = items {
            let taken = left.iter().position(|item| *item == items[slot]);
            let wanted = taken.map_or(SKIP, |at| {
                left.remove(at);
                TAKE
            });
            Some(wanted).filter(|wanted| allowed.contains(wanted)).ok_or(instance.broken_rule())?
        } else {
            // Queens may be listed in any order of rows.
            let in_row = left.iter().find(|part| {
                matches!(instance.form, Form::Columns) && part.starts_with(&format!("{slot},"))
            });
            let part = in_row.unwrap_or(&left[slot]);
            let why = || {
                let offered = instance
                    .choice_named(part, slot)
                    .filter(|&choice| instance.offer(choice).is_some());
                match offered {
                    Some(choice) => instance.clash(&made, choice).unwrap_or_else(|| {
                        format!("`{}` {}", printable(part), instance.broken_rule())
                    }),
                    None => format!("`{}` is not on the board", printable(part)),
                }
            };
            allowed.into_iter().find(|&candidate| named(candidate) == *part).ok_or_else(why)?
        };
        made.push(Choice { slot, candidate });
        search.stand_at(&made);
    }
    match left.first() {
        Some(item) if takes => {
            Err(format!("`{}` is taken more often than it is there", printable(item)))
        }
        _ if search.outlook() != Outlook::Solved => Err("its sum is not the target".to_owned()),
        _ => Ok(made),
    }
}

/// A key for comparing solutions. It does not matter which of two equal items was chosen.
fn key(instance: &Instance, made: &[Choice]) -> Vec<String> {
    let mut names = instance.choices(made);
    if matches!(instance.form, Form::Set(_) | Form::Sum(_)) {
        names.sort_unstable();
    }
    names
}

fn no_solution(solution: &PrintedSolution, why: &str) -> Verdict {
    Verdict::wrong(MistakeKind::NotASolution, format!("line {} is not a solution: {why}.", solution.line))
        .and("Look at the test before a choice, and at whether each unchoose undoes all that its choose did.").at_line(solution.line)
}

pub(super) fn all_the_same(count: usize) -> Verdict {
    Verdict::wrong(MistakeKind::Repeated, format!("all {} of your solutions are the same.", grouped(count)))
.and("That happens when one list is stored again and again. Store a copy, such as `chosen[:]` or `new ArrayList<>(chosen)`.")
}

pub(super) fn grade(
    assignment: &PuzzleAssignment,
    solutions: &[PrintedSolution],
    is_first_only: bool,
) -> Verdict {
    let verdict = grade_each(assignment, solutions, is_first_only);
    match solutions {
        [first, _, ..]
            if verdict.grade == Grade::Wrong
                && solutions.iter().all(|other| other.parts == first.parts)
                && solutions.len() > 2 =>
        {
            all_the_same(solutions.len()).at_line(first.line)
        }
        _ => verdict,
    }
}

fn grade_each(
    assignment: &PuzzleAssignment,
    solutions: &[PrintedSolution],
    is_first_only: bool,
) -> Verdict {
    let PuzzleAssignment { instance, method, .. } = assignment;
    let mut printed = HashMap::<Vec<String>, Vec<usize>>::new();
    for solution in solutions {
        match choices(instance, &solution.parts) {
            Ok(made) => printed.entry(key(instance, &made)).or_default().push(solution.line),
            Err(why) => return no_solution(solution, &why),
        }
    }
    if is_first_only
        || (!method.finds_all && (!assignment.wants_own || assignment.demands.any_order))
    {
        return Verdict::right(format!(
            "{}.",
            if printed.len() > 1 {
                format!("each of the {} is a solution", printed.len())
            } else {
                "a solution".to_owned()
            }
        ));
    }
    let mut search = Solutions::new(instance.start(*method), assignment.max_steps);
    let (mut due, mut missing) = (HashMap::<Vec<String>, usize>::new(), None);
    while let Some(made) = search.advance(|_| ()) {
        let key = key(instance, made);
        if !printed.contains_key(&key) {
            missing.get_or_insert_with(|| printable(&instance.solution(made)));
        }
        *due.entry(key).or_default() += 1;
    }
    let repeated = printed
        .iter()
        .filter_map(|(key, lines)| Some((*lines.get(*due.get(key)?)?, lines[0])))
        .min();
    match (missing, repeated) {
        (Some(own), _) if !method.finds_all => Verdict::wrong(
            MistakeKind::Order,
            format!("it is a solution, but the reference search finds {own} first."),
        ),
        (Some(first), _) => {
            let absent = due.keys().filter(|key| !printed.contains_key(*key)).count();
            Verdict::wrong(
                MistakeKind::Incomplete,
                format!(
                    "{} of the {} solutions {} missing, such as {first}.",
                    grouped(absent),
                    grouped(due.len()),
                    if absent == 1 { "is" } else { "are" }
                ),
            )
            .and("Go on after a solution, and unchoose after every choice.")
        }
        _ if search.is_cut_short => Verdict::new(
            Grade::Unreadable,
            "each is a solution, but --max-steps stops the reference search before it has them all.",
        ),
        (None, Some((line, earlier))) => Verdict::wrong(
            MistakeKind::Repeated,
            format!("line {line} repeats the solution of line {earlier}."),
        )
        .and("Look for a list that is changed after it is stored.")
        .at_line(line),
        (None, None) if method.finds_all => {
            Verdict::right(format!("every solution is there: {}.", grouped(due.len())))
        }
        (None, None) => Verdict::right("the solution that the reference search finds first."),
    }
}

pub(super) fn grade_none(assignment: &PuzzleAssignment, said: &str) -> Verdict {
    let mut search =
        Solutions::new(assignment.instance.start(assignment.method), assignment.max_steps);
    match search.advance(|_| ()).map(|made| printable(&assignment.instance.solution(made))) {
        Some(first) => Verdict::wrong(
            MistakeKind::MissedPath,
            format!("{said}, but there is a solution: {first}."),
        )
        .and("Your program gave up too early. To see where, run it with `mazestep run PROGRAM`."),
        None if search.is_cut_short => Verdict::new(
            Grade::Unreadable,
            "--max-steps stops the reference search before it is known whether there is a solution.",
        ),
        None => Verdict::right(format!("{said}, and this puzzle has no solution.")),
    }
}
