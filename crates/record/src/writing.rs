//! Writes the facts of a saved recording.

use std::io::{self, Write};

use regex::Regex;
use serde_json::{Value as Json, json};

use super::facts::{Call, Fact, KeyChange, Line};
use super::sharing::Shared;
use super::sites::Note;
use super::values::Value;

/// The word that stands for a value which is not saved.
pub const LEFT_OUT: &str = "...";

/// A line of the file holds about this many facts and notes.
const ENTRIES_ON_A_LINE: usize = 100;

struct Writer<'w> {
    shared: &'w Shared<'w>,
    home: Option<Regex>,
}

pub(super) fn write_facts(out: &mut dyn Write, shared: &Shared, home: &str) -> io::Result<()> {
    let writer = Writer { shared, home: pattern_of_folder(home) };
    for fact in writer.descriptions() {
        writeln!(out, "{fact}")?;
    }
    // Most values come again and again, so each is turned into text only once.
    let mut written = foldhash::HashMap::<Value, String>::default();
    for facts in shared.facts.chunks(ENTRIES_ON_A_LINE) {
        out.write_all(br#"["run""#)?;
        for &(fact, is_early) in facts {
            match fact {
                Fact::Statement(site) => write!(out, ",{site}")?,
                Fact::Notes(first, end) => {
                    for &Note { site, value } in &shared.program.noted[first as usize..end as usize]
                    {
                        let text =
                            written.entry(value).or_insert_with(|| writer.value(value).to_string());
                        write!(out, ",{site},{text}")?;
                    }
                }
                _ => writer.fact(fact, is_early).map_or(Ok(()), |fact| write!(out, ",{fact}"))?,
            }
        }
        writeln!(out, "]")?;
    }
    if let Some(crash) = &shared.program.crash {
        let fact = json!(["error", crash.line.0, crash.name, writer.text(&crash.message)]);
        let subscript =
            crash.subscript.iter().flat_map(|note| [Value::Int(note.site as i32), note.value]);
        writeln!(out, "{}", writer.followed_by(fact, subscript))?;
    }
    Ok(())
}

/// Matches the folder however its slashes are written. The root folder is nobody's home.
fn pattern_of_folder(folder: &str) -> Option<Regex> {
    let parts: Vec<String> =
        folder.trim_end_matches(['/', '\\']).split(['/', '\\']).map(regex::escape).collect();
    if parts.len() < 2 {
        return None;
    }
    let start = if parts[0].is_empty() { "/".to_owned() } else { parts[0].clone() + r"[/\\]+" };
    Regex::new(&format!(r"(?i){start}{}\b", parts[1..].join(r"[/\\]+"))).ok()
}

impl Writer<'_> {
    fn text(&self, text: &str) -> Json {
        match &self.home {
            Some(home) => home.replace_all(text, "~").into(),
            None => text.into(),
        }
    }

    fn is_kept(&self, line: Line) -> bool {
        self.shared.files.contains(&line.file())
    }

    fn line(&self, line: Line) -> u32 {
        if self.is_kept(line) { line.0 } else { 0 }
    }

    /// A file or a function that is left out keeps its place, so that the others keep their numbers.
    fn descriptions(&self) -> Vec<Json> {
        let program = self.shared.program;
        let mut facts = Vec::new();
        for (index, source) in program.sources.iter().enumerate() {
            facts.push(if self.shared.files.contains(&index) {
                json!(["source", source.name, self.text(&(source.lines.join("\n") + "\n"))])
            } else {
                json!(["source", "", ""])
            });
        }
        for function in &program.functions {
            let (first, last) = function.lines.clone().into_inner();
            let name = if self.is_kept(first) || function.is_special { &function.name } else { "" };
            let head = ["function".into(), name.into(), first.0.into(), last.0.into()];
            let parameters = function.parameters.iter().map(|&parameter| {
                if self.is_kept(first) { self.value(parameter) } else { "".into() }
            });
            facts.push(head.into_iter().chain(parameters).collect());
        }
        for site in &program.sites {
            let fact = json!(["site", <&str>::from(site.kind), site.statement]);
            let is_kept = self.is_kept(program.sites[site.statement as usize].line());
            facts.push(self.followed_by(fact, site.pieces.iter().copied().filter(|_| is_kept)));
        }
        let counts = program.sites.iter().flat_map(|site| site.counts).map(Json::from);
        facts.push(["counts".into()].into_iter().chain(counts).collect());
        for (at, lines) in program.loops.iter().filter(|&(&at, _)| self.is_kept(at)) {
            facts.push(json!(["loop", at.0, lines.start().0, lines.end().0]));
        }
        let ignoring = program.ignoring.iter().filter(|&&at| self.is_kept(at));
        facts.extend(ignoring.map(|at| json!(["ignored", at.0])));
        facts.extend(program.notes.iter().map(|note| json!(["note", self.text(note)])));
        facts.push(json!(["start"]));
        facts
    }

    fn value(&self, value: Value) -> Json {
        let values = &self.shared.program.values;
        match value {
            Value::Void | Value::Null => Json::Null,
            Value::Bool(truth) => truth.into(),
            Value::Int(number) => number.into(),
            Value::Char(symbol) => json!(["'", symbol]),
            Value::Text(text) => self.text(values.text(text)),
            Value::Word(text) => json!(["=", self.text(values.text(text))]),
            Value::Object(object) => match self.shared.objects.get(&object) {
                Some(number) => json!(["@", number]),
                None => json!(["=", LEFT_OUT]),
            },
            Value::Group(group) => {
                let tag = json!([values.tag(values.group(group).0)]);
                self.followed_by(tag, self.shared.items(group))
            }
        }
    }

    /// Adds values to an array. `Void` is written by leaving it out.
    fn followed_by(&self, mut array: Json, values: impl IntoIterator<Item = Value>) -> Json {
        if let Json::Array(items) = &mut array {
            let values = values.into_iter().filter(|&value| value != Value::Void);
            items.extend(values.map(|value| self.value(value)));
        }
        array
    }

    fn arguments(&self, call: Call, is_early: bool) -> Json {
        let arguments = self.shared.arguments(call, is_early).map(|(value, is_kept)| {
            if is_kept { self.value(value) } else { json!(["=", LEFT_OUT]) }
        });
        ["(".into()].into_iter().chain(arguments).collect()
    }

    /// Returns `None` for a fact about an object that is left out.
    fn fact(&self, fact: Fact, is_early: bool) -> Option<Json> {
        let Shared { program, objects, .. } = self.shared;
        Some(match fact {
            Fact::New { object, line } => {
                objects.get(&object)?;
                let contents = Value::Group(program.values.objects[object as usize]);
                json!(["new", self.line(line), self.value(contents)])
            }
            Fact::Call(call) => {
                json!(["call", call.function, self.line(call.line), self.arguments(call, is_early)])
            }
            Fact::Return(_, None) => json!(["raise"]),
            Fact::Return(line, Some(_)) if is_early => json!(["return", self.line(line)]),
            Fact::Return(line, result) => {
                self.followed_by(json!(["return", self.line(line)]), result)
            }
            Fact::Helper(call, end, result) => {
                let arguments = self.arguments(call, is_early);
                self.followed_by(
                    json!(["helper", call.function, call.line.0, arguments, end.0]),
                    [result],
                )
            }
            Fact::Splice { line, object, at, gone, items } => self.followed_by(
                json!(["splice", self.line(line), objects.get(&object)?, at, gone]),
                self.shared.items(items),
            ),
            Fact::Keyed { object, key, .. }
                if !self.shared.keeps_key(Value::Object(object), key) =>
            {
                return None;
            }
            Fact::Keyed { line, object, how, key, value } => {
                let how = match how {
                    KeyChange::Add => "add",
                    KeyChange::Put => "put",
                    KeyChange::Drop => "drop",
                };
                self.followed_by(json!([how, self.line(line), objects.get(&object)?]), [key, value])
            }
            Fact::Variable { depth, name, value } => {
                self.followed_by(json!(["variable", depth]), [name, value])
            }
            Fact::In(depth) => json!(["in", depth]),
            Fact::Cut => json!(["cut"]),
            Fact::Statement(_) | Fact::Notes(..) => return None,
            Fact::Print(line, text) => {
                json!(["print", self.line(line), self.value(Value::Text(text))])
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::pattern_of_folder;

    #[test]
    fn the_home_folder_is_found_in_every_spelling_and_only_whole() {
        for (home, text, expected) in [
            ("/home/ana", "/home/ana/maze.txt, /home/anna", "~/maze.txt, /home/anna"),
            ("/home/ana/", "file:///home/ana", "file://~"),
            ("/home/an", "/home/ana", "/home/ana"),
            (r"C:\Users\Ana", r"c:/users/ana/a C:\\Users\\Ana\\b", r"~/a ~\\b"),
        ] {
            assert_eq!(pattern_of_folder(home).unwrap().replace_all(text, "~"), expected);
        }
        assert!(pattern_of_folder("/").is_none() && pattern_of_folder("").is_none());
    }
}
