//! A program's own values as a board, coloured by what has happened to them.

use std::collections::HashMap;

use mazestep_core::board::{Board, Extent, Face, Links, State};
use mazestep_core::maze::{Coord, Size};
use mazestep_core::replay::Run;
use mazestep_record::{
    Form, Memory, ProgramBoard, Recording, Slot, SlotKey, Spot, StepKind, Value, Wording,
};

use super::position::Position;

/// The longest label, in characters.
const LONGEST_LABEL: usize = 20;

/// What happens to each square throughout the run.
#[derive(Default)]
pub(super) struct History {
    /// The steps that change each square. The key is the variable's value and the square's key.
    changes: HashMap<(Value, SlotKey), Vec<(u32, Slot)>>,
    /// The nodes that are on each square.
    nodes: HashMap<Spot, Vec<u32>>,
}

fn key_of((row, col): Spot) -> (Value, Value) {
    (Value::Int(row), Value::Int(col))
}

impl History {
    pub fn of(recording: &Recording, memory: Memory<'_>, board: &ProgramBoard) -> Self {
        let trace = &recording.trace;
        let mut history = Self::default();
        for change in trace
            .changes
            .iter()
            .filter(|change| Some(trace.place(change).variable) == board.variable)
        {
            for slot in trace.slots(memory, change) {
                let key = board.spot(memory, &slot).map_or(slot.key, key_of);
                history
                    .changes
                    .entry((trace.place(change).root, key))
                    .or_default()
                    .push((change.step, slot));
            }
        }
        if board.is_grid() && board.size == recording.boards[0].size {
            for (index, node) in (0..).zip(&trace.nodes) {
                node.cell
                    .into_iter()
                    .for_each(|cell| history.nodes.entry(cell).or_default().push(index));
            }
        }
        history
    }

    pub fn has_cells(&self) -> bool {
        !self.nodes.is_empty()
    }
}

pub(super) struct ValueBoard<'v> {
    position: &'v Position,
    board: &'v ProgramBoard,
    history: &'v History,
    /// `value` is what the variable holds now. `callers` is what it holds in the caller.
    value: Value,
    callers: Option<Value>,
    /// If the board is a set or a list of cells, this holds the value for each cell.
    items: HashMap<Spot, Value>,
    /// The cells from the first node to the current one. `places` has each cell's last index in it.
    route: Vec<Spot>,
    places: HashMap<Spot, usize>,
    pub picked: Option<Spot>,
}

fn spot_of(at: Coord) -> Spot {
    (at.row as i32, at.col as i32)
}

impl<'v> ValueBoard<'v> {
    pub fn new(position: &'v Position, board: &'v ProgramBoard, history: &'v History) -> Self {
        let trace = position.trace();
        let memory = position.naming().writer.memory;
        let (value, callers) = match board.variable.map(|variable| &trace.variables[variable]) {
            Some(variable) => {
                // On a line, the step's call may have returned, so the running call is asked.
                let running = position.moment.map(|_| trace.lines.frame(position.frame()).depth);
                let depth =
                    running.or(position.last().map(|step| step.depth)).unwrap_or(0) as usize;
                let held = |depth: usize| {
                    memory
                        .follow(memory.scope(depth), &variable.path)
                        .filter(|&value| memory.length(value).is_some())
                };
                let mut values = (0..=depth).rev().take(50).chain([0]).filter_map(held);
                (
                    values.next().unwrap_or(variable.first),
                    values.next().filter(|_| variable.copies > 0),
                )
            }
            None => {
                let grid =
                    |node: Option<u32>| memory.follow(trace.node(node?).value, &board.held_at);
                (grid(position.current().or(Some(0))).unwrap_or(Value::Null), None)
            }
        };
        let (kind, entries) = memory
            .open(value)
            .filter(|_| matches!(board.form, Form::Cells { .. }))
            .unwrap_or((mazestep_record::Kind::List, &[]));
        let item = |entry: &[Value]| {
            Some((
                board.spot(memory, &Slot { key: (entry[0], Value::Void), old: None, new: None })?,
                entry.get(1).copied().unwrap_or(Value::Void),
            ))
        };
        let items = entries.chunks(kind.width()).filter_map(item).collect();
        let mut route: Vec<Spot> = trace
            .lineage(position.current())
            .filter(|_| history.has_cells())
            .filter_map(|node| trace.node(node).cell)
            .collect();
        route.reverse();
        let places = route.iter().enumerate().map(|(index, &spot)| (spot, index)).collect();
        Self { position, board, history, value, callers, items, route, places, picked: None }
    }

