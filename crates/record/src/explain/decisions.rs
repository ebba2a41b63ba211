//! The tests that decided a line, a call or a return, with their values.

use super::Explainer;
use crate::lines::{Beginning, Ending};
use crate::show::Wording;
use crate::sites::{Note, SiteKind};
use crate::values::Value;

/// A longer value is left as the source has it.
const LONGEST_OPERAND: usize = 28;
/// How many edits, or moments, are searched before giving up.
const FURTHEST: usize = 5000;
/// How many helpers deep a reason is followed.
const DEEPEST_HELPER: usize = 3;

pub(super) struct Decision {
    /// The moment of the last test.
    pub moment: u32,
    pub test: u32,
    /// "`c >= len(hall)` is `2 >= 2`, true"
    pub words: String,
}

impl Explainer<'_> {
    /// Whether a value looks in the heap as it did when a moment began.
    fn is_unchanged(self, value: Value, index: u32) -> bool {
        let values = &self.recording.program.values;
        if let Value::Group(group) = value {
            return values.group(group).1.iter().all(|&item| self.is_unchanged(item, index));
        }
        let then = self.lines().moment(index).edits.start;
        let now = self.heap.applied();
        let mut between = then.min(now)..then.max(now);
        let memory = self.writer().memory;
        let is_flat = memory.items(value).iter().all(|item| !matches!(item, Value::Object(_)));
        value.is_scalar()
            || between.len() <= FURTHEST
                && between.all(|edit| {
                    let object = self.recording.trace.edits.get(edit).object;
                    let is_variable = object as usize >= values.objects.len();
                    is_variable || (is_flat && Value::Object(object) != value)
                })
    }

    /// A site's source, with the value of each operand that is among `notes`.
    fn filled(self, site: u32, notes: &[(u32, Note)]) -> String {
        let own = self.site(site);
        if own.kind == SiteKind::Value
            && let Some(&(index, note)) = notes.iter().rfind(|(_, note)| note.site == site)
            && self.is_unchanged(note.value, index)
        {
            let shown = self.writer().show(note.value, Wording::Full, LONGEST_OPERAND + 1);
            if !shown.contains('…') && !shown.contains("...") && !shown.starts_with('<') {
                return shown;
            }
        }
        let piece = |&piece: &Value| match piece {
            Value::Int(inner) if self.is_inside(inner as u32, own.kind) => {
                self.filled(inner as u32, notes)
            }
            _ => self.source(piece),
        };
        own.pieces.iter().map(piece).collect()
    }

    fn is_inside(self, inner: u32, outer: SiteKind) -> bool {
        match outer {
            SiteKind::Condition => self.site(inner).kind.is_test(),
            _ => outer.is_test() && self.site(inner).kind == SiteKind::Value,
        }
    }

    /// Whether a test found two things different that are written alike, as Java's `==` does.
    fn compares_twins(self, site: u32, notes: &[(u32, Note)], filled: &str, truth: &str) -> bool {
        let differs = if truth == "true" { " != " } else { " == " };
        let is_object = |value: Value| matches!(value, Value::Text(_)) || !value.is_scalar();
        self.site(site).kind.is_test()
            && filled.split_once(differs).is_some_and(|(left, right)| left == right)
            && notes.iter().rev().nth(1).is_some_and(|(_, note)| is_object(note.value))
    }

    /// Whether a test pushed its condition towards true.
    fn leaning(self, note: Note) -> Option<bool> {
        let Value::Bool(truth) = note.value else { return None };
        Some(truth != (self.site(note.site).kind == SiteKind::Negated))
    }

    /// The last test of a moment's statement so far. It alone decided its condition, unless the
    /// test before it leaned the same way, as when every part of an `and` is true.
    pub(super) fn decision(self, index: u32) -> Option<Decision> {
        let statement = self.lines().moment(index).statement;
        let mut notes = Vec::new();
        for piece in self.lines().pieces(index).take(FURTHEST) {
            let own = self.notes(self.lines().moment(piece)).rev();
            notes.extend(
                own.filter(|note| self.site(note.site).statement == statement)
                    .map(|note| (piece, note)),
            );
        }
        notes.reverse();
        let mut tests = notes.iter().rev().filter(|(_, note)| self.site(note.site).kind.is_test());
        let &(moment, last) = tests.next()?;
        let condition = self.site(last.site).condition;
        let before = tests.find(|(_, note)| self.site(note.site).condition == condition);
        let is_finished =
            !matches!(self.lines().moment(moment).ending, Ending::Call(_) | Ending::Crash);
        let is_joint = is_finished
            && before.is_some_and(|&(_, note)| self.leaning(note) == self.leaning(last));
        let (site, truth) = match condition.filter(|_| is_joint) {
            Some(condition) => (condition, self.leaning(last)),
            None => (last.site, self.leaning(last).map(|_| last.value == Value::Bool(true))),
        };
        let source = self.filled(site, &[]);
        let filled = self.filled(site, &notes);
        let truth = truth.map(|truth| truth.to_string());
        let words = match truth {
            Some(truth) if filled == source || filled.to_lowercase() == truth => {
                format!("`{source}` is {truth}")
            }
            Some(truth) if self.site(site).pieces.len() == 1 => {
                format!("`{source}` is {filled}, which counts as {truth}")
            }
            Some(truth) if self.compares_twins(site, &notes, &filled, &truth) => {
                format!(
                    "`{source}` is `{filled}`, {truth}: they look alike, but are two separate objects"
                )
            }
            Some(truth) => format!("`{source}` is `{filled}`, {truth}"),
            None if filled == source => format!("`{source}` is tested"),
            None => format!("`{source}` is `{filled}`"),
        };
        Some(Decision { moment, test: last.site, words })
    }

    /// Why a moment was reached: the latest test in its frame, and the helpers' tests behind that.
    pub fn reason(self, index: u32) -> Option<String> {
        self.reason_within(index, DEEPEST_HELPER)
    }

    /// Whether the moment before, in the same frame, ended a loop.
    pub fn follows_a_loop(self, index: u32) -> bool {
        let before = self.lines().moment(index).previous;
        before.is_some_and(|before| self.ends_a_loop(self.lines().moment(before)))
    }

    fn reason_within(self, index: u32, depth: usize) -> Option<String> {
        let lines = self.lines();
        let is_return = lines.moment(index).ending == Ending::Return;
        let earlier = std::iter::successors(Some(index), |&index| lines.moment(index).previous);
        for each in earlier.take(FURTHEST) {
            let moment = lines.moment(each);
            let place = self.recording.place(self.line(each))?;
            if is_return && moment.beginning != Beginning::End && self.ends_a_loop(moment) {
                return Some(format!("the loop on {place} had no more items"));
            }
            let is_own = each == index && moment.beginning != Beginning::End;
            let chooses = is_own || self.site(moment.statement).kind == SiteKind::If;
            if let Some(decision) = chooses.then(|| self.decision(each)).flatten() {
                let inner = self.helper_behind(&decision).filter(|_| depth > 0);
                let inner = inner.and_then(|returning| self.reason_within(returning, depth - 1));
                let inner = inner.map(|words| format!(", because {words}")).unwrap_or_default();
                return Some(format!("on {place}, {}{inner}", decision.words));
            }
        }
        None
    }

    /// The last moment of the helper whose result a test was about.
    fn helper_behind(self, decision: &Decision) -> Option<u32> {
        let moment = self.lines().moment(decision.moment);
        let returning =
            decision.moment.checked_sub(1).filter(|_| moment.beginning == Beginning::AfterCall)?;
        let callee = self.lines().moment(returning).frame;
        let name = self.function_name(callee);
        // A recursive call has steps of its own, which give their own reasons.
        let is_helper = name != self.function_name(moment.frame);
        (is_helper && self.filled(decision.test, &[]).contains(name)).then_some(returning)
    }

    /// What a moment did at a cell, in few words. It does not need the heap to be there.
    pub fn at_cell(self, index: u32, note: Note) -> String {
        let site = self.site(note.site);
        let moment = self.lines().moment(index);
        let last = self.lines().moments[index as usize..].iter().take(FURTHEST).zip(index..);
        let mut own = last.filter(|(each, _)| each.frame == moment.frame);
        let end =
            own.find(|(each, _)| !matches!(each.ending, Ending::Call(_))).map(|(_, index)| index);
        // A test that waits for a long call is told as far as it had come.
        let decision = self.decision(index).or_else(|| self.decision(end?));
        match (site.kind, decision) {
            (SiteKind::Write, _) => {
                let edits = moment.edits.clone().map(|edit| self.recording.trace.edits.get(edit));
                let mut stores = edits.filter(|edit| {
                    (edit.object as usize) < self.recording.program.values.objects.len()
                });
                match stores.next_back().map(|edit| (edit.old.last(), edit.new.last())) {
                    Some((Some(&old), Some(&new))) if old.is_scalar() && new.is_scalar() => {
                        format!(
                            "`{}` goes from {} to {}",
                            self.subscript(note),
                            self.show(old),
                            self.show(new)
                        )
                    }
                    _ => format!("`{}` is set", self.subscript(note)),
                }
            }
            (_, Some(decision)) => decision.words,
            _ => format!("`{}` is read", self.subscript(note)),
        }
    }

    /// "grid[1][2]"
    fn subscript(self, note: Note) -> String {
        let name = self.site(note.site).pieces.first().map(|&name| self.source(name));
        let keys = self.writer().memory.items(note.value).iter().skip(1);
        name.into_iter().chain(keys.map(|&key| format!("[{}]", self.show(key)))).collect()
    }
}
