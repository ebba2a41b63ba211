//! A search of a maze, in the words and symbols of the maze's course.

mod board;
mod counted;
mod highlight;
mod questions;
mod sentence;
#[cfg(test)]
mod tests;

use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use num_bigint::BigUint;

pub(crate) use board::Still;
pub(crate) use counted::CountedPaths;

use super::board::{Board, Overlay, State, Tone};
use super::question::Question;
use super::step::{Code, Entry, Key, Paths, Pick, Sentence, Story, View};
use crate::format::Document;
use crate::maze::{Cell, Coord, Maze};
use crate::replay::{Replay, Run, Tree};
use crate::search::{ContainerKind, Held, InspectMaze, Line, Plan};
use crate::words::counted;
use board::MazeBoard;
use highlight::Highlight;
use sentence::Teller;

pub(crate) struct MazeView {
    document: Document,
    replay: Replay,
    foreseen: Option<Rc<CountedPaths>>,
    /// The last that was asked for, since indexing a long path is slow.
    highlight: RefCell<Rc<Highlight>>,
    /// By cell, the fewest moves from the start.
    distances: OnceCell<Vec<u32>>,
}

impl MazeView {
    pub fn new(document: &Document, plan: Plan, max_steps: u64) -> Self {
        Self {
            document: document.clone(),
            replay: Replay::with_max_steps(document.maze(), plan, max_steps),
            foreseen: None,
            highlight: RefCell::default(),
            distances: OnceCell::new(),
        }
    }

    /// Lists these paths from the start, in place of those found so far.
    pub fn foreseeing(self, foreseen: Option<Rc<CountedPaths>>) -> Self {
        Self { foreseen, ..self }
    }

    fn maze(&self) -> &Maze {
        self.document.maze()
    }

    fn search(&self) -> &dyn InspectMaze {
        self.replay.playback.engine().state()
    }

