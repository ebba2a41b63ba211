//! Finds a stack that is one or more arrays with an index for its top.
//!
//! The arrays are both written and read at the same variable, which goes up and down one at a time.
//! What lies below the top is never changed.

use std::collections::{BTreeMap, BTreeSet};

use super::facts::{Fact, Facts, Line, Program};
use super::memory::Machine;
use super::sites::{Site, SiteKind};
use super::values::Value;

/// A push of an entry, or a pop, that happens just before a fact.
pub(super) struct Move<Entry = Value> {
    pub fact: usize,
    pub line: Line,
    pub entry: Option<Entry>,
}

#[derive(Default)]
pub(super) struct ArrayStack {
    pub name: String,
    pub first_array: Option<u32>,
    /// The arrays, and their rows if each entry is a row.
    pub objects: BTreeSet<u32>,
    pub moves: Vec<Move>,
}

/// What the source says about one variable that is used as an index.
#[derive(Default)]
struct Index<'p> {
    /// The arrays that are written there, in the order of the source.
    arrays: Vec<&'p str>,
    writing: BTreeSet<u32>,
    reading: BTreeSet<u32>,
}

fn source<'p>(program: &'p Program, site: &Site, piece: usize) -> Option<&'p str> {
    let &Value::Text(text) = site.pieces.get(piece)? else { return None };
    Some(program.values.text(text))
}

/// `top` for `top++`, `--top` and `top - 1`.
fn counter(key: &str) -> &str {
    key.trim_end_matches("- 1").trim_end_matches("-1").trim_matches(['+', '-', ' '])
}

fn indexes(program: &Program) -> BTreeMap<&str, Index<'_>> {
    let subscripts = |kind: SiteKind| {
        let sites = program.sites.iter().filter(move |site| site.kind == kind);
        sites.filter_map(|site| {
            Some((site, source(program, site, 0)?, counter(source(program, site, 1)?)))
        })
    };
    let mut indexes = BTreeMap::<&str, Index<'_>>::new();
    for (site, array, top) in subscripts(SiteKind::Write) {
        if subscripts(SiteKind::Read).any(|(_, other, key)| (other, key) == (array, top)) {
            let index = indexes.entry(top).or_default();
            index.writing.insert(site.statement);
            if !index.arrays.contains(&array) {
                index.arrays.push(array);
            }
        }
    }
    for (top, index) in &mut indexes {
        let reads = subscripts(SiteKind::Read).filter(|(_, array, _)| index.arrays.contains(array));
        let operands = program.sites.iter().filter(|site| source(program, site, 0) == Some(top));
        let sites = reads.map(|(site, ..)| site).chain(operands);
        index.reading = sites.map(|site| site.statement).collect();
    }
    indexes
}

/// The values that a variable takes, if it only ever moves by one, and moves both ways.
fn heights(facts: &Facts, top: &str) -> Option<Vec<(usize, i32)>> {
    let height = |(index, fact): (usize, &Fact)| match *fact {
        Fact::Variable { name: Value::Text(name), value: Value::Int(height), .. } => {
            (facts.program.values.text(name) == top).then_some((index, height))
        }
        _ => None,
    };
    let heights: Vec<(usize, i32)> = facts.list.iter().enumerate().filter_map(height).collect();
    let moves = || heights.windows(2).map(|pair| i64::from(pair[1].1) - i64::from(pair[0].1));
    let rises_again = moves().skip_while(|&by| by >= 0).any(|by| by > 0);
    (rises_again && moves().all(|by| by.abs() <= 1)).then_some(heights)
}

/// The positions in the arrays that the run reads.
fn positions_read(program: &Program, index: &Index<'_>) -> BTreeSet<i32> {
    let read = program.noted.iter().filter_map(|note| {
        let site = &program.sites[note.site as usize];
        let is_own =
            site.kind == SiteKind::Read && index.arrays.contains(&source(program, site, 0)?);
        let (true, Value::Group(group)) = (is_own, note.value) else { return None };
        let &Value::Int(position) = program.values.group(group).1.get(1)? else { return None };
        Some(position)
    });
    read.collect()
}

