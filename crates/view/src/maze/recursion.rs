//! A backtracker shown as recursion: each entry of its stack is a call that has not yet returned.

use mazestep_core::maze::{Cell, Coord, Direction, Moves};
use mazestep_core::replay::{Narrator, looked_at};
use mazestep_core::search::{Cause, EventKind};

use crate::returns::Returns;
use crate::step::Entry;

pub(super) fn call(at: Coord) -> String {
    format!("solve({at})")
}

/// Shows an entry as a call frame: the call, and how far its loop has got.
pub(super) fn frame(narrator: &Narrator<'_>, entry: Entry, returned: usize) -> Entry {
    let maze = narrator.maze();
    let playback = narrator.playback();
    let (Some(at), Some(last)) = (entry.square, playback.last()) else { return entry };
    let (Some(cell), finds_all) = (maze.grid().cell(at), narrator.about().finds_all) else {
        return entry;
    };
    let towards = |other: Cell| maze.direction(cell, other);
    // This is the direction that the loop has reached, and the sign to show after it.
    let reached: Option<(Direction, &str)> = match (entry.position.checked_sub(1), last.kind) {
        (Some(above), _) => {
            let callee = narrator.search().entries(above..above + 1).pop();
            callee
                .and_then(|held| towards(held.item))
                .map(|way| (way, if above < returned { "✓" } else { "…" }))
        }
        (None, EventKind::Pop) => {
            towards(last.item).map(|way| (way, if finds_all { "✓" } else { "✗" }))
        }
        (None, EventKind::Found) => {
            looked_at(narrator.replay).and_then(|(_, looks)| Some((looks.last()?.direction, "✓")))
        }
        (None, _) => None,
    };
    let moves = Moves::new(maze);
    let rank = reached
        .and_then(|(way, _)| moves.around(cell).find(|step| step.direction == way))
        .map(|step| step.rank);
    let is_below =
        |other: Cell| playback.route().position(other).is_some_and(|depth| depth < entry.depth);
    let looks: Vec<String> = (moves.around(cell))
        .map(|step| {
            let sign = match rank.zip(reached) {
                Some((rank, (_, sign))) if step.rank == rank => sign,
                Some((rank, _)) if step.rank > rank => "",
                Some(_) if finds_all && moves.is_clear(step) && !is_below(step.to) => "✓",
                Some(_) => "✗",
                None => "",
            };
            format!("{}{sign}", step.direction.letters())
        })
        .collect();
    let brief = looks.join(if maze.order().has_diagonals() { " " } else { "" });
    Entry { name: call(at), detail: looks.join(" "), brief, ..entry }
}

/// The heading of the last event, and its reason.
pub(super) fn sentence(narrator: &Narrator<'_>, returns: Returns) -> Option<(String, String)> {
    let last = narrator.playback().last()?;
    let search = narrator.search();
    let maze = narrator.maze();
    let at = maze.coord(last.item);
    let chooses = narrator.about().finds_all;
    let this = call(at);
    let cell = at.bracketed();
    let (from, mut looks) = looked_at(narrator.replay).unwrap_or_default();
    Some(match last.kind {
        EventKind::Push => {
            let head = if chooses { format!("CHOOSE {cell}") } else { format!("CALL {this}") };
            let Some(chosen) = looks.pop() else {
                return Some((head, "The first call is on the start.".to_owned()));
            };
            let before =
                if looks.is_empty() { String::new() } else { narrator.recount(&looks) + "; " };
            let does = if chooses {
                "adds it to the path".to_owned()
            } else {
                format!("calls {this} and waits")
            };
            (
                head,
                format!(
                    "In {}: {before}{} is open, so it {does}.",
                    call(from),
                    chosen.direction.name()
                ),
            )
        }
        EventKind::Visit => {
            let next = if last.cause == Cause::Goal {
                format!("It is {}.", narrator.goal_word())
            } else {
                "It begins to try its neighbours.".to_owned()
            };
            if chooses {
                (
                    format!("EXPLORE {cell}"),
                    format!("{this} is called, to try every route on from there. {next}"),
                )
            } else {
                (format!("VISIT {cell}"), format!("{this} marks its cell visited. {next}"))
            }
        }
        EventKind::Pop => {
            let why = match last.cause {
                Cause::DeadEnd => format!("Dead end: {}.", narrator.recount(&looks)),
                Cause::Pruned => narrator.pruned(),
                Cause::Recorded => "The path is saved.".to_owned(),
                _ => "It has no more neighbours to try.".to_owned(),
            };
            let caller = search.current().map(|cell| call(maze.coord(cell)));
            let then = |does: &str| {
                caller.map(|caller| format!(", and {caller} {does}")).unwrap_or_default()
            };
            if chooses {
                (
                    format!("UNCHOOSE {cell}"),
                    format!("{why} {this} returns{}.", then("takes the cell off the path")),
                )
            } else {
                let value = returns.language.truth(false);
                (
                    format!("RETURN {value}"),
                    format!("{why} {this} returns {value}{}.", then("goes on with its loop")),
                )
            }
        }
        EventKind::Found if chooses => (format!("FOUND {cell}"), narrator.reason()),
        EventKind::Found => {
            let exit = if looks.is_empty() {
                String::new()
            } else {
                format!("The way out: {}. ", narrator.recount(&looks))
            };
            (format!("FOUND {cell}"), exit + &returns.outlook(&this))
        }
    })
}
