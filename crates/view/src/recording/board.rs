//! A program's variable as a board, coloured by what has happened to its squares.

use std::collections::HashMap;

use mazestep_core::board::{Board, Extent, Face, State};
use mazestep_core::maze::{Coord, Size};
use mazestep_record::{Form, Memory, ProgramBoard, Slot, SlotKey, Spot, Value, Wording};

use super::position::Position;

/// The longest label, in characters.
const LONGEST_LABEL: usize = 20;

/// The steps that change each square of a variable.
#[derive(Default)]
pub(super) struct History {
    /// The key is the variable's value and the square's key.
    changes: HashMap<(Value, SlotKey), Vec<(u32, Slot)>>,
    /// Each value of the variable, with the first step that changes it.
    values: Vec<(u32, Value)>,
    /// Items are put in or taken out before the end, so a position does not keep its item.
    has_shifts: bool,
}

fn key_of((row, col): Spot) -> SlotKey {
    (Value::Int(row), Value::Int(col))
}

pub(super) fn spot_of(at: Coord) -> Spot {
    (at.row as i32, at.col as i32)
}

impl History {
    pub fn of(position: &Position, board: &ProgramBoard) -> Self {
        let trace = position.trace();
        let memory = position.naming().writer.memory;
        let mut history = Self::default();
        let mut lengths = HashMap::new();
        for change in &trace.changes {
            let place = trace.place(change);
            // Between two searches, a program fills in its next maze.
            let is_setting_up = trace.has_cells() && trace.maker(change).is_none();
            if Some(place.variable) != board.variable || is_setting_up {
                continue;
            }
            if history.values.last().is_none_or(|&(_, value)| value != place.root) {
                history.values.push((change.step, place.root));
            }
            let edit = trace.edits.get(change.edit);
            if board.form == Form::Row
                && place.keys.is_empty()
                && memory.open(place.root).is_some_and(|(kind, _)| kind.is_sequence())
            {
                let length = lengths.entry(place.root).or_insert(memory.items(place.root).len());
                history.has_shifts |=
                    edit.old.len() != edit.new.len() && edit.at + edit.old.len() < *length;
                *length = (*length + edit.new.len()).saturating_sub(edit.old.len());
            }
            for slot in trace.slots(memory, change) {
                let key = board.spot(memory, &slot).map_or(slot.key, key_of);
                history.changes.entry((place.root, key)).or_default().push((change.step, slot));
            }
        }
        history
    }

    fn value_at(&self, step: u32) -> Option<Value> {
        self.values[..self.values.partition_point(|&(first, _)| first <= step)]
            .last()
            .map(|&(_, value)| value)
    }
}

pub(super) struct ValueBoard<'v> {
    pub position: &'v Position,
    pub board: &'v ProgramBoard,
    history: &'v History,
    /// What the variable holds now.
    pub value: Value,
    /// If each call has its own copy: the caller's, and the first call's.
    copies: Option<[Value; 2]>,
    /// If the board is a set, a list or a map of cells, this holds the value for each cell.
    items: HashMap<Spot, Value>,
    /// The square that the line is reading or writing.
    pub touched: Option<SlotKey>,
}

impl<'v> ValueBoard<'v> {
    pub fn new(position: &'v Position, board: &'v ProgramBoard, history: &'v History) -> Self {
        let trace = position.trace();
        let memory = position.naming().writer.memory;
        let (value, copies) = match board.variable.map(|variable| &trace.variables[variable]) {
            Some(variable) => {
                // On a line, the step's call may have returned, so the running call is asked.
                let running = position.moment.map(|_| trace.lines.frame(position.frame()).depth);
                let depth = running.or(position.last().map(|step| step.depth)).unwrap_or(0);
                let mut values = variable.values(memory, depth);
                let value =
                    values.next().or(history.value_at(position.now)).unwrap_or(variable.first);
                (
                    value,
                    (variable.copies > 0).then(|| [values.next().unwrap_or(value), variable.first]),
                )
            }
            None => {
                let grid = |node: u32| {
                    memory.follow(trace.node(node).value, &board.held_at).unwrap_or(Value::Null)
                };
                let node = position.current().unwrap_or(0);
                (grid(node), Some([grid(trace.node(node).parent.unwrap_or(node)), grid(0)]))
            }
        };
        let mut items = HashMap::new();
        if let (Form::Cells { .. }, Some((kind, entries))) = (board.form, memory.open(value)) {
            for entry in entries.chunks(kind.width()) {
                let held = entry.get(1).copied().unwrap_or(Value::Void);
                items.extend(memory.cell(entry[0]).map(|cell| (board.turned(cell), held)));
            }
        }
        Self { position, board, history, value, copies, items, touched: None }
    }