    fn teller(&self) -> Teller<'_> {
        Teller { replay: &self.replay, wall_word: self.document.format().wall_word() }
    }

    fn found(&self) -> &[Arc<[Cell]>] {
        self.replay.playback.best_paths().kept()
    }

    /// The search's own path, once it is found, if it is not among those foreseen.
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
        let (paths, tone) = match pick {
            Some(Pick::Path(index)) => (self.path(index).into_iter().collect(), Tone::Found),
            Some(&Pick::Entry(position)) if position < self.held() => {
                let cells = if self.replay.plan.about().holds_paths {
                    self.search().route_to(position).into()
                } else {
                    self.search()
                        .entries(position..position + 1)
                        .iter()
                        .map(|entry| entry.item)
                        .collect()
                };
                (vec![cells], Tone::Picked)
            }
            None if self.run().is_last() => (self.found().to_vec(), Tone::Found),
            _ => (Vec::new(), Tone::Found),
        };
        if !self.highlight.borrow().is_of(&paths) {
            self.highlight.replace(Rc::new(Highlight::of(self.maze(), paths, tone)));
        }
        self.highlight.borrow().clone()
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

    fn board(&self, pick: Option<&Pick>, overlay: Option<Overlay>) -> Box<dyn Board + '_> {
        Box::new(MazeBoard {
            document: &self.document,
            replay: Some(&self.replay),
            highlight: self.highlight(pick),
            overlay: overlay.map(|overlay| (overlay, &self.distances)),
        })
    }

    fn overlays(&self) -> &'static [Overlay] {
        use Overlay::{Distance, F, G, H, Order, Visits};
        match self.container() {
            ContainerKind::PriorityQueue => &[Order, Distance, Visits, G, H, F],
            ContainerKind::Stack | ContainerKind::Queue => &[Order, Distance, Visits],
        }
    }

    fn legend(&self) -> Vec<(Key, &'static str)> {
        let about = self.replay.plan.about();
        let keys = [
            (Key::State(State::Current), "current", true),
            (Key::Route, "current path", true),
            (Key::State(State::Waiting), "waiting", !about.holds_route),
            (Key::State(State::Popped), "popped", !about.holds_route),
            (Key::State(State::Visited), "visited", !about.holds_route && !about.revisits),
            (Key::State(State::DeadEnd), "dead end", about.holds_route && !about.revisits),
            (Key::Found, "path found", true),
        ];
        keys.into_iter().filter_map(|(key, name, applies)| applies.then_some((key, name))).collect()
    }

    fn story(&self, at: Coord) -> Story {
        let grid = self.maze().grid();
        let Some(cell) = grid.cell(at).filter(|_| grid.is_open(at)) else {
            let state = format!("It is {}.", self.document.format().wall_word());
            return Story { state, events: None, is_complete: true };
        };
        let mut state = match board::state_in(&self.replay, cell) {
            State::Wall | State::Open => "unmarked",
            State::Visited => "visited",
            State::DeadEnd => "a dead end",
            State::Waiting => "waiting",
            State::Popped => "just popped",
            State::OnRoute => "on the current path",
            State::Current => "current",
        }
        .to_owned();
        if let cost @ 2.. = grid.cost_at(cell) {
            state += &format!(", cost {cost}");
        }
        let (events, is_complete) = self.replay.playback.history(cell);
        Story { state, events: Some(events), is_complete }
    }

    fn slots_at(&self, at: Coord) -> Vec<usize> {
        let grid = self.maze().grid();
        grid.cell(at).filter(|_| grid.is_open(at)).map(Cell::index).into_iter().collect()
    }

    fn container(&self) -> ContainerKind {
        self.replay.plan.about().container
    }

    fn held(&self) -> usize {
        self.search().held()
    }

    fn entries(&self, positions: Range<usize>) -> Vec<Entry> {
        let describe = |(position, held): (usize, Held<Cell>)| {
            let (detail, brief) = match held.scores {
                Some(scores) => {
                    (format!("g{} h{} f{}", scores.g, scores.h, scores.f), scores.f.to_string())
                }
                None if self.replay.plan.about().holds_paths => {
                    (counted(held.depth, "move"), format!("len {}", held.depth))
                }
                None => Default::default(),
            };
            let square = self.maze().coord(held.item);
            Entry {
                position,
                name: square.bracketed(),
                square: Some(square),
                depth: held.depth,
                detail,
                brief,
                is_stale: held.stale,
            }
        };
        positions.clone().zip(self.search().entries(positions)).map(describe).collect()
    }

    fn paths(&self) -> Paths {
        let listed = match &self.foreseen {
            Some(foreseen) => &foreseen.count + usize::from(self.unforeseen(foreseen).is_some()),
            None => self.found().len().into(),
        };
        let count = listed.clone().max(self.replay.playback.best_paths().count().into());
        let are_foreseen = self.foreseen.is_some();
        Paths {
            listed,
            count,
            are_foreseen,
            may_be_many: are_foreseen || self.replay.plan.about().finds_all,
        }
    }

    fn path_detail(&self, index: &BigUint) -> String {
        let moves = match &self.foreseen {
            Some(foreseen) if *index < foreseen.count => foreseen.moves(),
            _ => self.found().first().map(|path| path.len() - 1),
        };
        counted(moves.unwrap_or(0), "move")
    }

    fn best(&self) -> Option<String> {
        let run = self.replay.measurements();
        let cost =
            run.cost().filter(|_| self.maze().has_costs()).map(|cost| format!("cost {cost}"));
        cost.or_else(|| Some(counted(run.best_moves()?, "move")))
    }

    fn tree(&self) -> Tree {
        Tree::of(&self.replay.playback, &|cell| self.maze().coord(cell).to_string())
    }

    fn label_width(&self) -> usize {
        let grid = self.maze().grid();
        Coord::new(grid.rows() - 1, grid.cols() - 1).to_string().len()
    }

    fn code(&self) -> Code {
        let code = self.replay.plan.pseudocode();
        let candidates =
            self.replay.playback.last().map(|last| Line::candidates(last.kind, last.cause));
        let marked = candidates
            .into_iter()
            .flatten()
            .find_map(|wanted| code.iter().position(|(line, _)| *line == wanted));
        Code { lines: code.into_iter().map(|(_, text)| text).collect(), marked }
    }

    fn sentence(&self) -> Sentence {
        let event = self.replay.event().map(|event| {
            let (word, cell) = (event.kind.name().to_uppercase(), self.maze().coord(event.cell));
            (event.kind, format!("{word} {}", cell.bracketed()))
        });
        Sentence { event, text: self.teller().sentence() }
    }

    fn questions(&self) -> Vec<Question> {
        questions::before_next_step(&self.teller(), || self.unranked_entries())
    }
}
