//! A search of a maze, in the words and symbols of the maze's course.

mod board;
mod code;
pub mod counted;
mod highlight;
mod questions;
mod recursion;
#[cfg(test)]
mod tests;

use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use board::MazeBoard;
pub use board::Still;
pub use counted::CountedPaths;
use highlight::Highlight;
use mazestep_core::board::{Board, Extent, Overlay, State};
use mazestep_core::maze::{Cell, Coord, Maze};
use mazestep_core::replay::{Growth, Narrator, Outcome, Playback, Replay, Run, Tree, maze_outcome};
use mazestep_core::search::{
    Cause, ContainerKind, Distances, EventKind, Held, InspectMaze, Plan, Scores, Search, Verbs,
};
use mazestep_core::words::counted;
use mazestep_formats::{Document, course};
use num_bigint::BigUint;

use super::code::Code;
use super::container::Container;
use super::outline::{FinalShapes, Shapes};
use super::question::Question;
use super::returns::{Returns, as_returned};
use super::settings::Notation;
use super::step::{Entry, EntryWidths, Paths, Pick, Sentence, Story, View, signs_of_calls};

pub struct MazeView {
    document: Document,
    replay: Replay,
    notation: Notation,
    foreseen: Option<Rc<CountedPaths>>,
    /// The latest highlight is cached, because indexing a long path is slow.
    highlight: RefCell<Rc<Highlight>>,
    distances: OnceCell<Distances>,
    final_shapes: FinalShapes,
}

impl MazeView {
    pub fn new(document: &Document, plan: Plan, max_steps: u64) -> Self {
        Self {
            document: document.clone(),
            replay: Replay::with_max_steps(document.maze(), plan, max_steps),
            notation: Notation::default(),
            foreseen: None,
            highlight: RefCell::default(),
            distances: OnceCell::new(),
            final_shapes: FinalShapes::default(),
        }
    }

    /// Lists these paths from the start, instead of the paths found so far.
    pub fn foreseeing(self, foreseen: Option<Rc<CountedPaths>>) -> Self {
        Self { foreseen, ..self }
    }

    fn maze(&self) -> &Maze {
        self.document.maze()
    }

    fn search(&self) -> &dyn InspectMaze {
        self.replay.playback.engine().state()
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator {
            replay: &self.replay,
            wall_words: course::of(self.document.format()).wall_words,
            verbs: self.verbs(),
        }
    }

    /// Explains the current step, always using the words push and pop.
    pub fn explanation(&self) -> String {
        Narrator { verbs: Verbs::STACK, ..self.narrator() }.whole()
    }

    fn tree_of(&self, playback: &Playback<Search>) -> Tree {
        Tree::of(playback, &mut |cell| self.labels(cell))
    }

    /// The full and short labels are the same, because a cell's name is already short.
    fn labels(&self, cell: Cell) -> [String; 2] {
        let name = self.maze().coord(cell).to_string();
        [name.clone(), name]
    }

    fn label_width(&self) -> usize {
        let grid = self.maze().grid();
        Coord::new(grid.rows() - 1, grid.cols() - 1).to_string().len()
    }

    fn entry(&self, position: usize, held: Held<Cell>, state: State) -> Entry {
        let (detail, brief) = match held.scores.map(|scores| (scores, self.rank_letter())) {
            Some((Scores { g, h, f }, 'f')) => (format!("g{g} h{h} f{f}"), f.to_string()),
            Some((scores, letter)) => (format!("{letter} = {}", scores.f), scores.f.to_string()),
            None if self.replay.plan.about().holds_paths => {
                (counted(held.depth, "move"), format!("len {}", held.depth))
            }
            None => Default::default(),
        };
        let square = self.maze().coord(held.item);
        Entry {
            position,
            name: square.bracketed(),

            state,
            is_new: false,
            square: Some(square),
            depth: held.depth,
            detail,
            brief,
            short: String::new(),
            is_stale: held.stale,
        }
    }

    /// The cell of a call that was on the stack at this step, counted from the top.
    fn call_cell(&self, position: usize) -> Option<Cell> {
        self.replay.path().iter().rev().nth(position).copied()
    }

    fn rank_letter(&self) -> char {
        self.replay.plan.about().rank_letter()
    }

    fn found(&self) -> &[Arc<[Cell]>] {
        self.replay.playback.best_paths().kept()
    }