/// Goes through a run, and notes the moves of one candidate.
struct Walk<'f> {
    machine: Machine<'f>,
    index: &'f Index<'f>,
    /// The position of the bottom entry.
    base: usize,
    /// How many entries the index says there are, and how many have been pushed.
    size: usize,
    held: usize,
    first_array: Option<u32>,
    objects: BTreeSet<u32>,
    moves: Vec<Move<Vec<Value>>>,
    line: Line,
}

impl Walk<'_> {
    fn variable(&self, name: &str) -> Option<Value> {
        let memory = self.machine.memory();
        let is_it = |key: Value| matches!(key, Value::Text(key) if memory.values.text(key) == name);
        let scopes = (0..=self.machine.calls.len()).rev();
        let mut pairs = scopes.flat_map(|depth| memory.items(memory.scope(depth)).chunks(2));
        pairs.find(|pair| is_it(pair[0])).map(|pair| pair[1])
    }

    /// An entry is pushed only when all its parts have been written.
    fn push_waiting(&mut self, fact: usize) -> Option<()> {
        while self.held < self.size {
            let mut parts = Vec::new();
            for name in &self.index.arrays {
                let array @ Value::Object(object) = self.variable(name)? else { return None };
                let memory = self.machine.memory();
                let item = memory.item(array, self.base + self.held)?;
                let row = memory.open(item).filter(|(kind, _)| kind.is_sequence());
                parts.extend_from_slice(row.map_or(&[item][..], |(_, items)| items));
                if let (Value::Object(row), Some(_)) = (item, row) {
                    self.objects.insert(row);
                }
                self.objects.insert(object);
                self.first_array.get_or_insert(object);
            }
            self.moves.push(Move { fact, line: self.line, entry: Some(parts) });
            self.held += 1;
        }
        Some(())
    }
}

fn walk<'f>(facts: &'f Facts, top: &str, index: &'f Index<'f>) -> Option<Walk<'f>> {
    let heights = heights(facts, top)?;
    let read = positions_read(&facts.program, index);
    // The index is either that of the top entry, or one more.
    let highest = heights.iter().map(|&(_, height)| height).max()?;
    let base = (*read.first()?).clamp(0, 1);
    let shift = i32::from(read.contains(&highest)) - base;
    let mut walk = Walk {
        machine: Machine::new(&facts.program),
        index,
        base: base as usize,
        size: 0,
        held: 0,
        first_array: None,
        objects: BTreeSet::new(),
        moves: Vec::new(),
        line: Line(0),
    };
    let mut heights = heights.into_iter().peekable();
    for (number, &fact) in facts.list.iter().enumerate() {
        if let Fact::Statement(site) = fact {
            // The first entry may be written some lines after the index is set.
            let is_ready = match walk.moves.is_empty() {
                true => index.reading.contains(&site),
                false => !index.writing.contains(&site),
            };
            if is_ready {
                walk.push_waiting(number)?;
            }
            walk.line = facts.program.sites[site as usize].line();
        } else if let Some((_, height)) = heights.next_if(|&(at, _)| at == number) {
            let size = usize::try_from(height.saturating_add(shift)).unwrap_or(0);
            if size < walk.size {
                walk.push_waiting(number)?;
                walk.held -= 1;
                walk.moves.push(Move { fact: number + 1, line: walk.line, entry: None });
            }
            walk.size = size;
        } else if let Fact::Splice { object, at, .. } = fact
            && walk.first_array == Some(object)
            && (at as usize) < walk.base + walk.held
        {
            return None;
        }
        walk.machine.apply(fact);
    }
    Some(walk).filter(|walk| !walk.objects.is_empty())
}

impl ArrayStack {
    pub fn find(facts: &mut Facts) -> Option<Self> {
        let (name, first_array, objects, moves) =
            indexes(&facts.program).iter().find_map(|(top, index)| {
                let Walk { first_array, objects, moves, .. } = walk(facts, top, index)?;
                Some((index.arrays.join(", "), first_array, objects, moves))
            })?;
        let values = &mut facts.program.values;
        let mut whole = |parts: Vec<Value>| match parts[..] {
            [only] => only,
            _ => Value::Group(values.tuple(&parts)),
        };
        let moves = (moves.into_iter())
            .map(|Move { fact, line, entry }| Move { fact, line, entry: entry.map(&mut whole) })
            .collect();
        Some(Self { name, first_array, objects, moves })
    }
}
