//! What each cell of a maze shows.

use std::cell::OnceCell;
use std::rc::Rc;

use mazestep_core::board::{Board, Extent, Face, Links, Overlay, State, Trial};
use mazestep_core::maze::{Cell, Coord, Goal, Maze};
use mazestep_core::replay::{Replay, Run, looked_at};
use mazestep_core::search::{Cause, Distances, Finding, Look, Mark};
use mazestep_formats::{Document, course};

use super::highlight::Highlight;

/// An overview has no room for the letters of more goals than this.
const MOST_LETTERS: usize = 64;

/// A maze without a search, and perhaps with a path on it.
pub struct Still {
    document: Document,
    highlight: Rc<Highlight>,
}

impl Still {
    pub fn bare(document: &Document) -> Self {
        Self { document: document.clone(), highlight: Rc::default() }
    }

    pub fn with_path(document: &Document, path: &[Cell], state: State) -> Self {
        Self {
            highlight: Rc::new(Highlight::of(document.maze(), vec![path.into()], state)),
            ..Self::bare(document)
        }
    }

    pub fn board(&self) -> Box<dyn Board + '_> {
        Box::new(MazeBoard {
            document: &self.document,
            replay: None,
            highlight: self.highlight.clone(),
            overlay: None,
            resumed: None,
        })
    }
}

pub(super) struct MazeBoard<'v> {
    pub document: &'v Document,
    pub replay: Option<&'v Replay>,
    pub highlight: Rc<Highlight>,
    /// The overlay, and a cache for the distances in case it needs them.
    pub overlay: Option<(Overlay, &'v OnceCell<Distances>)>,
    /// The cell of the call that has just got its answer, after the last step.
    pub resumed: Option<Cell>,
}

/// The state of an open cell in the search.
pub(super) fn state_in(replay: &Replay, cell: Cell) -> State {
    let playback = &replay.playback;
    let search = replay.playback.engine().state();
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

    /// Returns `None` once the search has ended, because then no cell is current.
    fn running(&self) -> Option<&Replay> {
        self.replay.filter(|replay| !replay.playback.has_ended())
    }

    /// The state of a cell before any highlight is painted over it.
    fn own_state(&self, at: Coord, cell: Cell) -> State {
        if self.maze().grid().cost_at(cell) == 0 {
            // The end point `2` of a circuit is never entered, but it should not look like a wall.
            let is_target = matches!(self.maze().goal(), Goal::Beside(target) if *target == at);
            return if is_target { State::Open } else { State::Wall };
        }
        let Some(replay) = self.replay else { return State::Open };
        let off_route = if replay.plan.about().holds_paths { State::Open } else { State::Visited };
        match state_in(replay, cell) {
            State::Current | State::OnRoute if self.running().is_none() => off_route,
            // Hide the route under a highlighted path, because the two would be hard to tell apart.
            State::OnRoute if self.highlight.paths.iter().any(|path| path.len() > 1) => off_route,
            state => state,
        }
    }

    fn highlighted(&self, cell: Cell, own: State) -> State {
        match self.highlight.at(cell) {
            _ if own == State::Current || self.resumed == Some(cell) => State::Current,
            Some(_) => self.highlight.state,
            None if self.highlight.is_tied(cell) => State::Tied,
            None => own,
        }
    }

    fn route_links(&self, cell: Cell) -> Option<Links> {
        let route = self.replay?.playback.route();
        let position = route.position(cell)?;
        let towards = |other: usize| self.maze().direction(cell, *route.items().get(other)?);
        Some(Links::along(position, towards))
    }

    fn number(&self, cell: Cell) -> Option<f64> {
        let (overlay, known) = self.overlay?;
        let playback = &self.replay?.playback;
        let scores = || self.replay?.scores(cell);
        match overlay {
            Overlay::Order => playback.visit_order(cell).map(|order| order as f64),
            Overlay::Distance => {
                known.get_or_init(|| Distances::of(self.maze())).to(cell).map(f64::from)
            }
            Overlay::Visits => {
                Some(playback.times_visited(cell) as f64).filter(|&times| times > 0.0)
            }
            Overlay::G => scores().map(|scores| scores.g.to_f64()),
            Overlay::H => scores().map(|scores| scores.h.to_f64()),
            Overlay::F => scores().map(|scores| scores.f.to_f64()),
        }
    }
}

impl Board for MazeBoard<'_> {
    fn extent(&self) -> Extent {
        self.maze().grid().size().into()
    }

    fn caption(&self) -> Option<String> {
        self.document.caption()
    }

    fn face(&self, at: Coord) -> Face {
        let Some(cell) = self.maze().grid().cell(at) else { return Face::of(State::Wall) };
        let own = self.own_state(at, cell);
        let highlight = self.highlight.at(cell);
        let state = self.highlighted(cell, own);
        let is_on_route = matches!(own, State::OnRoute | State::Current);
        let route = || self.route_links(cell).filter(|_| is_on_route);
        let course = course::of(self.document.format());
        let links = highlight.or_else(route).unwrap_or_default();
        let letter = match (highlight, own) {
            (Some(_), State::Wall) => Some('!'),
            _ => (course.letter)(self.document, at, state, links.onward),
        };
        // A letter or a cost would be mistaken for one of the overlay's numbers.
        let is_plain = self.overlay.is_none();
        Face {
            state,
            links: if highlight.is_some() && course.hides_lines { Links::default() } else { links },
            label: self.document.end_letter(at).map(String::from),
            note: String::new(),
            letter: letter.filter(|_| is_plain),
            cost: self.maze().grid().cost(at).filter(|&cost| cost > 1 && is_plain),
            number: self.number(cell),
        }
    }

    fn state(&self, at: Coord) -> State {
        let cell = self.maze().grid().cell(at);
        cell.map_or(State::Wall, |cell| self.highlighted(cell, self.own_state(at, cell)))
    }

    fn paths(&self, most: usize) -> Vec<(Coord, State)> {
        let route = (self.running().map_or(&[][..], Replay::path), State::OnRoute);
        let first = self.highlight.paths.first().map(|path| (&path[..], self.highlight.state));
        let mut squares = Vec::new();
        for (path, state) in [route].into_iter().chain(first) {
            let spread = path.iter().step_by(path.len() / most.max(1) + 1);
            squares.extend(spread.map(|&cell| (self.maze().coord(cell), state)));
        }
        squares
    }

    fn trials(&self) -> Vec<Trial> {
        // Badges would only clutter a highlighted path.
        let replay = self.replay.filter(|_| self.highlight.paths.is_empty());
        let Some((from, looks)) = replay.and_then(looked_at) else { return Vec::new() };
        let trial = |look: Look| Trial {
            number: None,
            row: from.row as isize + look.direction.delta().0,
            col: from.col as isize + look.direction.delta().1,
            is_taken: matches!(look.finding, Finding::Pushed | Finding::Exit),
        };
        // After a pop the search stands on a cell that it refused to enter a second time.
        let current = self.current().map(|at| (at.row as isize, at.col as isize));
        looks
            .into_iter()
            .map(trial)
            .filter(|trial| Some((trial.row, trial.col)) != current)
            .collect()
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
        let picked = self.highlight.paths.first().filter(|_| self.highlight.state == State::Picked);
        let end = picked.and_then(|path| path.last()).or_else(|| self.replay?.path().last());
        end.map_or(self.maze().start(), |&cell| self.maze().coord(cell))
    }
}
