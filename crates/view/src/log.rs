//! A student's own steps, on the board of the maze or the puzzle that they were meant for.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use mazestep_core::board::{Board, Extent, Face, Links, Overlay, State, Trial};
use mazestep_core::maze::Coord;
use mazestep_core::replay::{
    Growth, LogEngine, Outcome, PlayableLog, Playback, Run, Token, TokenId, Tree,
};
use mazestep_core::search::{ContainerKind, EventKind, Held, Inspect, Item, Verbs};
use mazestep_core::words::counted;
use num_bigint::BigUint;

use super::code::Code;
use super::container::Container;
use super::outline::{FinalShapes, Shapes};
use super::question::Question;
use super::settings::{Notation, as_choosing};
use super::step::{Entry, EntryWidths, Paths, Pick, Sentence, Story, View};

/// The code pane shows this many lines of the log on each side of the current line.
const CONTEXT: usize = 8;

pub struct LogView {
    playback: Playback<LogEngine>,
    /// The correct search at step 0, which supplies the untouched board.
    blank: Box<dyn View>,
    /// The indexes of the tokens on each square.
    squares: HashMap<Coord, Vec<usize>>,
    final_shapes: FinalShapes,
}

fn square_of(token: &Token) -> Option<Coord> {
    Some(Coord::new(token.place.0.try_into().ok()?, token.place.1.try_into().ok()?))
}

impl LogView {
    pub fn new(log: Arc<PlayableLog>, blank: Box<dyn View>) -> Self {
        let mut squares = HashMap::<Coord, Vec<usize>>::new();
        for (index, token) in log.tokens().iter().enumerate() {
            square_of(token).into_iter().for_each(|at| squares.entry(at).or_default().push(index));
        }
        Self {
            playback: Playback::new(LogEngine::new(log), u64::MAX),
            blank,
            squares,
            final_shapes: FinalShapes::default(),
        }
    }

    fn log(&self) -> &PlayableLog {
        &self.playback.engine().log
    }

    fn token(&self, id: TokenId) -> Option<&Token> {
        Some(self.log().token(id.token()?))
    }

    fn square(&self, id: TokenId) -> Option<Coord> {
        square_of(self.token(id)?).filter(|&at| self.extent().size.contains(at))
    }

    fn name_of(&self, id: TokenId) -> &str {
        self.token(id).map_or("nothing", |token| &token.name)
    }

    fn label_of(&self, id: TokenId) -> String {
        self.token(id).map_or("nothing", |token| &token.label).to_owned()
    }

    /// In full and in short, which are the same here.
    fn labels(&self, id: TokenId) -> [String; 2] {
        [self.label_of(id), self.label_of(id)]
    }

    fn ids_at(&self, at: Coord) -> impl Iterator<Item = TokenId> {
        self.squares.get(&at).into_iter().flatten().map(|&token| TokenId::of(token))
    }

    /// Returns `None` if the token has not been used, or has left no trace on the board.
    fn state(&self, id: TokenId) -> Option<State> {
        let playback = &self.playback;
        let holds_route = self.log().rules.holds_route;
        let last = playback.last().filter(|last| last.item == id);
        match last {
            Some(last) if last.kind != EventKind::Visit => {
                Some(State::after(last.kind, last.cause))
            }
            _ if playback.engine().current() == Some(id) => Some(State::Current),
            _ if playback.route().position(id).is_some() => Some(State::OnRoute),
            _ if playback.is_held(id) => {
                Some(if holds_route { State::OnRoute } else { State::Waiting })
            }
            _ if self.blank.labels_its_squares() || playback.times_visited(id) == 0 => None,
            _ => Some(if holds_route { State::DeadEnd } else { State::Visited }),
        }
    }

