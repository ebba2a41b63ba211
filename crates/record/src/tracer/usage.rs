//! Notes where entries go into each list and come out of it, to find the stacks and queues.

use mazestep_core::search::ContainerKind;

use super::Tracer;
use crate::containers::{Container, Order, Stay};
use crate::facts::{Call, Line};
use crate::follow::{Followed, Role};
use crate::names::split;
use crate::show::Writer;
use crate::values::{Kind, Value};

/// Whether every put, or every take, was at the front, and whether every one was at the back.
#[derive(Clone, Copy)]
struct Ends {
    front: bool,
    back: bool,
    line: Line,
}

impl Default for Ends {
    fn default() -> Self {
        Self { front: true, back: true, line: Line(0) }
    }
}

impl Ends {
    fn note(&mut self, is_front: bool, is_back: bool, line: Line) {
        self.front &= is_front;
        self.back &= is_back;
        self.line = if self.line.0 == 0 { line } else { self.line };
    }
}

#[derive(Default)]
pub(super) struct Usage {
    name: Option<String>,
    puts: Ends,
    takes: Ends,
    is_declared: bool,
    is_used_in_search: bool,
    /// The step at which each entry that is held was put in.
    put_steps: Vec<u32>,
    /// The choices so far are changed in a recursion, and each call takes out only its own.
    is_used_in_recursion: bool,
    has_lost_older_entry: bool,
    stays: Option<Vec<Stay>>,
    parts: Vec<u32>,
}

impl Tracer<'_> {
    fn name_of(&self, object: u32) -> Option<String> {
        let memory = self.machine.memory();
        let depth = self.machine.calls.len();
        // The outermost name is the steadiest, since a parameter holds different lists in turn.
        let scopes: Vec<usize> = (0..depth.min(6)).chain([depth]).collect();
        let (path, _) = memory.find(&scopes, object)?;
        let (fields, keys) = split(&path);
        Some(memory.name(fields) + &Writer { memory, language: self.language }.keys(keys))
    }

    fn note_use(&mut self, object: u32, role: Role, is_declared: bool) -> &mut Usage {
        let is_named = self.usages.get(&object).is_some_and(|usage| usage.name.is_some());
        let name = (!is_named && (is_declared || role == Role::Take))
            .then(|| self.name_of(object).unwrap_or_default());
        let call = self.waiting.last().map(|&(node, _)| node as usize);
        let call_step = call.and_then(|node| self.trace.nodes.get(node)).map(|node| node.push);
        let usage = self.usages.entry(object).or_default();
        usage.name = usage.name.take().or(name);
        usage.is_declared |= is_declared;
        usage.is_used_in_search |= !self.trace.nodes.is_empty();
        usage.is_used_in_recursion |=
            call.is_some() && matches!(self.followed, Followed::Calls { are_recursive: true, .. });
        match role {
            Role::Put => usage.put_steps.push(self.trace.steps.len() as u32),
            Role::Take => {
                usage.has_lost_older_entry |= Some(usage.put_steps.pop().unwrap_or(0)) < call_step
            }
        }
        usage
    }

    /// The class whose method for putting or taking is running, if it is the outermost such method.
    fn owner(&self) -> Option<u32> {
        let mut latest = self.machine.calls.iter().rev().take(3);
        latest.find_map(|&call| Role::of(self.machine.program, call)).map(|(_, object)| object)
    }

    pub(super) fn note_list_use(&mut self, edit: u32, line: Line) {
        let edited = self.machine.edits.get(edit);
        let (object, at) = (edited.object, edited.at);
        let Some((kind @ (Kind::List | Kind::Deque), items)) =
            self.machine.memory().open(Value::Object(object))
        else {
            return;
        };
        let length = items.len();
        let (role, last) = match (edited.old.len(), edited.new.len()) {
            (0, added @ 1..) => (Role::Put, length - added),
            (1, 0) => (Role::Take, length),
            _ => return,
        };
        if let Some(owner) = self.owner() {
            let parts = &mut self.usages.entry(owner).or_default().parts;
            if !parts.contains(&object) {
                parts.push(object);
            }
            return;
        }
        let usage = self.note_use(object, role, kind == Kind::Deque);
        let ends = if role == Role::Put { &mut usage.puts } else { &mut usage.takes };
        ends.note(at == 0, at == last, line);
    }

    /// `call` has just returned `result`.
    pub(super) fn note_method_use(&mut self, call: Call, result: Value) {
        let program = self.machine.program;
        let Some((role, object)) = Role::of(program, call).filter(|_| self.owner().is_none())
        else {
            return;
        };
        if matches!(self.followed, Followed::Container { object: own, .. } if *own == object) {
            return;
        }
        let now = self.machine.edits.count();
        let usage = self.note_use(object, role, Role::is_declared(program, call));
        let held = usage.put_steps.len();
        let stays = usage.stays.get_or_insert_default();
        if role == Role::Put {
            let value = program.values.group(call.arguments).1[1];
            stays.push(Stay { value, from: now, until: u32::MAX });
            usage.puts.note(held == 1, true, call.line);
            return;
        }
        let mut held: Vec<&mut Stay> =
            stays.iter_mut().rev().filter(|stay| stay.until == u32::MAX).take(held + 1).collect();
        let is_it =
            |stay: &&mut Stay| stay.value == result || matches!(result, Value::Void | Value::Null);
        usage.takes.note(
            held.last().is_some_and(is_it),
            held.first().is_some_and(is_it),
            call.line,
        );
        let position = if usage.takes.back {
            held.iter().position(is_it)
        } else {
            held.iter().rposition(is_it)
        };
        if let Some(position) = position {
            held[position].until = now;
        }
    }

    /// The followed container is among them, with only its name and its parts.
    pub(super) fn containers(&mut self) -> Vec<Container> {
        let mut containers = Vec::new();
        if let Followed::Container { object, .. } = *self.followed {
            self.usages.entry(object).or_default();
        }
        for (object, usage) in std::mem::take(&mut self.usages) {
            let Usage { puts, takes, .. } = usage;
            let order = Order {
                may_be_stack: (puts.back && takes.back) || (puts.front && takes.front),
                may_be_queue: (puts.back && takes.front) || (puts.front && takes.back),
                put: puts.line,
                take: takes.line,
            };
            let followed = match self.followed {
                Followed::Container { object: own, name, .. } if *own == object => {
                    Some(name.clone())
                }
                _ => None,
            };
            let is_followed = followed.is_some();
            let Some(name) = followed.or(usage.name).filter(|name| !name.is_empty()) else {
                continue;
            };
            let kind = order.kind(self.machine.program);
            let has_order = order.may_be_stack || order.may_be_queue;
            let is_one = usage.is_declared || (has_order && puts.line.0 > 0 && takes.line.0 > 0);
            let is_choices = usage.is_used_in_recursion
                && !usage.has_lost_older_entry
                && usage.stays.is_none()
                && kind != ContainerKind::PriorityQueue;
            if is_followed || (is_one && usage.is_used_in_search && !is_choices) {
                containers.push(Container {
                    name,
                    object,
                    kind,
                    made: self.trace.made.get(object as usize).map_or(0, |&(edits, _)| edits),
                    stays: usage.stays,
                    grows_at_front: !puts.back,
                    parts: usage.parts,
                });
            }
        }
        containers
    }
}
