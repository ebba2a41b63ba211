//! Finds the circle in a search that did not end.

use std::collections::HashMap;
use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use mazestep_core::words::grouped;

use super::{Hint, HintKind, Hints, mentions};
use crate::Language;
use crate::cells::Spot;
use crate::facts::Line;
use crate::memory::Heap;
use crate::trace::{Change, Node};
use crate::values::{Kind, Value};

/// If an entry is pushed this many times with the same board, the search is going in a circle.
const AGAIN_AND_AGAIN: usize = 10;

/// What makes two calls or entries the same.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    /// A count of moves or a path beside the cell does not keep a search from going round.
    Cell(Spot),
    Value(Value),
    Text(String),
}

impl Hints<'_> {
    fn board(&self) -> Option<usize> {
        self.recording.boards.first().filter(|board| !board.is_aside)?.variable
    }

    /// Returns a hash of the board at each node's push. Equal boards have equal hashes.
    fn board_states(&self) -> Vec<u64> {
        let memory = self.naming.writer.memory;
        let mut state = 0u64;
        let mut changes = self.trace.changes.iter().peekable();
        let state_at = |node: &Node| {
            while let Some(change) = changes.next_if(|change| change.step < node.push) {
                let slots = if Some(self.trace.place(change).variable) == self.board() {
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

    /// The name in an entry such as `("home", 3)`.
    fn named_item(&self, entry: Value) -> Option<Value> {
        match self.memory().open(entry)? {
            (Kind::Tuple, &[name @ Value::Text(_), Value::Int(_)]) => Some(name),
            _ => None,
        }
    }

    fn key(&self, node: &Node) -> Option<(Option<u32>, Key)> {
        // A text that is shortened, or shows only a grid's name, could hide a difference.
        let is_hidden = |&value: &Value| {
            self.memory().length(value) > Some(8) || self.memory().grid_size(value).is_some()
        };
        let key = match (node.cell, &node.texts) {
            (Some(cell), _)
                if self.recording.grid.as_ref().is_some_and(|grid| !grid.walls.is_empty()) =>
            {
                Key::Cell(cell)
            }
            _ if node.function.is_none() && self.named_item(node.value).is_some() => {
                Key::Value(self.named_item(node.value)?)
            }
            (_, None) => Key::Value(node.value),
            _ if self.naming.own_values(node.function, node.value).iter().any(is_hidden) => {
                return None;
            }
            (_, Some(texts)) => Key::Text(texts.name.clone()),
        };
        Some((node.function, key))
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
        let Some(mut hint) = self.circle() else {
            return self.look_alike_marks().or_else(|| self.missed_base_case());
        };
        hint.words += &match self.unused_marks(hint.step) {
            Some((name, line)) => {
                hint.line = line;
                format!(
                    " The test on {} looks in `{name}`, but the search never adds to it.",
                    self.place(line)
                )
            }
            None => " What should stop the search from coming back here?".to_owned(),
        };
        Some(hint)
    }

    /// Finds a set that a test looks in, and that never holds more than the start.
    fn unused_marks(&self, step: u32) -> Option<(String, Line)> {
        let (trace, sites) = (self.trace, &self.recording.program.sites);
        let mut heap = Heap::default();
        self.recording.seek(&mut heap, step);
        let memory = self.recording.naming(&heap).writer.memory;
        let is_unused = |value: Value| {
            let is_of_it =
                |change: &Change| Value::Object(trace.edits.get(change.edit).object) == value;
            matches!(memory.open(value), Some((Kind::Set, [] | [_])))
                && trace.changes.iter().filter(|change| is_of_it(change)).count() <= 1
        };
        let mut names = Vec::new();
        for depth in [trace.step(step)?.depth as usize, 0] {
            memory.walk(memory.scope(depth), true, &mut |path, value| {
                names.extend(is_unused(value).then(|| memory.name(path)));
            });
        }
        names.into_iter().find_map(|name| {
            let test = sites.iter().find(|site| {
                site.kind.is_test() && site.counts != [0, 0] && mentions(&self.text_of(site), &name)
            })?;
            Some((name, sites[test.statement as usize].line()))
        })
    }

    /// The visited cells are objects without `equals`, so the same cell is marked again and again.
    fn look_alike_marks(&self) -> Option<Hint> {
        let trace = self.trace;
        let mut counts = HashMap::new();
        let (change, name) = trace.changes.iter().take(10_000).find_map(|change| {
            let edit = trace.edits.get(change.edit);
            let (&[], &[mark]) = (edit.old, edit.new) else { return None };
            let (Kind::Set, _) = self.memory().open(Value::Object(edit.object))? else {
                return None;
            };
            let name = self.naming.entry(mark).name;
            let count = counts.entry((edit.object, name.clone())).or_insert(0);
            *count += 1;
            let is_held = || {
                trace
                    .changes
                    .iter()
                    .map(|change| trace.edits.get(change.edit))
                    .all(|other| other.object != edit.object || other.old.is_empty())
            };
            (*count == AGAIN_AND_AGAIN && matches!(mark, Value::Object(_)) && is_held())
                .then_some((change, name))
        })?;
        let methods = match self.recording.choices.language {
            Language::Python => "`__eq__` and `__hash__`",
            Language::Java => "`equals` and `hashCode`",
        };
        let words = format!(
            "`{}` now holds {name} {AGAIN_AND_AGAIN} times. Objects that look alike count as different, unless their class has {methods}.",
            trace.variables[trace.place(change).variable].name
        );
        self.hint(HintKind::Repeats, change.step, words)
    }

    fn circle(&self) -> Option<Hint> {
        let board = self
            .board()
            .filter(|&board| self.trace.variables[board].changes > 0)
            .map(|board| format!(", and `{}` is the same", self.trace.variables[board].name))
            .unwrap_or_default();
        if let Some((node, earlier)) = self.repeated_call(true) {
            let words = format!(
                "`{}` is called again while the call from step {} is still waiting there{board}. So the same calls can follow for ever.",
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
            "{} was put in before, at step {}{board}. It goes in again and again, until the program is stopped.",
            self.naming.node(self.trace, same[1]).frame,
            grouped(same[0].push)
        );
        self.hint(HintKind::Repeats, same[1].push, words)
    }
}
