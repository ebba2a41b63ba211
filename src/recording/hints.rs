//! Steps that are worth a look. A hint says what the program did, and never that it is wrong.

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::facts::Line;
use super::naming::Naming;
use super::trace::{Change, Node, StepKind, Trace};
use super::values::{Kind, Value};
use crate::words::grouped;

/// An entry that is pushed so often, with nothing else changed, is going round in a circle.
const AGAIN_AND_AGAIN: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum HintKind {
    Repeats,
    NotUndone,
    ReturnsInLoop,
    ResultIgnored,
}

pub(crate) struct Hint {
    pub kind: HintKind,
    pub step: u32,
    pub line: Line,
    pub words: String,
}

pub(super) struct Hints<'r> {
    pub naming: Naming<'r>,
    pub trace: &'r Trace,
    /// The variable that is the board, and those that only collect results.
    pub board: Option<usize>,
    pub results: &'r HashSet<usize>,
}

impl Hints<'_> {
    fn name(&self, node: &Node) -> String {
        let [name, ..] = self.naming.node(node);
        name
    }

    fn hint(&self, kind: HintKind, step: u32, words: String) -> Option<Hint> {
        Some(Hint { kind, step, line: self.trace.step(step)?.line, words })
    }

    /// For each node, a number that is the same wherever the board is.
    fn board_states(&self) -> Vec<u64> {
        let (memory, mut state, mut changes) =
            (self.naming.writer.memory, 0u64, self.trace.changes.iter().peekable());
        let state_at = |node: &Node| {
            while let Some(change) = changes.next_if(|change| change.step < node.push) {
                let slots = if Some(self.trace.place(change).variable) == self.board {
                    self.trace.slots(memory, change)
                } else {
                    Vec::new()
                };
                for slot in slots {
                    let [old, new] = [slot.old, slot.new].map(|value| {
                        value.map_or(0, |value| FixedState::default().hash_one((slot.key, value)))
                    });
                    state = state.wrapping_sub(old).wrapping_add(new);
                }
            }
            state
        };
        self.trace.nodes.iter().map(state_at).collect()
    }

    /// Two nodes with one key have the same arguments, or are the same entry.
    fn key(&self, node: &Node) -> Option<(Option<u32>, Result<Value, String>)> {
        let key = node.texts.as_ref().map_or(Ok(node.value), |texts| Err(texts[0].clone()));
        // A text that is cut short, or names a grid, could hide a difference.
        let own = self.naming.own_values(node.function, node.value);
        let is_hidden = |&value: &Value| {
            self.naming.writer.memory.length(value) > Some(8)
                || self.naming.writer.memory.grid_size(value).is_some()
        };
        (key.is_ok() || !own.iter().any(is_hidden)).then_some((node.function, key))
    }

    /// The first of the calls that are still waiting to repeat another, and that other one.
    pub fn repeated_call(&self, minds_board: bool) -> Option<(&Node, &Node)> {
        let (states, mut seen) = (self.board_states(), HashMap::new());
        let mut waiting = self
            .trace
            .nodes
            .iter()
            .zip(states)
            .filter(|(node, _)| node.pop == u32::MAX && node.function.is_some());
        waiting.find_map(|(node, state)| {
            Some((node, seen.insert((self.key(node)?, minds_board.then_some(state)), node)?))
        })
    }

    pub fn repeats(&self) -> Option<Hint> {
        let board = self
            .board
            .filter(|&board| self.trace.variables[board].changes > 0)
            .map(|board| format!(", and `{}` is the same", self.trace.variables[board].name))
            .unwrap_or_default();
        if let Some((node, earlier)) = self.repeated_call(true) {
            let words = format!(
                "`{}` is called again while the same call from step {} is still waiting{board}. So the same calls can follow for ever. What should stop the search from coming back here?",
                self.name(node),
                grouped(earlier.push)
            );
            return self.hint(HintKind::Repeats, node.push, words);
        }
        let mut pushes = HashMap::<_, Vec<&Node>>::new();
        for (node, state) in self
            .trace
            .nodes
            .iter()
            .zip(self.board_states())
            .filter(|(node, _)| node.function.is_none())
            .take(100_000)
        {
            self.key(node)
                .into_iter()
                .for_each(|key| pushes.entry((key, state)).or_default().push(node));
        }
        let same = pushes
            .into_values()
            .filter(|same| same.len() >= AGAIN_AND_AGAIN)
            .min_by_key(|same| same[1].push)?;
        let words = format!(
            "{} was pushed before, at step {}{board}. It is pushed again and again, until the program is stopped. What should mark it as visited?",
            self.name(same[0]),
            grouped(same[0].push)
        );
        self.hint(HintKind::Repeats, same[1].push, words)
    }

    /// The changes that a failed call made before a call of its own, and did not take back.
    fn leftovers(&self) -> (Vec<(&Node, &Change)>, HashSet<usize>) {
        let (trace, memory) = (self.trace, self.naming.writer.memory);
        // By object and slot: what it holds now, and the node that put it there.
        let mut slots = HashMap::<(u32, (Value, Value)), (Option<Value>, Option<u32>)>::new();
        let mut made = HashMap::<u32, Vec<(&Change, (u32, (Value, Value)), Option<Value>)>>::new();
        let (mut left, mut left_slots, mut excused) = (Vec::new(), HashMap::new(), HashSet::new());
        for (number, step) in (1..).zip(&trace.steps) {
            for change in trace.changes_of(number) {
                let (object, place) = (trace.edits.get(change.edit).object, trace.place(change));
                for slot in trace.slots(memory, change) {
                    let key = (object, slot.key);
                    let before = slots.insert(key, (slot.new, step.current));
                    let own = step.current.map(|node| made.entry(node).or_default());
                    let original = own
                        .as_ref()
                        .and_then(|own| {
                            own.iter().rev().take(64).find(|(_, known, _)| *known == key)
                        })
                        .map(|&(.., original)| original);
                    // The caller may undo what its callee left, and the next choice may overwrite it.
                    let is_next_choice = place.keys.is_empty()
                        && original.is_some_and(|original| {
                            original.is_some() && original != slot.new && original != slot.old
                        });
                    if left_slots
                        .remove(&key)
                        .is_some_and(|leaver| before.is_some_and(|(_, setter)| setter == leaver))
                        || is_next_choice
                    {
                        excused.insert(place.variable);
                    }
                    own.into_iter()
                        .for_each(|own| own.push((change, key, original.unwrap_or(slot.old))));
                }
            }
            let (StepKind::Pop, Some(index)) = (step.kind, step.node) else { continue };
            let (node, own) = (trace.node(index), made.remove(&index).unwrap_or_default());
            // An object that is newer than the caller is this call's own copy.
            let is_shared = |object: u32| {
                object < trace.node(node.parent.unwrap_or(index)).objects && node.parent.is_some()
            };
            for (change, key, original) in
                own.into_iter().filter(|_| node.result.is_some() && !node.is_true)
            {
                if change.step < node.last_child
                    && is_shared(key.0)
                    && slots.get(&key).is_some_and(|&(now, _)| now != original && now.is_some())
                {
                    left_slots.insert(key, slots[&key].1);
                    left.push((node, change));
                }
            }
        }
        (left, excused)
    }

    pub fn not_undone(&self) -> Option<Hint> {
        let (trace, memory, (left, excused)) =
            (self.trace, self.naming.writer.memory, self.leftovers());
        let has_succeeded = trace.nodes.iter().any(|node| node.parent.is_none() && node.is_true);
        let is_flag = |change: &Change| {
            let (edited, name) = (
                trace.edits.get(change.edit),
                trace.variables[trace.place(change).variable].name.to_lowercase(),
            );
            let is_set = memory
                .open(Value::Object(edited.object))
                .is_some_and(|(kind, _)| kind == Kind::Set);
            is_set
                || edited.new.last() == Some(&Value::Bool(true))
                || ["visit", "seen", "explored"].iter().any(|word| name.contains(word))
        };
        let is_worth_a_look = |&&(node, change): &&(&Node, &Change)| {
            let variable = trace.place(change).variable;
            // A search that has stopped by a flag leaves its answer in place, and calls nothing more.
            let goes_on = || {
                trace.step(node.pop).is_some_and(|step| (step.pushes as usize) < trace.nodes.len())
                    || node.result != Some(Value::Null) && node.result != Some(Value::Void)
            };
            !excused.contains(&variable)
                && !self.results.contains(&variable)
                && !(has_succeeded && is_flag(change))
                && goes_on()
        };
        let &(node, change) = left.iter().find(is_worth_a_look)?;
        let (told, result) = (
            self.naming.change(trace, change),
            self.naming.result(node).map(|result| format!(" {result}")).unwrap_or_default(),
        );
        let words = format!(
            "`{}` returns{result} without undoing its change on line {}, where {}. That is right for a visited flag. A choice that failed is usually taken back.",
            self.name(node),
            trace.step(change.step)?.line.number(),
            told.words
        );
        Some(Hint {
            line: trace.step(change.step)?.line,
            ..self.hint(HintKind::NotUndone, node.pop, words)?
        })
    }

    pub fn returns_in_loop(&self) -> Option<Hint> {
        let trace = self.trace;
        let calling: HashSet<Line> = trace
            .nodes
            .iter()
            .filter(|node| node.parent.is_some())
            .filter_map(|node| Some(trace.step(node.push)?.line))
            .collect();
        let gives_up = |node: &&Node| {
            let own_loop =
                trace.step(node.pop).and_then(|step| self.naming.program.loops.get(&step.line));
            node.result.is_some()
                && !node.is_true
                && own_loop.is_some_and(|lines| calling.iter().any(|line| lines.contains(line)))
        };
        let has_failed = trace.nodes.first().is_some_and(|first| !first.is_true)
            && trace
                .nodes
                .iter()
                .all(|node| node.children < 2 && node.fate != crate::replay::Fate::Found);
        let node = trace
            .nodes
            .iter()
            .filter(|node| has_failed && gives_up(node))
            .min_by_key(|node| node.pop)?;
        let words = format!(
            "`{}` returns from inside its loop, so the rest of its choices are never tried. No call in this run tried a second choice. Should this `return` come after the loop?",
            self.name(node)
        );
        self.hint(HintKind::ReturnsInLoop, node.pop, words)
    }

    pub fn result_ignored(&self) -> Option<Hint> {
        let trace = self.trace;
        let is_ignored = |node: &&Node| {
            node.result == Some(Value::Bool(true))
                && node.parent.is_some()
                && trace
                    .step(node.push)
                    .is_some_and(|step| self.naming.program.ignoring.contains(&step.line))
        };
        let node = trace.nodes.iter().filter(is_ignored).min_by_key(|node| node.pop)?;
        let outermost = trace.node(trace.lineage(node.parent).last()?);
        let (line, result) = (
            trace.step(node.push)?.line,
            self.naming
                .result(outermost)
                .filter(|_| outermost.result == Some(Value::Bool(false)))?,
        );
        let words = format!(
            "`{}` returns {}, but line {}, which called it, does not use the result. So the search goes on, and in the end the first call returns {result}.",
            self.name(node),
            self.naming.result(node)?,
            line.number()
        );
        Some(Hint { line, ..self.hint(HintKind::ResultIgnored, node.pop, words)? })
    }
}
