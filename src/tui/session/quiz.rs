//! Predict mode: turns keys and clicks into guesses.

use super::{Mode, Overlay, Selection, Session};
use crate::lesson::predict::{Guess, Question, Quiz};
use crate::maze::Coord;
use crate::tui::action::{Action, Way};

pub(in crate::tui) struct Asking {
    pub quiz: Quiz,
    /// The entry or the miss pointed at. An entry starts as none, so as to hint at nothing.
    pub pointed: Option<usize>,
}

impl Session {
    pub(super) fn start_quiz(&mut self) {
        self.end_race();
        self.stop();
        (self.overlay, self.selection) = (Overlay::None, Selection::None);
        self.mode =
            Mode::Predict(Asking { quiz: Quiz::start(&mut self.runs[0].replay), pointed: None });
        self.viewport.follow();
        self.seek(self.replay().step());
    }

    pub(super) fn answer(&mut self, action: Action) {
        let Mode::Predict(Asking { quiz, pointed }) = &mut self.mode else { return };
        let point = |way: Way, count: usize| {
            Some(pointed.map_or(if way == Way::Forward { 0 } else { count.max(1) - 1 }, |at| {
                way.cycle(at, count)
            }))
        };
        match (action, &quiz.question) {
            (Action::Direct(direction), Some(_)) => self.guess(Guess::Move(direction)),
            (Action::GuessPop, Some(_)) => self.guess(Guess::Pop),
            (Action::Select(way), Some(Question::NextOut { entries })) => {
                *pointed = point(way, entries.len());
                let position = pointed.map_or(0, |at| entries[at].0);
                self.select(Selection::Entry(position));
            }
            (Action::Choose, Some(Question::NextOut { entries })) => match *pointed {
                Some(at) => {
                    let position = entries[at].0;
                    self.guess(Guess::Entry(position));
                }
                None => self.notice = Some("Point at an entry with ↑ or ↓ first.".to_owned()),
            },
            (Action::Escape, Some(_)) => {
                quiz.show_score();
                *pointed = None;
                self.select(Selection::None);
            }
            (Action::Select(way), None) => {
                *pointed = Some(way.cycle(pointed.unwrap_or(0), quiz.misses.len()))
            }
            (Action::Choose, None) if !quiz.misses.is_empty() => {
                quiz.revisit(&mut self.runs[0].replay, pointed.take().unwrap_or(0));
                self.seek(self.replay().step());
            }
            (Action::Escape | Action::Choose, None) => self.mode = Mode::Watch,
            _ => {}
        }
    }

    pub fn guess(&mut self, guess: Guess) {
        let Mode::Predict(Asking { quiz, pointed }) = &mut self.mode else { return };
        quiz.guess(&mut self.runs[0].replay, guess);
        if matches!(quiz.feedback, Some((true, _))) {
            (*pointed, self.selection) = (None, Selection::None);
        }
        self.seek(self.replay().step());
    }

    /// A click on a neighbour is a move, on the current cell a pop, and on a waiting cell its entry.
    pub fn guess_at(&mut self, coord: Coord) {
        let Mode::Predict(Asking { quiz, .. }) = &self.mode else { return };
        let maze = self.maze();
        let guess = match &quiz.question {
            Some(Question::NextMove { from, .. }) if maze.coord(*from) == coord => Some(Guess::Pop),
            Some(Question::NextMove { from, .. }) => {
                maze.coord(*from).direction_to(coord).map(Guess::Move)
            }
            Some(Question::NextOut { entries }) => {
                let here = entries.iter().filter(|(_, entry)| maze.coord(entry.cell) == coord);
                here.map(|(position, _)| *position).min().map(Guess::Entry)
            }
            None => None,
        };
        if let Some(guess) = guess {
            self.guess(guess);
        }
    }
}
