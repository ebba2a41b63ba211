//! Questions about the decisions of a maze search, and why each wrong answer is wrong.

use mazestep_core::maze::{Cell, Direction};
use mazestep_core::replay::{Narrator, Run, deciding_looks};
use mazestep_core::search::{
    Cause, ContainerKind, Event, EventKind, Finding, Held, InspectMaze, Look,
};

use crate::question::{Asks, Guess, Offer, Question};
use crate::step::Entry;

pub(super) fn before_next_step(
    narrator: &Narrator<'_>,
    offered: impl FnOnce() -> Vec<Entry>,
) -> Vec<Question> {
    let mut ahead = narrator.playback().engine().clone();
    let Some(event) = ahead.next().filter(|_| !narrator.playback().is_last()) else {
        return Vec::new();
    };
    let is_choice = event.kind == EventKind::Pop
        && !narrator.about().holds_route
        && narrator.search().held() > 1;
    let next_out = is_choice.then(|| next_out(narrator, &offered()));
    next_move(narrator, event, ahead.state()).into_iter().chain(next_out).collect()
}

/// `after` is the state of the search after `event`.
fn next_move(narrator: &Narrator<'_>, event: Event, after: &dyn InspectMaze) -> Option<Question> {
    let maze = narrator.maze();
    let here = maze.coord(event.cell);
    let back = narrator.verbs.pop;
    let (looks, from, answer) = match (event.kind, after.cause()) {
        (EventKind::Push | EventKind::Found, _) => {
            let (from, deciding) = deciding_looks(after, event.kind, event.cell)?;
            (after.looks(), from, Guess::Move(deciding.last()?.direction))
        }
        (EventKind::Pop, Cause::DeadEnd | Cause::Exhausted | Cause::Pruned) => {
            (after.looks(), here, Guess::Pop)
        }
        (EventKind::Pop, _)
            if !narrator.about().holds_route
                && matches!(narrator.replay.event()?.kind, EventKind::Push | EventKind::Visit) =>
        {
            (narrator.search().looks(), maze.coord(narrator.search().current()?), Guess::Pop)
        }
        _ => return None,
    };
    let choice = |guess: Guess, square, why: String| Offer {
        guess,
        name: match guess {
            Guess::Move(way) if looks.iter().any(|look| look.direction == way) => way.name(),
            Guess::Pop => back,
            _ => "",
        }
        .to_owned(),
        square,
        reply: if guess == answer { Ok(String::new()) } else { Err(why) },
    };
    let moves = Direction::ALL.map(|way| {
        choice(Guess::Move(way), from.step(way), wrong_move(narrator, &looks, way, answer))
    });
    let leaves = looks
        .iter()
        .any(|look| Guess::Move(look.direction) == answer && look.finding == Finding::Exit);
    let still =
        if leaves { "a look from here leads out of the maze" } else { "a neighbour is still open" };
    let pop = choice(Guess::Pop, Some(from), format!("it is not time to {back}: {still}."));
    Some(Question {
        asks: Asks::Move(from),
        prompt: format!(
            "At {}, in the order {}: which way next, or is it time to {back}?",
            from.bracketed(),
            maze.order()
        ),
        offers: moves.into_iter().chain([pop]).collect(),
    })
}

fn wrong_move(
    narrator: &Narrator<'_>,
    looks: &[Look],
    guessed: Direction,
    answer: Guess,
) -> String {
    let name = guessed.name();
    match (looks.iter().find(|look| look.direction == guessed).map(|look| look.finding), answer) {
        (None, _) => {
            format!("{name} is not an allowed move; the moves are {}.", narrator.maze().order())
        }
        (Some(Finding::Open), Guess::Move(right)) => {
            format!("{name} is open, but the search looks {} first.", right.name())
        }
        (Some(Finding::Exit), Guess::Move(right)) => {
            format!("{name} leads out, but the search looks {} first.", right.name())
        }
        (Some(Finding::Pushed), _) => format!("{name} has been {} already.", narrator.verbs.pushed),
        (Some(Finding::WayIn), _) => {
            format!("{name} is outside, but a look from the entry never counts.")
        }
        (Some(Finding::Cut), _) => {
            format!("{name} is open, but this path is already as long as the best one.")
        }
        (Some(finding), _) => format!("{name} is {}.", narrator.describe(finding)),
    }
}

fn next_out(narrator: &Narrator<'_>, offered: &[Entry]) -> Question {
    let held = narrator.search().entries(0..offered.len());
    let choice = |entry: &Entry| Offer {
        guess: Guess::Entry(entry.position),
        name: entry.name.clone(),
        square: entry.square,
        reply: if entry.position == 0 {
            Ok(String::new())
        } else {
            judge_entry(narrator, held[entry.position], held[0])
        },
    };
    Question {
        asks: Asks::Entry,
        prompt: format!("Which entry comes out of the {}?", narrator.about().container.name()),
        offers: offered.iter().map(choice).collect(),
    }
}

fn judge_entry(
    narrator: &Narrator<'_>,
    chosen: Held<Cell>,
    right: Held<Cell>,
) -> Result<String, String> {
    let [name, right_name] =
        [chosen, right].map(|entry| narrator.maze().coord(entry.item).bracketed());
    match (narrator.about().container, chosen.scores.zip(right.scores)) {
        (_, Some((theirs, best))) if theirs.f != best.f => {
            let letter = narrator.about().rank_letter();
            Err(format!("{name} has {letter} = {:.2}, and another entry's is lower.", theirs.f))
        }
        (_, Some((theirs, best))) if theirs.h > best.h && narrator.about().rank_letter() == 'f' => {
            Err(format!("{name} ties on f, but another entry has a lower h."))
        }
        // The screen does not show which was pushed first, so either tied entry is accepted.
        (_, Some(_)) => {
            Ok(format!(" That ties with {right_name}, which was {} first.", narrator.verbs.pushed))
        }
        (ContainerKind::Stack, _) => {
            Err(format!("a stack gives back its newest entry, and {name} is not the newest."))
        }
        _ => Err(format!("a queue gives back its oldest entry, and {name} is not the oldest.")),
    }
}
