//! Which of a program's variables can be drawn as a board, and which is the best.

use std::cmp::Reverse;
use std::collections::HashSet;

use mazestep_core::maze::Size;

use super::boards::{Form, ProgramBoard, Slot, WIDEST_ROW};
use super::cells::{Pairing, Sample, Spot, pairing};
use super::follow::Followed;
use super::memory::{Heap, Memory};
use super::naming::Naming;
use super::show::{Wording, Writer};
use super::trace::{Change, Node, StepKind, Trace};
use super::values::{Kind, Value};

/// A label is cut after this many characters.
const WIDEST_LABEL: usize = 9;
const SAMPLED_NODES: usize = 400;

fn squares(memory: Memory<'_>, grid: Value, size: Size) -> Vec<Option<Value>> {
    size.coords().map(|at| memory.square(grid, at.row, at.col)).collect()
}

/// Finds the boards, with the best one first, and puts the nodes on that board.
pub(super) struct Finder<'r> {
    pub naming: Naming<'r>,
    pub followed: &'r Followed,
    pub trace: &'r Trace,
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
    pub fn collects_results(&self, memory: Memory<'_>, variable: usize) -> bool {
        let trace = self.trace;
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

    fn board_of(&self, heap: &mut Heap, index: usize) -> (ProgramBoard, impl Ord + use<>) {
        let variable = &self.trace.variables[index];
        let (length, fullest, edits) = variable.longest;
        let memory = self.at(heap, edits);
        let (kind, items) = memory.open(fullest).unwrap_or((Kind::Builder, &[]));
        let cells: Option<Vec<Spot>> =
            items.chunks(kind.width()).map(|entry| memory.cell(entry[0])).collect();
        let corner = cells.filter(|_| variable.is_resized).and_then(|cells| {
            cells.into_iter().reduce(|one, other| (one.0.max(other.0), one.1.max(other.1)))
        });
        let shown = items.iter().take(100).copied().chain(
            self.changes(index)
                .take(200)
                .flat_map(|change| self.trace.edits.get(change.edit).new.last().copied()),
        );
        let writer = Writer { memory, ..self.naming.writer };
        let length_of = |item: Value| {
            if matches!(item, Value::Bool(_)) {
                1
            } else {
                writer.show(item, Wording::Plain, WIDEST_LABEL).chars().count()
            }
        };
        let is_square = memory.grid_size(fullest).is_some() || corner.is_some();
        let width = 1 + shown
            .filter(|item| !is_square || matches!(item, Value::Int(_)))
            .map(length_of)
            .max()
            .unwrap_or(1)
            .max(1);
        let cols = length.div_ceil(length.div_ceil(WIDEST_ROW / width).max(1)).max(1);
        let band = Size { rows: length.div_ceil(cols).clamp(1, 400), cols };
        let (form, size) =
            match (memory.grid_size(fullest).filter(|_| !variable.is_resized), corner) {
                (Some(size), _) => (Form::Grid, size),
                (_, Some((row @ 0..1000, col @ 0..1000))) => (
                    Form::Cells { is_swapped: false },
                    Size { rows: row as usize + 1, cols: col as usize + 1 },
                ),
                _ if kind == Kind::Map => (Form::Map, Size { rows: 2 * band.rows, ..band }),
                _ => (Form::Row, band),
            };
        let has_flags = items.first().is_some_and(|item| matches!(item, Value::Bool(_)));
        let is_followed = matches!(self.followed, Followed::Container { object, .. } if variable.first == Value::Object(*object));
        let is_results = variable.copies == 0
            && form != Form::Grid
            && kind != Kind::Map
            && self.collects_results(memory, index);
        let has_objects = form == Form::Row
            && items.first().is_some_and(|&item| {
                memory.open(item).is_some_and(|(_, parts)| {
                    parts.iter().any(|&part| memory.grid_size(part).is_some())
                })
            });
        let is_aside =
            variable.changes + variable.copies == 0 || is_followed || is_results || has_objects;
        let first = if form == Form::Grid {
            squares(self.at(heap, self.trace.search_edits), variable.first, size)
        } else {
            Vec::new()
        };
        let order = [
            form == Form::Grid,
            matches!(form, Form::Cells { .. }),
            variable.changes > 0 || kind != Kind::Set,
            !has_flags && kind != Kind::Set,
            kind != Kind::Map,
        ];
        let board = ProgramBoard {
            name: variable.name.clone(),
            variable: Some(index),
            held_at: Vec::new(),
            form,
            size,
            width,
            first,
            backdrop: Vec::new(),
            walls: HashSet::new(),
            is_aside,
        };
        (
            board,
            (is_aside, Reverse((order, variable.changes > 0, variable.changes + variable.copies))),
        )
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
        let first = squares(memory, grid, size);
        Some(ProgramBoard {
            name,
            variable: None,
            held_at,
            form: Form::Grid,
            size,
            width: 0,
            first,
            backdrop: Vec::new(),
            walls: HashSet::new(),
            is_aside: false,
        })
    }

    fn marked(&self, memory: Memory<'_>, board: &ProgramBoard) -> HashSet<Spot> {
        let changes =
            board.variable.into_iter().flat_map(|variable| self.changes(variable)).take(20_000);
        let mut marked: HashSet<Spot> = changes
            .flat_map(|change| self.trace.slots(memory, change))
            .filter_map(|slot| board.spot(memory, &slot))
            .collect();
        if let (Some(variable), Form::Cells { .. }) = (board.variable, board.form) {
            let slots = memory
                .items(self.trace.variables[variable].longest.1)
                .iter()
                .map(|&key| Slot { key: (key, key), old: None, new: None });
            marked.extend(slots.filter_map(|slot| board.spot(memory, &slot)));
        }
        marked
    }

    /// Draws a set of cells, or a grid of flags, on top of the maze that the search only reads.
    fn add_backdrop(
        &self,
        memory: Memory<'_>,
        board: &mut ProgramBoard,
        mazes: &[(Size, Vec<Option<Value>>)],
    ) {
        board.find_walls(&self.marked(memory, board));
        let form = board.form;
        let size = board.size;
        let mut best = None;
        for ((maze, squares), is_swapped) in
            mazes.iter().flat_map(|maze| [(maze, false), (maze, true)])
        {
            board.form = if form == Form::Grid { form } else { Form::Cells { is_swapped } };
            board.size = *maze;
            board.backdrop = squares.clone();
            let symbols: Option<HashSet<Value>> =
                self.marked(memory, board).into_iter().map(|spot| board.ground(spot)).collect();
            let fits =
                if form == Form::Grid { *maze == size && board.walls.is_empty() } else { true };
            if let Some(count) = symbols
                .map(|symbols| symbols.len())
                .filter(|&count| fits && best.as_ref().is_none_or(|&(least, _)| count < least))
            {
                best = Some((count, (board.form, *maze, squares.clone())));
            }
        }
        (board.form, board.size, board.backdrop) =
            best.map_or((form, size, Vec::new()), |(_, best)| best);
        if board.backdrop.is_empty() && form != Form::Grid {
            let grown = |size: Size, (row, col): Spot| Size {
                rows: size.rows.max(row.clamp(0, 999) as usize + 1),
                cols: size.cols.max(col.clamp(0, 999) as usize + 1),
            };
            board.size = self.marked(memory, board).into_iter().fold(size, grown);
        }
        board.find_walls(&self.marked(memory, board));
    }

    fn numbers(&self, memory: Memory<'_>, index: usize) -> Vec<i32> {
        let node = &self.trace.nodes[index];
        let mut numbers = Vec::new();
        let own = self.naming.own_values(node.function, node.value);
        // Keep numbers that never vary too, since a cell's row or column may happen not to change.
        let given = memory
            .items(node.value)
            .iter()
            .filter(|value| value.is_scalar() || own.contains(value));
        let values: Vec<Value> =
            if node.function.is_some() { given.copied().collect() } else { own.clone() };
        values.into_iter().for_each(|value| memory.numbers(value, 0, &mut numbers));
        numbers
    }

    fn pairing(&self, heap: &mut Heap, board: &ProgramBoard) -> Option<Pairing> {
        let mut samples = Vec::new();
        let mut popped = None;
        for step in self.trace.steps.iter().take_while(|step| step.pushes as usize <= SAMPLED_NODES)
        {
            match (step.kind, step.node) {
                (StepKind::Push, Some(index)) => {
                    let node = self.trace.node(index);
                    let sources = if node.function.is_some() {
                        [node.parent, None]
                    } else {
                        [node.below, popped]
                    };
                    samples.push(Sample {
                        numbers: self.numbers(self.at(heap, step.edits), index as usize),
                        sources,
                    });
                }
                (StepKind::Pop, node) => popped = node,
                _ => {}
            }
        }
        let marked = self.marked(self.at(heap, self.trace.search_edits), board);
        pairing(&samples, &marked, |spot| {
            board.index(spot).map(|_| board.ground(spot).unwrap_or(Value::Void))
        })
        .filter(|_| samples.len() > 1)
    }

    /// Returns the boards, and the cell of each node.
    pub fn find(&self) -> (Vec<ProgramBoard>, Vec<Option<Spot>>) {
        let heap = &mut Heap::default();
        let mut ranked: Vec<_> =
            (0..self.trace.variables.len()).map(|index| self.board_of(heap, index)).collect();
        ranked.sort_by(|one, other| one.1.cmp(&other.1));
        let mut boards: Vec<ProgramBoard> = self
            .board_of_entries(heap)
            .into_iter()
            .chain(ranked.into_iter().map(|(board, _)| board))
            .collect();

        let is_maze = |board: &&ProgramBoard| {
            board.is_aside
                && board.form == Form::Grid
                && board.first.iter().any(|square| *square != board.first[0])
        };
        let mazes: Vec<_> = boards
            .iter()
            .filter(is_maze)
            .take(4)
            .map(|board| (board.size, board.first.clone()))
            .collect();
        for board in boards
            .iter_mut()
            .filter(|board| !board.is_aside && board.is_grid() && board.variable.is_some())
            .take(4)
        {
            let fullest =
                board.variable.map_or(0, |variable| self.trace.variables[variable].longest.2);
            self.add_backdrop(self.at(heap, fullest), board, &mazes);
        }

        // If the search changes no grid, the board is a grid that it moves through.
        let has_grid = boards.first().is_some_and(|board| !board.is_aside && board.is_grid());
        let tried = boards
            .iter()
            .enumerate()
            .filter(|(_, board)| board.is_grid())
            .take(if has_grid { 1 } else { 4 });
        let Some((index, pairing)) =
            tried.into_iter().find_map(|(index, board)| Some((index, self.pairing(heap, board)?)))
        else {
            return (boards, Vec::new());
        };
        boards[..=index].rotate_right(1);
        let cell = |(index, node): (usize, &Node)| {
            pairing.spot(&self.numbers(self.at(heap, self.trace.step(node.push)?.edits), index))
        };
        let cells: Vec<Option<Spot>> = self.trace.nodes.iter().enumerate().map(cell).collect();
        if boards[0].variable.is_none_or(|variable| self.trace.variables[variable].changes == 0) {
            // A call with no children may have been made on a wall, so its cell does not count.
            let goes_on =
                self.trace.nodes.iter().map(|node| node.function.is_none() || node.children > 0);
            boards[0].find_walls(
                &cells
                    .iter()
                    .zip(goes_on)
                    .filter_map(|(&cell, goes_on)| cell.filter(|_| goes_on))
                    .collect(),
            );
        }
        boards[0].is_aside = false;
        (boards, cells)
    }
}
