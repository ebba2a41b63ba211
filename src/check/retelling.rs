//! A student's log in a form that the stepper can play, with each impossible step explained.

use std::collections::{HashMap, HashSet, VecDeque};
use std::io::Read;

use super::judge::comparison::{MazeSteps, NamedLog, PuzzleSteps, RightSteps};
use super::read::{self, Log, Names, Spot};
use super::task::{Task, with_answer};
use super::verdict::Verdict;
use super::{Assignment, judge};
use crate::maze::Order;
use crate::printable::printable;
use crate::puzzle::{Choice, Instance};
use crate::replay::{LoggedStep, PlayableLog, Token};
use crate::search::{ContainerKind, EventKind};
use crate::view::PuzzleView;

/// An endless log is played this far.
const MOST_STEPS: usize = 200_000;

impl Task {
    /// The log in an answer, if it has one. The verdict on it says in which order it was meant.
    pub fn retell(&self, answer: impl Read, verdict: &Verdict) -> Option<PlayableLog> {
        with_answer(answer, |text| match self {
            Self::Solve(assignment) => {
                of_maze(assignment, verdict.order().unwrap_or(assignment.maze().order()), text)
            }
            Self::Puzzle(assignment) => {
                let (instance, names) = (&assignment.instance, Names::of(&assignment.instance));
                let log = read::log(text, &names)?;
                let (steps, view) = (
                    PuzzleSteps(instance, &names, instance.start(assignment.method)),
                    PuzzleView::new(instance, assignment.method, 1),
                );
                let rules =
                    Rules { container: ContainerKind::Stack, holds_route: true, revisits: true };
                Some(tell(&log, &names, steps, rules, |spot, depth| {
                    choice_token(instance, &names, &view, spot, depth)
                }))
            }
            Self::Refuse(_) => None,
        })
        .ok()?
    }
}

fn of_maze(assignment: &Assignment, order: Order, text: &str) -> Option<PlayableLog> {
    let log = judge::maze_log(assignment, text)?;
    let (about, grid) = (assignment.plan.about(), assignment.maze().grid());
    let token = |spot: Spot, _| {
        let fault = match spot.coord().filter(|&at| grid.contains(at)) {
            None => Some("is off the grid".to_owned()),
            Some(at) => (!grid.is_open(at))
                .then(|| format!("is {}", assignment.document.format().wall_word())),
        };
        Token {
            name: spot.to_string(),
            place: (spot.0 as isize, spot.1 as isize),
            piece: None,
            fault,
        }
    };
    let steps = MazeSteps::new(assignment.maze().clone().with_order(order), assignment.plan);
    let rules = Rules {
        container: about.container,
        holds_route: about.holds_route,
        revisits: about.revisits,
    };
    Some(tell(&log, &Names::Cells, steps, rules, token))
}

