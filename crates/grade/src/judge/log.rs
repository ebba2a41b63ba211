//! Grades a log of steps against the reference search. Only the kinds of event that the
//! log uses are compared.

use std::collections::HashSet;

use mazestep_core::maze::{Maze, Order};
use mazestep_core::printable::printable;
use mazestep_core::search::{Algorithm, EventKind, Marking, Plan};
use mazestep_core::words::counted;
use mazestep_view::job::{Job, Steps};
use mazestep_view::{MazeView, PuzzleView, View};

use super::comparison::{Difference, NamedLog};
use super::usual_mistakes::{MISNAMINGS, other_orders};
use super::{maze_rules, puzzle_rules};
use crate::assignment::PuzzleAssignment;
use crate::mistake::MistakeKind;
use crate::read::{self, Log, LogEntry, LogVerbs, Names, Spot, Target};
use crate::{Assignment, Evidence, Grade, Verdict};

/// The steps of a search in what a program printed.
pub fn maze_log(maze: &Maze, plan: Plan, text: &str) -> Option<Log> {
    let mut log = read::log(text, &Names::Cells)?;
    drop_refused_calls(maze, plan, &mut log);
    Some(log)
}

/// A recursive solver may call itself on every neighbour, and test the cell inside the call. Calls
/// that return immediately are only such tests, so they are ignored.
fn drop_refused_calls(maze: &Maze, plan: Plan, log: &mut Log) {
    if log.verbs < LogVerbs::Calls || log.worksheet.is_some() {
        return;
    }
    let grid = maze.grid();
    let unmarks = plan.about().revisits;
    let mut marked = HashSet::new();
    let mut stack = Vec::new();
    let mut kept = vec![true; log.events.len()];
    for (index, event) in log.events.iter().enumerate() {
        let Some(spot) = event.spot().filter(|_| event.kind == EventKind::Push) else {
            if event.kind == EventKind::Pop && kept[index] && unmarks {
                stack.pop().map(|spot| marked.remove(&spot));
            }
            continue;
        };
        let is_refused = !spot.coord().is_some_and(|at| grid.is_open(at)) || marked.contains(&spot);
        let returns = |next: &LogEntry| {
            next.kind == EventKind::Pop && next.spot().is_none_or(|from| from == spot)
        };
        if is_refused
            && (!log.kinds.contains(&EventKind::Pop)
                || log.events.get(index + 1).is_none_or(returns))
        {
            let end = kept.len().min(index + 1 + usize::from(log.kinds.contains(&EventKind::Pop)));
            kept[index..end].fill(false);
        } else {
            marked.insert(spot);
            stack.push(spot);
        }
    }
    let mut kept = kept.into_iter();
    log.retain(|_| kept.next() == Some(true));
}

fn compare(
    assignment: &Assignment,
    log: NamedLog<'_>,
    plan: Plan,
    order: Order,
    undo: fn(Spot) -> Spot,
) -> Option<Difference> {
    log.compare(assignment.steps(plan, order), undo)
}

/// A log of pops without cells is unreadable, because it would fit any search with as many pops.
fn without_cells(log: &Log) -> Option<Verdict> {
    log.events.iter().all(|event| event.target.is_none()).then(|| {
        Verdict::new(
            Grade::Unreadable,
            "your log has pops, but no cell or choice in it could be read.",
        )
        .and("Print each step as `mazestep events` does, such as `push 1,2`.")
    })
}

/// With `--any-order`, the verdict by the rules decides. Otherwise it mostly adds a remark.
fn with_rules(compared: Verdict, by_rules: Option<Verdict>, any_order: bool) -> Verdict {
    match by_rules.filter(|_| compared.grade == Grade::Wrong) {
        Some(by_rules)
            if any_order
                || (by_rules.kind == Some(MistakeKind::Revisit)
                    && compared.kind == Some(MistakeKind::StopsShort)) =>
        {
            Verdict { evidence: compared.evidence, ..by_rules }
        }
        Some(by_rules) if by_rules.breaks_a_rule && by_rules.progress > compared.progress + 1 => {
            Verdict {
                breaks_a_rule: true,
                ..compared.and(format!("In any order, it is a mistake that {}", by_rules.lines[0]))
            }
        }
        Some(by_rules) => Verdict { breaks_a_rule: by_rules.breaks_a_rule, ..compared },
        None => compared,
    }
}

/// `is_answered` is true if the output also contains a right answer.
pub(super) fn grade(assignment: &Assignment, log: &mut Log, is_answered: bool) -> Verdict {
    if let Some(verdict) = without_cells(log) {
        return verdict;
    }
    let by_rules =
        log.worksheet.is_none().then(|| maze_rules::grade(assignment, log, is_answered)).flatten();
    drop_refused_calls(assignment.maze(), assignment.plan, log);
    let any_order = assignment.demands.any_order && log.worksheet.is_none();
    let mut orders = assignment.orders();
    // If `maze_rules` has no rules for this search, the log is compared in other orders too.
    if any_order && by_rules.is_none() {
        orders.extend(other_orders(assignment).into_iter().map(|(order, _)| order));
    }
    with_rules(
        grade_steps(assignment, NamedLog::of(log, &Names::Cells), orders),
        by_rules,
        any_order,
    )
}

