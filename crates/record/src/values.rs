//! A program's values. Each text and tuple is stored once, so values are small and compare quickly.
//!
//! In JSON, an array's first element says what it is: `["(", 1, 2]` is a tuple,
//! `["@", 3]` is the fourth object that can change, `["=", "2.5"]` is shown without
//! quotes, and `["'", "c"]` is a character.

use std::fmt;

use indexmap::IndexSet;
use serde::de::{self, DeserializeSeed, Deserializer, SeqAccess, Visitor};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The result of a method that returns nothing.
    Void,
    Null,
    Bool(bool),
    Int(i32),
    Char(char),
    Text(u32),
    /// A text without quotes, such as a fraction or an enum's name.
    Word(u32),
    /// A tuple, or a container as it was at one moment.
    Group(u32),
    /// A container that is watched for changes.
    Object(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Tuple,
    List,
    /// A list whose type says that it is a stack or a queue.
    Deque,
    Set,
    /// The items alternate between keys and values.
    Map,
    /// A `StringBuilder`.
    Builder,
    /// Holds the id of the class's name. The items alternate between field names and values.
    Class(u32),
}

const TAGS: [&str; 9] = ["(", "[", "<", "{", ":", "\"", "@", "=", "'"];
const KINDS: [Kind; 6] =
    [Kind::Tuple, Kind::List, Kind::Deque, Kind::Set, Kind::Map, Kind::Builder];

impl Kind {
    pub fn is_sequence(self) -> bool {
        matches!(self, Self::Tuple | Self::List | Self::Deque | Self::Builder)
    }

    /// How many items make one entry.
    pub fn width(self) -> usize {
        if matches!(self, Self::Map | Self::Class(_)) { 2 } else { 1 }
    }
}

impl Value {
    pub fn is_scalar(self) -> bool {
        !matches!(self, Self::Group(_) | Self::Object(_))
    }
}

type Pool<T> = IndexSet<Box<T>, foldhash::fast::RandomState>;

pub struct Values {
    texts: Pool<str>,
    /// Each group begins with the text of its tag.
    groups: Pool<[Value]>,
    /// The group that each object held when it was first seen.
    pub objects: Vec<u32>,
    /// The items of the arrays that are being read.
    unfinished: Vec<Value>,
}

impl Default for Values {
    fn default() -> Self {
        let texts = TAGS.into_iter().map(Box::from).collect();
        Self { texts, groups: Pool::default(), objects: Vec::new(), unfinished: Vec::new() }
    }
}

impl Values {
    pub fn text(&self, id: u32) -> &str {
        &self.texts[id as usize]
    }

    pub fn has_text_with(&self, symbol: char) -> bool {
        let is_source = |text: &str| text.contains('\n');
        self.texts.iter().any(|text| text.contains(symbol) && !is_source(text))
    }

    pub fn group(&self, id: u32) -> (Kind, &[Value]) {
        let [Value::Text(tag), ref items @ ..] = self.groups[id as usize][..] else {
            return (Kind::Tuple, &[]);
        };
        (KINDS.get(tag as usize).copied().unwrap_or(Kind::Class(tag)), items)
    }

    pub(super) fn with_tag(&self, id: u32) -> &[Value] {
        &self.groups[id as usize]
    }

    /// The first element of a group's array in JSON.
    pub(super) fn tag(&self, kind: Kind) -> &str {
        match kind {
            Kind::Class(name) => self.text(name),
            _ => TAGS[KINDS.iter().position(|&known| known == kind).unwrap_or(0)],
        }
    }

    pub(super) fn tuple(&mut self, items: &[Value]) -> u32 {
        self.unfinished.clear();
        self.unfinished.push(Value::Text(0));
        self.unfinished.extend(items);
        self.finish(0)
    }

    fn finish(&mut self, first: usize) -> u32 {
        let items = &self.unfinished[first..];
        let id = self
            .groups
            .get_index_of(items)
            .unwrap_or_else(|| self.groups.insert_full(items.into()).0);
        self.unfinished.truncate(first);
        id as u32
    }

    /// Reads a line that holds one JSON array.
    pub(super) fn read_line(
        &mut self,
        line: &str,
        items: &mut Vec<Value>,
    ) -> serde_json::Result<()> {
        let mut json = serde_json::Deserializer::from_str(line);
        self.unfinished.clear();
        json.deserialize_seq(Reader { values: self, is_line: true })?;
        std::mem::swap(items, &mut self.unfinished);
        json.end()
    }
}

struct Reader<'v> {
    values: &'v mut Values,
    is_line: bool,
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a recorded value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(Value::Bool(truth))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Value, E> {
        number.try_into().map(Value::Int).map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value, E> {
        number.try_into().map(Value::Int).map_err(E::custom)
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        let texts = &mut self.values.texts;
        Ok(Value::Text(
            texts.get_index_of(text).unwrap_or_else(|| texts.insert_full(text.into()).0) as u32,
        ))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Value, A::Error> {
        let first = self.values.unfinished.len();
        let values = self.values;
        while let Some(item) = array.next_element_seed(Reader { values, is_line: false })? {
            values.unfinished.push(item);
        }
        let tag = |id: u32| TAGS.get(id as usize).copied();
        let value = match values.unfinished[first..] {
            _ if self.is_line => return Ok(Value::Void),
            [Value::Text(id), Value::Int(number @ 0..)] if tag(id) == Some("@") => {
                Value::Object(number as u32)
            }
            [Value::Text(id), Value::Text(text)] if tag(id) == Some("=") => Value::Word(text),
            [Value::Text(id), Value::Text(text)] if tag(id) == Some("'") => {
                Value::Char(values.text(text).chars().next().unwrap_or_default())
            }
            [Value::Text(_), ..] => return Ok(Value::Group(values.finish(first))),
            _ => return Err(de::Error::custom("an array does not say what it is")),
        };
        values.unfinished.truncate(first);
        Ok(value)
    }
}
