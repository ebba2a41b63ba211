//! Notes which variable each change belongs to, and how large each variable grows.

use std::collections::HashSet;

use super::Tracer;
use crate::facts::Call;
use crate::follow::Followed;
use crate::names::{Key, split};
use crate::trace::{Place, Variable};
use crate::values::{Kind, Value};

impl Tracer<'_> {
    /// The scopes that the followed code can reach: its own, the global one, and its callers'.
    fn scopes(&self) -> Vec<usize> {
        let callers = self.waiting.first().map_or(self.depth(), |&(_, depth)| depth);
        let mut scopes: Vec<usize> =
            [self.depth(), 0].into_iter().chain((1..callers).rev().take(4)).collect();
        // When a container is followed, prefer the scope that made the first push.
        if self.waiting.is_empty() {
            scopes.sort_by_key(|&depth| {
                Some(depth as u32)
                    != self
                        .trace
                        .step(self.trace.nodes.first().map_or(0, |first| first.push))
                        .map(|step| step.depth)
            });
        }
        scopes.dedup();
        scopes
    }

    fn variable(&mut self, path: &[Key], value: Value) -> usize {
        let memory = self.machine.memory();
        let variables = &mut self.trace.variables;
        let name = memory.name(path);
        variables.iter().position(|known| known.name == name).unwrap_or_else(|| {
            let longest = (memory.length(value).unwrap_or(0), value, self.machine.edits.count());
            variables.push(Variable {
                name,
                path: path.to_vec(),
                first: value,
                longest,
                is_resized: false,
                is_scratch: false,
                changes: 0,
                copies: 0,
            });
            variables.len() - 1
        })
    }

    /// Notes the variables that exist when the search begins.
    pub(super) fn note_variables(&mut self) {
        let memory = self.machine.memory();
        let mut found = Vec::<(Vec<Key>, Value)>::new();
        for depth in self.scopes() {
            memory.walk(memory.scope(depth), true, &mut |path, value| {
                if split(path).1.is_empty()
                    && memory.length(value).is_some()
                    && found.iter().all(|&(_, known)| known != value)
                {
                    found.push((path.to_vec(), value));
                }
            });
        }
        found.iter().take(200).for_each(|(path, value)| _ = self.variable(path, *value));
    }

    /// A list that was saved in a growing list is no row of a grid, so it keeps its own name.
    fn own_name(&self, path: &[Key], object: u32) -> Option<(Vec<Key>, Value)> {
        let memory = self.machine.memory();
        let holder = memory.name(split(path).0);
        self.trace.variables.iter().find(|known| known.name == holder && known.is_resized)?;
        let own = self.trace.variables.iter().find(|known| known.first == Value::Object(object))?;
        Some((own.path.clone(), own.first))
    }

    /// Returns `None` if the followed code cannot reach the object, or it is not in a container.
    pub(super) fn place_of(&mut self, object: u32) -> Option<u32> {
        let memory = self.machine.memory();
        let is_still_there =
            |place: &Place| memory.follow(place.root, &place.keys) == Some(Value::Object(object));
        if let Some(&known) = self.places.get(&object)
            && known.is_none_or(|place| is_still_there(&self.trace.places[place as usize]))
        {
            return known;
        }
        let is_class = matches!(memory.open(Value::Object(object)), Some((Kind::Class(_), _)));
        let found = memory
            .find(&self.scopes(), object)
            .map(|(path, root)| self.own_name(&path, object).unwrap_or((path, root)))
            .filter(|(path, _)| !is_class || !split(path).1.is_empty());
        let place = found.map(|(path, root)| {
            let (fields, keys) = split(&path);
            let variable = self.variable(fields, root);
            self.trace.places.push(Place { variable, root, keys: keys.to_vec() });
            self.trace.places.len() as u32 - 1
        });
        self.places.insert(object, place);
        place
    }

    fn measure(&mut self, variable: usize, value: Value) -> &mut Variable {
        let length = self.machine.memory().length(value).unwrap_or(0);
        let variable = &mut self.trace.variables[variable];
        variable.is_resized |= length != variable.longest.0;
        if length > variable.longest.0 {
            variable.longest = (length, value, self.machine.edits.count());
        }
        variable
    }

    pub(super) fn count_change(&mut self, place: u32, edit: u32) {
        let &Place { variable, root, ref keys } = &self.trace.places[place as usize];
        let edited = self.machine.edits.get(edit);
        let is_resized = keys.is_empty() && edited.old.len() != edited.new.len();
        let variable = self.measure(variable, root);
        (variable.changes, variable.is_resized) =
            (variable.changes + 1, variable.is_resized || is_resized);
    }

    /// Finds the variables that held more different lists than there were searches.
    pub(super) fn find_scratch(&mut self) {
        let trace = &mut self.trace;
        let searches = match self.followed {
            Followed::Calls { .. } => {
                trace.nodes.iter().filter(|node| node.parent.is_none()).count()
            }
            Followed::Container { name, .. } => {
                trace.containers.iter().filter(|each| each.name == *name).count()
            }
        };
        let mut lists = vec![HashSet::new(); trace.variables.len()];
        for place in &trace.places {
            lists[place.variable].insert(place.root);
        }
        for (variable, lists) in trace.variables.iter_mut().zip(lists) {
            variable.is_scratch = variable.copies == 0 && lists.len() > searches.max(1);
        }
    }

    /// Counts the arguments that carry the state by being copied, as `path + [x]` does.
    pub(super) fn note_copies(&mut self, call: Call, parent: Option<u32>) {
        let program = self.machine.program;
        let Some(parent) = parent
            .map(|parent| self.trace.node(parent))
            .filter(|parent| parent.function == Some(call.function))
        else {
            return;
        };
        let (Value::Group(before), names) =
            (parent.value, &program.functions[call.function as usize].parameters)
        else {
            return;
        };
        for (&name, (&old, &new)) in names
            .iter()
            .zip(program.values.group(before).1.iter().zip(program.values.group(call.arguments).1))
        {
            let memory = self.machine.memory();
            // A short tuple whose length does not change is a position, not a state.
            let is_copy = match (memory.length(old), memory.length(new)) {
                (Some(before), Some(after)) => {
                    old != new
                        && (after > before
                            || (after == before
                                && (after > 3 || matches!(new, Value::Object(_)))
                                && after > 2))
                }
                _ => false,
            };
            if is_copy {
                let variable = self.variable(&[Key::Field(name)], old);
                self.measure(variable, new).copies += 1;
            }
        }
    }
}
