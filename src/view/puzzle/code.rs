//! A puzzle's search as code.

use super::position::Position;
use crate::listing::{self, Function, Language};
use crate::puzzle::Strategy;
use crate::search::Cause;
use crate::search::EventKind::{self, Found, Pop, Push, Visit};
use crate::view::code::{Code, pseudocode};

pub(super) fn of(position: &Position, is_recursive: bool, language: Language) -> Code {
    let listing =
        listing::of_puzzle(&position.instance, position.method, language).filter(|_| is_recursive);
    let last = position.last();
    let mark = |function: &Function| {
        let (kind, _, cause) = last?;
        let mut lines =
            function.events.iter().filter(|(each, _)| *each == kind).map(|&(_, line)| line);
        if cause == Cause::Pruned { lines.next() } else { lines.next_back() }
    };
    // A choice is made by the call below the one that explores it.
    let waiting = position.stack().len() - usize::from(matches!(last, Some((Push, ..))));
    let in_words = || pseudocode(&in_words(position, is_recursive));
    Code::of(language, listing.map(|listing| listing.function()), in_words, mark, waiting)
}

fn in_words(position: &Position, is_recursive: bool) -> Vec<(Option<EventKind>, &'static str)> {
    let (strategy, finds_all) = (position.method.strategy, position.method.finds_all);
    let (is_brute, is_fewest) = (strategy == Strategy::Brute, strategy == Strategy::FewestFirst);
    let looks_ahead = is_fewest || strategy == Strategy::LookAhead;
    let slot = if is_fewest { "  take the tightest slot" } else { "  take the next slot" };
    let lines = if is_recursive {
        vec![
            (true, Some(Visit), "solve(filled):"),
            (true, None, "  if every slot is filled:"),
            (
                true,
                Some(Found),
                if finds_all { "    if solved: note it" } else { "    if solved: stop" },
            ),
            (true, None, "    return"),
            (looks_ahead, Some(Pop), "  if a slot is hopeless: return"),
            (true, None, slot),
            (
                true,
                None,
                if is_brute { "  for each candidate:" } else { "  for each allowed candidate:" },
            ),
            (true, Some(Push), "    choose it"),
            (true, None, "    explore: solve(filled + 1)"),
            (true, Some(Pop), "    unchoose it"),
        ]
    } else {
        vec![
            (true, None, "repeat:"),
            (true, Some(Visit), "  look at the choices so far"),
            (
                true,
                Some(Found),
                if finds_all { "  if solved: note it" } else { "  if solved: stop" },
            ),
            (looks_ahead, Some(Pop), "  if a slot is hopeless: pop"),
            (true, None, slot),
            (
                true,
                None,
                if is_brute {
                    "  if a candidate is untried:"
                } else {
                    "  if an allowed one is untried:"
                },
            ),
            (true, Some(Push), "    push it"),
            (true, Some(Pop), "  else: pop"),
        ]
    };
    lines.into_iter().filter(|&(applies, ..)| applies).map(|(_, kind, text)| (kind, text)).collect()
}