    fn entry(&self, position: usize, held: Held<TokenId>) -> Entry {
        let name = self.name_of(held.item).to_owned();
        let is_impossible = self.token(held.item).is_some_and(|token| token.fault.is_some());
        let is_newest = position
            == if self.container() == ContainerKind::Stack {
                0
            } else {
                self.held().saturating_sub(1)
            };
        Entry {
            position,

            name,
            state: match self.state(held.item).filter(|_| self.log().rules.holds_route) {
                _ if is_impossible => State::DeadEnd,
                state => state.unwrap_or(State::Waiting),
            },
            is_new: is_newest
                && self.playback.last().is_some_and(|last| last.kind == EventKind::Push),
            square: self.square(held.item),
            depth: held.depth,
            detail: String::new(),
            brief: String::new(),
            short: String::new(),
            is_stale: false,
        }
    }
}

struct LogBoard<'v> {
    view: &'v LogView,
    blank: Box<dyn Board + 'v>,
}

impl Board for LogBoard<'_> {
    fn extent(&self) -> Extent {
        self.blank.extent()
    }

    fn face(&self, at: Coord) -> Face {
        let view = self.view;
        let face = self.blank.face(at);
        let Some((state, id)) = view
            .ids_at(at)
            .filter_map(|id| Some((view.state(id)?, id)))
            .max_by_key(|&(state, _)| state)
        else {
            return face;
        };
        let route = view.playback.route();
        let token = view.token(id);
        let position = route.position(id).filter(|_| !view.blank.labels_its_squares());
        let towards = |other: usize| at.direction_to(view.square(*route.items().get(other)?)?);
        let links = position.map(|position| Links::along(position, towards)).unwrap_or_default();
        match token.filter(|token| token.fault.is_some()) {
            Some(_) => Face { state: State::DeadEnd, letter: Some('!'), ..face },
            None => Face {
                state,
                links,
                letter: None,
                label: token.and_then(|token| token.piece.clone()).or(face.label),
                ..face
            },
        }
    }

    /// Puts a cross on the square of an impossible step, or on the edge if it is off the board.
    fn trials(&self) -> Vec<Trial> {
        let size = self.size();
        let log = self.view.log();
        let faulty = self.view.playback.engine().last().filter(|line| line.fault.is_some());
        let cross = |(row, col): (isize, isize)| Trial {
            number: None,
            row: row.clamp(-1, size.rows as isize),
            col: col.clamp(-1, size.cols as isize),
            is_taken: false,
        };
        faulty
            .and_then(|line| line.token)
            .map(|token| cross(log.token(token).place))
            .into_iter()
            .collect()
    }

    fn letters(&self) -> Vec<(Coord, char)> {
        self.blank.letters()
    }

    fn current(&self) -> Option<Coord> {
        self.view.square(self.view.playback.engine().current()?)
    }

    fn focus(&self) -> Coord {
        let last = self.view.playback.last().and_then(|last| self.view.square(last.item));
        last.or(self.current()).unwrap_or(self.blank.focus())
    }
}

impl Container for LogView {
    fn container(&self) -> ContainerKind {
        // A log has no priorities, so a priority queue is shown as an ordinary queue.
        if self.log().rules.container == ContainerKind::Stack {
            ContainerKind::Stack
        } else {
            ContainerKind::Queue
        }
    }

    fn verbs(&self) -> Verbs {
        Verbs::of(self.container())
    }

    fn held(&self) -> usize {
        self.playback.engine().held()
    }

    fn entries(&self, positions: Range<usize>) -> Vec<Entry> {
        let held = self.playback.engine().entries(positions.clone());
        positions.zip(held).map(|(position, held)| self.entry(position, held)).collect()
    }

    fn departed(&self) -> Option<Entry> {
        self.playback.engine().last().filter(|line| line.takes_out)?;
        let last = self.playback.last()?;
        let entry = self
            .entry(0, Held { item: last.item, depth: last.node.depth, scores: None, stale: false });
        Some(Entry { state: State::after(last.kind, last.cause), ..entry })
    }

    fn entry_widths(&self) -> EntryWidths {
        let name = self
            .log()
            .tokens()
            .iter()
            .map(|token| token.name.chars().count())
            .max()
            .unwrap_or(0)
            .max(5);
        EntryWidths { name, detail: 0, brief: 0, least: name }
    }
}

impl View for LogView {
    fn run(&self) -> &dyn Run {
        &self.playback
    }

    fn run_mut(&mut self) -> &mut dyn Run {
        &mut self.playback
    }

    fn name(&self) -> String {
        "your log".to_owned()
    }

