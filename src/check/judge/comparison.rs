//! Holds a log against the steps of a right search, of a maze or of a puzzle.

use crate::check::mistake::MistakeKind;
use crate::check::read::{FilledWorksheet, Log, LogEntry, LogVerbs, Names, Spot};
use crate::check::{Grade, Verdict};
use crate::maze::Maze;
use crate::printable::printable;
use crate::puzzle::{AnyBacktracker, Instance};
use crate::search::{EventKind, Plan, Search};
use crate::words::counted;

/// A worksheet shows so many entries of the container.
const SHOWN_ENTRIES: usize = 8;

/// A right search, in the names of a log.
pub(in crate::check) trait RightSteps {
    fn step(&mut self) -> Option<(EventKind, Spot)>;

    /// The next entries out.
    fn held(&self, most: usize) -> Vec<Spot>;

    /// Whether a push of `next` would go on from `top`, with no pop between them.
    fn goes_on_from(&self, _top: Spot, _next: Spot) -> bool {
        false
    }
}

pub(in crate::check) struct MazeSteps {
    maze: Maze,
    search: Search,
    holds_route: bool,
}

impl MazeSteps {
    pub fn new(maze: Maze, plan: Plan) -> Self {
        let search = Search::new(&maze, plan);
        Self { maze, search, holds_route: plan.about().holds_route }
    }
}

impl RightSteps for MazeSteps {
    fn step(&mut self) -> Option<(EventKind, Spot)> {
        self.search.next().map(|event| (event.kind, self.maze.coord(event.cell).into()))
    }

    fn held(&self, most: usize) -> Vec<Spot> {
        let entries = self.search.state().entries(0..most);
        entries.iter().map(|entry| self.maze.coord(entry.item).into()).collect()
    }

    fn goes_on_from(&self, top: Spot, next: Spot) -> bool {
        self.holds_route && self.maze.order().directions().iter().any(|&way| top.step(way) == next)
    }
}

pub(in crate::check) struct PuzzleSteps<'p>(
    pub &'p Instance,
    pub &'p Names,
    pub Box<dyn AnyBacktracker>,
);

impl RightSteps for PuzzleSteps<'_> {
    fn step(&mut self) -> Option<(EventKind, Spot)> {
        self.2.next().map(|event| (event.kind, self.1.spot(self.0, event.choice)))
    }

    fn held(&self, most: usize) -> Vec<Spot> {
        self.2
            .choices()
            .iter()
            .rev()
            .take(most)
            .map(|&choice| self.1.spot(self.0, choice))
            .collect()
    }
}

/// A log, with all that is needed to read it.
#[derive(Clone, Copy)]
pub(in crate::check) struct NamedLog<'l> {
    pub log: &'l Log,
    pub names: &'l Names,
    pub worksheet: Option<&'l FilledWorksheet>,
}

/// Where a log and a search part ways.
#[derive(Default)]
pub(in crate::check) struct Difference {
    /// How many of the log's events agree.
    pub agreed: usize,
    /// The search's step there, or its last.
    pub step: u64,
    pub expected: Option<(EventKind, Spot)>,
    /// The search's latest pop, where the log has no pops.
    pub hidden_pop: Option<Spot>,
    /// What a worksheet has wrong in the row of a step that is right.
    pub column: Option<String>,
    pub is_cut_short: bool,
}