    pub fn memory(&self) -> Memory<'v> {
        self.position.naming().writer.memory
    }

    pub fn text(&self, value: Value) -> String {
        match value {
            Value::Bool(truth) => if truth { "T" } else { "F" }.to_owned(),
            Value::Null if self.board.is_grid() => " ".to_owned(),
            _ => self.position.naming().writer.show(value, Wording::Plain, LONGEST_LABEL),
        }
    }

    /// The key of a square, and what it holds.
    fn content(&self, value: Value, at: Coord) -> (SlotKey, Option<Value>) {
        let memory = self.memory();
        let band = if self.board.form == Form::Map { at.row / 2 } else { at.row };
        let index = band * self.board.size.cols + at.col;
        match (self.board.form, memory.open(value)) {
            (Form::Grid, _) => (key_of(spot_of(at)), memory.square(value, at.row, at.col)),
            (Form::Cells { .. }, _) => (key_of(spot_of(at)), self.items.get(&spot_of(at)).copied()),
            (_, Some((kind, items))) if !kind.is_sequence() => match items
                .chunks(kind.width())
                .nth(index)
            {
                Some(entry) => ((entry[0], Value::Void), entry.get(at.row % kind.width()).copied()),
                None => ((Value::Void, Value::Void), None),
            },
            _ => ((Value::Int(index as i32), Value::Void), memory.item(value, index)),
        }
    }

    pub fn key(&self, at: Coord) -> SlotKey {
        self.content(self.value, at).0
    }

    pub fn held(&self, at: Coord) -> Option<Value> {
        self.content(self.value, at).1
    }

    /// Whether the variable is a set or a map, whose items have no order.
    pub fn is_set(&self) -> bool {
        self.memory().open(self.value).is_some_and(|(kind, _)| !kind.is_sequence())
    }

    /// The steps that have changed a square, or will.
    pub fn changes(&self, at: Coord) -> &'v [(u32, Slot)] {
        self.history.changes.get(&(self.value, self.key(at))).map_or(&[], Vec::as_slice)
    }

    fn last_change(&self, at: Coord) -> Option<&'v (u32, Slot)> {
        let changes = self.changes(at);
        changes[..changes.partition_point(|&(step, _)| step <= self.position.now)].last()
    }

    /// Whether the step that is shown has changed a square, and no line has run since.
    pub fn is_just_changed(&self, at: Coord) -> bool {
        self.last_change(at).is_some_and(|&(step, _)| step == self.position.now)
            && !self.position.is_past_its_step()
    }

    /// The state that the search's changes give a square, if it has changed it.
    pub fn change(&self, at: Coord) -> Option<State> {
        let trace = self.position.trace();
        let held = self.held(at);
        let Some((step, slot)) = self.last_change(at) else {
            // A copy has no recorded changes, so it is compared with the earlier ones.
            let [callers, first] = self.copies?.map(|copy| self.content(copy, at).1);
            return match self.board.form {
                Form::Cells { .. } => held.map(|_| State::OnRoute),
                _ if held != callers && self.position.moment.is_none() => Some(State::Current),
                _ => (held != first).then_some(State::OnRoute),
            };
        };
        if self.history.has_shifts {
            return (self.is_just_changed(at) && slot.new.is_some()).then_some(State::Current);
        }
        let is_undone = slot.new == self.changes(at)[0].1.old;
        if slot.new.is_none() && !is_undone {
            return self.is_just_changed(at).then_some(State::Current);
        }
        let maker = trace
            .step(*step)?
            .current
            .map(|node| trace.node(node))
            .filter(|node| node.function.is_some());
        Some(match maker {
            // A long search undoes every square at some time, so show only what open calls undid.
            Some(maker) if is_undone && maker.pop < self.position.now && !trace.has_cells() => {
                return None;
            }
            _ if is_undone => State::DeadEnd,
            _ if self.is_just_changed(at) => State::Current,
            Some(maker) if maker.pop > self.position.now => State::OnRoute,
            Some(maker) if maker.is_found => State::Found,
            _ => State::Visited,
        })
    }

    /// `change`, but the square that a line is using is the only current one.
    pub fn state_of(&self, at: Coord) -> Option<State> {
        match self.change(at) {
            Some(State::DeadEnd) if self.is_just_changed(at) => Some(State::DeadEnd),
            _ if self.touched == Some(self.key(at)) => Some(State::Current),
            state => state,
        }
    }
}

/// A single character is written small if it is ordinary, so that the others stand out.
pub(super) fn face_of(state: State, text: Option<String>, is_ordinary: bool) -> Face {
    let letter = text.as_ref().and_then(|text| text.parse::<char>().ok()).filter(|_| is_ordinary);
    let is_blank = letter.is_some_and(|letter| " .".contains(letter)) && state != State::Open;
    Face {
        label: text.filter(|_| letter.is_none()),
        letter: letter.filter(|_| !is_blank),
        ..Face::of(state)
    }
}

impl Board for ValueBoard<'_> {
    fn extent(&self) -> Extent {
        self.board.extent()
    }

    fn caption(&self) -> Option<String> {
        Some(self.board.name.clone())
    }

    fn face(&self, at: Coord) -> Face {
        let held = self.held(at);
        if self.board.form == Form::Map && at.row.is_multiple_of(2) {
            return face_of(
                if held.is_some() { State::Wall } else { State::Open },
                held.map(|key| self.text(key)),
                false,
            );
        }
        let removed = self
            .last_change(at)
            .filter(|_| self.is_just_changed(at))
            .and_then(|(_, slot)| slot.old);
        let is_ordinary = self.board.is_grid() && held == self.board.blank;
        face_of(
            self.state_of(at).unwrap_or(State::Open),
            held.or(removed).map(|value| self.text(value)),
            is_ordinary,
        )
    }
}

/// The board of a program that has nothing to draw.
pub(super) struct NoBoard;

impl Board for NoBoard {
    fn extent(&self) -> Extent {
        Size { rows: 1, cols: 1 }.into()
    }

    fn face(&self, _: Coord) -> Face {
        Face::of(State::Open)
    }
}
