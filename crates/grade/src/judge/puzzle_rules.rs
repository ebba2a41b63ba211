//! Checks a log against the rules of a puzzle, in any order of slots and of candidates.

use std::collections::HashSet;

use mazestep_core::printable::printable;
use mazestep_core::puzzle::{Choice, Form, Method, Outlook, Solutions, Strategy};
use mazestep_core::search::EventKind;

use super::maze_rules::broken;
use crate::Verdict;
use crate::assignment::PuzzleAssignment;
use crate::mistake::MistakeKind;
use crate::read::{Log, Names};

/// At most this many steps are spent on finding the solutions that a log must not miss.
const LOOK_AHEAD: u64 = 200_000;

/// One choice on the stack.
#[derive(Default)]
struct Frame {
    /// The choices that were made directly after it.
    tried: HashSet<Choice>,
    /// The known solutions that contain this choice and all the choices below it.
    solutions: Vec<usize>,
}

pub(super) fn grade(assignment: &PuzzleAssignment, log: &Log, names: &Names) -> Verdict {
    let instance = &assignment.instance;
    let finds_all = assignment.method.finds_all;
    let start = || instance.start(Method { strategy: Strategy::Plain, finds_all: true });
    let mut search = start();
    let mut solver = Solutions::new(start(), LOOK_AHEAD);
    let mut known = Vec::new();
    while let Some(solution) = solver.advance(|_| ()) {
        known.push(solution.to_vec());
    }
    let mut is_found = vec![false; known.len()];
    let mut has_solved = false;
    let mut made = Vec::<Choice>::new();
    let mut frames = vec![Frame { solutions: (0..known.len()).collect(), ..Frame::default() }];
    // Queens, Sudoku digits and the items of a subset may be chosen in any order. Other puzzles
    // fill their slots in turn.
    let is_in_turn = !matches!(instance.form, Form::Columns | Form::Digits(_) | Form::Set(_));
    for (index, event) in log.events.iter().enumerate() {
        let name = event.target.map(|target| names.plain(target));
        let fail = |kind, verb: &str, why: String| {
            let shown =
                event.target.map_or("a choice".to_owned(), |target| printable(&names.show(target)));
            broken(
                kind,
                format!("at line {}, your program {verb} {shown}, {why}.", event.line),
                index,
            )
        };
        let depth = made.len();
        match (event.kind, name) {
            (EventKind::Push, Some(name)) => {
                let Some(slot) = instance.choice_named(&name, depth).map(|choice| choice.slot)
                else {
                    return fail(
                        MistakeKind::Outside,
                        "chooses",
                        "which is not a choice in this puzzle".into(),
                    );
                };
                if made.iter().any(|choice| choice.slot == slot) || (is_in_turn && slot != depth) {
                    return fail(
                        MistakeKind::MissingPop,
                        "chooses",
                        "but its place is not the one to fill: an unchoose may be missing".into(),
                    );
                }
                let allowed =
                    search.allowed(slot).into_iter().map(|candidate| Choice { slot, candidate });
                let named: Vec<Choice> =
                    allowed.filter(|&choice| instance.choice(choice) == name).collect();
                let Some(&choice) =
                    named.iter().find(|&&choice| frames[depth].tried.insert(choice))
                else {
                    let why = if named.is_empty() {
                        format!("which {}", instance.broken_rule())
                    } else {
                        "which it has tried here already".into()
                    };
                    return fail(MistakeKind::WrongStep, "chooses", why);
                };
                let holds_it = |solution: &usize| {
                    known[*solution]
                        .iter()
                        .any(|&other| other.slot == slot && instance.choice(other) == name)
                };
                frames.push(Frame {
                    solutions: frames[depth].solutions.iter().copied().filter(holds_it).collect(),
                    ..Frame::default()
                });
                made.push(choice);
                search.stand_at(&made);
                if search.outlook() == Outlook::Solved {
                    has_solved = true;
                    frames[depth + 1]
                        .solutions
                        .iter()
                        .for_each(|&solution| is_found[solution] = true);
                }
            }
            (EventKind::Pop, name) => {
                let last = made.pop().map(|choice| instance.choice(choice));
                if last.is_none() || name.is_some_and(|name| Some(name) != last) {
                    return fail(
                        MistakeKind::WrongStep,
                        "takes back",
                        "which is not its latest choice".into(),
                    );
                }
                let missed = frames.pop().and_then(|frame| {
                    frame.solutions.into_iter().find(|&solution| !is_found[solution])
                });
                if let Some(missed) = missed.filter(|_| finds_all || !has_solved) {
                    return fail(
                        MistakeKind::MissedPath,
                        "takes back",
                        format!(
                            "but it leads on to the solution {}",
                            printable(&instance.solution(&known[missed]))
                        ),
                    );
                }
                search.stand_at(&made);
            }
            _ => {}
        }
    }
    match is_found.iter().position(|found| !found).filter(|_| finds_all || !has_solved) {
        Some(missed) => broken(
            MistakeKind::StopsShort,
            format!(
                "your log stops early: it never reaches the solution {}.",
                printable(&instance.solution(&known[missed]))
            ),
            log.events.len(),
        ),
        None if !has_solved && frames.len() > 1 && log.kinds.contains(&EventKind::Pop) => broken(
            MistakeKind::StopsShort,
            "your log stops early, with a choice that is not taken back.".into(),
            log.events.len(),
        ),
        None => Verdict::right("your log keeps the rules of the puzzle."),
    }
}