    /// The path that the search found, if it is not one of the paths listed in advance.
    fn unforeseen(&self, foreseen: &CountedPaths) -> Option<&Arc<[Cell]>> {
        self.found()
            .first()
            .filter(|path| !self.replay.plan.about().finds_all && !foreseen.contains(path))
    }

    fn path(&self, index: &BigUint) -> Option<Arc<[Cell]>> {
        match &self.foreseen {
            Some(foreseen) if *index == foreseen.count => self.unforeseen(foreseen).cloned(),
            Some(foreseen) => foreseen.get(index),
            None => self.found().get(usize::try_from(index).ok()?).cloned(),
        }
    }

    fn highlight(&self, pick: Option<&Pick>) -> Rc<Highlight> {
        let (paths, state) = match pick {
            Some(Pick::Path(index)) => (self.path(index).into_iter().collect(), State::Found),
            Some(&Pick::Entry(position)) if position < self.held() => {
                let position = position + self.returns().made;
                let cells = if self.replay.plan.about().holds_paths {
                    self.search().route_to(position).into()
                } else {
                    self.search()
                        .entries(position..position + 1)
                        .iter()
                        .map(|entry| entry.item)
                        .collect()
                };
                (vec![cells], State::Picked)
            }
            None if self.run().is_last() => (self.found().to_vec(), State::Found),
            _ => (Vec::new(), State::Found),
        };
        if !self.highlight.borrow().is_of(&paths) {
            self.highlight.replace(Rc::new(Highlight::of(self.maze(), paths, state)));
        }
        self.highlight.borrow().clone()
    }
}

impl Container for MazeView {
    fn container(&self) -> ContainerKind {
        self.replay.plan.about().container
    }

    fn verbs(&self) -> Verbs {
        let is_recursive = self.is_backtracker() && self.notation.recursive == Some(true);
        if is_recursive { Verbs::CALLS } else { Verbs::of(self.container()) }
    }

    fn held(&self) -> usize {
        self.search().held() - self.returns().made
    }

    fn entries(&self, positions: Range<usize>) -> Vec<Entry> {
        let about = self.replay.plan.about();
        let last = self.replay.playback.last();
        let pushed = last.filter(|last| last.kind == EventKind::Push).map(|last| last.item);
        let returned = self.returns().made;
        let are_calls = self.verbs() == Verbs::CALLS;
        let describe = |(position, held): (usize, Held<Cell>)| {
            let state = match board::state_in(&self.replay, held.item) {
                _ if held.stale => State::Visited,
                _ if !about.holds_route => State::Waiting,
                _ if self.run().has_ended() && !are_calls => State::Found,
                _ if self.run().has_ended() && position == returned => State::Current,
                _ if self.run().has_ended() => State::OnRoute,
                state => state,
            };
            let is_newest = match about.container {
                ContainerKind::Stack => position == 0,
                ContainerKind::Queue => position + 1 == self.held(),
                ContainerKind::PriorityQueue => !held.stale,
            };
            let entry = Entry {
                is_new: is_newest && pushed == Some(held.item),
                ..self.entry(position, held, state)
            };
            if are_calls {
                let frame = recursion::frame(&self.narrator(), entry, returned);
                Entry { position: position - returned, ..frame }
            } else {
                entry
            }
        };
        let positions = positions.start + returned..positions.end.saturating_add(returned);
        positions.clone().zip(self.search().entries(positions)).map(describe).collect()
    }

    fn departed(&self) -> Option<Entry> {
        let as_call = |entry: Entry| Entry {
            name: entry.square.map(recursion::call).unwrap_or_default(),
            ..entry
        };
        let returns = self.returns();
        if let Some(position) = returns.made.checked_sub(1) {
            let held = self.search().entries(position..position + 1).pop()?;
            return Some(returns.departed(as_call(self.entry(0, held, State::Found))));
        }
        let last = self.replay.playback.last().filter(|last| last.kind == EventKind::Pop)?;
        let stale = last.cause == Cause::Stale;
        let scores = self.replay.scores(last.item).filter(|_| !stale);
        let held = Held { item: last.item, depth: last.node.depth, scores, stale };
        let entry = self.entry(0, held, State::after(last.kind, last.cause));
        Some(if self.verbs() == Verbs::CALLS {
            let value = (!self.replay.plan.about().finds_all).then_some(false);
            as_returned(as_call(entry), value, returns.language)
        } else {
            entry
        })
    }

