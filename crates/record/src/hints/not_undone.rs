//! Finds a change that a failed call made before it recursed, and did not undo.

use std::collections::{HashMap, HashSet};

use super::{Hint, HintKind, Hints};
use crate::boards::SlotKey;
use crate::trace::{Change, Node, StepKind};
use crate::values::{Kind, Value};

/// An object, and a slot in it.
type Square = (u32, SlotKey);

#[derive(Default)]
struct Leftovers<'t> {
    /// Each change that was not undone, with the call that made it.
    changes: Vec<(&'t Node, &'t Change)>,
    /// The variables in which the caller, or the next choice, cleans up the change.
    excused: HashSet<usize>,
    /// The variables in which some call has undone a change.
    undone: HashSet<usize>,
}

impl Hints<'_> {
    fn leftovers(&self) -> Leftovers<'_> {
        let trace = self.trace;
        let memory = self.naming.writer.memory;
        let mut found = Leftovers::default();
        let (mut holds, mut left) =
            (HashMap::<Square, Option<Value>>::new(), HashSet::<Square>::new());
        // The changes of each call, with what each square held before that call first changed it.
        let mut made = HashMap::<u32, Vec<(&Change, Square, Option<Value>)>>::new();
        for (number, step) in (1..).zip(&trace.steps) {
            for (change, node) in
                trace.changes_of(number).iter().filter_map(|change| Some((change, step.current?)))
            {
                let place = trace.place(change);
                let own = made.entry(node).or_default();
                for slot in trace.slots(memory, change) {
                    let square = (trace.edits.get(change.edit).object, slot.key);
                    let original = own
                        .iter()
                        .rev()
                        .take(64)
                        .find(|(_, known, _)| *known == square)
                        .map(|&(.., original)| original);
                    let is_next_choice = place.keys.is_empty()
                        && slot.old.is_some()
                        && slot.new.is_some()
                        && original
                            .is_some_and(|original| original != slot.new && original != slot.old);
                    found
                        .excused
                        .extend((left.remove(&square) || is_next_choice).then_some(place.variable));
                    found.undone.extend((original == Some(slot.new)).then_some(place.variable));
                    holds.insert(square, slot.new);
                    own.push((change, square, original.unwrap_or(slot.old)));
                }
            }
            let (StepKind::Pop, Some(index)) = (step.kind, step.node) else { continue };
            let node = trace.node(index);
            let own = made.remove(&index).unwrap_or_default();
            // An object that is newer than the caller is this call's own copy.
            let is_shared =
                |object: u32| node.parent.is_some_and(|parent| object < trace.node(parent).objects);
            for (change, square, original) in
                own.into_iter().filter(|_| node.result.is_some() && !node.is_true)
            {
                if change.step < node.last_child
                    && is_shared(square.0)
                    && holds[&square] != original
                {
                    left.insert(square);
                    found.changes.push((node, change));
                }
            }
        }
        found
    }

    fn is_visited_flag(&self, change: &Change) -> bool {
        let edited = self.trace.edits.get(change.edit);
        let variable = &self.trace.variables[self.trace.place(change).variable];
        let is_set = self
            .naming
            .writer
            .memory
            .open(Value::Object(edited.object))
            .is_some_and(|(kind, _)| kind == Kind::Set);
        is_set
            || edited.new.last() == Some(&Value::Bool(true))
            || ["visit", "seen", "explored"]
                .iter()
                .any(|word| variable.name.to_lowercase().contains(word))
    }

    pub fn not_undone(&self) -> Option<Hint> {
        let trace = self.trace;
        let Leftovers { changes, excused, undone } = self.leftovers();
        let has_succeeded = trace.nodes.iter().any(|node| node.parent.is_none() && node.is_true);
        let is_excused = |&(node, change): &(&Node, &Change)| {
            let variable = trace.place(change).variable;
            // A search that is stopped by a flag keeps its answer, and makes no more calls.
            let is_last =
                trace.step(node.pop).is_some_and(|step| step.pushes as usize == trace.nodes.len());
            let has_ended = is_last
                && undone.contains(&variable)
                && matches!(node.result, Some(Value::Null | Value::Void));
            has_ended
                || excused.contains(&variable)
                || self.results.contains(&variable)
                || (has_succeeded && self.is_visited_flag(change))
        };
        // A list that only grows is more likely a mistake than a square that is only overwritten.
        let grows = |change: &Change| {
            trace.edits.get(change.edit).old.is_empty() && !self.is_visited_flag(change)
        };
        let left = changes.into_iter().filter(|left| !is_excused(left));
        let (node, change) = left.min_by_key(|&(_, change)| !grows(change))?;
        let result = self
            .naming
            .result(node)
            .filter(|_| node.result != Some(Value::Null))
            .map(|result| format!(" {result}"));
        let line = trace.step(change.step)?.line;
        let words = format!(
            "`{}` returns{}, and does not undo line {}, where {}. That is fine for a visited mark. If it is part of your answer, undo it.",
            self.name(node),
            result.unwrap_or_default(),
            line.number(),
            self.naming.change(trace, change).words
        );
        Some(Hint { line, ..self.hint(HintKind::NotUndone, node.pop, words)? })
    }
}
