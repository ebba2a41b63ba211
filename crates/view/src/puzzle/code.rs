//! A puzzle's search as code.

use mazestep_core::puzzle::Strategy;
use mazestep_core::search::Cause;
use mazestep_core::search::EventKind::{self, Found, Pop, Push, Visit};

use super::progress::Progress;
use crate::code::{Code, pseudocode};
use crate::listing::{self, Function};
use crate::returns::Returns;

pub(super) fn of(progress: &Progress, is_recursive: bool, returns: Returns) -> Code {
    let listing = listing::of_puzzle(&progress.instance, progress.method, returns.language)
        .filter(|_| is_recursive);
    let last = progress.last();
    let mark = |function: &Function| {
        let (kind, choice, cause) = last?;
        let mut lines =
            function.events.iter().filter(|(each, _)| *each == kind).map(|&(_, line)| line);
        match cause {
            Cause::Pruned => lines.next(),
            // A listing with separate calls for "take" and "skip" has separate lines for each.
            _ if function.calls.len() > 1 && kind != Found => lines.nth(choice.candidate),
            _ => lines.next_back(),
        }
    };
    // Just after a push, the caller has made its choice but is not waiting yet.
    let waiting = progress.stack().len() - usize::from(matches!(last, Some((Push, ..))));
    let branch = |below: usize| progress.stack().get(below).map_or(0, |choice| choice.candidate);
    let in_words = || pseudocode(&in_words(progress, is_recursive));
    Code::of(returns, listing.map(|listing| listing.function()), in_words, mark, waiting, branch)
}

fn in_words(progress: &Progress, is_recursive: bool) -> Vec<(Option<EventKind>, &'static str)> {
    let strategy = progress.method.strategy;
    let finds_all = progress.method.finds_all;
    let is_brute = strategy == Strategy::Brute;
    let is_fewest = strategy == Strategy::FewestFirst;
    let looks_ahead = is_fewest || strategy == Strategy::LookAhead;
    let slot =
        if is_fewest { "  take the slot with fewest options" } else { "  take the next slot" };
    let solved = if finds_all { "    if solved: save it" } else { "    if solved: stop" };
    let (mut lines, hopeless) = if is_recursive {
        let each = if is_brute { "  for each candidate:" } else { "  for each allowed candidate:" };
        let mut lines = vec![
            (Some(Visit), "solve(filled):"),
            (None, "  if every slot is filled:"),
            (Some(Found), if finds_all { solved } else { "    if solved: return true" }),
            (None, if finds_all { "    return" } else { "    return false" }),
            (None, slot),
            (None, each),
            (Some(Push), "    choose it"),
            (None, "    explore: solve(filled + 1)"),
            (Some(Pop), "    unchoose it"),
        ];
        if !finds_all {
            lines.insert(lines.len() - 1, (None, "    if that is true: return true"));
            lines.push((None, "  return false"));
        }
        (lines, "  if a slot has no option: return")
    } else {
        let untried = if is_brute {
            "  if a candidate is untried:"
        } else {
            "  if an allowed one is untried:"
        };
        let lines = vec![
            (None, "repeat:"),
            (Some(Visit), "  look at the choices so far"),
            (Some(Found), &solved[2..]),
            (None, slot),
            (None, untried),
            (Some(Push), "    push it"),
            (Some(Pop), "  else: pop"),
        ];
        (lines, "  if a slot has no option: pop")
    };
    if let Some(at) = lines.iter().position(|&(_, text)| text == slot).filter(|_| looks_ahead) {
        lines.insert(at, (Some(Pop), hopeless));
    }
    lines
}
