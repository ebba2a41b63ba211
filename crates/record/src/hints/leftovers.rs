//! The changes that calls leave behind when they return.

use std::collections::{HashMap, HashSet};

use super::Hints;
use crate::boards::SlotKey;
use crate::facts::Line;
use crate::trace::{Change, StepKind};
use crate::values::Value;

/// An object, and a slot in it.
pub(super) type Square = (u32, SlotKey);

/// A call's first change to a square.
pub(super) struct Leftover<'t> {
    pub node: u32,
    pub change: &'t Change,
    pub line: Line,
    pub variable: usize,
    pub square: Square,
    pub original: Option<Value>,
    /// What that change put there, and what the call left there.
    pub put: Option<Value>,
    pub left: Option<Value>,
    /// The step that next changes the square, or `u32::MAX`.
    pub until: u32,
}

/// What happens to the changes of one line to one variable, in the whole run.
#[derive(Default)]
pub(super) struct Habit {
    /// A line on which some call undoes it.
    pub undone_on: Option<Line>,
    /// A call makes it again on the same square, for its next choice.
    pub is_choice: bool,
    /// It overwrites what an earlier call left.
    pub overwrites: bool,
    pub values: HashSet<Option<Value>>,
    pub keys: HashSet<SlotKey>,
}

#[derive(Default)]
pub(super) struct Leftovers<'t> {
    pub list: Vec<Leftover<'t>>,
    pub habits: HashMap<(Line, usize), Habit>,
}

impl<'r> Hints<'r> {
    pub(super) fn leftovers(&self) -> Leftovers<'r> {
        let trace = self.trace;
        let mut found = Leftovers::default();
        let mut standing = HashMap::<Square, usize>::new();
        let mut holds = HashMap::<Square, Option<Value>>::new();
        let mut made = HashMap::<u32, Vec<Leftover<'r>>>::new();
        for (number, step) in (1..).zip(&trace.steps).take(super::FURTHEST) {
            for change in trace.changes_of(number) {
                let variable = trace.place(change).variable;
                for slot in trace.slots(self.memory(), change) {
                    let square = (trace.edits.get(change.edit).object, slot.key);
                    holds.insert(square, slot.new);
                    let habit = found.habits.entry((step.line, variable)).or_default();
                    habit.values.insert(slot.new);
                    habit.keys.insert(slot.key);
                    if let Some(earlier) = standing.remove(&square) {
                        found.list[earlier].until = number;
                        habit.overwrites = true;
                    }
                    let Some(node) = step.current else { continue };
                    let own = made.entry(node).or_default();
                    match own.iter_mut().rev().take(64).find(|first| first.square == square) {
                        Some(first) if first.line == step.line => {
                            habit.is_choice |= slot.old != first.original || slot.new != first.put;
                            (first.change, first.put) = (change, slot.new);
                        }
                        Some(first) if slot.new == first.original => {
                            found.habits.entry((first.line, variable)).or_default().undone_on =
                                Some(step.line);
                        }
                        Some(_) => {}
                        None => own.push(Leftover {
                            node,
                            change,
                            line: step.line,
                            variable,
                            square,
                            original: slot.old,
                            put: slot.new,
                            left: None,
                            until: u32::MAX,
                        }),
                    }
                }
            }
            let (StepKind::Pop, Some(index)) = (step.kind, step.node) else { continue };
            let node = trace.node(index);
            for first in made.remove(&index).unwrap_or_default() {
                // An object that is newer than the caller is this call's own copy.
                let is_shared = first.square.0 < trace.node(node.parent.unwrap_or(index)).objects;
                let left = holds[&first.square];
                if is_shared && node.result.is_some() && left != first.original {
                    standing.entry(first.square).or_insert(found.list.len());
                    found.list.push(Leftover { left, ..first });
                }
            }
        }
        found
    }
}
