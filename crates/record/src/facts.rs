//! What a recorder writes down: facts, as JSON arrays. `docs/recordings.md` lists them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use mazestep_core::printable::printable;

use super::sites::{self, Note, Site};
use super::values::{Kind, Value, Values};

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
    /// A constructor, or a method such as `__eq__`. It has lines, but it is never followed.
    pub is_special: bool,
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
    /// A statement begins.
    Statement(u32),
    /// A range of `Program::noted`.
    Notes(u32, u32),
    /// The call at this depth runs, although it is not the latest, as when a generator pauses.
    In(u32),
    /// No more lines are kept.
    Cut,
}

impl Fact {
    /// The recorders count these facts, to say when each statement last ran.
    pub fn is_event(self) -> bool {
        !matches!(self, Self::Variable { .. } | Self::Statement(_) | Self::Notes(..) | Self::Cut)
    }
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
    /// The last subscript that was tried, which may be what failed.
    pub subscript: Option<Note>,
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
    pub sites: Vec<Site>,
    /// What the sites gave, in order.
    pub noted: Vec<Note>,
    /// Maps each `return` inside a loop to the lines of that loop.
    pub loops: BTreeMap<Line, RangeInclusive<Line>>,
    /// The lines that throw a call's result away.
    pub ignoring: BTreeSet<Line>,
    /// Notes for the user about what the recorder could not see.
    pub notes: Vec<String>,
    pub crash: Option<Crash>,
}

impl Program {
    /// The text of a line, which is empty if it is not known.
    pub fn source_of(&self, line: Line) -> &str {
        let lines = self.sources.get(line.file()).map_or(&[][..], |source| &source.lines);
        line.number().checked_sub(1).and_then(|index| lines.get(index)).map_or("", String::as_str)
    }

    /// The innermost function that has this line.
    pub fn function_at(&self, line: Line) -> Option<&Function> {
        let around = self.functions.iter().filter(|function| function.lines.contains(&line));
        around.max_by_key(|function| function.lines.start())
    }
}

/// What a statement names. This decides what may be saved, and is not saved itself.
pub(super) struct Statement {
    pub site: u32,
    pub lines: RangeInclusive<Line>,
    /// The groups of names: its own function's variables, and all others, with fields.
    pub own: u32,
    pub outer: u32,
    /// How many events there had been when it last began. `None` if it never ran.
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
    ending: Option<Status>,
    items: Vec<Value>,
    events: usize,
}

fn number(value: Value) -> Option<u32> {
    if let Value::Int(number) = value { number.try_into().ok() } else { None }
}

fn line(value: Value) -> Option<Line> {
    number(value).map(Line)
}

impl Facts {
    pub fn events(&self) -> usize {
        self.events
    }

    /// Notes that the program ended badly, unless an exception has already explained that.
    fn note_exit(&mut self, how: &str) {
        let (line, said) = &self.exit;
        let message = if said.is_empty() { how.to_owned() } else { format!("{said} ({how})") };
        self.program.crash.get_or_insert(Crash {
            line: *line,
            name: Crash::EXIT.into(),
            message,
            subscript: None,
        });
    }

    /// How the run ended. `exit` is `None` if the program did not end by itself, and otherwise
    /// holds its failure, such as "status 7", if there was one.
    pub fn conclude(&mut self, exit: Option<Option<String>>) -> Status {
        let Some(failure) = exit.filter(|_| self.ending != Some(Status::Stopped)) else {
            return Status::Stopped;
        };
        failure.into_iter().for_each(|how| self.note_exit(&how));
        if self.program.crash.is_some() { Status::Crashed } else { Status::Finished }
    }

    /// Returns whether the line is a valid fact or is empty.
    pub fn read_line(&mut self, text: &str) -> bool {
        let mut items = std::mem::take(&mut self.items);
        let is_read = text.trim().is_empty()
            || (self.program.values.read_line(text, &mut items).is_ok()
                && match items[..] {
                    [Value::Text(name), ref entries @ ..]
                        if self.program.values.text(name) == "run" =>
                    {
                        self.add_run(entries).is_some()
                    }
                    _ => self.add(&items).is_some(),
                });
        self.items = items;
        is_read
    }

    /// Each entry is a fact, a statement's site, or another site that is followed by its value.
    fn add_run(&mut self, entries: &[Value]) -> Option<()> {
        let mut entries = entries.iter().copied();
        let mut fact = Vec::new();
        while let Some(entry) = entries.next() {
            if let Value::Group(group) = entry {
                fact.clear();
                fact.extend(self.program.values.with_tag(group));
                self.add(&fact)?;
                continue;
            }
            let site = number(entry)?;
            if self.program.sites.get(site as usize)?.kind.is_statement() {
                self.list.push(Fact::Statement(site));
                continue;
            }
            self.program.noted.push(Note { site, value: entries.next()? });
            let count = self.program.noted.len() as u32;
            match self.list.last_mut() {
                Some(Fact::Notes(_, end)) => *end = count,
                _ => self.list.push(Fact::Notes(count - 1, count)),
            }
        }
        Some(())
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
            ("in", &[depth]) => Fact::In(number(depth)?),
            ("cut", []) => Fact::Cut,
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
        self.events += usize::from(fact.is_event());
        Some(())
    }

    fn describe(&mut self, name: u32, items: &[Value]) -> Option<()> {
        let Program { values, sources, functions, sites, loops, ignoring, notes, crash, .. } =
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
                let name = text(name);
                let is_dunder = name.starts_with("__") && name.ends_with("__");
                functions.push(Function {
                    is_special: name.starts_with("new ") || (is_dunder && name != "__call__"),
                    name,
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
            ("error", &[at, Value::Text(name), Value::Text(message), ref rest @ ..]) => {
                let subscript = match *rest {
                    [site, value] => {
                        let site = number(site).filter(|&site| (site as usize) < sites.len())?;
                        Some(Note { site, value })
                    }
                    _ => None,
                };
                *crash = Some(Crash {
                    line: line(at)?,
                    name: text(name),
                    message: text(message),
                    subscript,
                })
            }
            ("site", &[Value::Text(kind), statement, ref pieces @ ..]) => {
                sites::add(sites, values.text(kind).parse().ok()?, number(statement)?, pieces)?
            }
            ("counts", counts) => {
                for (site, counts) in sites.iter_mut().zip(counts.chunks_exact(2)) {
                    site.counts = [number(counts[0])?, number(counts[1])?];
                }
            }
            ("exit", &[at, Value::Text(message)]) => self.exit = (line(at)?, text(message)),
            ("statement", &[site, first, last, Value::Group(own), Value::Group(outer)]) => {
                let lines = line(first)?..=line(last)?;
                self.statements.push(Statement {
                    site: number(site)?,
                    lines,
                    own,
                    outer,
                    last_run: None,
                });
            }
            ("ran", last_runs) => {
                for statement in &mut self.statements {
                    let last_run = *last_runs.get(statement.site as usize)?;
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
