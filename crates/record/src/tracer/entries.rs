//! The pushes and pops of a followed container.

use super::{Entries, Tracer};
use crate::facts::{Call, Fact, Line};
use crate::follow::Followed;
use crate::values::{Kind, Value};

impl Entries {
    pub fn newest(&self) -> Option<u32> {
        self.held.back().map(|&(_, node)| node)
    }

    fn position(&self, value: Value, is_from_front: bool) -> Option<usize> {
        let is_it = |&(held, _): &(Value, u32)| held == value;
        if is_from_front {
            self.held.iter().position(is_it)
        } else {
            self.held.iter().rposition(is_it)
        }
    }
}

impl Tracer<'_> {
    pub(super) fn push_entry(&mut self, value: Value, line: Line) {
        if let Some(node) = self.push(None, value, None, line) {
            self.entries.held.push_back((value, node));
        }
    }

    /// An entry is in a container of the program's own once its method has returned. Version 1 of
    /// the file, which has no lines, numbers that step at the call.
    pub(super) fn push_argument(&mut self, call: Call) {
        let entry = self.machine.program.values.group(call.arguments).1;
        let is_one = entry.len() == 2 || !entry[1].is_scalar();
        self.push_entry(if is_one { entry[1] } else { Value::Group(call.arguments) }, call.line);
    }

    pub(super) fn has_lines(&self) -> bool {
        !self.machine.program.sites.is_empty()
    }

    /// If the value is not one of the entries, the entry at the usual end is popped.
    pub(super) fn pop_entry(&mut self, value: Value, is_from_front: bool, line: Line) {
        let usual = if is_from_front { 0 } else { self.entries.held.len().saturating_sub(1) };
        let position = self.entries.position(value, is_from_front).unwrap_or(usual);
        if let Some((_, node)) = self.entries.held.remove(position) {
            self.pop(node, None, line);
        }
    }

    pub(super) fn is_queue_method(&self, call: Call) -> bool {
        let name = self.machine.program.functions[call.function as usize].name.to_lowercase();
        ["deq", "poll", "left", "first", "front"].iter().any(|part| name.contains(part))
    }

    /// The entries that a container is created with count as pushes.
    pub(super) fn note_new(&mut self, created: u32, line: Line) {
        if let Followed::Container { object, .. } = *self.followed
            && object == created
            && line.0 > 0
        {
            self.begin_entries(object, line);
        }
    }

    /// If the container's creation was not seen, its entries are pushed at its first change.
    pub(super) fn push_first_entries(&mut self, fact: Fact, line: Line) {
        if let (Followed::Container { object, .. }, Fact::Splice { object: edited, .. }) =
            (self.followed, fact)
            && *object == edited
        {
            self.begin_entries(edited, line);
        }
    }

    fn begin_entries(&mut self, object: u32, line: Line) {
        if !std::mem::replace(&mut self.entries.has_begun, true) {
            let list = self
                .machine
                .memory()
                .open(Value::Object(object))
                .filter(|(kind, _)| !matches!(kind, Kind::Class(_)));
            list.map_or(Vec::new(), |(_, items)| items.to_vec())
                .into_iter()
                .for_each(|entry| self.push_entry(entry, line));
        }
    }

    pub(super) fn note_container_edit(&mut self, edit: u32, line: Line) {
        let edited = self.machine.edits.get(edit);
        if !self
            .machine
            .memory()
            .open(Value::Object(edited.object))
            .is_some_and(|(kind, _)| kind.is_sequence())
        {
            return;
        }
        let growth = edited.new.len() as isize - edited.old.len() as isize;
        if growth > 0 && !self.entries.held.is_empty() {
            self.entries.grows_at_front = edited.at == 0;
        }
        let is_from_front = (edited.at == 0) != self.entries.grows_at_front;
        let Entries { old, new, .. } = &mut self.entries;
        let add = |to: &mut Vec<Value>, other: &mut Vec<Value>, value: Value| match other
            .iter()
            .position(|&known| known == value)
        {
            Some(index) => drop(other.remove(index)),
            None => to.push(value),
        };
        edited.old.iter().for_each(|&value| add(old, new, value));
        edited.new.iter().for_each(|&value| add(new, old, value));
        if growth == 0 {
            return;
        }
        let mut old = std::mem::take(old);
        let mut new = std::mem::take(new);
        let gone = old.split_off(old.len().min(new.len()));
        let come = new.split_off(old.len());
        // The remaining values were changed in place, so they are still the same entries.
        for (before, after) in old.into_iter().zip(new) {
            if let Some(position) = self.entries.position(before, false) {
                self.entries.held[position].0 = after;
            }
        }
        gone.into_iter().rev().for_each(|value| self.pop_entry(value, is_from_front, line));
        come.into_iter().for_each(|value| self.push_entry(value, line));
    }
}
