//! What each cell of a maze shows.

use std::cell::OnceCell;
use std::rc::Rc;

use super::highlight::Highlight;
use crate::format::{Document, Format};
use crate::maze::{Cell, Coord, Goal, Maze, Size};
use crate::replay::{Replay, Run};
use crate::search::{Cause, Mark, distances};
use crate::view::board::{Board, Face, Links, Overlay, State, Tone};

/// An overview has no room for the letters of more goals than this.
const MOST_LETTERS: usize = 64;

/// A maze without a search, and perhaps with a path on it.
pub(crate) struct Still {
    document: Document,
    highlight: Rc<Highlight>,
}

impl Still {
    pub fn bare(document: &Document) -> Self {
        Self { document: document.clone(), highlight: Rc::default() }
    }

    pub fn with_path(document: &Document, path: &[Cell], tone: Tone) -> Self {
        Self {
            highlight: Rc::new(Highlight::of(document.maze(), vec![path.into()], tone)),
            ..Self::bare(document)
        }
    }

    pub fn board(&self) -> Box<dyn Board + '_> {
        Box::new(MazeBoard {
            document: &self.document,
            replay: None,
            highlight: self.highlight.clone(),
            overlay: None,
        })
    }
}

pub(super) struct MazeBoard<'v> {
    pub document: &'v Document,
    pub replay: Option<&'v Replay>,
    pub highlight: Rc<Highlight>,
    /// With a place to keep the distances, if it needs them.
    pub overlay: Option<(Overlay, &'v OnceCell<Vec<u32>>)>,
}

/// How an open cell stands in the search.
pub(super) fn state_in(replay: &Replay, cell: Cell) -> State {
    let (playback, search) = (&replay.playback, replay.playback.engine().state());
    if playback.route().items().last() == Some(&cell) {
        State::Current
    } else if playback.last().is_some_and(|last| last.item == cell && last.cause == Cause::Next) {
        State::Popped
    } else if playback.route().position(cell).is_some() {
        State::OnRoute
    } else {
        match search.mark(cell) {
            Mark::Waiting => State::Waiting,
            Mark::Visited => State::Visited,
            Mark::Abandoned => State::DeadEnd,
            Mark::Unmarked if playback.is_held(cell) => State::Waiting,
            Mark::Unmarked => State::Open,
        }
    }
}

impl MazeBoard<'_> {
    fn maze(&self) -> &Maze {
        self.document.maze()
    }

    /// The replay, until its search has ended: after that no cell is current.
    fn running(&self) -> Option<&Replay> {
        self.replay.filter(|replay| !replay.playback.has_ended())
    }

    fn state(&self, at: Coord, cell: Cell) -> State {
        if self.maze().grid().cost_at(cell) == 0 {
            // A circuit's 2 is never entered, but it is no wall to the eye.
            let is_target = matches!(self.maze().goal(), Goal::Beside(target) if *target == at);
            return if is_target { State::Open } else { State::Wall };
        }
        let Some(replay) = self.replay else { return State::Open };
        let off_route = if replay.plan.about().holds_paths { State::Open } else { State::Visited };
        match state_in(replay, cell) {
            State::Current | State::OnRoute if self.running().is_none() => off_route,
            // Two paths over one another would be hard to tell apart.
            State::OnRoute if self.highlight.paths.iter().any(|path| path.len() > 1) => off_route,
            state => state,
        }
    }

    fn route_links(&self, cell: Cell) -> Option<Links> {
        let route = self.replay?.playback.route();
        let position = route.position(cell)?;
        let towards = |other: usize| self.maze().direction(cell, *route.items().get(other)?);
        let onward = towards(position + 1);
        Some(Links::of(position.checked_sub(1).and_then(towards).into_iter().chain(onward), onward))
    }

    fn value(&self, at: Coord, state: State) -> Option<char> {
        match (self.document.format(), state) {
            (Format::Circuit, State::Wall) => Some('X'),
            (Format::Rock | Format::Circuit | Format::Matrix, State::Open) => {
                Some(self.document.symbol(at))
            }
            (Format::Rock, State::Visited | State::OnRoute | State::Current) => Some('1'),
            _ => None,
        }
    }

    fn number(&self, cell: Cell) -> Option<f64> {
        let ((overlay, known), playback) = (self.overlay?, &self.replay?.playback);
        let scores = || playback.engine().state().scores(cell);
        match overlay {
            Overlay::Order => playback.visit_order(cell).map(|order| order as f64),
            Overlay::Distance => {
                let moves = known.get_or_init(|| distances(self.maze()))[cell.index()];
                (moves != u32::MAX).then_some(moves.into())
            }
            Overlay::Visits => {
                Some(playback.times_visited(cell) as f64).filter(|&times| times > 0.0)
            }
            Overlay::G => scores().map(|scores| scores.g.to_f64()),
            Overlay::H => scores().map(|scores| scores.h.to_f64()),
            Overlay::F => scores().map(|scores| scores.f.to_f64()),
        }
    }

    fn spread(&self, path: &[Cell], most: usize) -> Vec<Coord> {
        path.iter()
            .step_by(path.len() / most.max(1) + 1)
            .map(|&cell| self.maze().coord(cell))
            .collect()
    }
}

impl Board for MazeBoard<'_> {
    fn size(&self) -> Size {
        self.maze().grid().size()
    }

    fn face(&self, at: Coord) -> Face {
        let Some(cell) = self.maze().grid().cell(at) else { return Face::of(State::Wall) };
        let (state, highlight) = (self.state(at, cell), self.highlight.at(cell));
        let is_on_route = matches!(state, State::OnRoute | State::Current);
        Face {
            state,
            route: self.route_links(cell).filter(|_| is_on_route).unwrap_or_default(),
            highlight,
            letter: self.document.end_letter(at),
            value: self.value(at, state),
            path_letter: highlight.and_then(|links| match self.document.format() {
                Format::Circuit => Some('T'),
                Format::EastSouth => links.onward.map(|direction| direction.symbol()),
                _ => None,
            }),
            cost: self.maze().grid().cost(at).filter(|&cost| cost > 1),
            number: self.number(cell),
        }
    }

    fn glance(&self, at: Coord) -> (State, bool) {
        match self.maze().grid().cell(at) {
            Some(cell) => (self.state(at, cell), self.highlight.at(cell).is_some()),
            None => (State::Wall, false),
        }
    }

    fn tone(&self) -> Tone {
        self.highlight.tone
    }

    fn route(&self, most: usize) -> Vec<Coord> {
        self.spread(self.running().map_or(&[], Replay::path), most)
    }

    fn highlighted(&self, most: usize) -> Vec<Coord> {
        let paths = &self.highlight.paths;
        paths.iter().flat_map(|path| self.spread(path, most / paths.len())).collect()
    }

    fn letters(&self) -> Vec<(Coord, char)> {
        let maze = self.maze();
        let target = if let Goal::Beside(target) = maze.goal() { Some(*target) } else { None };
        let goals = maze.goal_cells().iter().take(MOST_LETTERS).map(|&goal| maze.coord(goal));
        let ends = goals.chain(target).chain([maze.start()]);
        ends.filter_map(|at| Some((at, self.document.end_letter(at)?))).collect()
    }

    fn current(&self) -> Option<Coord> {
        Some(self.maze().coord(*self.running()?.path().last()?))
    }

    fn focus(&self) -> Coord {
        let picked = self.highlight.paths.first().filter(|_| self.tone() == Tone::Picked);
        let end = picked.and_then(|path| path.last()).or_else(|| self.replay?.path().last());
        end.map_or(self.maze().start(), |&cell| self.maze().coord(cell))
    }
}
