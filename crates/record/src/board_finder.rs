//! Which of a program's variables can be drawn as a board, and which is the best.

use std::cmp::Reverse;
use std::collections::HashSet;

use mazestep_core::maze::Size;

use super::boards::{Form, ProgramBoard, WIDEST_ROW};
use super::cells::{NEARBY, Spot, distance};
use super::follow::Followed;
use super::grid::{Grid, commonest};
use super::memory::{Heap, Memory};
use super::naming::Naming;
use super::show::{Wording, Writer};
use super::trace::{Change, Trace};
use super::values::{Kind, Value};

/// A label is cut after this many characters.
const WIDEST_LABEL: usize = 11;
/// This many of a variable's first cells must agree with the search.
const SAMPLED_CELLS: usize = 10;

pub(super) struct Finder<'r> {
    /// Its memory is that of the search's first step.
    pub naming: Naming<'r>,
    pub followed: &'r Followed,
    pub trace: &'r Trace,
    pub grid: Option<&'r Grid>,
}

impl Finder<'_> {
    fn at<'h>(&'h self, heap: &'h mut Heap, edits: u32) -> Memory<'h> {
        heap.seek(&self.naming.program.values, &self.trace.edits, edits);
        Memory { values: &self.naming.program.values, heap }
    }

    fn changes(&self, variable: usize) -> impl Iterator<Item = &Change> {
        self.trace
            .changes
            .iter()
            .filter(move |change| self.trace.place(change).variable == variable)
    }

    /// Guesses whether a variable only collects results. Such a list changes only where the search
    /// goes no deeper, or it only gains whole lists or strings.
    pub fn collects_results(&self, variable: usize) -> bool {
        let trace = self.trace;
        let memory = self.naming.writer.memory;
        let own = || self.changes(variable);
        let leads_on = |change: &Change| {
            trace.maker(change).is_some_and(|node| trace.node(node).last_child > change.step)
        };
        let only_grows = own().all(|change| trace.edits.get(change.edit).old.is_empty());
        let added = || own().flat_map(|change| trace.edits.get(change.edit).new.last().copied());
        let lengths: HashSet<Option<usize>> =
            added().take(50).map(|item| memory.length(item)).collect();
        let holds_lists = added().take(50).any(|item| {
            !item.is_scalar() && memory.cell(item).is_none() && memory.length(item).is_some()
        });
        // Strings that a search builds up come in many lengths.
        let holds_texts = lengths.contains(&Some(0))
            || (lengths.contains(&Some(1))
                && lengths.contains(&Some(2))
                && lengths.contains(&Some(3)));
        match self.followed {
            Followed::Calls { are_recursive: true, .. } if !own().any(leads_on) => true,
            Followed::Calls { are_recursive: false, .. } => only_grows,
            _ => only_grows && (holds_lists || holds_texts),
        }
    }

    /// Whether a second grid is changed at the cells where the search is.
    fn is_over_grid(&self, grid: &Grid, variable: usize) -> bool {
        let trace = self.trace;
        let memory = self.naming.writer.memory;
        let worker = |step: u32| trace.step(step)?.current;
        let is_in_place = |change: &Change| {
            let spot = trace.slots(memory, change).first().and_then(|slot| slot.spot(memory));
            let cell = trace.maker(change).and_then(|node| trace.node(node).cell);
            let mut reads = grid.touches.iter().filter(|touch| touch.variable == grid.variable);
            cell.zip(spot).is_some_and(|(cell, spot)| distance(cell, spot) <= NEARBY)
                || reads
                    .any(|read| Some(read.spot) == spot && worker(read.step) == trace.maker(change))
        };
        let in_search = self.changes(variable).filter(|change| trace.maker(change).is_some());
        let own = memory.table_size(trace.variables[variable].first);
        own == memory.table_size(grid.mazes[0].1) && in_search.take(SAMPLED_CELLS).all(is_in_place)
    }

    /// The form of a set, a list or a map of cells that the search has been on or has looked at.
    fn form_of_cells(&self, memory: Memory<'_>, value: Value) -> Option<Form> {
        let (kind, items) = memory.open(value).filter(|(_, items)| !items.is_empty())?;
        let entries = items.chunks(kind.width()).take(SAMPLED_CELLS);
        let cells: Vec<Spot> = entries.map(|entry| memory.cell(entry[0])).collect::<Option<_>>()?;
        let of_nodes = self.trace.nodes.iter().filter_map(|node| node.cell);
        let known: HashSet<Spot> =
            self.grid?.touches.iter().map(|touch| touch.spot).chain(of_nodes).collect();
        let is_swapped = [false, true].into_iter().find(|&is_swapped| {
            cells.iter().all(|&(one, other)| {
                known.contains(&if is_swapped { (other, one) } else { (one, other) })
            })
        })?;
        Some(Form::Cells { is_swapped })
    }

    /// The width of a square that holds the variable's items.
    fn width(&self, memory: Memory<'_>, variable: usize, is_grid: bool) -> usize {
        let items = memory.items(self.trace.variables[variable].longest.1).iter().take(100);
        let added = self
            .changes(variable)
            .take(200)
            .flat_map(|change| self.trace.edits.get(change.edit).new.last());
        let writer = Writer { memory, ..self.naming.writer };
        let width = |&item: &Value| match item {
            Value::Int(_) => writer.show(item, Wording::Plain, WIDEST_LABEL).len(),
            _ if is_grid || matches!(item, Value::Bool(_)) => 1,
            _ => writer.show(item, Wording::Plain, WIDEST_LABEL).chars().count(),
        };
        1 + items.chain(added).map(width).max().unwrap_or(1).max(1)
    }

    fn board_of(&self, heap: &mut Heap, index: usize) -> (ProgramBoard, impl Ord + use<>) {
        let variable = &self.trace.variables[index];
        let (length, fullest, edits) = variable.longest;
        let memory = self.at(heap, edits);
        let (kind, items) = memory.open(fullest).unwrap_or((Kind::Builder, &[]));
        let is_changed = variable.changes + variable.copies > 0;
        let own_size = memory.grid_size(fullest).filter(|_| !variable.is_resized);
        let on_grid = self.grid.and_then(|grid| {
            let is_grid =
                index == grid.variable || (!variable.is_resized && self.is_over_grid(grid, index));
            let form = if is_grid { Form::Grid } else { self.form_of_cells(memory, fullest)? };
            Some((form, grid.size))
        });
        let width = self.width(memory, index, on_grid.is_some() || own_size.is_some());
        let cols = length.div_ceil(length.div_ceil(WIDEST_ROW / width).max(1)).max(1);
        let band = Size { rows: length.div_ceil(cols).clamp(1, 400), cols };
        let (form, size) = match (on_grid, own_size) {
            (Some(on_grid), _) => on_grid,
            (_, Some(size)) => (Form::Grid, size),
            _ if kind == Kind::Map => (Form::Map, Size { rows: 2 * band.rows, ..band }),
            _ => (Form::Row, band),
        };
        let is_results = variable.copies == 0
            && form != Form::Grid
            && kind != Kind::Map
            && self.collects_results(index);
        let holds_grids = form == Form::Row
            && items.first().is_some_and(|&item| {
                memory.items(item).iter().any(|&part| memory.grid_size(part).is_some())
            });
        let is_container =
            matches!(variable.first, Value::Object(object) if self.trace.is_in_container(object));
        // A box for each letter would tear its words apart.
        let is_sentence =
            matches!(fullest, Value::Text(text) if memory.values.text(text).contains(' '));
        let is_aside = !is_changed
            || is_sentence
            || is_container
            || is_results
            || holds_grids
            || variable.is_scratch;
        let is_walked = on_grid.is_some() && self.trace.has_cells();
        let is_maze = is_walked && self.grid.is_some_and(|grid| grid.variable == index);
        let has_flags = items.first().is_some_and(|item| matches!(item, Value::Bool(_)));
        let preferences = [
            !is_aside || is_maze,
            is_walked,
            !is_aside,
            form == Form::Grid,
            on_grid.is_some(),
            variable.changes > 0 || kind != Kind::Set,
            !has_flags && kind != Kind::Set,
            kind != Kind::Map,
            variable.changes > 0,
        ];
        let board = ProgramBoard {
            name: variable.name.clone(),
            variable: Some(index),
            held_at: Vec::new(),
            form,
            size,
            width,
            is_on_grid: on_grid.is_some(),
            blank: commonest(self.naming.writer.memory, variable.first),
            is_aside: is_aside && !is_maze,
        };
        (board, Reverse((preferences, variable.changes + variable.copies)))
    }

    /// Returns a board if each entry of the container holds its own grid.
    fn board_of_entries(&self, heap: &mut Heap) -> Option<ProgramBoard> {
        let [first, second] = self.trace.nodes.first_chunk()?;
        let memory = self.at(heap, self.trace.step(second.push)?.edits);
        let mut held_at = memory.grid_size(first.value).map(|_| Vec::new());
        memory.walk(first.value, false, &mut |path, value| {
            let is_own = memory.grid_size(value).is_some()
                && memory.follow(second.value, path).is_some_and(|other| other != value);
            held_at = held_at.take().or(is_own.then(|| path.to_vec()));
        });
        let held_at = held_at.filter(|_| first.function.is_none())?;
        let grid = memory.follow(first.value, &held_at)?;
        let size = memory.grid_size(grid)?;
        let name = Some(memory.name(&held_at)).filter(|name| !name.is_empty());
        let name = name.unwrap_or("entry".to_owned());
        Some(ProgramBoard {
            name,
            variable: None,
            held_at,
            form: Form::Grid,
            size,
            width: 0,
            is_on_grid: false,
            blank: None,
            is_aside: false,
        })
    }

    /// The best board comes first.
    pub fn find(&self) -> Vec<ProgramBoard> {
        let heap = &mut Heap::default();
        let mut ranked: Vec<_> =
            (0..self.trace.variables.len()).map(|index| self.board_of(heap, index)).collect();
        ranked.sort_by(|one, other| one.1.cmp(&other.1));
        self.board_of_entries(heap)
            .into_iter()
            .chain(ranked.into_iter().map(|(board, _)| board))
            .collect()
    }
}
