//! Decides what a saved recording holds. People send recordings to others, so it holds only what
//! the code named from the search's first step on.

use std::collections::{BTreeMap, HashSet};

use super::facts::{Call, Fact, Line, Program, Statement};
use super::trace::Trace;
use super::values::{Kind, Value};

/// All that a recorder wrote about a run. Only saving needs it.
pub struct History {
    pub(super) facts: Vec<Fact>,
    pub(super) statements: Vec<Statement>,
}

/// The names in the code that ran from the search's first step on.
#[derive(Default)]
struct Named {
    /// Each local variable, with its function.
    own: HashSet<(u32, Value)>,
    /// Global variables, fields, and the variables of enclosing functions.
    outer: HashSet<Value>,
}

impl Named {
    /// `running` are the lines that were under way at the first step, which came after `start` events.
    fn of(program: &Program, statements: &[Statement], start: usize, running: &[Line]) -> Self {
        let mut named = Self::default();
        for statement in statements {
            let Some(last_run) = statement.last_run else { continue };
            if last_run <= start && !running.iter().any(|line| statement.lines.contains(line)) {
                continue;
            }
            named.outer.extend(program.values.group(statement.outer).1);
            let around = (0..)
                .zip(&program.functions)
                .filter(|(_, function)| function.lines.contains(statement.lines.start()));
            for (function, _) in around {
                let own = program.values.group(statement.own).1;
                named.own.extend(own.iter().map(|&name| (function, name)));
            }
        }
        named
    }

    fn has(&self, call: Option<&Call>, name: Value) -> bool {
        self.outer.contains(&name)
            || call.is_some_and(|call| self.own.contains(&(call.function, name)))
    }
}

/// The part of a run that is saved.
pub(super) struct Shared<'r> {
    pub program: &'r Program,
    /// The facts that are kept, if their objects are. The flag is true before the search.
    pub facts: Vec<(Fact, bool)>,
    /// The new number of each object that is kept.
    pub objects: BTreeMap<u32, u32>,
    /// The indexes of the source files that are kept.
    pub files: HashSet<usize>,
    named: Named,
    /// The classes of `self` and `this`. Their fields are variables, and are kept only if named.
    receivers: HashSet<u32>,
}

impl<'r> Shared<'r> {
    pub fn of(program: &'r Program, trace: &Trace, history: &History) -> Self {
        let facts = &history.facts[..trace.cut_at.unwrap_or(history.facts.len())];
        let crash_line = program.crash.as_ref().map(|crash| crash.line).unwrap_or_default();
        let (start, first_line) = trace.search_start.unwrap_or((history.facts.len(), crash_line));
        let mut open = Vec::new();
        facts.iter().take(start).for_each(|&fact| follow_calls(&mut open, fact));
        let running: Vec<Line> = open.iter().map(|call| call.line).chain([first_line]).collect();

        let events = facts.iter().take(start).filter(|fact| fact.is_event()).count();
        // The search begins inside a statement, which is kept whole.
        let is_statement = |fact: &Fact| matches!(fact, Fact::Statement(_));
        let last_statement = facts[..start.min(facts.len())].iter().rposition(is_statement);

        let mut shared = Self {
            program,
            facts: Vec::new(),
            objects: BTreeMap::new(),
            files: running.iter().chain([&crash_line, &Line(0)]).map(|line| line.file()).collect(),
            named: Named::of(program, &history.statements, events, &running),
            receivers: HashSet::new(),
        };
        open.clear();
        for (index, &fact) in facts.iter().enumerate() {
            let is_left_out = Some(index) < last_statement
                && match fact {
                    Fact::Notes(..) => true,
                    Fact::Statement(site) => {
                        let lines = program.sites[site as usize].lines();
                        !running.iter().any(|line| lines.contains(line))
                    }
                    _ => false,
                };
            if !is_left_out {
                shared.take(fact, index < start, &open);
            }
            follow_calls(&mut open, fact);
        }
        shared.find_objects();
        shared
    }

