//! Compares a log with the steps of the reference search, for a maze or a puzzle.

use mazestep_core::printable::printable;
use mazestep_core::search::EventKind;
use mazestep_core::words::counted;
use mazestep_view::job::{Job, Steps};

use crate::mistake::MistakeKind;
use crate::read::{FilledWorksheet, Log, LogEntry, LogVerbs, Names, Spot, Target};
use crate::{Grade, Verdict};

/// A worksheet shows at least this many entries of the container, if it has that many.
const SHOWN_ENTRIES: usize = 8;

/// A log, with all that is needed to read it.
#[derive(Clone, Copy)]
pub struct NamedLog<'l> {
    pub log: &'l Log,
    pub names: &'l Names,
    pub worksheet: Option<&'l FilledWorksheet>,
    /// A step of the search that the log is allowed to leave out.
    pub lacks: Option<u64>,
}

/// The first place where a log differs from a search.
#[derive(Default)]
pub struct Difference {
    /// How many of the log's events agree.
    pub agreed: usize,
    /// The search's step at the difference, or its last step if it has ended.
    pub step: u64,
    pub expected: Option<(EventKind, Target)>,
    /// The search's latest pop, if the log does not show pops.
    pub hidden_pop: Option<Target>,
    /// The mistake in another column of a worksheet row whose step is right.
    pub column: Option<String>,
    pub is_cut_short: bool,
    /// The log only leaves out the expected step, and is right after that.
    pub is_a_gap: bool,
}

fn undone(target: Target, undo: fn(Spot) -> Spot) -> Target {
    target.cell().map_or(target, |spot| Target::Cell(undo(spot)))
}

/// Whether `next` is a neighbour of `top`, so that it could be pushed without a pop first.
fn goes_on_from(job: &Job, top: Target, next: Target) -> bool {
    let ways =
        job.document().filter(|_| job.about().holds_route).map(|document| document.maze().order());
    ways.is_some_and(|ways| {
        ways.directions().iter().any(|&way| top.cell().map(|top| top.step(way)) == next.cell())
    })
}

impl<'l> NamedLog<'l> {
    pub fn of(log: &'l Log, names: &'l Names) -> Self {
        Self { log, names, worksheet: log.worksheet.as_ref(), lacks: None }
    }

    pub fn look_for_a_gap(self, difference: &mut Difference, steps: Steps) {
        let is_inside = self.worksheet.is_none()
            && difference.expected.is_some()
            && difference.agreed < self.log.events.len();
        difference.is_a_gap = is_inside
            && Self { lacks: Some(difference.step), ..self }.compare(steps, |spot| spot).is_none();
    }

    /// Returns `None` if there is no difference. `undo` corrects a mistake in numbering cells.
    pub fn compare(self, steps: Steps, undo: fn(Spot) -> Spot) -> Option<Difference> {
        self.follow(steps, undo, |_, _, _| ())
    }

    /// Like `compare`, but it also calls `tell` for each step before the difference. The step's
    /// line is passed too, if the log shows that step.
    pub fn follow(
        self,
        mut steps: Steps,
        undo: fn(Spot) -> Spot,
        mut tell: impl FnMut(EventKind, Target, Option<u32>),
    ) -> Option<Difference> {
        let log = self.log;
        let mut difference = Difference::default();
        let mut last = None;
        // The step and the cell of the first pop since the last event that agrees.
        let mut dead_end = None;
        while let Some((kind, label)) = steps.next() {
            let target = self.names.target(&label);
            difference.step = steps.taken;
            last = Some(kind);
            if !log.kinds.contains(&kind) || self.lacks == Some(difference.step) {
                if kind == EventKind::Pop {
                    difference.hidden_pop = Some(target);
                    dead_end.get_or_insert((difference.step, target));
                }
                tell(kind, target, None);
                continue;
            }
            let agrees = |theirs: &&LogEntry| {
                theirs.kind == kind
                    && theirs.target.is_none_or(|theirs| undone(theirs, undo) == target)
            };
            let Some(theirs) = log.events.get(difference.agreed).filter(agrees) else {
                difference.expected = Some((kind, target));
                return Some(self.at_dead_end(difference, dead_end, &steps, undo));
            };
            if let Some(column) = self.wrong_column(theirs, difference.step, &steps, undo) {
                return Some(Difference { column: Some(column), ..difference });
            }
            tell(kind, target, Some(theirs.line));
            difference.agreed += 1;
            dead_end = None;
        }
        if steps.is_cut_short {
            return Some(Difference { is_cut_short: true, ..difference });
        }
        // A recursive search returns from every call after it finds the goal, so those
        // pops are fine.
        let unwinds = last == Some(EventKind::Found) && log.verbs != LogVerbs::Container;
        let rest = &log.events[difference.agreed..];
        (!rest.iter().all(|theirs| unwinds && theirs.kind == EventKind::Pop))
            .then(|| self.at_dead_end(difference, dead_end, &steps, undo))
    }