    fn set_notation(&mut self, _: Notation) {}

    fn is_backtracker(&self) -> bool {
        false
    }

    fn board(&self, _: Option<&Pick>, _: Option<Overlay>) -> Box<dyn Board + '_> {
        Box::new(LogBoard { view: self, blank: self.blank.board(None, None) })
    }

    fn extent(&self) -> Extent {
        self.blank.extent()
    }

    fn overlays(&self) -> &'static [Overlay] {
        &[]
    }

    fn legend(&self) -> Vec<(State, String)> {
        self.blank.legend()
    }

    fn labels_its_squares(&self) -> bool {
        self.blank.labels_its_squares()
    }

    fn story(&self, at: Coord) -> Story {
        let (events, is_complete) = self.playback.history(|id| self.square(id) == Some(at));
        let events =
            events.into_iter().map(|(step, kind)| (step, self.verbs().name(kind).to_owned()));
        Story { state: "in your log".to_owned(), events: Some(events.collect()), is_complete }
    }

    fn items_at(&self, at: Coord) -> Vec<usize> {
        self.ids_at(at).map(TokenId::index).collect()
    }

    fn paths(&self) -> Paths {
        Paths {
            listed: BigUint::ZERO,
            count: BigUint::ZERO,
            are_foreseen: false,
            ..self.blank.paths()
        }
    }

    fn path_detail(&self, _: &BigUint) -> String {
        String::new()
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn tree(&self) -> Tree {
        Tree { has_ended: false, ..Tree::of(&self.playback, &mut |id| self.labels(id)) }
    }

    fn growth(&self) -> Growth {
        Growth::of(&self.playback, |id| self.labels(id))
    }

    fn final_shapes(&self) -> Option<&Shapes> {
        self.final_shapes
            .get(|| Some(Tree::of(&self.playback.at_end()?, &mut |id| self.labels(id))))
    }

    /// Shows the log itself, because the program's code is not known.
    fn code(&self) -> Code {
        let log = self.log();
        let step = self.run().step() as usize;
        let first = step.saturating_sub(CONTEXT);
        let said = |line: &mazestep_core::replay::LoggedStep| {
            let number = line.number.map(|number| number.to_string()).unwrap_or_default();
            format!(
                "{number:>4} {} {}",
                line.kind,
                line.token.map_or("", |token| &log.token(token).name)
            )
        };
        let lines = log.lines[first..].iter().take(2 * CONTEXT).map(said).collect();
        Code {
            title: "your log".to_owned(),
            lines,
            marked: (step - first).checked_sub(1),
            ..Code::default()
        }
    }

    fn sentence(&self) -> Sentence {
        let log = self.log();
        let step = self.run().step() as usize;
        let (Some(line), Some(last)) = (self.playback.engine().last(), self.playback.last()) else {
            return Sentence {
                event: None,
                text: format!("Your program took {}.", counted(log.lines.len(), "step")),
            };
        };
        let place =
            line.number.map_or("Your log has no line for this step.".to_owned(), |number| {
                format!("This is line {number} of the log.")
            });
        let difference = match &log.difference {
            Some((agreed, expected)) if *agreed + 1 == step => {
                format!("Here it first differs: {expected}")
            }
            Some((agreed, expected)) if *agreed == step && self.run().is_last() => {
                format!("Your log stops here, but {expected}")
            }
            _ if self.run().is_last() => "Your log ends here.".to_owned(),
            _ => String::new(),
        };
        let parts = [line.fault.clone().unwrap_or_default(), difference, place];
        let name = line.token.map_or("", |token| &log.token(token).name);
        let verb = if self.labels_its_squares() {
            as_choosing(line.kind).to_owned()
        } else {
            self.verbs().name(line.kind).to_owned()
        };
        let head = format!("{} {name}", verb.to_uppercase());
        let state =
            if line.fault.is_some() { State::DeadEnd } else { State::after(last.kind, last.cause) };
        let said: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        Sentence { event: Some((state, head.trim_end().to_owned())), text: said.join(" ") }
    }

    fn questions(&self) -> Vec<Question> {
        Vec::new()
    }
}
