//! The program's containers and variables at one moment. Each change is an edit that can be undone.

use super::facts::{Call, Fact, KeyChange, Program};
use super::values::{Kind, Value, Values};

/// Some items of an object are replaced by others.
#[derive(Clone, Copy)]
struct Edit {
    object: u32,
    at: u32,
    /// The index of the old items in `Edits::items`. The new items follow them.
    first: u32,
    old: u32,
    new: u32,
}

#[derive(Default)]
pub struct Edits {
    list: Vec<Edit>,
    items: Vec<Value>,
}

pub struct Edited<'e> {
    pub object: u32,
    pub at: usize,
    pub old: &'e [Value],
    pub new: &'e [Value],
}

impl Edits {
    pub fn count(&self) -> u32 {
        self.list.len() as u32
    }

    pub fn get(&self, index: u32) -> Edited<'_> {
        let Edit { object, at, first, old, new } = self.list[index as usize];
        let (old, new) =
            self.items[first as usize..][..(old + new) as usize].split_at(old as usize);
        Edited { object, at: at as usize, old, new }
    }
}

/// The contents of every object. The variables at each call depth are stored as one more map, which
/// is numbered after the program's objects.
#[derive(Default)]
pub struct Heap {
    /// The items of each object. `None` means that it has not changed since it was first seen.
    changed: Vec<Option<Vec<Value>>>,
    applied: u32,
}

impl Heap {
    /// How many edits have been made.
    pub fn applied(&self) -> u32 {
        self.applied
    }

    fn splice(&mut self, values: &Values, object: u32, at: usize, gone: usize, new: &[Value]) {
        let object = object as usize;
        self.changed.resize(self.changed.len().max(object + 1), None);
        let first = || {
            values.objects.get(object).map_or(Vec::new(), |&group| values.group(group).1.to_vec())
        };
        let items = self.changed[object].get_or_insert_with(first);
        if gone == new.len() {
            items[at..at + gone].copy_from_slice(new);
        } else {
            items.splice(at..at + gone, new.iter().copied());
        }
    }

    /// Goes to the moment after `count` edits.
    pub fn seek(&mut self, values: &Values, edits: &Edits, count: u32) {
        if count < self.applied / 2 {
            *self = Self::default();
        }
        for Edited { object, at, old, new } in
            (count..self.applied).rev().map(|index| edits.get(index))
        {
            self.splice(values, object, at, new.len(), old);
        }
        for Edited { object, at, old, new } in (self.applied..count).map(|index| edits.get(index)) {
            self.splice(values, object, at, old.len(), new);
        }
        self.applied = count;
    }
}

#[derive(Clone, Copy)]
pub struct Memory<'m> {
    pub values: &'m Values,
    pub heap: &'m Heap,
}

impl<'m> Memory<'m> {
    /// Returns a container's kind and items, or `None` for a scalar.
    pub fn open(self, value: Value) -> Option<(Kind, &'m [Value])> {
        let (kind, items) = match value {
            Value::Group(id) => self.values.group(id),
            Value::Object(id) => {
                let (kind, first) = self
                    .values
                    .objects
                    .get(id as usize)
                    .map_or((Kind::Map, &[][..]), |&group| self.values.group(group));
                (
                    kind,
                    self.heap.changed.get(id as usize).and_then(Option::as_deref).unwrap_or(first),
                )
            }
            _ => return None,
        };
        Some((kind, &items[..items.len() - items.len() % kind.width()]))
    }

