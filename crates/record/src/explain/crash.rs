//! The expression that crashed, and its operands.

use mazestep_core::words::{counted, listed};

use super::Explainer;
use crate::Language;
use crate::facts::Crash;
use crate::sites::Note;
use crate::values::{Kind, Value};

const MOST_VARIABLES: usize = 4;

impl Explainer<'_> {
    /// The heap must be at the last step. `meaning` explains the kind of error, and is used unless
    /// a missing item says more.
    pub fn crash(self, meaning: &str) -> Option<String> {
        let crash =
            self.recording.program.crash.as_ref().filter(|crash| crash.name != Crash::EXIT)?;
        let is_about_a_key = crash.name.contains("Index") || crash.name == "KeyError";
        let subscript = crash.subscript.filter(|note| {
            is_about_a_key
                && self.site(self.site(note.site).statement).lines().contains(&crash.line)
        });
        // When the stack runs out, the line that was running is not the cause.
        let is_too_deep = ["RecursionError", "StackOverflowError"].contains(&&*crash.name);
        subscript.and_then(|note| self.missing_item(note)).or_else(|| {
            let variables = self.variables_of_line(crash).filter(|_| !is_too_deep)?;
            Some(format!("{meaning} {variables}"))
        })
    }

    /// "`grid[row]` is `grid[3]`, but `grid` has 3 rows, 0 to 2."
    fn missing_item(self, note: Note) -> Option<String> {
        let memory = self.writer().memory;
        let (&(mut container), keys) = memory.items(note.value).split_first()?;
        let (&name, key_sources) = self.site(note.site).pieces.split_first()?;
        let mut name = self.source(name);
        let mut source = name.clone();
        // NumPy takes both keys in one pair of brackets.
        let is_map = matches!(memory.open(container), Some((Kind::Map, _)));
        if let (&[pair @ Value::Group(_)], &[both], false) = (keys, key_sources, is_map) {
            let size = memory.grid_size(container)?;
            let rows = counted(size.rows, "row");
            let cols = counted(size.cols, "column");
            return Some(format!(
                "`{name}[{}]` asks for {}, but `{name}` has {rows} and {cols}.",
                self.source(both),
                self.show(pair)
            ));
        }
        for (&key, &key_source) in keys.iter().zip(key_sources) {
            source += &format!("[{}]", self.source(key_source));
            let filled = format!("{name}[{}]", self.show(key));
            container = match self.item_or_lack(container, key)? {
                Ok(item) => item,
                Err(lack) if filled == source => {
                    return Some(format!("It asks for `{source}`, but `{name}` {lack}."));
                }
                Err(lack) => {
                    return Some(format!("`{source}` is `{filled}`, but `{name}` {lack}."));
                }
            };
            name = filled;
        }
        None
    }

    fn item_or_lack(self, container: Value, key: Value) -> Option<Result<Value, String>> {
        let memory = self.writer().memory;
        if let Some((Kind::Map, _)) = memory.open(container) {
            return Some(memory.get(container, key).ok_or("has no such key".to_owned()));
        }
        let (Value::Int(index), length) = (key, memory.length(container)?) else { return None };
        let counts_back = index < 0 && self.recording.choices.language == Language::Python;
        let index = usize::try_from(if counts_back { index + length as i32 } else { index });
        let noun = match memory.item(container, 0) {
            None => return Some(Err("is empty".to_owned())),
            _ if matches!(container, Value::Text(_)) => "character",
            Some(first) if memory.length(first) > Some(1) => "row",
            Some(_) => "item",
        };
        let item = index.ok().and_then(|index| memory.item(container, index));
        Some(item.ok_or(format!("has {}, 0 to {}", counted(length, noun), length - 1)))
    }

    /// "Here `total` is 5 and `count` is 0."
    fn variables_of_line(self, crash: &Crash) -> Option<String> {
        let text = self.recording.program.source_of(crash.line);
        let memory = self.writer().memory;
        let depth = self.lines().frame(self.recording.trace.steps.last()?.frame).depth as usize;
        let scopes = [depth, 0].map(|depth| memory.items(memory.scope(depth)));
        let mut told = Vec::new();
        for word in text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_') {
            let mut variables = scopes.iter().flat_map(|scope| scope.chunks(2));
            if let Some(&[_, value]) = variables.find(|variable| self.source(variable[0]) == word) {
                let words = format!("`{word}` is {}", self.show(value));
                if !told.contains(&words) && told.len() < MOST_VARIABLES {
                    told.push(words);
                }
            }
        }
        (!told.is_empty()).then(|| format!("Here {}.", listed(told)))
    }
}
