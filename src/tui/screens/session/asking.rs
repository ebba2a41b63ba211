//! Predict mode: turns keys into guesses.

use mazestep_view::lesson::Quiz;
use mazestep_view::{Asks, Guess, Offer, Pick, View};

use crate::tui::action::{Action, Way};

pub(in crate::tui) struct Asking {
    pub quiz: Quiz,
    /// The selected choice or missed question. No choice is selected at first, to avoid a hint.
    pub pointed: Option<usize>,
}

impl Asking {
    pub fn start(view: &mut dyn View) -> Self {
        Self { quiz: Quiz::start(view), pointed: None }
    }

    /// Returns `None` while the score is shown.
    pub fn asks(&self) -> Option<Asks> {
        self.quiz.question().map(|question| question.asks)
    }

    pub fn pointed_choice(&self) -> Option<&Offer> {
        self.quiz.question()?.offers.get(self.pointed?)
    }

    fn pointed_guess(&self) -> Option<Guess> {
        self.pointed_choice().map(|choice| choice.guess)
    }

    /// The container entry that is selected as the answer, if any.
    pub fn pick(&self) -> Option<Pick> {
        if let Guess::Entry(position) = self.pointed_guess()? {
            Some(Pick::Entry(position))
        } else {
            None
        }
    }

    pub fn is_ended_by(&self, action: Action) -> bool {
        self.asks().is_none()
            && (action == Action::Escape
                || action == Action::Clicker(Way::Forward)
                || (action == Action::Choose && self.quiz.misses.is_empty()))
    }

    pub fn answer(&mut self, view: &mut dyn View, action: Action) -> Option<String> {
        let choices = self.quiz.question().map_or(0, |question| question.offers.len());
        match (action, self.asks()) {
            (Action::Direct(direction), Some(_)) => self.guess(view, Guess::Move(direction)),
            (Action::Type(digit), Some(Asks::Choice)) => {
                let offered = &self.quiz.question()?.offers;
                match offered.iter().find(|choice| choice.name == digit.to_string()) {
                    Some(choice) => self.guess(view, choice.guess),
                    None => return Some(format!("{digit} is not one of the candidates.")),
                }
            }
            (Action::Clicker(way), _) => {
                if way == Way::Forward {
                    self.quiz.reveal(view)
                } else {
                    self.quiz.go_back(view)
                }
                self.pointed = None;
            }
            (Action::GuessPop, Some(_)) => self.guess(view, Guess::Pop),
            (Action::Select(way), Some(Asks::Entry | Asks::Choice)) => {
                let before_first = if way == Way::Forward { choices - 1 } else { 0 };
                self.pointed = Some(way.cycle(self.pointed.unwrap_or(before_first), choices));
            }
            (Action::Choose, Some(Asks::Entry | Asks::Choice)) => match self.pointed_guess() {
                Some(guess) => self.guess(view, guess),
                None => return Some("Point at one with the arrows first.".to_owned()),
            },
            (Action::Escape, Some(_)) => {
                self.quiz.show_score();
                self.pointed = None;
            }
            (Action::Select(way), None) => {
                self.pointed = Some(way.cycle(self.pointed.unwrap_or(0), self.quiz.misses.len()))
            }
            (Action::Choose, None) => self.quiz.revisit(view, self.pointed.take().unwrap_or(0)),
            _ => {}
        }
        None
    }

    pub fn guess(&mut self, view: &mut dyn View, guess: Guess) {
        if self.quiz.guess(view, guess) {
            self.pointed = None;
        }
    }
}