    /// If a log without pops goes on from a dead end, the mistake is the missing pop, not the push.
    fn at_dead_end(
        self,
        difference: Difference,
        dead_end: Option<(u64, Target)>,
        steps: &Steps,
        undo: fn(Spot) -> Spot,
    ) -> Difference {
        let next = self
            .log
            .events
            .get(difference.agreed)
            .and_then(|entry| entry.target)
            .map(|target| undone(target, undo));
        match dead_end.zip(next) {
            Some(((step, top), next)) if goes_on_from(&steps.job, top, next) => {
                Difference { step, expected: Some((EventKind::Pop, top)), ..difference }
            }
            _ => difference,
        }
    }

    fn wrong_column(
        self,
        theirs: &LogEntry,
        step: u64,
        steps: &Steps,
        undo: fn(Spot) -> Spot,
    ) -> Option<String> {
        let row = self.worksheet?.row(theirs.line)?;
        let written: Vec<Target> = self
            .names
            .all_in(&row.container)
            .into_iter()
            .map(|target| undone(target, undo))
            .collect();
        let due = steps.entries(SHOWN_ENTRIES.max(written.len()));
        let due: Vec<Target> = due.iter().map(|label| self.names.target(label)).collect();
        let listed = |targets: &[Target]| match targets {
            [] => "nothing".to_owned(),
            _ => printable(
                &targets
                    .iter()
                    .map(|&target| self.names.show(target))
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
        };
        if written != due {
            Some(format!(
                "has {} in its last column, but {} was expected",
                listed(&written),
                listed(&due)
            ))
        } else {
            (row.number != step.to_string() && self.log.kinds.len() > 2)
                .then(|| format!("is numbered `{}`", printable(&row.number)))
        }
    }

    /// Writes an event with the verbs that the log uses.
    pub fn said(self, kind: EventKind, target: Option<Target>) -> String {
        let verb = match (self.log.verbs, kind) {
            (LogVerbs::Choices, EventKind::Push) => "choose",
            (LogVerbs::Choices, EventKind::Pop) => "unchoose",
            (LogVerbs::Calls, EventKind::Push) => "call",
            (LogVerbs::Calls, EventKind::Pop) => "return",
            (LogVerbs::Rooms, EventKind::Push) => "enter",
            (LogVerbs::Rooms, EventKind::Pop) => "leave",
            _ => kind.name(),
        };
        format!(
            "`{verb}{}`",
            target
                .map(|target| format!(" {}", printable(&self.names.show(target))))
                .unwrap_or_default()
        )
    }

    /// Says where the log differs from the search, and how far it is right.
    pub fn verdict(self, difference: &Difference) -> Verdict {
        let step = difference.step;
        let theirs = self.log.events.get(difference.agreed);
        if difference.is_cut_short {
            let headline = format!(
                "your log is right for {}, but --max-steps stops the reference search there.",
                counted(step, "step")
            );
            return Verdict::new(Grade::Unreadable, headline);
        }
        let expected = difference.expected.map(|(kind, target)| self.said(kind, Some(target)));
        let (line, said) = theirs
            .map(|theirs| (theirs.line, self.said(theirs.kind, theirs.target)))
            .unwrap_or_default();
        let mut verdict = match (&difference.column, theirs, expected) {
            (Some(column), ..) => Verdict::wrong(
                MistakeKind::WrongContainer,
                format!("at step {step}, line {line} {column}."),
            ),
            (_, Some(theirs), Some(expected)) => {
                let skips_pop = theirs.kind != EventKind::Pop
                    && difference.expected.is_some_and(|(kind, _)| kind == EventKind::Pop);
                let kind = if skips_pop { MistakeKind::MissingPop } else { MistakeKind::WrongStep };
                Verdict::wrong(
                    kind,
                    match difference.is_a_gap {
                        true => format!(
                            "one step is missing from your log: {expected} belongs before line {line}. The rest is right."
                        ),
                        false => format!(
                            "at step {step}, line {line} says {said}, but {expected} was expected."
                        ),
                    },
                )
            }
            (_, Some(_), None) => Verdict::wrong(
                MistakeKind::PastGoal,
                format!(
                    "the reference search ends at step {step}, but line {line} goes on with {said}."
                ),
            ),
            (_, None, expected) => {
                let expected = expected.unwrap_or_default();
                Verdict::wrong(
                    MistakeKind::StopsShort,
                    format!(
                        "your log is right so far, but stops early: step {step} should be {expected}."
                    ),
                )
            }
        };
        verdict.progress = difference.agreed;
        if difference.agreed > 0 && !difference.is_a_gap {
            verdict = verdict.and(format!(
                "Before that, the log is right for {}.",
                counted(difference.agreed, "line")
            ));
        }
        verdict
    }
}