    fn take(&mut self, fact: Fact, is_early: bool, open: &[Call]) {
        match fact {
            Fact::Variable { depth, name, .. } => {
                let call = (depth as usize).checked_sub(1).and_then(|depth| open.get(depth));
                if !self.named.has(call, name) {
                    return;
                }
            }
            Fact::Call(call) | Fact::Helper(call, ..) => {
                let function = &self.program.functions[call.function as usize];
                let first = self.program.values.group(call.arguments).1.first();
                if function.is_method {
                    self.receivers.extend(first.and_then(|&receiver| self.class_of(receiver)));
                }
                if !is_early {
                    self.files.extend([call.line.file(), function.lines.start().file()]);
                } else if matches!(fact, Fact::Helper(..)) {
                    return;
                }
            }
            Fact::Splice { line, .. } | Fact::Keyed { line, .. } | Fact::Print(line, _) => {
                if !is_early {
                    self.files.insert(line.file());
                }
            }
            Fact::Statement(site) => {
                self.files.insert(self.program.sites[site as usize].line().file());
            }
            Fact::New { .. } | Fact::Return(..) | Fact::Notes(..) | Fact::In(_) | Fact::Cut => {}
        }
        self.facts.push((fact, is_early));
    }

    fn class_of(&self, value: Value) -> Option<u32> {
        let values = &self.program.values;
        let group = match value {
            Value::Object(object) => *values.objects.get(object as usize)?,
            Value::Group(group) => group,
            _ => return None,
        };
        if let Kind::Class(class) = values.group(group).0 { Some(class) } else { None }
    }

    /// Whether an entry of a container, which has this key, is kept.
    pub fn keeps_key(&self, container: Value, key: Value) -> bool {
        self.named.outer.contains(&key)
            || self.class_of(container).is_none_or(|class| !self.receivers.contains(&class))
    }

    /// The items of a group that are kept.
    pub fn items(&self, group: u32) -> impl Iterator<Item = Value> {
        let (kind, items) = self.program.values.group(group);
        let entries = items.chunks(kind.width());
        entries
            .filter(move |entry| self.keeps_key(Value::Group(group), entry[0]))
            .flatten()
            .copied()
    }

    /// Each argument of a call, and whether it is kept.
    pub fn arguments(&self, call: Call, is_early: bool) -> impl Iterator<Item = (Value, bool)> {
        let function = &self.program.functions[call.function as usize];
        let arguments = self.program.values.group(call.arguments).1;
        arguments.iter().zip(&function.parameters).enumerate().map(move |(at, (&value, &name))| {
            let is_receiver = function.is_method && at == 0;
            (value, !is_early || is_receiver || self.named.has(Some(&call), name))
        })
    }

    /// Keeps each object that a kept value leads to at any time.
    fn find_objects(&mut self) {
        let values = &self.program.values;
        let subscript = self.program.crash.as_ref().and_then(|crash| crash.subscript);
        let mut waiting = Vec::from_iter(subscript.map(|note| note.value));
        let mut contents: Vec<Vec<Value>> =
            values.objects.iter().map(|&group| vec![Value::Group(group)]).collect();
        for &(fact, is_early) in &self.facts {
            if let Fact::Call(call) | Fact::Helper(call, ..) = fact {
                let kept = self.arguments(call, is_early).filter(|&(_, is_kept)| is_kept);
                waiting.extend(kept.map(|(value, _)| value).filter(|value| !value.is_scalar()));
            }
            match fact {
                Fact::Variable { value, .. } if !value.is_scalar() => waiting.push(value),
                Fact::Notes(first, end) => {
                    let noted = self.program.noted[first as usize..end as usize].iter();
                    waiting.extend(noted.map(|note| note.value).filter(|value| !value.is_scalar()));
                }
                Fact::Return(_, Some(value)) | Fact::Helper(.., value) if !is_early => {
                    waiting.push(value);
                }
                Fact::Splice { object, items, .. } => {
                    contents[object as usize].push(Value::Group(items));
                }
                Fact::Keyed { object, key, value, .. }
                    if self.keeps_key(Value::Object(object), key) =>
                {
                    contents[object as usize].extend([key, value]);
                }
                _ => {}
            }
        }
        let mut seen = HashSet::new();
        while let Some(value) = waiting.pop() {
            match value {
                Value::Group(group) if seen.insert(value) => waiting.extend(self.items(group)),
                Value::Object(object) if (object as usize) < contents.len() => {
                    self.objects.insert(object, 0);
                    waiting.append(&mut contents[object as usize]);
                }
                _ => {}
            }
        }
        self.objects.values_mut().zip(0..).for_each(|(slot, number)| *slot = number);
    }
}

fn follow_calls(open: &mut Vec<Call>, fact: Fact) {
    match fact {
        Fact::Call(call) => open.push(call),
        Fact::Return(..) => drop(open.pop()),
        _ => {}
    }
}