    fn entry_widths(&self) -> EntryWidths {
        let label = self.label_width();
        let has_diagonals = self.maze().order().has_diagonals();
        let around = if self.verbs() == Verbs::CALLS { "solve()" } else { "<>" };
        // These are samples of a usual detail, a usual brief, and the least that an entry needs.
        let [detail, brief, needed] = match (self.verbs(), self.container(), has_diagonals) {
            (Verbs::CALLS, _, true) => ["N✗ NE✗ E✗ SE✗ S✗ SW✗ W✗ NW✗"; 3],
            (Verbs::CALLS, _, false) => ["returns false", "N✗E✗S✗W✗", "N✗E✗S✗W✗"],
            (_, ContainerKind::PriorityQueue, _) if self.rank_letter() != 'f' => {
                if has_diagonals {
                    ["g = 100.0", "100.0", "g = 100.0"]
                } else {
                    ["g = 100", "100", "g = 100"]
                }
            }
            (_, ContainerKind::PriorityQueue, true) => {
                ["g100.0 h100.0 f1000.0", "100.0", "g100.0 h100.0 f1000.0"]
            }
            (_, ContainerKind::PriorityQueue, false) => ["g10 h10 f20", "100", "g10 h10 f20"],
            _ if self.replay.plan.about().holds_paths => ["10 moves", "len 10", ""],
            _ => [""; 3],
        }
        .map(|sample| sample.chars().count());
        let name = label + around.len();
        EntryWidths { name, detail, brief, least: name + needed + usize::from(needed > 0) }
    }
}

impl View for MazeView {
    fn run(&self) -> &dyn Run {
        &self.replay.playback
    }

    fn run_mut(&mut self) -> &mut dyn Run {
        &mut self.replay.playback
    }

    fn name(&self) -> String {
        self.replay.plan.to_string()
    }

    fn set_notation(&mut self, notation: Notation) {
        self.notation = notation;
    }

    fn is_backtracker(&self) -> bool {
        self.replay.plan.about().holds_route
    }

