//! Finds a stack or a queue that is one or more arrays with indexes.
//!
//! A stack is both written and read at its top, which goes up and down one at a time. A queue is
//! written at one index and read at another, and both only go up. What is held is never changed.

use std::cmp::Ordering;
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
pub(super) struct ArrayContainer {
    pub name: String,
    pub first_array: Option<u32>,
    /// The arrays, and their rows if each entry is a row.
    pub objects: BTreeSet<u32>,
    pub moves: Vec<Move>,
    pub is_queue: bool,
}

/// What the source says about one variable that is used as an index.
#[derive(Default)]
struct Index<'p> {
    /// The arrays that are written there, in the order of the source.
    arrays: Vec<&'p str>,
    writing: BTreeSet<u32>,
    reading: BTreeSet<u32>,
    /// Where the arrays are read. In a stack, that is the same variable.
    outlet: &'p str,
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
        let keys = || {
            subscripts(SiteKind::Read).filter(|&(_, other, _)| other == array).map(|(.., key)| key)
        };
        if let Some(outlet) = keys().find(|&key| key == top).or(keys().next()) {
            let index = indexes.entry(top).or_insert(Index { outlet, ..Index::default() });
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

/// Each value that a variable takes, with its fact, if it only ever moves by one.
fn heights(facts: &Facts, name: &str) -> Option<Vec<(usize, i32)>> {
    let height = |(index, fact): (usize, &Fact)| match *fact {
        Fact::Variable { name: Value::Text(own), value: Value::Int(height), .. } => {
            (facts.program.values.text(own) == name).then_some((index, height))
        }
        _ => None,
    };
    let heights: Vec<(usize, i32)> = facts.list.iter().enumerate().filter_map(height).collect();
    heights.windows(2).all(|pair| pair[0].1.abs_diff(pair[1].1) <= 1).then_some(heights)
}

/// The facts at which a variable goes up, or else down.
fn moves(heights: &[(usize, i32)], is_up: bool) -> Vec<usize> {
    let way = if is_up { Ordering::Less } else { Ordering::Greater };
    heights
        .windows(2)
        .filter(|pair| pair[0].1.cmp(&pair[1].1) == way)
        .map(|pair| pair[1].0)
        .collect()
}

/// The positions in the arrays that the run reads, or writes.
fn positions(program: &Program, index: &Index<'_>, kind: SiteKind) -> BTreeSet<i32> {
    let read = program.noted.iter().filter_map(|note| {
        let site = &program.sites[note.site as usize];
        let is_own = site.kind == kind && index.arrays.contains(&source(program, site, 0)?);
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
    /// How many entries the index says there are, and how many have been pushed. In a
    /// queue, both include the entries that have left.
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
    let is_queue = index.outlet != top;
    let taking = heights(facts, index.outlet)?;
    let heights = heights(facts, top)?;
    let pops = moves(&taking, is_queue);
    let goes_back =
        is_queue && [&heights, &taking].iter().any(|each| !moves(each, false).is_empty());
    // An array that is filled and then gone through is only an array.
    if goes_back || moves(&heights, true).last() < Some(pops.first()?) {
        return None;
    }
    let read = positions(&facts.program, index, SiteKind::Read);
    let used = if is_queue { &positions(&facts.program, index, SiteKind::Write) } else { &read };
    // The index is either that of the newest entry, or one more.
    let highest = heights.iter().map(|&(_, height)| height).max()?;
    let base = (*read.first()?).clamp(0, 1);
    let shift = i32::from(used.contains(&highest)) - base;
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
        } else if is_queue && pops.binary_search(&number).is_ok() {
            walk.push_waiting(number)?;
            walk.moves.push(Move { fact: number + 1, line: walk.line, entry: None });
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

impl ArrayContainer {
    pub fn find(facts: &mut Facts) -> Option<Self> {
        let (name, is_queue, first_array, objects, moves) =
            indexes(&facts.program).iter().find_map(|(top, index)| {
                let Walk { first_array, objects, moves, .. } = walk(facts, top, index)?;
                Some((index.arrays.join(", "), index.outlet != *top, first_array, objects, moves))
            })?;
        let values = &mut facts.program.values;
        let mut whole = |parts: Vec<Value>| match parts[..] {
            [only] => only,
            _ => Value::Group(values.tuple(&parts)),
        };
        let moves = (moves.into_iter())
            .map(|Move { fact, line, entry }| Move { fact, line, entry: entry.map(&mut whole) })
            .collect();
        Some(Self { name, first_array, objects, moves, is_queue })
    }
}
