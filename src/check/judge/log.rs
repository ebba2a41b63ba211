//! Marks a log of steps against the real search, in the kinds of event that the log uses.

use super::slips::{MISNAMINGS, other_orders};
use crate::check::read::{Log, LogEntry, Spot};
use crate::check::verdict::not_understood;
use crate::check::{Assignment, Evidence, Grade, Verdict};
use crate::maze::Order;
use crate::search::{Algorithm, EventKind, Marking, Plan, Search};
use crate::view::{MazeView, View};
use crate::words::counted;

/// Where a log and a search part ways.
struct Parting {
    /// How many of the log's events agree.
    agreed: usize,
    /// The search's step there, or its last.
    step: u64,
    expected: Option<(EventKind, Spot)>,
    cut_short: bool,
}

fn compare(
    assignment: &Assignment,
    log: &Log,
    plan: Plan,
    order: Order,
    undo: fn(Spot) -> Spot,
) -> Option<Parting> {
    let maze = assignment.maze().clone().with_order(order);
    let mut parting = Parting { agreed: 0, step: 0, expected: None, cut_short: false };
    for event in Search::new(&maze, plan) {
        if parting.step == plan.step_limit(assignment.max_steps) {
            return Some(Parting { cut_short: true, ..parting });
        }
        parting.step += 1;
        if log.kinds.contains(&event.kind) {
            let spot = Spot::from(maze.coord(event.cell));
            let agrees = |theirs: &LogEntry| {
                theirs.kind == event.kind && theirs.spot().is_none_or(|theirs| undo(theirs) == spot)
            };
            if !log.events.get(parting.agreed).is_some_and(agrees) {
                return Some(Parting { expected: Some((event.kind, spot)), ..parting });
            }
            parting.agreed += 1;
        }
    }
    (parting.agreed < log.events.len()).then_some(parting)
}

fn said(kind: EventKind, spot: Option<Spot>) -> String {
    format!("`{kind}{}`", spot.map(|spot| format!(" {spot}")).unwrap_or_default())
}

pub(super) fn mark(assignment: &Assignment, log: &Log) -> Verdict {
    let plan = assignment.plan;
    let mut nearest: Option<(Order, Parting)> = None;
    for order in assignment.orders() {
        let Some(parting) = compare(assignment, log, plan, order, |spot| spot) else {
            let verdict = Verdict::right(format!(
                "the log agrees with {plan} in the order {order}, in all {}.",
                counted(log.events.len(), "step")
            ));
            return verdict.showing(Evidence::Step { step: 0, order });
        };
        nearest =
            nearest.filter(|(_, best)| best.agreed >= parting.agreed).or(Some((order, parting)));
    }
    let Some((order, parting)) = nearest else { return not_understood() };
    if parting.cut_short {
        return Verdict::new(
            Grade::Unreadable,
            format!(
                "the log is right for {}, but --max-steps stops the search there.",
                counted(parting.step, "step")
            ),
        );
    }
    let (step, theirs) = (parting.step, log.events.get(parting.agreed));
    let expected = parting.expected.map(|(kind, spot)| said(kind, Some(spot)));
    let mut verdict = Verdict::wrong(match (theirs, &expected) {
        (Some(theirs), Some(expected)) => format!(
            "at step {step}, line {} says {}, but {expected} was expected.",
            theirs.line,
            said(theirs.kind, theirs.spot())
        ),
        (Some(theirs), None) => format!(
            "the search ends at step {step}, but line {} goes on with {}.",
            theirs.line,
            said(theirs.kind, theirs.spot())
        ),
        (None, _) => format!(
            "the log is right so far, but stops early: step {step} should be {}.",
            expected.as_deref().unwrap_or_default()
        ),
    });
    if parting.agreed > 0 {
        verdict = verdict
            .and(format!("Right until then: {} of the log.", counted(parting.agreed, "line")));
    }
    if expected.is_some() {
        let mut view = MazeView::new(
            &assignment.document.clone().with_order(order),
            plan,
            assignment.max_steps,
        );
        view.run_mut().seek(step);
        verdict = verdict.and(format!("Why: {}", view.explanation()));
    }
    verdict.lines.extend(
        theirs.and_then(|_| {
            slip(assignment, log).or_else(|| repetition(&log.events, parting.agreed))
        }),
    );
    verdict.showing(Evidence::Step { step, order })
}

/// A change of names, of order or of search under which the whole log is right.
fn slip(assignment: &Assignment, log: &Log) -> Option<String> {
    let own = assignment.plan;
    let fits = |plan, undo| {
        assignment
            .orders()
            .into_iter()
            .any(|order| compare(assignment, log, plan, order, undo).is_none())
    };
    if let Some(slip) = MISNAMINGS.iter().find(|slip| fits(own, slip.undo)) {
        return Some(format!("The search is right, but {}. {}", slip.what, slip.look_at));
    }
    let mut orders = other_orders(assignment).into_iter();
    if let Some((_, how)) =
        orders.find(|&(order, _)| compare(assignment, log, own, order, |spot| spot).is_none())
    {
        return Some(format!(
            "The log tries neighbours {how}; the order asked for is {}.",
            assignment.maze().order()
        ));
    }
    let variants = |plan: Plan| {
        let changed = [
            plan.with_marking(Marking::Push),
            plan.with_marking(Marking::Pop),
            plan.with_pruning(true),
        ];
        [plan].into_iter().chain(
            changed.into_iter().filter(|other| other.unusual_marking().is_some() || other.prunes()),
        )
    };
    let mut plans = Algorithm::ALL.iter().flat_map(|&algorithm| variants(algorithm.into()));
    plans
        .find(|&plan| fits(plan, |spot| spot))
        .map(|plan| format!("The log is right for another search: `-a {plan}`."))
}

/// Whether the log goes round in a circle from its first wrong event.
fn repetition(log: &[LogEntry], wrong: usize) -> Option<String> {
    const LONGEST_CIRCLE: usize = 4096;
    let same =
        |one: &LogEntry, other: &LogEntry| (one.kind, one.spot()) == (other.kind, other.spot());
    let tail = &log[wrong..];
    let circles = |&period: &usize| {
        tail.len() >= period * 3
            && tail
                .iter()
                .rev()
                .zip(tail.iter().rev().skip(period))
                .take(period * 2)
                .all(|(one, other)| same(one, other))
    };
    let again =
        log[..wrong].iter().find(|earlier| earlier.spot().is_some() && same(earlier, &log[wrong]));
    let cure =
        "Look at where you mark a cell as visited, and whether you test the mark before a push.";
    match (again, (1..=LONGEST_CIRCLE).find(circles)) {
        (_, Some(period)) => Some(format!(
            "The log then starts to repeat, every {}. {cure}",
            counted(period, "line")
        )),
        (Some(earlier), None) => Some(format!(
            "The log starts to repeat itself: line {} did the same. {cure}",
            earlier.line
        )),
        (None, None) => None,
    }
}
