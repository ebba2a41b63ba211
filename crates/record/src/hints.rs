//! Steps that are worth a look. A hint says what the program did, and never that it is wrong.

mod not_undone;

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use mazestep_core::words::grouped;

use super::facts::Line;
use super::naming::Naming;
use super::trace::{Node, Trace};
use super::values::Value;

/// If an entry is pushed this many times with the same board, the search is going in a circle.
const AGAIN_AND_AGAIN: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum HintKind {
    Repeats,
    NotUndone,
    ReturnsInLoop,
    ResultIgnored,
}

pub struct Hint {
    pub kind: HintKind,
    pub step: u32,
    pub line: Line,
    pub words: String,
}

pub(super) struct Hints<'r> {
    pub naming: Naming<'r>,
    pub trace: &'r Trace,
    /// The variable that is the board, and the variables that only collect results.
    pub board: Option<usize>,
    pub results: &'r HashSet<usize>,
}

impl Hints<'_> {
    fn name(&self, node: &Node) -> String {
        self.naming.node(self.trace, node).name
    }

    fn hint(&self, kind: HintKind, step: u32, words: String) -> Option<Hint> {
        Some(Hint { kind, step, line: self.trace.step(step)?.line, words })
    }

    /// Returns a hash of the board at each node's push. Equal boards have equal hashes.
    fn board_states(&self) -> Vec<u64> {
        let memory = self.naming.writer.memory;
        let mut state = 0u64;
        let mut changes = self.trace.changes.iter().peekable();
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

    /// Two nodes have the same key if they have the same arguments, or are the same entry.
    fn key(&self, node: &Node) -> Option<(Option<u32>, Result<Value, String>)> {
        let key = node.texts.as_ref().map_or(Ok(node.value), |texts| Err(texts.name.clone()));
        // A text that is shortened, or shows only a grid's name, could hide a difference.
        let own = self.naming.own_values(node.function, node.value);
        let is_hidden = |&value: &Value| {
            self.naming.writer.memory.length(value) > Some(8)
                || self.naming.writer.memory.grid_size(value).is_some()
        };
        (key.is_ok() || !own.iter().any(is_hidden)).then_some((node.function, key))
    }

    /// Finds the first unfinished call that repeats an earlier unfinished call. Returns both.
    pub fn repeated_call(&self, minds_board: bool) -> Option<(&Node, &Node)> {
        let states = self.board_states();
        let mut seen = HashMap::new();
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
                .all(|node| node.children < 2 && node.fate != mazestep_core::replay::Fate::Found);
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
        let line = trace.step(node.push)?.line;
        let result = self
            .naming
            .result(outermost)
            .filter(|_| outermost.result == Some(Value::Bool(false)))?;
        let words = format!(
            "`{}` returns {}, but line {}, which called it, does not use the result. So the search goes on, and in the end the first call returns {result}.",
            self.name(node),
            self.naming.result(node)?,
            line.number()
        );
        Some(Hint { line, ..self.hint(HintKind::ResultIgnored, node.pop, words)? })
    }
}