pub(super) fn grade_puzzle(assignment: &PuzzleAssignment, log: &Log, names: &Names) -> Verdict {
    if let Some(verdict) = without_cells(log) {
        return verdict;
    }
    let compared = grade_choices(assignment, NamedLog::of(log, names));
    let has_rules = compared.grade == Grade::Wrong
        && log.worksheet.is_none()
        && log.kinds.contains(&EventKind::Push);
    with_rules(
        compared,
        has_rules.then(|| puzzle_rules::grade(assignment, log, names)),
        assignment.demands.any_order,
    )
}

fn grade_steps(assignment: &Assignment, log: NamedLog<'_>, orders: Vec<Order>) -> Verdict {
    let plan = assignment.plan;
    let events = &log.log.events;
    let mut nearest = (assignment.maze().order(), None::<Difference>);
    for order in orders {
        let Some(difference) = compare(assignment, log, plan, order, |spot| spot) else {
            let verdict = Verdict::right(format!(
                "your log agrees with {plan} in the order {order}, in all {}.",
                counted(events.len(), "step")
            ));
            return verdict.showing(Evidence::Step { step: 0, order });
        };
        if nearest.1.as_ref().is_none_or(|best| best.agreed < difference.agreed) {
            nearest = (order, Some(difference));
        }
    }
    let order = nearest.0;
    let mut difference = nearest.1.unwrap_or_default();
    log.look_for_a_gap(&mut difference, assignment.steps(plan, order));
    let mut verdict = log.verdict(&difference);
    if difference.is_cut_short {
        return verdict;
    } else if difference.expected.is_some() {
        let mut view = MazeView::new(
            &assignment.document.clone().with_order(order),
            plan,
            assignment.max_steps,
        );
        view.run_mut().seek(difference.step);
        verdict = verdict.and(format!("The reference search says why: {}", view.explanation()));
    }
    if difference.agreed < events.len() && difference.column.is_none() && !difference.is_a_gap {
        verdict
            .lines
            .extend(slip(assignment, log).or_else(|| repetition(events, difference.agreed)));
    }
    verdict.showing(Evidence::Step { step: difference.step, order })
}

fn grade_choices(assignment: &PuzzleAssignment, log: NamedLog<'_>) -> Verdict {
    let PuzzleAssignment { instance, method, max_steps, .. } = assignment;
    let compare = |method| {
        log.compare(Steps::new(Job::Puzzle(instance.clone(), method), *max_steps), |spot| spot)
    };
    // Unless a search is named, a program may stop at its first solution or go on.
    let other = mazestep_core::puzzle::Method { finds_all: true, ..*method };
    let Some(mut difference) = compare(*method)
        .filter(|_| assignment.wants_own || method.finds_all || compare(other).is_some())
    else {
        let verdict = Verdict::right(format!(
            "your log agrees with the reference search in all {}.",
            counted(log.log.events.len(), "step")
        ));
        return verdict.showing(Evidence::Step { step: 0, order: Order::CLOCKWISE });
    };
    log.look_for_a_gap(
        &mut difference,
        Steps::new(Job::Puzzle(instance.clone(), *method), *max_steps),
    );
    let mut verdict = log.verdict(&difference);
    if difference.expected.is_some() {
        let mut view = PuzzleView::new(instance, *method, *max_steps);
        view.run_mut().seek(difference.step);
        verdict = verdict.and(format!("The reference search says why: {}", view.sentence().text));
    }
    let name = |target: Target| printable(&log.names.show(target));
    match (verdict.kind, difference.expected, difference.hidden_pop) {
        (Some(MistakeKind::MissingPop), Some((_, spot)), _) => {
            verdict = verdict.hinting(format!(
                "An unchoose is missing: {} must be taken back before anything else is chosen.",
                name(spot)
            ));
        }
        (Some(MistakeKind::WrongStep | MistakeKind::StopsShort), Some(_), Some(spot)) => {
            verdict = verdict.hinting(format!(
                "An unchoose may be missing: the log shows none, and by now the reference search has taken back {}.",
                name(spot)
            ));
        }
        _ => {}
    }
    verdict.showing(Evidence::Step { step: difference.step, order: Order::CLOCKWISE })
}

/// Looks for another numbering, order or search for which the whole log would be right.
fn slip(assignment: &Assignment, log: NamedLog<'_>) -> Option<String> {
    let own = assignment.plan;
    let fits = |plan, undo| {
        assignment
            .orders()
            .into_iter()
            .any(|order| compare(assignment, log, plan, order, undo).is_none())
    };
    if let Some(slip) = MISNAMINGS.iter().find(|slip| fits(own, slip.undo)) {
        return Some(format!("Your steps are right, but {}. {}", slip.what, slip.look_at));
    }
    let mut orders = other_orders(assignment).into_iter();
    if let Some((_, how)) =
        orders.find(|&(order, _)| compare(assignment, log, own, order, |spot| spot).is_none())
    {
        return Some(format!(
            "Your log fits a search that tries neighbours {how}; the order asked for is {}. If your course's differs, name it with --order.",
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
        .map(|plan| format!("Your log is right for another search: `-a {plan}`."))
}

/// Gives a hint if the log starts to repeat itself at or after its first wrong event.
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
            "Your log then starts to repeat, every {}. {cure}",
            counted(period, "line")
        )),
        (Some(earlier), None) => Some(format!(
            "Your log starts to repeat itself: line {} did the same. {cure}",
            earlier.line
        )),
        (None, None) => None,
    }
}
