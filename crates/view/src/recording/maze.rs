//! The grid that a search goes through, with its walls, its marks and its route.

use std::collections::HashMap;

use mazestep_core::board::{Board, Extent, Face, Links, State};
use mazestep_core::maze::{Coord, Direction};
use mazestep_core::replay::Run;
use mazestep_record::{Form, Grid, Node, Spot, StepKind, Trace, Value};

use super::board::{ValueBoard, face_of, spot_of};

/// Only this many of the latest nodes on a cell decide its colour.
const LATEST_NODES: usize = 50;

/// The nodes that are on each cell, oldest first.
pub(super) type Visits = HashMap<Spot, Vec<u32>>;

pub(super) fn visits(trace: &Trace) -> Visits {
    let mut visits = Visits::new();
    for (index, node) in (0..).zip(&trace.nodes) {
        if let Some(cell) = node.cell {
            visits.entry(cell).or_default().push(index);
        }
    }
    visits
}

pub(super) struct MazeBoard<'v> {
    /// The variable that is drawn over the maze. It may be the maze itself.
    marks: ValueBoard<'v>,
    /// The other variables that are indexed by the same cells.
    other_marks: Vec<ValueBoard<'v>>,
    grid: &'v Grid,
    visits: &'v Visits,
    maze: Value,
    /// The step at which the search of this maze began.
    since: u32,
    /// The cells from the first node to the current one. `places` has each cell's last index in it.
    route: Vec<Spot>,
    places: HashMap<Spot, usize>,
    pub picked: Option<Spot>,
}

impl ValueBoard<'_> {
    /// Whether a variable that is drawn over the maze holds a mark for a cell.
    fn has_mark(&self, at: Coord) -> bool {
        self.held(at).is_some()
            && (self.board.form != Form::Grid || self.held(at) != self.board.blank)
    }
}

impl<'v> MazeBoard<'v> {
    pub fn new(
        marks: ValueBoard<'v>,
        other_marks: Vec<ValueBoard<'v>>,
        grid: &'v Grid,
        visits: &'v Visits,
    ) -> Self {
        let position = marks.position;
        let trace = position.trace();
        let (since, mut maze) = grid.maze_at(position.now);
        if marks.board.variable == Some(grid.variable) && trace.variables[grid.variable].copies > 0
        {
            maze = marks.value;
        }
        let mut route: Vec<Spot> =
            trace.lineage(position.current()).filter_map(|node| trace.node(node).cell).collect();
        route.reverse();
        let places = route.iter().enumerate().map(|(index, &spot)| (spot, index)).collect();
        Self { marks, other_marks, grid, visits, maze, since, route, places, picked: None }
    }