/// A name may stand for a choice in several slots. It is then the one that the stack has come to.
fn choice_token(
    instance: &Instance,
    names: &Names,
    view: &PuzzleView,
    spot: Spot,
    depth: usize,
) -> Token {
    let named = instance.all_choices().filter(|&choice| names.spot(instance, choice) == spot);
    let choice: Option<Choice> = named.min_by_key(|choice| choice.slot.abs_diff(depth));
    let name = printable(names.show(spot).trim_matches(['<', '>']));
    match choice.map(|choice| view.placing(choice)) {
        Some((at, piece)) => {
            Token { name, place: (at.row as isize, at.col as isize), piece, fault: None }
        }
        None => {
            let place = if matches!(names, Names::Cells) {
                (spot.0 as isize, spot.1 as isize)
            } else {
                (spot.0 as isize / 9, spot.0 as isize % 9)
            };
            Token {
                name,
                place,
                piece: None,
                fault: Some("is no choice of this puzzle".to_owned()),
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Rules {
    container: ContainerKind,
    holds_route: bool,
    revisits: bool,
}

/// One event, and the line of the log that has it. Those of a kind that the log leaves out have none.
type Retold = (EventKind, Option<Spot>, Option<u32>);

/// The log with the kinds of event that it leaves out put back, so that it keeps step with the
/// search, and the first difference.
fn in_step(
    logged: NamedLog<'_>,
    steps: impl RightSteps,
    rules: Rules,
) -> (Vec<Retold>, Option<(usize, String)>) {
    let (log, mut events) = (logged.log, Vec::<Retold>::new());
    let keep = |kind, spot, line| events.push((kind, Some(spot), line));
    let difference = logged.follow(steps, MOST_STEPS as u64, |spot| spot, keep);
    let difference = difference.filter(|difference| !difference.is_cut_short).map(|difference| {
        let expected =
            difference.expected.map_or("the search has ended.".to_owned(), |(kind, spot)| {
                format!("the search does {}.", logged.said(kind, Some(spot)))
            });
        if difference.expected.is_some() {
            // The pops that were put back after that step are the search's alone.
            events.truncate(difference.step as usize - 1);
        }
        (events.len(), expected)
    });
    let theirs = log.events.iter().skip(events.iter().filter(|(.., line)| line.is_some()).count());
    let entering = if rules.holds_route { EventKind::Push } else { EventKind::Pop };
    for theirs in theirs.take(MOST_STEPS.saturating_sub(events.len())) {
        events.push((theirs.kind, theirs.spot(), Some(theirs.line)));
        if theirs.kind == entering && !log.kinds.contains(&EventKind::Visit) {
            events.push((EventKind::Visit, theirs.spot(), None));
        }
    }
    (events, difference)
}

fn tell(
    log: &Log,
    names: &Names,
    steps: impl RightSteps,
    rules: Rules,
    token_of: impl Fn(Spot, usize) -> Token,
) -> PlayableLog {
    let (events, difference) = in_step(NamedLog { log, names, worksheet: None }, steps, rules);
    let mut playable = PlayableLog::new(rules.container, rules.holds_route, difference);
    let (mut known, mut entered, mut held) =
        (HashMap::new(), HashSet::new(), VecDeque::<(Spot, usize)>::new());
    let (container, mut last) = (rules.container.name(), None);
    for (kind, spot, line) in events {
        let next = if rules.container == ContainerKind::Stack {
            held.len().checked_sub(1)
        } else {
            (!held.is_empty()).then_some(0)
        };
        let position = match spot {
            Some(spot) if next.is_none_or(|next| held[next].0 != spot) => {
                held.iter().rposition(|entry| entry.0 == spot)
            }
            _ => next,
        };
        let depth = if matches!(names, Names::Words(_)) { held.len() } else { 0 };
        let token = match (kind, spot, position) {
            (EventKind::Pop | EventKind::Visit | EventKind::Found, _, Some(position))
                if kind == EventKind::Pop || rules.holds_route =>
            {
                Some(held[position].1)
            }
            (_, Some(spot), _) => Some(
                *known
                    .entry((spot, depth))
                    .or_insert_with(|| playable.add_token(token_of(spot, depth))),
            ),
            (EventKind::Visit, None, _) => last,
            _ => None,
        };
        let name = token.map(|token| playable.token(token).name.clone()).unwrap_or_default();
        let fault = match kind {
            EventKind::Pop if held.is_empty() => {
                Some(format!("The {container} is empty, so there is nothing to take out."))
            }
            EventKind::Pop if position.is_none() => {
                Some(format!("{name} is not in the {container}."))
            }
            EventKind::Pop
                if position != next && rules.container != ContainerKind::PriorityQueue =>
            {
                Some(format!("{name} is not the next one out of the {container}."))
            }
            EventKind::Push | EventKind::Visit if line.is_some() => {
                let is_entering = (kind == EventKind::Push) == rules.holds_route;
                let is_again = is_entering
                    && if rules.holds_route && position.is_some() {
                        matches!(names, Names::Cells)
                    } else {
                        !rules.revisits && token.is_some_and(|token| entered.contains(&token))
                    };
                let own = token
                    .and_then(|token| playable.token(token).fault.as_ref())
                    .map(|fault| format!("{name} {fault}."));
                own.or(is_again.then(|| format!("{name} has been entered before.")))
            }
            _ => None,
        };
        let position = position.filter(|_| kind == EventKind::Pop);
        match (kind, spot.zip(token)) {
            (EventKind::Push, Some(entry)) => held.push_back(entry),
            (EventKind::Visit, _) => entered.extend(token),
            _ => drop(position.map(|position| held.remove(position))),
        }
        last = token;
        playable.add(LoggedStep { kind, token, position, number: line, fault });
    }
    playable
}
