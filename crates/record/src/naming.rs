//! Describes a call, an entry or a change, using the names in the program.

use mazestep_core::words::shortened;

use super::facts::{Call, Program};
use super::follow::Variation;
use super::memory::Edited;
use super::show::{Wording, Writer};
use super::trace::{Change, Node, Trace};
use super::values::{Kind, Value};

/// These are the longest lengths, in characters.
const VALUE: usize = 60;
const LABEL: usize = 14;
const SHORT_LABEL: usize = 5;

#[derive(Clone, Copy)]
pub struct Naming<'r> {
    pub writer: Writer<'r>,
    pub program: &'r Program,
    /// How each argument varies, indexed by function and then by parameter.
    pub varies: &'r [Vec<Variation>],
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
        all.map(|((&name, &value), &varies)| (name, value, varies != Variation::None))
            .skip(known.is_method.into())
    }

    /// Returns the arguments that differ between calls. For an entry, returns the entry itself.
    pub(super) fn own_values(self, function: Option<u32>, value: Value) -> Vec<Value> {
        let Some(function) = function else { return vec![value] };
        let all = self.writer.memory.items(value).iter().zip(&self.varies[function as usize]);
        all.filter(|(_, varies)| **varies != Variation::None).map(|(&value, _)| value).collect()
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

    /// Returns a node's full name, its label in a tree, and its shortest label.
    fn texts(self, function: Option<u32>, value: Value) -> [String; 3] {
        let memory = self.writer.memory;
        let mut own = self.own_values(function, value);
        own.retain(|&value| function.is_none() || memory.grid_size(value).is_none());
        let joined = |part: &dyn Fn(Value) -> Value| {
            let parts = own.iter().map(|&value| {
                let (value, text) = (
                    part(value),
                    self.writer.show(part(value), Wording::Plain, VALUE).replace(", ", ","),
                );
                let is_pair = memory.cell(value).is_some()
                    && (function.is_none() || !matches!(value, Value::Object(_)));
                if is_pair { text[1..text.len() - 1].to_owned() } else { text }
            });
            parts.collect::<Vec<_>>().join(",")
        };
        // A short label shows the last item of a growing list, or the first of a shrinking one.
        let given = function
            .into_iter()
            .flat_map(|function| memory.items(value).iter().zip(&self.varies[function as usize]));
        let shrinking: Vec<Value> = given
            .filter(|(_, varies)| **varies == Variation::Shrinks)
            .map(|(&value, _)| value)
            .collect();
        let last = |value: Value| {
            let is_list = memory.cell(value).is_none()
                || (function.is_some() && matches!(value, Value::Object(_)));
            let length = memory.length(value).filter(|_| is_list);
            length
                .and_then(|length| {
                    memory.item(
                        value,
                        if shrinking.contains(&value) { 0 } else { length.checked_sub(1)? },
                    )
                })
                .unwrap_or(value)
        };
        let name = function
            .map_or_else(|| self.show(value), |function| self.call_text(function, value, &[]));
        let or_name = |label: String| match function {
            Some(function) if own.is_empty() => {
                self.program.functions[function as usize].name.clone()
            }
            _ if label.is_empty() => "''".to_owned(),
            _ => label,
        };
        let label = joined(&|value| value);
        let short = joined(&last);
        [name, shortened(or_name(label), LABEL), shortened(or_name(short), SHORT_LABEL)]
    }

    pub(super) fn texts_that_may_change(
        self,
        function: Option<u32>,
        value: Value,
    ) -> Option<Box<[String; 3]>> {
        let is_fixed = |value: &Value| {
            !matches!(value, Value::Object(_))
                && self.writer.memory.items(*value).iter().all(|item| item.is_scalar())
        };
        (!self.own_values(function, value).iter().all(is_fixed))
            .then(|| Box::new(self.texts(function, value)))
    }

    pub fn node(self, node: &Node) -> [String; 3] {
        node.texts.as_deref().cloned().unwrap_or_else(|| self.texts(node.function, node.value))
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
