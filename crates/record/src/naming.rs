//! Describes a call, an entry or a change, using the names in the program.

use mazestep_core::words::{in_whole_words, shortened};

use super::facts::{Call, Program};
use super::memory::Edited;
use super::show::{Wording, Writer};
use super::trace::{Change, Node, Trace};
use super::values::{Kind, Value};

/// These are the longest lengths, in characters.
const VALUE: usize = 60;
const LABEL: usize = 14;
const SHORT_LABEL: usize = 9;
const IN_A_FRAME: usize = 16;

/// The ways to name a call or an entry, from the longest to the shortest.
#[derive(Clone)]
pub struct Texts {
    /// `connects(legs, 4, 3)`
    pub name: String,
    /// `connects(here=4)`, with only the arguments that change. Long names are left out.
    pub frame: String,
    /// The values of those arguments. It is empty if none changes.
    pub label: String,
    pub short: String,
}

#[derive(Clone, Copy)]
pub struct Naming<'r> {
    pub writer: Writer<'r>,
    pub program: &'r Program,
    /// Whether each argument varies, indexed by function and then by parameter.
    pub varies: &'r [Vec<bool>],
}

/// A change, written both as code and as the end of a sentence.
pub struct ChangeText {
    pub code: String,
    pub words: String,
}

impl Naming<'_> {
    fn show(self, value: Value) -> String {
        self.writer.show(value, Wording::Full, VALUE)
    }

    /// Returns each argument's name, its value, and whether it varies between calls.
    fn arguments(
        self,
        function: u32,
        arguments: Value,
    ) -> impl Iterator<Item = (Value, Value, bool)> {
        let known = &self.program.functions[function as usize];
        let values = self.writer.memory.items(arguments);
        let all = known.parameters.iter().zip(values).zip(&self.varies[function as usize]);
        all.map(|((&name, &value), &varies)| (name, value, varies)).skip(known.is_method.into())
    }

    /// Returns the arguments that differ between calls. For an entry, returns the entry itself.
    pub(super) fn own_values(self, function: Option<u32>, value: Value) -> Vec<Value> {
        let Some(function) = function else { return vec![value] };
        let all = self.writer.memory.items(value).iter().zip(&self.varies[function as usize]);
        all.filter(|(_, varies)| **varies).map(|(&value, _)| value).collect()
    }

    /// A grid, or a container that all the calls share, is shown by its name. So is a container
    /// that was `edited` after the call. `edited` may give the variable name to use for it.
    fn call_text(
        self,
        function: u32,
        arguments: Value,
        edited: &[(Value, Option<&str>)],
    ) -> String {
        let memory = self.writer.memory;
        let written = |(name, value, varies): (Value, Value, bool)| {
            if let Some((_, variable)) = edited.iter().find(|(object, _)| *object == value) {
                let parameter = || self.writer.show(name, Wording::Plain, VALUE);
                return variable.map_or_else(parameter, mazestep_core::printable::printable);
            }
            let is_large = memory.length(value) > Some(12) || memory.grid_size(value).is_some();
            let is_named = (matches!(value, Value::Object(_)) && !varies)
                || (is_large && (!varies || memory.grid_size(value).is_some()));
            if is_named { self.writer.show(name, Wording::Plain, VALUE) } else { self.show(value) }
        };
        let arguments: Vec<String> = self.arguments(function, arguments).map(written).collect();
        format!("{}({})", self.program.functions[function as usize].name, arguments.join(", "))
    }

    pub fn call(self, call: Call, edited: &[(Value, Option<&str>)]) -> String {
        self.call_text(call.function, Value::Group(call.arguments), edited)
    }

    /// A value without its quotes. A pair that `may_be_cell` also loses its brackets.
    fn bare(self, value: Value, may_be_cell: bool) -> String {
        let text = self.writer.show(value, Wording::Plain, VALUE);
        match self.writer.memory.cell(value) {
            Some((row, col)) if may_be_cell => format!("{row},{col}"),
            _ if text.is_empty() => "''".to_owned(),
            _ if value.is_scalar() => text,
            _ => text.replace(", ", ","),
        }
    }

    /// The end that a text has gained, or the last item of a list that has grown.
    fn gain(self, value: Value, before: Value) -> Option<String> {
        let memory = self.writer.memory;
        if let (Value::Text(now), Value::Text(before)) = (value, before) {
            let added = memory.values.text(now).strip_prefix(memory.values.text(before))?.trim();
            return (!added.is_empty()).then(|| mazestep_core::printable::printable(added));
        }
        let (_, items) = memory.open(value).filter(|(kind, items)| {
            kind.is_sequence() && items.len() > memory.items(before).len()
        })?;
        Some(format!("+{}", self.bare(*items.last()?, true)))
    }

    fn texts_of_call(self, function: u32, arguments: Value, caller: Option<&Node>) -> Texts {
        let memory = self.writer.memory;
        let known = &self.program.functions[function as usize];
        let before = caller.filter(|caller| caller.function == Some(function));
        let before = before.map_or(&[][..], |caller| memory.items(caller.value));
        let mut named = Vec::new();
        let mut labels = Vec::new();
        let mut shorts = Vec::new();
        for (position, &value) in memory.items(arguments).iter().enumerate() {
            if !self.varies[function as usize][position] || memory.grid_size(value).is_some() {
                continue;
            }
            let gain = before.get(position).and_then(|&before| self.gain(value, before));
            let whole = self.bare(
                value,
                gain.is_none() && !matches!(memory.open(value), Some((Kind::List, _))),
            );
            // The end of a long value that grows is what tells it from the caller's.
            let end = gain
                .as_ref()
                .filter(|_| whole.chars().count() > LABEL)
                .map(|gain| format!("…{gain}"));
            let shown =
                end.clone().unwrap_or_else(|| in_whole_words(&self.show(value), IN_A_FRAME + 4));
            named
                .push((self.writer.show(known.parameters[position], Wording::Plain, VALUE), shown));
            labels.push(end.unwrap_or(whole.clone()));
            shorts.push(gain.unwrap_or(whole));
        }
        let has_all = named.len() + usize::from(known.is_method) == known.parameters.len();
        let has_room = known.name.len()
            + named.iter().map(|(name, _)| name.len() + 4).sum::<usize>()
            <= IN_A_FRAME + 2;
        let write =
            |(name, value)| if has_all || !has_room { value } else { format!("{name}={value}") };
        let mut written: Vec<String> = named.into_iter().map(write).collect();
        if !has_all && !has_room && !written.is_empty() {
            written.push("…".to_owned());
        }
        let name = self.call_text(function, arguments, &[]);
        let changing = format!("{}({})", known.name, written.join(", "));
        // `solve(2, 0)` says more than `solve(r=2)`, in about the same room.
        let is_whole = written.is_empty() || name.chars().count() <= changing.chars().count() + 1;
        Texts {
            frame: if is_whole { name.clone() } else { changing },
            name,
            label: in_whole_words(&labels.join(","), LABEL + 4),
            short: in_whole_words(&shorts.join(","), SHORT_LABEL),
        }
    }

    fn texts(self, function: Option<u32>, value: Value, caller: Option<&Node>) -> Texts {
        if let Some(function) = function {
            return self.texts_of_call(function, value, caller);
        }
        let label = in_whole_words(&self.bare(value, true), LABEL);
        let name = self.show(value);
        let frame = if name.chars().count() <= IN_A_FRAME { name.clone() } else { label.clone() };
        Texts { name, frame, short: in_whole_words(&label, SHORT_LABEL), label }
    }

    pub(super) fn texts_that_may_change(
        self,
        function: Option<u32>,
        value: Value,
        caller: Option<&Node>,
    ) -> Option<Box<Texts>> {
        let is_fixed = |value: &Value| {
            !matches!(value, Value::Object(_))
                && self.writer.memory.items(*value).iter().all(|item| item.is_scalar())
        };
        (!self.own_values(function, value).iter().all(is_fixed))
            .then(|| Box::new(self.texts(function, value, caller)))
    }

    pub fn node(self, trace: &Trace, node: &Node) -> Texts {
        let caller = node.parent.map(|parent| trace.node(parent));
        node.texts
            .as_deref()
            .cloned()
            .unwrap_or_else(|| self.texts(node.function, node.value, caller))
    }

    /// The texts of an entry of a container that is not followed.
    pub fn entry(self, value: Value) -> Texts {
        self.texts(None, value, None)
    }

    pub fn result(self, node: &Node) -> Option<String> {
        node.result.filter(|&result| result != Value::Void).map(|result| self.show(result))
    }

    pub fn change(self, trace: &Trace, change: &Change) -> ChangeText {
        let place = trace.place(change);
        let Edited { object, at, old, new } = trace.edits.get(change.edit);
        let name = trace.variables[place.variable].name.clone() + &self.writer.keys(&place.keys);
        let kind =
            self.writer.memory.open(Value::Object(object)).map_or(Kind::List, |(kind, _)| kind);
        let all = |items: &[Value]| {
            shortened(
                items
                    .iter()
                    .take(VALUE)
                    .map(|&item| self.show(item))
                    .collect::<Vec<_>>()
                    .join(", "),
                VALUE,
            )
        };
        let slot = match (kind, old.first().or(new.first())) {
            (Kind::Class(_), Some(&field)) => {
                format!("{name}.{}", self.writer.show(field, Wording::Plain, VALUE))
            }
            (Kind::Map, Some(&key)) => format!("{name}[{}]", self.show(key)),
            _ => format!("{name}[{at}]"),
        };
        let (code, words) = match (kind.width(), old, new) {
            (2, [], &[_, value]) => (
                format!("{slot} = {}", self.show(value)),
                format!("`{slot}` is set to {}", self.show(value)),
            ),
            (2, _, []) => (format!("del {slot}"), format!("`{slot}` is removed")),
            (2, &[_, old], &[_, new]) | (1, &[old], &[new]) => (
                format!("{slot} = {}", self.show(new)),
                format!("`{slot}` changes from {} to {}", self.show(old), self.show(new)),
            ),
            (_, [], _) => {
                (format!("{name} += {}", all(new)), format!("{} is added to `{name}`", all(new)))
            }
            (_, _, []) => (
                format!("{name} -= {}", all(old)),
                format!("{} is taken out of `{name}`", all(old)),
            ),
            _ => (
                format!("{name}[{at}:{}] = [{}]", at + old.len(), all(new)),
                format!("in `{name}`, {} is replaced by {}", all(old), all(new)),
            ),
        };
        ChangeText { code, words }
    }
}
