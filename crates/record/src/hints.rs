//! Steps that are worth a look. A hint says what the program did, and never that it is wrong.
//!
//! Each rule errs on the side of silence: a false hint costs a student more than a missing one.

mod always_same;
mod bounds;
mod failure;
mod leftovers;
mod memo;
mod not_undone;
mod piling_up;
mod repeats;
mod returns;
mod searches;
mod shared;
mod unfinished;

use std::ops::Range;

pub use failure::Observation;

use super::explain::Explainer;
use super::facts::{Line, Status};
use super::lines::Moment;
use super::memory::{Heap, Memory};
use super::naming::Naming;
use super::trace::{Node, Trace};
use super::whole::Recording;

/// A rule looks at no more lines than this at a time.
const FURTHEST: usize = 200_000;

/// The kinds that are more likely to be the cause come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum HintKind {
    AlwaysSame,
    Shared,
    ResultIgnored,
    ReturnsInLoop,
    OffGrid,
    MemoKey,
    Repeats,
    NotUndone,
    RepeatedWork,
    Order,
    LeftOver,
}

pub struct Hint {
    pub kind: HintKind,
    pub step: u32,
    /// The line that shows it, if no step does.
    pub moment: Option<u32>,
    /// The line that it is about, which may have run earlier.
    pub line: Line,
    pub words: String,
}

#[derive(Default)]
pub struct Advice {
    pub hints: Vec<Hint>,
    /// What can be seen of a search that failed. It is no hint, since a right search may fail.
    pub observation: Option<Observation>,
    /// The step that explains a crash or a stop, or else 0.
    pub first_step: u32,
}

struct Hints<'r> {
    recording: &'r Recording,
    trace: &'r Trace,
    /// Its memory is that of the search's first step.
    naming: Naming<'r>,
}

/// Whether a piece of source has a name in it.
fn mentions(source: &str, name: &str) -> bool {
    source.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').any(|word| word == name)
}

impl Advice {
    pub(super) fn of(recording: &Recording) -> Self {
        let trace = &recording.trace;
        let mut start = Heap::default();
        start.seek(&recording.program.values, &trace.edits, trace.search_edits);
        let rules = Hints { recording, trace, naming: recording.naming(&start) };

        let status = recording.choices.status;
        let has_overflowed = recording.program.crash.as_ref().is_some_and(|crash| {
            ["RecursionError", "StackOverflowError", "OutOfMemoryError", "MemoryError"]
                .contains(&&*crash.name)
        });
        let is_endless = has_overflowed || status == Status::Stopped;
        let repeats = is_endless.then(|| rules.repeats()).flatten();
        let circle = match &repeats {
            None if has_overflowed => rules.repeated_call(false).map(|(node, _)| node.push),
            repeats => repeats.as_ref().map(|hint| hint.step),
        };
        let has_broken_off = status != Status::Finished && trace.cut_at.is_none();
        let first_step =
            circle.unwrap_or(if has_broken_off { trace.steps.len() as u32 } else { 0 });

        let mut hints = vec![
            rules.always_same(),
            rules.shared(),
            rules.off_grid(),
            rules.order(),
            rules.bound_off_by_one(),
            rules.memo_key(),
            rules.left_over(),
            rules.shrinking_bound(),
        ];
        if repeats.is_none() {
            let returns = [rules.result_ignored(), rules.returns_in_loop()];
            // A call that gives up too soon also fails to undo its change, but that matters less.
            if returns.iter().all(Option::is_none) {
                hints.push(rules.not_undone().or_else(|| rules.piles_up()));
            }
            hints.extend(returns.into_iter().chain([rules.repeated_work()]));
        }
        let mut hints: Vec<Hint> = hints.into_iter().chain([repeats]).flatten().collect();
        hints.sort_by_key(|hint| hint.kind);
        Self { hints, observation: rules.observation(), first_step }
    }
}

impl<'r> Hints<'r> {
    fn memory(&self) -> Memory<'r> {
        self.naming.writer.memory
    }

    fn name(&self, node: &Node) -> String {
        self.naming.node(self.trace, node).name
    }

    fn source(&self, line: Line) -> &'r str {
        self.recording.program.source_of(line)
    }

    fn is_loop(&self, line: Line) -> bool {
        let first_word = self
            .source(line)
            .split(|symbol: char| !symbol.is_alphanumeric())
            .find(|word| !word.is_empty());
        matches!(first_word, Some("for" | "while"))
    }

    /// "line 12"
    fn place(&self, line: Line) -> String {
        self.recording.place(line).unwrap_or("a line".to_owned())
    }

    fn line_of(&self, moment: &Moment) -> Line {
        self.recording.program.sites[moment.statement as usize].line()
    }

    /// The moments from the one that takes the first of these steps, until before the last.
    fn moments(&self, steps: Range<u32>) -> impl Iterator<Item = (u32, &'r Moment)> + use<'r> {
        let moments = &self.trace.lines.moments;
        let first = moments.partition_point(|moment| moment.steps < steps.start);
        let later = (first as u32..).zip(&moments[first..]).take(FURTHEST);
        later.take_while(move |(_, moment)| moment.steps < steps.end)
    }

    /// Asks the explainer about a moment, with the heap at that moment.
    fn explained<T>(&self, moment: u32, ask: impl FnOnce(Explainer<'_>) -> T) -> T {
        let mut heap = Heap::default();
        self.recording.seek_moment(&mut heap, moment);
        ask(Explainer { recording: self.recording, heap: &heap })
    }

    fn hint(&self, kind: HintKind, step: u32, words: String) -> Option<Hint> {
        Some(Hint { kind, step, moment: None, line: self.trace.step(step)?.line, words })
    }

    fn hint_on_line(&self, kind: HintKind, index: u32, words: String) -> Hint {
        let moment = self.trace.lines.moment(index);
        Hint { kind, step: moment.steps, moment: Some(index), line: self.line_of(moment), words }
    }
}
