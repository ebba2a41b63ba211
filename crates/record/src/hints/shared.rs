//! Finds a change to a list that is also somewhere else: in another row, a result or an entry.

use std::collections::HashMap;

use mazestep_core::words::{capitalised, counted};

use super::{Hint, HintKind, Hints};
use crate::memory::Heap;
use crate::names::split;
use crate::trace::{Change, StepKind};
use crate::values::{Kind, Value};

impl Hints<'_> {
    pub fn shared(&self) -> Option<Hint> {
        self.shared_rows()
            .or_else(|| self.shared_result())
            .or_else(|| self.shared_by_entries())
            .or_else(|| self.shared_default())
    }

    fn edited(&self, change: &Change) -> Value {
        Value::Object(self.trace.edits.get(change.edit).object)
    }

    fn shared_rows(&self) -> Option<Hint> {
        let trace = self.trace;
        let (change, times) = trace.changes.iter().take(10_000).find_map(|change| {
            let place = trace.place(change);
            let rows =
                self.memory().items(place.root).iter().filter(|&&row| row == self.edited(change));
            Some((change, rows.count())).filter(|&(_, times)| times > 1 && place.keys.len() == 1)
        })?;
        let edit = trace.edits.get(change.edit);
        let changing = trace.step(change.step)?.line;
        // A Java field gets its value before any line runs.
        let made = Some(trace.made.get(edit.object as usize)?.1).filter(|line| line.0 > 0);
        let words = format!(
            "{} changed {} at once. The rows of `{}` are one list{}.",
            capitalised(&self.place(changing)),
            counted(times, if edit.old.len() == edit.new.len() { "cell" } else { "row" }),
            trace.variables[trace.place(change).variable].name,
            made.map(|line| format!(", made on {}", self.place(line))).unwrap_or_default()
        );
        let line = made.unwrap_or(changing);
        Some(Hint { line, ..self.hint(HintKind::Shared, change.step, words)? })
    }

    /// The name of an object after so many edits, as the call at `depth` knows it.
    fn name_at(&self, edits: u32, depth: u32, object: u32) -> Option<String> {
        let mut heap = Heap::default();
        heap.seek(self.memory().values, &self.trace.edits, edits);
        let writer = self.recording.naming(&heap).writer;
        let scopes: Vec<usize> =
            [depth as usize, 0].into_iter().chain((1..depth as usize).take(5)).collect();
        let (path, _) = writer.memory.find(&scopes, object)?;
        let (fields, keys) = split(&path);
        Some(writer.memory.name(fields) + &writer.keys(keys))
    }

    /// The lists in what a call keeps, if they are older than the call. Each comes with whether it
    /// is only a row of what is kept.
    fn older_lists(&self, kept: Value, objects: u32) -> impl Iterator<Item = (u32, bool)> {
        let memory = self.memory();
        let is_new = !matches!(kept, Value::Object(object) if object < objects);
        let parts = if is_new { memory.items(kept) } else { &[] };
        let all =
            [(kept, false)].into_iter().chain(parts.iter().take(100).map(|&part| (part, true)));
        all.filter_map(move |(value, is_part)| match (value, memory.open(value)?.0) {
            (_, Kind::Class(_)) => None,
            (Value::Object(object), _) if object < objects => Some((object, is_part)),
            _ => None,
        })
    }

    /// A call keeps a list, in a list that only grows or in a variable outside the call. Later that
    /// list loses an item, or has one overwritten.
    fn shared_result(&self) -> Option<Hint> {
        let trace = self.trace;
        let values = self.memory().values;
        let mut only_grows = vec![true; values.objects.len()];
        for edit in (0..trace.edits.count()).map(|index| trace.edits.get(index)) {
            if let Some(only_grows) = only_grows.get_mut(edit.object as usize) {
                *only_grows &= edit.old.is_empty();
            }
        }
        let mut saved = HashMap::new();
        for (number, pair) in (2..).zip(trace.steps.windows(2)) {
            let Some(call) =
                pair[0].current.map(|node| trace.node(node)).filter(|node| node.function.is_some())
            else {
                continue;
            };
            let depth = trace.step(call.push)?.depth;
            for index in pair[0].edits..pair[1].edits {
                let edit = trace.edits.get(index);
                if let Some(&(saving, depth, is_part)) =
                    saved.get(&edit.object).filter(|_| !edit.old.is_empty())
                {
                    return self.saved_and_changed(number, edit.object, (saving, depth), is_part);
                }
                let is_outer = match only_grows.get(edit.object as usize) {
                    Some(&only_grows) => {
                        only_grows
                            || matches!(
                                self.memory().open(Value::Object(edit.object)),
                                Some((Kind::Class(_), _))
                            )
                    }
                    None => edit.object as usize - values.objects.len() < depth as usize,
                };
                let is_old_holder =
                    edit.object < call.objects || edit.object as usize >= values.objects.len();
                let is_kept = is_outer
                    && (is_old_holder || only_grows[edit.object as usize] && edit.new.len() == 1);
                if let Some(&kept) = edit
                    .new
                    .last()
                    .filter(|kept| is_kept && !kept.is_scalar() && edit.old != edit.new)
                {
                    for (list, is_part) in self.older_lists(kept, call.objects) {
                        saved.entry(list).or_insert((index, depth, is_part));
                    }
                }
            }
        }
        None
    }

    fn saved_and_changed(
        &self,
        step: u32,
        list: u32,
        (saving, depth): (u32, u32),
        is_part: bool,
    ) -> Option<Hint> {
        let trace = self.trace;
        let edit = trace.edits.get(saving);
        let moment = trace
            .lines
            .moments
            .get(trace.lines.moments.partition_point(|moment| moment.edits.end <= saving));
        let saving_step = &trace.steps[trace.steps.partition_point(|step| step.edits <= saving)];
        let line = moment.map_or(saving_step.line, |moment| self.line_of(moment));
        let holder = match *edit.new {
            [name, _]
                if edit.object as usize >= self.memory().values.objects.len()
                    || !edit.old.is_empty() =>
            {
                self.naming.writer.show(name, crate::Wording::Plain, 40)
            }
            [_] => format!("{}[{}]", self.name_at(saving, depth, edit.object)?, edit.at),
            _ => self.name_at(saving, depth, edit.object)?,
        };
        let name = self.name_at(saving, depth, list)?;
        let inside = if is_part { " inside it" } else { "" };
        let words = format!(
            "{} also changed `{holder}`. {} saved `{name}` itself{inside}, and not a copy.",
            capitalised(&self.place(trace.step(step)?.line)),
            capitalised(&self.place(line)),
        );
        Some(Hint { line, ..self.hint(HintKind::Shared, step, words)? })
    }

    /// Python makes a default value once, so a second search begins with what the first one left.
    /// A dictionary is left out, since remembered answers are kept that way on purpose.
    fn shared_default(&self) -> Option<Hint> {
        let mut first_calls = self.trace.nodes.iter().filter(|node| node.parent.is_none());
        let (first, second) = (first_calls.next()?, first_calls.next()?);
        let function = &self.recording.program.functions
            [first.function.filter(|_| first.function == second.function)? as usize];
        let line = *function.lines.start();
        let head = self.source(line).replace(' ', "");
        let mut heap = Heap::default();
        self.recording.seek(&mut heap, second.push);
        let writer = self.recording.naming(&heap).writer;
        let arguments =
            writer.memory.items(first.value).iter().zip(writer.memory.items(second.value));
        arguments.zip(&function.parameters).find_map(|((&old, &new), &name)| {
            let name = writer.show(name, crate::Wording::Plain, 40);
            let has_default = ["[]", "set()"].iter().any(|empty| head.contains(&format!("{name}={empty}")));
            if !has_default || old != new || writer.memory.items(new).is_empty() {
                return None;
            }
            let words = format!(
                "`{name}` already holds {} from the search before. Its default on {} is made only once, and every call that is not given `{name}` shares it.",
                writer.show(new, crate::Wording::Full, 30),
                self.place(line)
            );
            Some(Hint { line, ..self.hint(HintKind::Shared, second.push, words)? })
        })
    }

    /// A list grows while an entry that holds it is waiting, as when all entries share one path.
    fn shared_by_entries(&self) -> Option<Hint> {
        let trace = self.trace;
        let container = self.recording.container()?;
        let mut holders = HashMap::new();
        for (number, step) in (1..).zip(&trace.steps).take(100_000) {
            if let (StepKind::Push, Some(node)) =
                (step.kind, step.node.map(|node| trace.node(node)))
            {
                let parts = self.memory().items(node.value).iter().take(10).chain([&node.value]);
                holders.extend(parts.filter(|part| !part.is_scalar()).map(|&part| (part, node)));
            }
            for change in trace
                .changes_of(number)
                .iter()
                .filter(|change| trace.edits.get(change.edit).old.is_empty())
            {
                let is_list =
                    matches!(self.memory().open(self.edited(change)), Some((Kind::List, _)));
                let waits = |node: &&&crate::Node| {
                    is_list && node.pop > number && !self.recording.discipline.holds_route
                };
                let Some(holder) = holders.get(&self.edited(change)).filter(waits) else {
                    continue;
                };
                let line = trace.step(holder.push)?.line;
                let words = format!(
                    "{} also changed an entry that waits in `{container}`. {} put `{}` itself into that entry, and not a copy.",
                    capitalised(&self.place(step.line)),
                    capitalised(&self.place(line)),
                    trace.variables[trace.place(change).variable].name
                );
                return self.hint(HintKind::Shared, number, words);
            }
        }
        None
    }
}