    pub fn items(self, value: Value) -> &'m [Value] {
        self.open(value).map_or(&[], |(_, items)| items)
    }

    /// Counts the entries of a container, or the characters of a text.
    pub fn length(self, value: Value) -> Option<usize> {
        match (value, self.open(value)) {
            (Value::Text(id), _) => Some(self.values.text(id).chars().count()),
            (_, Some((Kind::Class(_), _)) | None) => None,
            (_, Some((kind, items))) => Some(items.len() / kind.width()),
        }
    }

    /// Returns one item of a list, or one character of a text.
    pub fn item(self, value: Value, index: usize) -> Option<Value> {
        match value {
            Value::Text(id) => self.values.text(id).chars().nth(index).map(Value::Char),
            _ => self.open(value).filter(|(kind, _)| kind.is_sequence())?.1.get(index).copied(),
        }
    }

    /// Looks up a key in a map, or a field in an object.
    pub fn get(self, value: Value, key: Value) -> Option<Value> {
        let (_, items) = self.open(value).filter(|(kind, _)| kind.width() == 2)?;
        items.chunks(2).find(|pair| pair[0] == key).map(|pair| pair[1])
    }

    pub fn scope(self, depth: usize) -> Value {
        Value::Object((self.values.objects.len() + depth) as u32)
    }

    /// Whether the value means success. A negative number does not, as it often means "not found".
    pub fn is_true(self, value: Value) -> bool {
        match value {
            Value::Void | Value::Null | Value::Bool(false) | Value::Int(..=0) => false,
            _ => self.length(value) != Some(0),
        }
    }
}

/// Goes through the facts, and turns them into edits.
pub(super) struct Machine<'p> {
    pub program: &'p Program,
    pub heap: Heap,
    pub edits: Edits,
    /// The calls that have not returned.
    pub calls: Vec<Call>,
}

impl<'p> Machine<'p> {
    pub fn new(program: &'p Program) -> Self {
        Self { program, heap: Heap::default(), edits: Edits::default(), calls: Vec::new() }
    }

    pub fn memory(&self) -> Memory<'_> {
        Memory { values: &self.program.values, heap: &self.heap }
    }

    /// A position past the object's end is moved to the end, since threads can confuse a recorder.
    fn edit(&mut self, object: u32, at: usize, gone: usize, new: &[Value]) -> u32 {
        let items =
            Memory { values: &self.program.values, heap: &self.heap }.items(Value::Object(object));
        let at = at.min(items.len());
        let first = self.edits.items.len() as u32;
        let old = &items[at..items.len().min(at + gone)];
        self.edits.items.extend(old.iter().chain(new));
        self.edits.list.push(Edit {
            object,
            at: at as u32,
            first,
            old: old.len() as u32,
            new: new.len() as u32,
        });
        self.heap.seek(&self.program.values, &self.edits, self.edits.count());
        self.edits.count() - 1
    }

    fn edit_key(&mut self, object: u32, how: KeyChange, entry: [Value; 2]) -> Option<u32> {
        let (kind, items) = self.memory().open(Value::Object(object))?;
        let width = kind.width();
        let known = (how != KeyChange::Add)
            .then(|| items.chunks(width).rposition(|old| old[0] == entry[0]))
            .flatten();
        match (known, how) {
            (None, KeyChange::Drop) => None,
            (None, _) => Some(self.edit(object, usize::MAX, 0, &entry[..width])),
            (Some(index), KeyChange::Drop) => Some(self.edit(object, index * width, width, &[])),
            (Some(index), _) => Some(self.edit(object, index * width, width, &entry[..width])),
        }
    }

    fn scope(&self, depth: usize) -> u32 {
        (self.program.values.objects.len() + depth) as u32
    }

    pub fn enter(&mut self, call: Call) {
        self.calls.push(call);
        let names = &self.program.functions[call.function as usize].parameters;
        let arguments = self.program.values.group(call.arguments).1;
        let variables: Vec<Value> =
            names.iter().zip(arguments).flat_map(|(&name, &value)| [name, value]).collect();
        self.edit(self.scope(self.calls.len()), 0, u32::MAX as usize, &variables);
    }

    /// Applies a fact. Returns the edit's index if one of the program's containers has changed.
    pub fn apply(&mut self, fact: Fact) -> Option<u32> {
        match fact {
            Fact::Splice { object, at, gone, items, .. } => {
                return Some(self.edit(
                    object,
                    at as usize,
                    gone as usize,
                    self.program.values.group(items).1,
                ));
            }
            Fact::Keyed { object, how, key, value, .. } => {
                return self.edit_key(object, how, [key, value]);
            }
            Fact::Variable { depth, name, value } if depth as usize <= self.calls.len() => {
                let how = if value == Value::Void { KeyChange::Drop } else { KeyChange::Put };
                self.edit_key(self.scope(depth as usize), how, [name, value]);
            }
            Fact::Call(call) => self.enter(call),
            Fact::Return(..) => drop(self.calls.pop()),
            _ => {}
        }
        None
    }
}