    fn board(&self, pick: Option<&Pick>, overlay: Option<Overlay>) -> Box<dyn Board + '_> {
        Box::new(MazeBoard {
            document: &self.document,
            replay: Some(&self.replay),
            highlight: self.highlight(pick),
            overlay: overlay.map(|overlay| (overlay, &self.distances)),
            resumed: Some(self.returns().made)
                .filter(|&made| made > 0)
                .and_then(|made| self.call_cell(made)),
        })
    }

    fn extent(&self) -> Extent {
        self.maze().grid().size().into()
    }

    /// Only the cells of the two events change, and the cells where the two routes differ.
    fn step_on(&mut self) -> Vec<Coord> {
        let old = self.replay.path().to_vec();
        let event_before = self.replay.event();
        self.replay.seek(self.replay.step() + 1);
        if self.run().is_last() {
            return self.extent().size.coords().collect();
        }
        let new = self.replay.path();
        let shared = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let fork = shared.saturating_sub(1);
        let events = event_before.into_iter().chain(self.replay.event()).map(|event| event.cell);
        let cells = old[fork..].iter().chain(&new[fork..]).copied().chain(events);
        cells.map(|cell| self.maze().coord(cell)).collect()
    }

    fn overlays(&self) -> &'static [Overlay] {
        use Overlay::{Distance, F, G, H, Order, Visits};
        match self.container() {
            ContainerKind::PriorityQueue => &[Order, Distance, Visits, G, H, F],
            ContainerKind::Stack | ContainerKind::Queue => &[Order, Distance, Visits],
        }
    }

    fn legend(&self) -> Vec<(State, String)> {
        let about = self.replay.plan.about();
        let waiting =
            if about.container == ContainerKind::Stack { "in the stack" } else { "in the queue" };
        let just_pushed = format!("just {}", self.verbs().pushed);
        let states = [
            (State::Waiting, if about.holds_route { &just_pushed } else { waiting }, true),
            (State::Popped, self.verbs().popped, !about.holds_route),
            (State::Current, "current", true),
            (State::OnRoute, "route", true),
            (State::Visited, "visited", !about.holds_route && !about.revisits),
            (State::DeadEnd, "dead end", about.holds_route && !about.revisits),
            (State::Found, "path found", true),
            (State::Tied, "tied with it", about.finds_all),
        ];
        let applying = states.into_iter().filter(|&(.., applies)| applies);
        applying.map(|(state, name, _)| (state, name.to_owned())).collect()
    }

    fn story(&self, at: Coord) -> Story {
        let grid = self.maze().grid();
        let Some(cell) = grid.cell(at).filter(|_| grid.is_open(at)) else {
            let state = format!("It is {}.", course::of(self.document.format()).wall_words[0]);
            return Story { state, events: None, is_complete: true };
        };
        let just_popped = format!("just {}", self.verbs().popped);
        let mut state = match board::state_in(&self.replay, cell) {
            State::Visited => "visited",
            State::DeadEnd => "a dead end",
            State::Waiting => "waiting",
            State::Popped => &just_popped,
            State::OnRoute => "on the current path",
            State::Current => "current",
            _ => "unmarked",
        }
        .to_owned();
        if let cost @ 2.. = grid.cost_at(cell) {
            state += &format!(", cost {cost}");
        }
        let (events, is_complete) = self.replay.playback.history(|item| item == cell);
        let events =
            events.into_iter().map(|(step, kind)| (step, self.verbs().name(kind).to_owned()));
        Story { state, events: Some(events.collect()), is_complete }
    }

    fn items_at(&self, at: Coord) -> Vec<usize> {
        let grid = self.maze().grid();
        grid.cell(at).filter(|_| grid.is_open(at)).map(Cell::index).into_iter().collect()
    }

    fn returns(&self) -> Returns {
        let calls = if self.verbs() == Verbs::CALLS { self.search().held() } else { 0 };
        Returns::of(self.run(), calls, Some(true), self.notation.language)
    }

    fn entry_signs(&self) -> &'static [(&'static str, &'static str)] {
        match self.container() {
            _ if self.verbs() == Verbs::CALLS => signs_of_calls(self.replay.plan.about().finds_all),
            ContainerKind::PriorityQueue => match self.rank_letter() {
                'g' => &[("g", "cost so far")],
                'h' => &[("h", "estimate of the rest")],
                _ => &[("g", "cost so far"), ("h", "estimate of the rest"), ("f", "g + h")],
            },
            _ => &[],
        }
    }

    fn paths(&self) -> Paths {
        let listed = match &self.foreseen {
            Some(foreseen) => &foreseen.count + usize::from(self.unforeseen(foreseen).is_some()),
            None => self.found().len().into(),
        };
        let count = listed.clone().max(self.replay.playback.best_paths().count().into());
        Paths {
            noun: "Path",
            prefix: "Path ",
            listed,
            count,
            are_foreseen: self.foreseen.is_some(),
        }
    }

    fn path_detail(&self, index: &BigUint) -> String {
        let moves = match &self.foreseen {
            Some(foreseen) if *index < foreseen.count => foreseen.moves(),
            _ => self.found().first().map(|path| path.len() - 1),
        };
        counted(moves.unwrap_or(0), "move")
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.run().is_last() && self.returns().made == 0).then(|| maze_outcome(&self.replay))
    }

    fn tree(&self) -> Tree {
        self.tree_of(&self.replay.playback)
    }

    fn growth(&self) -> Growth {
        Growth::of(&self.replay.playback, |cell| self.labels(cell))
    }

    fn final_shapes(&self) -> Option<&Shapes> {
        self.final_shapes.get(|| Some(self.tree_of(&self.replay.playback.at_end()?)))
    }

    fn code(&self) -> Code {
        code::of(&self.replay, self.verbs(), self.returns())
    }

    fn sentence(&self) -> Sentence {
        let returns = self.returns();
        let call = |position| Some(recursion::call(self.maze().coord(self.call_cell(position)?)));
        if let Some(returned) = returns.made.checked_sub(1).and_then(call) {
            return returns.sentence(&returned, call(returns.made).as_deref());
        }
        let narrator = self.narrator();
        let last = self.replay.playback.last();
        let told = (self.verbs() == Verbs::CALLS)
            .then(|| recursion::sentence(&narrator, returns))
            .flatten();
        let (head, text) = told.unwrap_or_else(|| {
            let head = last.map(|last| {
                format!(
                    "{} {}",
                    self.verbs().name(last.kind).to_uppercase(),
                    self.maze().coord(last.item).bracketed()
                )
            });
            (head.unwrap_or_default(), narrator.reason())
        });
        Sentence { event: last.map(|last| (State::after(last.kind, last.cause), head)), text }
    }

    fn questions(&self) -> Vec<Question> {
        questions::before_next_step(&self.narrator(), || <dyn View>::unranked_entries(self))
    }
}
