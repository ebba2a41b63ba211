//! What a recorder writes down: one JSON array on each line. `docs/recordings.md` lists them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use mazestep_core::printable::printable;

use super::values::{Kind, Value, Values};

const MOST_REMEMBERED: usize = 50_000;

/// A line of one of the source files. 0 means no line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Line(pub u32);

impl Line {
    const IN_A_FILE: u32 = 1_000_000;

    pub fn file(self) -> usize {
        (self.0 / Self::IN_A_FILE) as usize
    }

    pub fn number(self) -> usize {
        (self.0 % Self::IN_A_FILE) as usize
    }
}

pub struct Source {
    pub name: String,
    pub lines: Vec<String>,
}

pub struct Function {
    pub name: String,
    pub lines: RangeInclusive<Line>,
    /// The parameters' names, each as a `Value::Text`.
    pub parameters: Vec<Value>,
    /// Whether the first parameter is `self`, `this` or `cls`.
    pub is_method: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub function: u32,
    /// The line that made the call.
    pub line: Line,
    /// The id of the group that holds the arguments.
    pub arguments: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum KeyChange {
    Add,
    Put,
    Drop,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Fact {
    New {
        object: u32,
        line: Line,
    },
    Call(Call),
    /// The value is `None` if an exception ends the call.
    Return(Line, Option<Value>),
    /// A call inside which nothing else happened.
    Helper(Call, Line, Value),
    /// `gone` items are removed from a list, and the items of the group `items` replace them.
    Splice {
        line: Line,
        object: u32,
        at: u32,
        gone: u32,
        items: u32,
    },
    /// A change to a map, a set or an object's fields. For a set, the value is `Void`.
    Keyed {
        line: Line,
        object: u32,
        how: KeyChange,
        key: Value,
        value: Value,
    },
    /// Depth 0 has the global variables. A variable that no longer exists has the value `Void`.
    Variable {
        depth: u32,
        name: Value,
        value: Value,
    },
    Print(Line, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Finished,
    Crashed,
    Stopped,
}

pub struct Crash {
    pub line: Line,
    /// The exception's class.
    pub name: String,
    pub message: String,
}

impl Crash {
    /// The name that is used if no exception caused the crash.
    pub const EXIT: &str = "exit";
}

/// What stays the same throughout a run.
#[derive(Default)]
pub struct Program {
    pub values: Values,
    pub sources: Vec<Source>,
    pub functions: Vec<Function>,
    /// Maps each `return` inside a loop to the lines of that loop.
    pub loops: BTreeMap<Line, RangeInclusive<Line>>,
    /// The lines that throw a call's result away.
    pub ignoring: BTreeSet<Line>,
    /// Notes for the user about what the recorder could not see.
    pub notes: Vec<String>,
    pub crash: Option<Crash>,
}

/// What a statement names. This decides what may be saved, and is not saved itself.
pub(super) struct Statement {
    pub lines: RangeInclusive<Line>,
    /// The groups of names: its own function's variables, and all others, with fields.
    pub own: u32,
    pub outer: u32,
    /// How many facts there were when it last began. `None` if it never ran.
    pub last_run: Option<usize>,
}

#[derive(Default)]
pub struct Facts {
    pub(super) program: Program,
    pub(super) list: Vec<Fact>,
    pub(super) statements: Vec<Statement>,
    /// The line at which the program asked to exit, and its message.
    exit: (Line, String),
    pub has_started: bool,
    pub ending: Option<Status>,
    items: Vec<Value>,
    /// A search writes the same few lines again and again, and each is parsed only once.
    parsed: foldhash::HashMap<Box<str>, Fact>,
}

fn number(value: Value) -> Option<u32> {
    if let Value::Int(number) = value { number.try_into().ok() } else { None }
}

fn line(value: Value) -> Option<Line> {
    number(value).map(Line)
}

impl Facts {
    /// Counts the facts about what the program did, but not the facts about its source.
    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// Notes that the program ended badly, unless an exception has already explained that.
    pub fn note_exit(&mut self, how: &str) {
        let (line, said) = &self.exit;
        let message = if said.is_empty() { how.to_owned() } else { format!("{said} ({how})") };
        self.program.crash.get_or_insert(Crash { line: *line, name: Crash::EXIT.into(), message });
    }

    pub fn has_crashed(&self) -> bool {
        self.program.crash.is_some()
    }

    /// Returns whether the line is a valid fact or is empty.
    pub fn read_line(&mut self, text: &str) -> bool {
        if let Some(&fact) = self.parsed.get(text) {
            self.list.push(fact);
            return true;
        }
        let mut items = std::mem::take(&mut self.items);
        let count = self.count();
        let is_read = text.trim().is_empty()
            || (self.program.values.read_line(text, &mut items).is_ok()
                && self.add(&items).is_some());
        self.items = items;
        if let Some(&fact) = self
            .list
            .get(count)
            .filter(|fact| !matches!(fact, Fact::New { .. }) && self.parsed.len() < MOST_REMEMBERED)
        {
            self.parsed.insert(text.into(), fact);
        }
        is_read
    }

    fn call(&self, function: Value, at: Value, arguments: Value) -> Option<Call> {
        let (function, Value::Group(arguments)) = (number(function)?, arguments) else {
            return None;
        };
        let given = self.program.values.group(arguments).1.len();
        self.program
            .functions
            .get(function as usize)
            .filter(|known| known.parameters.len() == given)?;
        Some(Call { function, line: line(at)?, arguments })
    }

    fn object(&self, value: Value) -> Option<(u32, Kind)> {
        let values = &self.program.values;
        Some((number(value)?, values.group(*values.objects.get(number(value)? as usize)?).0))
    }

    fn add(&mut self, items: &[Value]) -> Option<()> {
        let [Value::Text(name), ref items @ ..] = *items else { return None };
        let last = |rest: &[Value]| rest.first().copied().unwrap_or(Value::Void);
        let fact = match (self.program.values.text(name), items) {
            ("helper", &[function, at, arguments, end, ref rest @ ..]) => {
                Fact::Helper(self.call(function, at, arguments)?, line(end)?, last(rest))
            }
            ("call", &[function, at, arguments]) => Fact::Call(self.call(function, at, arguments)?),
            ("return", &[at, ref rest @ ..]) => Fact::Return(line(at)?, Some(last(rest))),
            ("raise", []) => Fact::Return(Line(0), None),
            ("variable", &[depth, name @ Value::Text(_), ref rest @ ..]) => {
                Fact::Variable { depth: number(depth)?, name, value: last(rest) }
            }
            ("print", &[at, Value::Text(text)]) => Fact::Print(line(at)?, text),
            ("splice", &[from, object, at, gone, ref new @ ..]) => {
                let (object, _) = self.object(object).filter(|(_, kind)| kind.is_sequence())?;
                Fact::Splice {
                    line: line(from)?,
                    object,
                    at: number(at)?,
                    gone: number(gone)?,
                    items: self.program.values.tuple(new),
                }
            }
            (how @ ("add" | "put" | "drop"), &[at, object, key, ref rest @ ..]) => {
                let (object, _) = self.object(object).filter(|(_, kind)| !kind.is_sequence())?;
                let how = if how == "add" {
                    KeyChange::Add
                } else if how == "put" {
                    KeyChange::Put
                } else {
                    KeyChange::Drop
                };
                Fact::Keyed { line: line(at)?, object, how, key, value: last(rest) }
            }
            ("new", &[at, Value::Group(contents)]) => {
                self.program.values.objects.push(contents);
                Fact::New { object: self.program.values.objects.len() as u32 - 1, line: line(at)? }
            }
            _ => return self.describe(name, items),
        };
        self.list.push(fact);
        Some(())
    }

    fn describe(&mut self, name: u32, items: &[Value]) -> Option<()> {
        let Program { values, sources, functions, loops, ignoring, notes, crash } =
            &mut self.program;
        let text = |id: u32| printable(values.text(id));
        match (values.text(name), items) {
            ("source", &[Value::Text(name), Value::Text(source)]) => {
                let lines =
                    values.text(source).lines().map(|line| printable(&line.replace('\t', "    ")));
                sources.push(Source { name: text(name), lines: lines.collect() });
            }
            ("function", &[Value::Text(name), first, last, ref parameters @ ..]) => {
                let is_method = matches!(parameters.first(), Some(&Value::Text(first)) if ["self", "this", "cls"].contains(&values.text(first)));
                functions.push(Function {
                    name: text(name),
                    lines: line(first)?..=line(last)?,
                    parameters: parameters.to_vec(),
                    is_method,
                });
            }
            ("loop", &[at, first, last]) => {
                loops.insert(line(at)?, line(first)?..=line(last)?);
            }
            ("ignored", &[at]) => drop(ignoring.insert(line(at)?)),
            ("note", &[Value::Text(note)]) => notes.push(text(note)),
            ("error", &[at, Value::Text(name), Value::Text(message)]) => {
                *crash = Some(Crash { line: line(at)?, name: text(name), message: text(message) })
            }
            ("exit", &[at, Value::Text(message)]) => self.exit = (line(at)?, text(message)),
            ("statement", &[first, last, Value::Group(own), Value::Group(outer)]) => {
                let lines = line(first)?..=line(last)?;
                self.statements.push(Statement { lines, own, outer, last_run: None });
            }
            ("ran", last_runs) => {
                for (statement, &last_run) in self.statements.iter_mut().zip(last_runs) {
                    statement.last_run = number(last_run).map(|count| count as usize);
                }
            }
            ("start", []) => self.has_started = true,
            ("end", &[Value::Text(how)]) => {
                self.ending = Some(if values.text(how) == "stopped" {
                    Status::Stopped
                } else {
                    Status::Finished
                })
            }
            _ => return None,
        }
        Some(())
    }
}
