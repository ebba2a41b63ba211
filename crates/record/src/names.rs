//! How the program's code names an object: `board`, `board[2]` or `game.cells[2]`.

use super::memory::Memory;
use super::values::{Kind, Value};

const DEEPEST: usize = 5;
/// These limit a search for an object: how many others it looks at, and how long a list may be.
const MOST_LOOKS: usize = 3000;
const LONGEST_SEARCHED: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A variable, or a field of an object.
    Field(Value),
    /// A position in a list, or a key of a map.
    Index(Value),
}

impl Key {
    fn is_field(&self) -> bool {
        matches!(self, Self::Field(_))
    }
}

/// Splits a path into the fields that name a variable, and the keys that follow them.
pub(super) fn split(path: &[Key]) -> (&[Key], &[Key]) {
    path.split_at(path.iter().take_while(|key| key.is_field()).count())
}

impl Memory<'_> {
    pub fn follow(self, from: Value, path: &[Key]) -> Option<Value> {
        path.iter().try_fold(from, |value, key| match *key {
            Key::Index(Value::Int(index)) if self.open(value)?.0.is_sequence() => {
                self.item(value, index as usize)
            }
            Key::Field(key) | Key::Index(key) => self.get(value, key),
        })
    }

    /// Visits each container that can be reached from a value.
    pub(super) fn walk(self, from: Value, is_scope: bool, visit: &mut dyn FnMut(&[Key], Value)) {
        let mut level = vec![(Vec::new(), from)];
        let mut looks = 0;
        for _ in 0..DEEPEST {
            let mut next = Vec::new();
            for (path, value) in level {
                let Some((kind, items)) =
                    self.open(value).filter(|(_, items)| items.len() <= LONGEST_SEARCHED)
                else {
                    continue;
                };
                let has_fields = matches!(kind, Kind::Class(_)) || (is_scope && path.is_empty());
                for (index, entry) in items
                    .chunks(kind.width())
                    .enumerate()
                    .filter(|(_, entry)| !entry[entry.len() - 1].is_scalar())
                {
                    let (key, item) = match *entry {
                        [name, item] if has_fields => (Key::Field(name), item),
                        [key, item] => (Key::Index(key), item),
                        _ => (Key::Index(Value::Int(index as i32)), entry[0]),
                    };
                    let longer = [&path[..], &[key]].concat();
                    visit(&longer, item);
                    next.push((longer, item));
                    looks += 1;
                    if looks == MOST_LOOKS {
                        return;
                    }
                }
            }
            level = next;
        }
    }

    /// Returns a path to an object, and the value of the variable that the path starts from.
    /// Earlier scopes are preferred, but a row is always named by its grid, as in `board[2]`.
    pub(super) fn find(self, scopes: &[usize], object: u32) -> Option<(Vec<Key>, Value)> {
        let mut best: Option<(Vec<Key>, usize)> = None;
        let rank = |path: &[Key]| {
            matches!(
                split(path).1,
                [Key::Index(Value::Int(_))]
                    | [Key::Index(Value::Int(_)), Key::Index(Value::Int(_))]
            )
        };
        for &depth in scopes {
            self.walk(self.scope(depth), true, &mut |path, value| {
                if value == Value::Object(object)
                    && best.as_ref().is_none_or(|(known, _)| rank(path) && !rank(known))
                {
                    best = Some((path.to_vec(), depth));
                }
            });
        }
        let (path, depth) = best?;
        let root = self.follow(self.scope(depth), split(&path).0)?;
        Some((path, root))
    }

    /// Returns the name as it is written in the source, without `self.` or `this.`.
    pub fn name(self, fields: &[Key]) -> String {
        let names = fields.iter().filter_map(|key| {
            if let Key::Field(Value::Text(id)) = *key { Some(self.values.text(id)) } else { None }
        });
        let names: Vec<&str> = names.collect();
        let is_own = names.len() > 1 && ["self", "this", "cls"].contains(&names[0]);
        mazestep_core::printable::printable(&names[usize::from(is_own)..].join("."))
    }
}
