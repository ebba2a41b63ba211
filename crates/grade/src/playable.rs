//! A student's log in a form that the stepper can play.

use std::collections::HashMap;
use std::io::Read;

use mazestep_core::printable::printable;
use mazestep_core::replay::{LogRules, PlayableLog, Token};
use mazestep_core::search::EventKind;
use mazestep_formats::course;
use mazestep_view::job::{Job, Steps};

use super::judge;
use super::judge::comparison::NamedLog;
use super::read::{self, Names, Spot, Target};
use super::task::with_answer;
use super::verdict::Verdict;

/// At most this many steps are played, because a log may be endless.
const MOST_STEPS: usize = 200_000;

/// An event and its line in the log. It has no line if the log leaves out that kind of event.
type Event = (EventKind, Option<Target>, Option<u32>);

/// The log in an answer, if it has one. The verdict says which order of neighbours it uses.
pub(super) fn playable_log(job: &Job, answer: impl Read, verdict: &Verdict) -> Option<PlayableLog> {
    let (job, names) =
        (verdict.order().map_or(job.clone(), |order| job.with_order(order)), &Names::of(job));
    let read = |text: &str| match &job {
        Job::Maze(document, plan) => judge::maze_log(document.maze(), *plan, text),
        Job::Puzzle(..) | Job::Recording(..) => read::log(text, names),
    };
    let log = &with_answer(answer, None, read).ok()??;
    let (events, difference) = in_step(
        NamedLog { worksheet: None, ..NamedLog::of(log, names) },
        Steps::new(job.clone(), u64::MAX),
    );
    let about = job.about();
    let are_cells = matches!(names, Names::Cells);
    let rules = LogRules {
        container: about.container,
        holds_route: about.holds_route,
        revisits: about.revisits || job.document().is_none(),
        holds_each_once: are_cells,
    };
    let mut playable = PlayableLog::new(rules, difference);
    let mut known = HashMap::new();
    for (kind, target, line) in events {
        // A choice such as `a` is drawn on a different square at each depth.
        let depth = if are_cells { 0 } else { playable.held() };
        let token = target.map(|target| {
            *known
                .entry((target, depth))
                .or_insert_with(|| playable.add_token(token(&job, names, target, depth)))
        });
        playable.add(kind, token, line);
    }
    Some(playable)
}

fn token(job: &Job, names: &Names, target: Target, depth: usize) -> Token {
    let plain = names.plain(target);
    let Spot(row, col) = target.cell().or(Spot::written_in(&plain)).unwrap_or(Spot(-1, -1));
    let label = printable(&plain);
    let place = (row as isize, col as isize);
    let token = Token { name: label.clone(), label, place, piece: None, fault: None };
    match job {
        Job::Recording(..) => token,
        Job::Maze(document, _) => {
            let grid = document.maze().grid();
            let [wall, _] = course::of(document.format()).wall_words;
            let fault = match Spot(row, col).coord().filter(|&at| grid.contains(at)) {
                None => Some("is off the grid".to_owned()),
                Some(at) => (!grid.is_open(at)).then(|| format!("is {wall}")),
            };
            Token { name: names.show(target), fault, ..token }
        }
        Job::Puzzle(instance, _) => match instance
            .choice_named(&plain, depth)
            .filter(|&choice| instance.offer(choice).is_some())
        {
            Some(choice) => {
                let at = instance.square(choice);
                Token {
                    place: (at.row as isize, at.col as isize),
                    piece: instance.piece(choice),
                    ..token
                }
            }
            None => Token { fault: Some("is not a choice in this puzzle".to_owned()), ..token },
        },
    }
}

/// Returns the log's events and its first difference from the search. The kinds of event that the
/// log leaves out are put back, so that both have the same step numbers.
fn in_step(logged: NamedLog<'_>, mut steps: Steps) -> (Vec<Event>, Option<(usize, String)>) {
    let log = logged.log;
    let mut events = Vec::<Event>::new();
    let holds_route = steps.job.about().holds_route;
    steps.limit = MOST_STEPS as u64;
    let keep = |kind, spot, line| events.push((kind, Some(spot), line));
    let again = Steps::new(steps.job.clone(), steps.limit);
    let mut difference = logged.follow(steps, |spot| spot, keep);
    if let Some(difference) = &mut difference {
        logged.look_for_a_gap(difference, again);
    }
    let difference = difference.filter(|difference| !difference.is_cut_short).map(|difference| {
        let expected = difference.expected.map_or(
            "the reference search has ended.".to_owned(),
            |(kind, spot)| {
                let step = logged.said(kind, Some(spot));
                if difference.is_a_gap {
                    format!("{step} is missing from your log.")
                } else {
                    format!("the reference search does {step}.")
                }
            },
        );
        if difference.expected.is_some() {
            // Any pops that were put back after that step belong only to the reference search.
            events.truncate(difference.step as usize - 1);
        }
        (events.len(), expected)
    });
    let theirs = log.events.iter().skip(events.iter().filter(|(.., line)| line.is_some()).count());
    let entering = if holds_route { EventKind::Push } else { EventKind::Pop };
    for theirs in theirs.take(MOST_STEPS.saturating_sub(events.len())) {
        events.push((theirs.kind, theirs.target, Some(theirs.line)));
        if theirs.kind == entering && !log.kinds.contains(&EventKind::Visit) {
            events.push((EventKind::Visit, theirs.target, None));
        }
    }
    (events, difference)
}
