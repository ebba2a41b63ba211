//! A maze search as code.

use mazestep_core::replay::Replay;
use mazestep_core::search::EventKind::{Found, Pop, Push, Visit};
use mazestep_core::search::{Cause, LineRole, Verbs};

use crate::code::{Code, pseudocode};
use crate::listing::{self, Function};
use crate::returns::Returns;

pub(super) fn of(replay: &Replay, verbs: Verbs, returns: Returns) -> Code {
    let plan = replay.plan;
    let last = replay.playback.last();
    let search = replay.playback.engine().state();
    let is_recursive = verbs == Verbs::CALLS;
    let chooses = verbs == Verbs::CALLS && plan.about().finds_all;
    let listed = listing::of_search(search.maze(), plan, is_recursive, returns.language)
        .map(|listing| listing.function());
    let pseudo = || match (is_recursive, chooses) {
        (false, _) => loop_in_words(replay),
        (true, false) => recursion_in_words(),
        (true, true) => choosing_in_words(plan.prunes()),
    };
    let mark = |function: &Function| {
        let last = last?;
        let mut lines =
            function.events.iter().filter(|(kind, _)| *kind == last.kind).map(|&(_, line)| line);
        match (last.cause, last.node.depth) {
            // The first caller chooses and unchooses the start, so no line in the body does that.
            (_, 0) if chooses && matches!(last.kind, Push | Pop) => Some(0),
            (Cause::Start | Cause::Pruned, _) | (_, 0) => lines.next(),
            _ => lines.next_back(),
        }
    };
    // Running calls do not wait. The caller is the one that chooses and unchooses a cell.
    let running = match last.map(|last| last.kind) {
        Some(Push) if chooses => 2,
        Some(Pop) if !chooses => 0,
        _ => 1,
    };
    Code::of(returns, listed, pseudo, mark, search.held().saturating_sub(running), |_| 0)
}

/// The search's own pseudocode. Only the last event is linked to a line.
fn loop_in_words(replay: &Replay) -> Function {
    let code = replay.plan.pseudocode();
    let event = replay.playback.last().and_then(|last| {
        let place = |wanted: LineRole| code.iter().position(|(line, _)| *line == wanted);
        Some((last.kind, LineRole::candidates(last.kind, last.cause).into_iter().find_map(place)?))
    });
    let lines = code.iter().map(|(_, text)| text.clone()).collect();
    Function { lines, events: event.into_iter().collect(), calls: Vec::new() }
}

fn recursion_in_words() -> Function {
    pseudocode(&[
        (Some(Push), "solve(cell):"),
        (Some(Visit), "  mark the cell visited"),
        (None, "  if it is the exit:"),
        (Some(Found), "    return true"),
        (None, "  for each unvisited neighbour:"),
        (None, "    if solve(neighbour):"),
        (None, "      return true"),
        (Some(Pop), "  return false"),
    ])
}

fn choosing_in_words(prunes: bool) -> Function {
    let mut lines = vec![
        (Some(Visit), "solve(cell):"),
        (None, "  if it is the exit:"),
        (Some(Found), "    save the path and return"),
        (None, "  for each free neighbour:"),
        (Some(Push), "    choose it"),
        (None, "    explore: solve(neighbour)"),
        (Some(Pop), "    unchoose it"),
    ];
    if prunes {
        lines.insert(3, (Some(Pop), "  if too long: return"));
    }
    pseudocode(&lines)
}