impl NamedLog<'_> {
    /// `undo` corrects a slip in naming cells. `None` where they never part.
    pub fn compare(
        self,
        steps: impl RightSteps,
        limit: u64,
        undo: fn(Spot) -> Spot,
    ) -> Option<Difference> {
        self.follow(steps, limit, undo, |_, _, _| ())
    }

    /// The same, telling each step before they part, with its line if the log has that kind.
    pub fn follow(
        self,
        mut steps: impl RightSteps,
        limit: u64,
        undo: fn(Spot) -> Spot,
        mut tell: impl FnMut(EventKind, Spot, Option<u32>),
    ) -> Option<Difference> {
        let (log, mut difference, mut last) = (self.log, Difference::default(), None);
        // The step and the cell of the first pop since the last event that agrees.
        let mut dead_end = None;
        while let Some((kind, spot)) = steps.step() {
            if difference.step == limit {
                return Some(Difference { is_cut_short: true, ..difference });
            }
            (difference.step, last) = (difference.step + 1, Some(kind));
            if !log.kinds.contains(&kind) {
                if kind == EventKind::Pop {
                    difference.hidden_pop = Some(spot);
                    dead_end.get_or_insert((difference.step, spot));
                }
                tell(kind, spot, None);
                continue;
            }
            let agrees = |theirs: &&LogEntry| {
                theirs.kind == kind && theirs.spot().is_none_or(|theirs| undo(theirs) == spot)
            };
            let Some(theirs) = log.events.get(difference.agreed).filter(agrees) else {
                difference.expected = Some((kind, spot));
                return Some(self.at_dead_end(difference, dead_end, &steps, undo));
            };
            if let Some(column) = self.wrong_column(theirs, difference.step, &steps, undo) {
                return Some(Difference { column: Some(column), ..difference });
            }
            tell(kind, spot, Some(theirs.line));
            (difference.agreed, dead_end) = (difference.agreed + 1, None);
        }
        // Recursion returns through every call after its success.
        let unwinds = last == Some(EventKind::Found) && log.verbs != LogVerbs::Container;
        let rest = &log.events[difference.agreed..];
        (!rest.iter().all(|theirs| unwinds && theirs.kind == EventKind::Pop))
            .then(|| self.at_dead_end(difference, dead_end, &steps, undo))
    }

    /// A log without pops that goes on from a dead end parts at the pop, and not at the next push.
    fn at_dead_end(
        self,
        difference: Difference,
        dead_end: Option<(u64, Spot)>,
        steps: &impl RightSteps,
        undo: fn(Spot) -> Spot,
    ) -> Difference {
        let next = self.log.events.get(difference.agreed).and_then(LogEntry::spot).map(undo);
        match dead_end.zip(next) {
            Some(((step, top), next)) if steps.goes_on_from(top, next) => {
                Difference { step, expected: Some((EventKind::Pop, top)), ..difference }
            }
            _ => difference,
        }
    }

    fn wrong_column(
        self,
        theirs: &LogEntry,
        step: u64,
        steps: &impl RightSteps,
        undo: fn(Spot) -> Spot,
    ) -> Option<String> {
        let row = self.worksheet?.row(theirs.line)?;
        let written: Vec<Spot> = self.names.all_in(&row.container).into_iter().map(undo).collect();
        let due = steps.held(SHOWN_ENTRIES.max(written.len()));
        let listed = |spots: &[Spot]| match spots {
            [] => "nothing".to_owned(),
            _ => printable(
                &spots.iter().map(|&spot| self.names.show(spot)).collect::<Vec<_>>().join(" "),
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

    /// An event in the log's own verbs.
    pub fn said(self, kind: EventKind, spot: Option<Spot>) -> String {
        let verb = match (self.log.verbs, kind) {
            (LogVerbs::MoveSet, EventKind::Push) => "choose",
            (LogVerbs::MoveSet, EventKind::Pop) => "unchoose",
            (LogVerbs::Calls, EventKind::Push) => "call",
            (LogVerbs::Calls, EventKind::Pop) => "return",
            (LogVerbs::Rooms, EventKind::Push) => "enter",
            (LogVerbs::Rooms, EventKind::Pop) => "leave",
            _ => kind.name(),
        };
        format!(
            "`{verb}{}`",
            spot.map(|spot| format!(" {}", printable(&self.names.show(spot)))).unwrap_or_default()
        )
    }

    /// Says where they part, and how far the log is right.
    pub fn verdict(self, difference: &Difference) -> Verdict {
        let (step, theirs) = (difference.step, self.log.events.get(difference.agreed));
        if difference.is_cut_short {
            let headline = format!(
                "the log is right for {}, but --max-steps stops the search there.",
                counted(step, "step")
            );
            return Verdict::new(Grade::Unreadable, headline);
        }
        let expected = difference.expected.map(|(kind, spot)| self.said(kind, Some(spot)));
        let (line, said) = theirs
            .map(|theirs| (theirs.line, self.said(theirs.kind, theirs.spot())))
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
                    format!(
                        "at step {step}, line {line} says {said}, but {expected} was expected."
                    ),
                )
            }
            (_, Some(_), None) => Verdict::wrong(
                MistakeKind::PastGoal,
                format!("the search ends at step {step}, but line {line} goes on with {said}."),
            ),
            (_, None, expected) => {
                let expected = expected.unwrap_or_default();
                Verdict::wrong(
                    MistakeKind::StopsShort,
                    format!(
                        "the log is right so far, but stops early: step {step} should be {expected}."
                    ),
                )
            }
        };
        if difference.agreed > 0 {
            verdict = verdict.and(format!(
                "Right until then: {} of the log.",
                counted(difference.agreed, "line")
            ));
        }
        verdict
    }
}
