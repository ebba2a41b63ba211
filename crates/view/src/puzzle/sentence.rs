//! Why a step of a puzzle happened, and why each candidate was refused.

use mazestep_core::puzzle::{Choice, Outlook, Strategy};
use mazestep_core::search::{Cause, EventKind};
use mazestep_core::words::{capitalised, counted, listed};

use super::progress::{Attempt, Progress};

/// If many candidates are refused for one reason, this many are named and the rest are counted.
const MOST_NAMED: usize = 5;

/// Groups refusals by reason, as in "0 and 2 are attacked by <0,0>; 1 is attacked by <1,2>".
fn refusals(progress: &Progress, attempt: &Attempt) -> Vec<String> {
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for choice in attempt.tried.iter().filter(|tried| !tried.is_allowed).map(|tried| tried.choice) {
        let why = progress.refusal(&attempt.made, choice).why;
        let name = progress.shown().candidate_name(choice);
        match groups.iter_mut().find(|(known, _)| *known == why) {
            Some((_, names)) => names.push(name),
            None => groups.push((why, vec![name])),
        }
    }
    let clause = |(why, mut names): (String, Vec<String>)| {
        if names.len() > MOST_NAMED + 1 {
            let more = names.split_off(MOST_NAMED).len();
            names.push(format!("{more} more"));
        }
        format!("{} {} {why}", listed(&names), if names.len() == 1 { "is" } else { "are" })
    };
    groups.into_iter().map(clause).collect()
}

/// The reason why the search tries no candidate after these choices, or `None` if it tries some.
pub(super) fn obstacle(progress: &Progress, made: &[Choice]) -> Option<String> {
    let shown = progress.shown();
    match progress.outlook(made) {
        Outlook::Fill(_) => None,
        Outlook::Solved => Some("this is a solution already".to_owned()),
        Outlook::Starved(slot) => Some(format!("{} has no candidate left", shown.slot_name(slot))),
        Outlook::Hopeless => Some(shown.hopelessness(made)),
        Outlook::Clash(depth) => {
            let choice = made[depth];
            let why = progress.refusal(&made[..depth], made[depth]).why;
            Some(format!(
                "for {}, {} is {why}",
                shown.slot_name(choice.slot),
                shown.candidate_name(choice)
            ))
        }
    }
}

fn next_slot(progress: &Progress, made: &[Choice]) -> String {
    match progress.outlook(made) {
        Outlook::Fill(slot) if progress.method.strategy == Strategy::FewestFirst => {
            let left =
                progress.candidates(made, slot).iter().filter(|tried| tried.is_allowed).count();
            format!(
                "Next is {}, because it has only {}.",
                progress.shown().slot_name(slot),
                counted(left, "candidate")
            )
        }
        Outlook::Fill(slot) => format!("Next is {}.", progress.shown().slot_name(slot)),
        _ if made.len() == progress.instance.slots() => "Every slot is filled.".to_owned(),
        _ => format!("Looking ahead: {}.", obstacle(progress, made).unwrap_or_default()),
    }
}

pub(super) fn reason(progress: &Progress) -> String {
    let shown = progress.shown();
    let made = progress.in_view();
    let Some((kind, choice, cause)) = progress.last() else {
        return format!("{} {}", shown.task(), next_slot(progress, &made));
    };
    let attempt = progress.attempt();
    let slot = attempt.as_ref().map(|attempt| shown.slot_name(attempt.slot)).unwrap_or_default();
    let mut clauses = attempt.map(|attempt| refusals(progress, &attempt)).unwrap_or_default();
    match (kind, cause, obstacle(progress, &made)) {
        (EventKind::Push, ..) => {
            let is_brute = progress.method.strategy == Strategy::Brute;
            let how = if is_brute {
                "next, so it is chosen without a check"
            } else {
                "allowed, so it is chosen"
            };
            clauses.push(format!("{} is {how}.", shown.candidate_name(choice)));
            format!("{}: {}", capitalised(&slot), clauses.join("; "))
        }
        (EventKind::Visit, ..) => {
            format!("The search goes on from that choice. {}", next_slot(progress, &made))
        }
        (EventKind::Found, ..) => format!("A solution: {}.", progress.instance.solution(&made)),
        (_, Cause::Recorded, _) => {
            "The solution is saved. Now the search looks for others.".to_owned()
        }
        (_, Cause::Pruned, Some(obstacle)) => format!("Pruned: {obstacle}."),
        (_, _, Some(obstacle)) => format!("No solution: {obstacle}."),
        (_, Cause::DeadEnd, _) if !clauses.is_empty() => {
            format!("Dead end at {slot}: {}.", clauses.join("; "))
        }
        _ if clauses.is_empty() => format!("Nothing is left to try for {slot}."),
        _ => format!("Nothing is left to try for {slot}: {}.", clauses.join("; ")),
    }
}