    fn trace(&self) -> &'v Trace {
        self.marks.position.trace()
    }

    fn is_own_marks(&self) -> bool {
        self.marks.board.variable == Some(self.grid.variable)
    }

    /// The nodes that have been on a cell of this maze, newest first.
    fn nodes(&self, at: Coord) -> impl Iterator<Item = (u32, &'v Node)> + Clone {
        let trace = self.trace();
        let nodes = self.visits.get(&spot_of(at)).map_or(&[][..], Vec::as_slice);
        let so_far = &nodes
            [..nodes.partition_point(|&node| trace.node(node).push <= self.marks.position.now)];
        let latest =
            so_far.iter().rev().take(LATEST_NODES).map(|&index| (index, trace.node(index)));
        latest.take_while(|(_, node)| node.push >= self.since)
    }

    /// The cell that the code is reading or writing, or else the one that the search is on.
    fn is_current(&self, at: Coord) -> bool {
        let position = self.marks.position;
        if let Some(touched) = self.marks.touched {
            return touched == self.marks.key(at);
        }
        let has_ended =
            position.is_last() && position.last().is_some_and(|step| step.kind != StepKind::Error);
        self.route.last() == Some(&spot_of(at)) && !has_ended
    }

    fn state_of(&self, at: Coord, symbol: Option<Value>) -> State {
        let position = self.marks.position;
        let nodes = || self.nodes(at).map(|(_, node)| node);
        let entered = || nodes().filter(|node| node.has_entered);
        let change = self.marks.change(at);
        let is_changed = self.is_own_marks() && change.is_some_and(|state| state != State::DeadEnd);
        let is_wall = symbol.is_some_and(|symbol| self.grid.walls.contains(&symbol)) && !is_changed;
        // A flag says only "visited". Any other mark that is left behind is part of the answer.
        let is_flag = matches!(self.marks.held(at), Some(Value::Bool(_))) || self.marks.is_set();
        let is_marked = if self.is_own_marks() { is_changed } else { self.marks.has_mark(at) };
        let after_pop =
            entered().next().or(nodes().next()).map(|node| position.state_after_pop(node));
        match after_pop {
            _ if self.picked == Some(spot_of(at)) => State::Picked,
            _ if self.is_current(at) => State::Current,
            _ if self.places.contains_key(&spot_of(at)) => State::OnRoute,
            _ if nodes().any(|node| node.pop > position.now) => State::Waiting,
            _ if is_wall && entered().next().is_none() => State::Wall,
            _ if nodes().any(|node| node.is_found) => State::Found,
            _ if self.visits.is_empty() && change.is_some() => change.unwrap_or(State::Open),
            _ if change == Some(State::DeadEnd) => State::DeadEnd,
            Some(State::DeadEnd) if is_flag || !is_marked => State::DeadEnd,
            Some(_) if entered().next().is_some() || !position.is_on_a_route() => State::Visited,
            _ if is_marked || self.other_marks.iter().any(|marks| marks.has_mark(at)) => {
                State::Visited
            }
            _ => State::Open,
        }
    }

    fn links(&self, at: Coord, state: State) -> Links {
        let towards = |other: Spot| at.direction_to(self.coord(other)?);
        if let Some(&index) = self.places.get(&spot_of(at)) {
            return Links::along(index, |other| towards(*self.route.get(other)?));
        }
        let found = self.nodes(at).find(|(_, node)| node.is_found && state == State::Found);
        let Some((index, node)) = found else { return Links::default() };
        let mut around = Direction::ALL
            .into_iter()
            .filter_map(|way| at.step(way))
            .flat_map(|next| self.nodes(next));
        let onward = around.find(|(_, next)| next.is_found && next.parent == Some(index));
        let onward = onward.and_then(|(_, next)| towards(next.cell?));
        let back = node.parent.and_then(|parent| towards(self.trace().node(parent).cell?));
        Links::of(back.into_iter().chain(onward), onward)
    }

    fn coord(&self, (row, col): Spot) -> Option<Coord> {
        Some(Coord::new(row.try_into().ok()?, col.try_into().ok()?))
            .filter(|&at| self.grid.size.contains(at))
    }
}

impl Board for MazeBoard<'_> {
    fn extent(&self) -> Extent {
        self.marks.extent()
    }

    fn caption(&self) -> Option<String> {
        let maze = &self.trace().variables[self.grid.variable].name;
        Some(if self.is_own_marks() {
            maze.clone()
        } else {
            format!("{} on {maze}", self.marks.board.name)
        })
    }

    fn face(&self, at: Coord) -> Face {
        let symbol = self.marks.memory().square(self.maze, at.row, at.col);
        let state = self.state_of(at, symbol);
        // A distance or a move's number is worth more than the floor under it.
        let is_telling = |mark: &Value| {
            matches!(mark, Value::Int(_) | Value::Char(_) | Value::Text(_) | Value::Word(_))
        };
        let mark = self
            .marks
            .held(at)
            .filter(|mark| !self.is_own_marks() && self.marks.has_mark(at) && is_telling(mark));
        let is_end = symbol.is_some_and(|symbol| self.grid.ends.contains(&symbol));
        let shown = match symbol {
            _ if state == State::Wall && self.grid.walls.len() == 1 => None,
            Some(Value::Bool(_)) if !self.grid.walls.is_empty() => mark,
            Some(Value::Char(_) | Value::Text(_)) if is_end => symbol,
            _ => mark.or(symbol),
        };
        let is_ordinary =
            if self.visits.is_empty() { shown == self.marks.board.blank } else { !is_end };
        Face {
            links: self.links(at, state),
            ..face_of(state, shown.map(|value| self.marks.text(value)), is_ordinary)
        }
    }

    fn paths(&self, most: usize) -> Vec<(Coord, State)> {
        let some = self.route.iter().step_by(self.route.len() / most.max(1) + 1);
        some.filter_map(|&spot| Some((self.coord(spot)?, State::OnRoute))).collect()
    }

    fn current(&self) -> Option<Coord> {
        self.coord(*self.route.last()?).filter(|_| !self.marks.position.is_last())
    }

    fn focus(&self) -> Coord {
        self.route.iter().rev().find_map(|&spot| self.coord(spot)).unwrap_or_default()
    }
}