    fn memory(&self) -> Memory<'v> {
        self.position.naming().writer.memory
    }

    fn text(&self, value: Value) -> String {
        self.position.naming().writer.show(value, Wording::Plain, LONGEST_LABEL)
    }

    /// The key of a square, and what it holds.
    fn content(&self, value: Value, at: Coord) -> ((Value, Value), Option<Value>) {
        let memory = self.memory();
        let cols = self.board.size.cols;
        let entry = |band: usize| {
            memory.open(value).and_then(|(kind, items)| {
                items.chunks(kind.width()).nth(band * cols + at.col).map(|entry| (kind, entry))
            })
        };
        match (
            self.board.form,
            entry(if self.board.form == Form::Map { at.row / 2 } else { at.row }),
        ) {
            (Form::Grid, _) => (key_of(spot_of(at)), memory.square(value, at.row, at.col)),
            (Form::Cells { .. }, _) => (key_of(spot_of(at)), self.items.get(&spot_of(at)).copied()),
            (_, Some((kind, entry))) if !kind.is_sequence() => {
                ((entry[0], Value::Void), entry.get(at.row % kind.width()).copied())
            }
            _ => (
                (Value::Int((at.row * cols + at.col) as i32), Value::Void),
                memory.item(value, at.row * cols + at.col),
            ),
        }
    }

    pub fn key(&self, at: Coord) -> SlotKey {
        self.content(self.value, at).0
    }

    /// The steps that have changed a square, or will.
    pub fn changes(&self, at: Coord) -> &'v [(u32, Slot)] {
        self.history.changes.get(&(self.value, self.key(at))).map_or(&[], Vec::as_slice)
    }

    pub fn nodes(&self, at: Coord) -> &'v [u32] {
        self.history.nodes.get(&spot_of(at)).map_or(&[], Vec::as_slice)
    }

    /// The state from a square's last change, and the value that was just removed from it, if any.
    fn state_by_changes(&self, at: Coord, held: Option<Value>) -> Option<(State, Option<Value>)> {
        let trace = self.position.trace();
        let now = self.position.now;
        let changes = self.changes(at);
        let (step, slot) = changes[..changes.partition_point(|&(step, _)| step <= now)].last()?;
        let is_undone = slot.new == changes[0].1.old || (slot.new.is_none() && held.is_none());
        let maker = trace
            .step(*step)?
            .current
            .map(|node| trace.node(node))
            .filter(|node| node.function.is_some());
        let state = match maker {
            // A long search undoes every square at some time, so show only what open calls undid.
            Some(maker) if is_undone && maker.pop < now && !self.history.has_cells() => {
                return None;
            }
            _ if is_undone => State::DeadEnd,
            _ if *step == now => State::Current,
            Some(maker) if maker.pop > now => State::OnRoute,
            Some(maker)
                if self.position.state_after_pop(maker) == State::Found && maker.is_true =>
            {
                State::Found
            }
            _ => State::Visited,
        };
        Some((state, slot.old.filter(|_| *step == now && slot.new.is_none())))
    }

    /// The state from the calls or entries that have been on a square.
    fn state_by_nodes(&self, at: Coord, is_changed: bool) -> Option<State> {
        let position = self.position;
        let nodes = self.nodes(at);
        let so_far = &nodes
            [..nodes.partition_point(|&node| position.trace().node(node).push <= position.now)];
        let recent = || so_far.iter().rev().take(50).map(|&node| position.trace().node(node));
        let last = recent().next()?;
        let holds_route = position.recording.discipline.holds_route;
        Some(match self.places.get(&spot_of(at)) {
            Some(&index)
                if index + 1 == self.route.len()
                    && !(holds_route
                        && recent().any(|node| node.function.is_none() && node.is_true)
                        && position.last()?.pushes as usize == position.trace().nodes.len()
                        && position.last()?.kind != StepKind::Push) =>
            {
                State::Current
            }
            Some(_) => State::OnRoute,
            None if !holds_route && recent().any(|node| node.pop > position.now) => State::Waiting,
            None if !holds_route && self.board.variable.is_none() => return None,
            None if !holds_route => State::Visited,
            // A call that returns at once may only have found that its cell was taken.
            None if last.function.is_some() && is_changed && !recent().any(|node| node.is_true) => {
                return None;
            }
            None => recent().map(|node| position.state_after_pop(node)).max()?,
        })
    }

    fn links(&self, at: Coord, state: State) -> Links {
        let towards = |other: Spot| at.direction_to(self.coord(other)?);
        let trace = self.position.trace();
        match (
            self.places.get(&spot_of(at)),
            self.nodes(at).iter().find(|&&node| trace.node(node).is_true),
        ) {
            (Some(&index), _) => Links::along(index, |other| towards(*self.route.get(other)?)),
            (None, Some(&index)) if state == State::Found => {
                let around =
                    mazestep_core::maze::Direction::ALL.into_iter().filter_map(|way| at.step(way));
                let mut onward = around
                    .flat_map(|next| self.nodes(next))
                    .map(|&next| trace.node(next))
                    .filter(|next| next.is_true && next.parent == Some(index));
                let onward = onward.next().and_then(|next| towards(next.cell?));
                let back =
                    trace.node(index).parent.and_then(|parent| towards(trace.node(parent).cell?));
                Links::of(back.into_iter().chain(onward), onward)
            }
            _ => Links::default(),
        }
    }

    fn coord(&self, spot: Spot) -> Option<Coord> {
        self.board.index(spot).map(|_| Coord::new(spot.0 as usize, spot.1 as usize))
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
        let spot = spot_of(at);
        let held = self.content(self.value, at).1;
        let Some(index) = self.board.index(spot) else { return Face::of(State::Wall) };
        if self.board.form == Form::Map && at.row.is_multiple_of(2) {
            return Face {
                label: held.map(|key| self.text(key)),
                ..Face::of(if held.is_some() { State::Wall } else { State::Open })
            };
        }
        let ground = self.board.ground(spot);
        let changed = self.state_by_changes(at, held);
        let is_as_it_was = match self.board.first.get(index) {
            Some(&first) => first == held,
            None => {
                held.is_none()
                    || (self.callers.is_none()
                        && changed.is_none()
                        && !self.board.is_grid()
                        && self.board.variable.is_some_and(|variable| {
                            self.position.trace().variables[variable].copies == 0
                        }))
            }
        };
        let is_wall =
            ground.is_some_and(|ground| self.board.walls.contains(&ground)) && is_as_it_was;
        // A value that is passed by copy has no recorded changes, so compare it with the caller's.
        let is_new = self.callers.is_some_and(|callers| {
            !matches!(self.board.form, Form::Cells { .. }) && self.content(callers, at).1 != held
        });
        let copied = (!is_as_it_was).then_some(if is_new {
            State::Current
        } else if self.history.changes.is_empty() {
            State::OnRoute
        } else {
            State::Visited
        });
        let state = match (
            self.state_by_nodes(at, !self.history.changes.is_empty()),
            changed.map(|(state, _)| state),
        ) {
            _ if self.picked == Some(spot) => State::Picked,
            (Some(State::Current), _) => State::Current,
            _ if is_wall => State::Wall,
            // If the search moves from cell to cell, only the cell that it is on is current.
            (_, Some(State::Current)) if self.history.has_cells() => State::Waiting,
            (_, Some(State::Current)) => State::Current,
            (by_nodes, by_changes) => by_nodes.or(by_changes).or(copied).unwrap_or(State::Open),
        };

        let is_flag = matches!(
            held,
            None | Some(
                Value::Bool(_) | Value::Void | Value::Group(_) | Value::Object(_) | Value::Null
            )
        );
        let is_over_maze = self.board.is_grid()
            && (!self.board.backdrop.is_empty() || self.board.form != Form::Grid)
            && (is_flag || is_as_it_was);
        let shown = if is_over_maze {
            ground.filter(|ground| !matches!(ground, Value::Bool(_)))
        } else {
            held.or(changed.and_then(|(_, removed)| removed))
        };
        let shown =
            shown.filter(|_| !(is_wall && self.history.has_cells() && self.board.walls.len() == 1));
        let text = shown.map(|value| match value {
            Value::Bool(truth) => if truth { "T" } else { "F" }.to_owned(),
            Value::Null if self.board.is_grid() => " ".to_owned(),
            _ => self.text(value),
        });
        // A grid's ordinary contents are written small, so that what the search adds stands out.
        let is_small = self.board.is_grid()
            && (self.history.has_cells()
                || (is_as_it_was && self.board.walls.len() < 2)
                || state == State::Open);
        let letter = text.as_ref().and_then(|text| text.parse::<char>().ok()).filter(|_| is_small);
        let is_blank = letter.is_some_and(|letter| " .".contains(letter)) && state != State::Open;
        Face {
            links: self.links(at, state),
            label: text.filter(|_| letter.is_none()),
            letter: letter.filter(|_| !is_blank),
            ..Face::of(state)
        }
    }

    fn paths(&self, most: usize) -> Vec<(Coord, State)> {
        self.route
            .iter()
            .step_by(self.route.len() / most.max(1) + 1)
            .filter_map(|&spot| Some((self.coord(spot)?, State::OnRoute)))
            .collect()
    }

    fn current(&self) -> Option<Coord> {
        self.coord(*self.route.last()?).filter(|_| !self.position.is_last())
    }

    fn focus(&self) -> Coord {
        self.route.last().and_then(|&spot| self.coord(spot)).unwrap_or_default()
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
