//! A value as the program's language writes it, made safe to show and cut to a length.

use mazestep_core::printable::printable;
use mazestep_core::words::shortened;

use super::memory::Memory;
use super::names::Key;
use super::values::{Kind, Value};
use crate::Language;

/// With room for more bytes than this, a value is followed deep into its parts.
const WHOLE: usize = 4000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    Full,
    /// Without quotes, and without the names of classes and fields.
    Plain,
}

#[derive(Clone, Copy)]
pub struct Writer<'m> {
    pub memory: Memory<'m>,
    pub language: Language,
}

impl Writer<'_> {
    pub fn show(self, value: Value, wording: Wording, room: usize) -> String {
        let mut text = String::new();
        self.write(&mut text, value, wording, 4 * room, 0);
        shortened(text, room)
    }

    /// Writes keys such as `[2][1]` or `[2].visited`.
    pub fn keys(self, keys: &[Key]) -> String {
        let written = |key: &Key| match *key {
            Key::Field(name) => format!(".{}", self.show(name, Wording::Plain, 40)),
            Key::Index(key) => format!("[{}]", self.show(key, Wording::Full, 40)),
        };
        keys.iter().map(written).collect()
    }

    fn quoted(self, text: &str, is_character: bool, wording: Wording) -> String {
        let quote = if self.language == Language::Python || is_character { "'" } else { "\"" };
        if wording == Wording::Plain {
            printable(text)
        } else {
            format!("{quote}{}{quote}", printable(text))
        }
    }

    fn write(self, out: &mut String, value: Value, wording: Wording, bytes: usize, depth: usize) {
        let memory = self.memory;
        let is_python = self.language == Language::Python;
        let Some((kind, items)) = memory.open(value) else {
            return out.push_str(&match value {
                Value::Null => if is_python { "None" } else { "null" }.into(),
                Value::Bool(truth) if is_python => if truth { "True" } else { "False" }.into(),
                Value::Bool(truth) => truth.to_string(),
                Value::Int(number) => number.to_string(),
                Value::Char(symbol) => self.quoted(&symbol.to_string(), true, wording),
                Value::Text(id) => self.quoted(memory.values.text(id), false, wording),
                Value::Word(id) => printable(memory.values.text(id)),
                Value::Void | Value::Group(_) | Value::Object(_) => String::new(),
            });
        };
        let (open, close) = match kind {
            Kind::Builder => {
                let symbols = items.iter().take(bytes).filter_map(|item| {
                    if let Value::Char(symbol) = item { Some(symbol) } else { None }
                });
                return out.push_str(&self.quoted(&symbols.collect::<String>(), false, wording));
            }
            Kind::Class(name) if wording == Wording::Full => {
                out.push_str(&printable(memory.values.text(name)));
                ("(", ")")
            }
            Kind::Class(_) => ("(", ")"),
            Kind::Tuple => ("(", if items.len() == 1 { ",)" } else { ")" }),
            Kind::List | Kind::Deque => ("[", "]"),
            Kind::Set if is_python && items.is_empty() => ("set(", ")"),
            Kind::Set | Kind::Map => ("{", "}"),
        };
        // Plain wording shows an object's own numbers and letters, but not the objects it links to.
        let is_brief = wording == Wording::Plain && matches!(kind, Kind::Class(_));
        let is_own =
            |entry: &&[Value]| !is_brief || !matches!(entry[1], Value::Object(_) | Value::Null);
        let has_own = items.chunks(kind.width()).any(|entry| is_own(&entry));
        out.push_str(open);
        for (index, entry) in
            items.chunks(kind.width()).filter(|entry| !has_own || is_own(entry)).enumerate()
        {
            if out.len() > bytes || depth == if bytes > WHOLE { 30 } else { 3 } {
                out.push('…');
                break;
            }
            out.push_str(if index > 0 { ", " } else { "" });
            match (kind, entry) {
                (Kind::Map, &[key, _]) => {
                    self.write(out, key, wording, bytes, depth + 1);
                    out.push_str(": ");
                }
                (_, &[field, _]) if !is_brief => {
                    self.write(out, field, Wording::Plain, bytes, depth);
                    out.push('=');
                }
                _ => {}
            }
            self.write(out, entry[entry.len() - 1], wording, bytes, depth + 1);
        }
        out.push_str(close);
    }
}
