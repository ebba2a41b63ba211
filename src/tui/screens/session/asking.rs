//! Predict mode: turns keys into guesses.

use mazestep_view::lesson::Quiz;
use mazestep_view::{Asks, Guess, Offer, Pick, View};

use super::{Mode, Selection, Session};
use crate::tui::way::Way;

pub(in crate::tui) struct Asking {
    pub quiz: Quiz,
    /// The selected choice or missed question. No choice is selected at first, to avoid a hint.
    pub pointed: Option<usize>,
    /// In a lesson the arrows go on and back, until a key has begun the answering.
    pub is_answering: bool,
}

impl Asking {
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

    /// Points at the next choice, or at the next miss while the score is shown.
    pub fn point(&mut self, way: Way) {
        self.pointed = Some(match (self.quiz.question(), self.pointed) {
            (None, pointed) => way.cycle(pointed.unwrap_or(0), self.quiz.misses.len()),
            (Some(_), None) if way == Way::Forward => 0,
            (Some(question), pointed) => way.cycle(pointed.unwrap_or(0), question.offers.len()),
        });
    }

    pub fn begin_answering(&mut self) {
        self.is_answering = true;
    }

    /// Gives the arrows back to the lesson, if it had them. Otherwise it shows the score.
    pub fn stop(&mut self) {
        if !std::mem::take(&mut self.is_answering) {
            self.quiz.show_score();
        }
        self.pointed = None;
    }

    pub(super) fn click(&mut self, view: &mut dyn View, way: Way) {
        match way {
            Way::Forward => self.quiz.reveal(view),
            Way::Back => self.quiz.go_back(view),
        }
        self.pointed = None;
        self.is_answering = false;
    }
}

impl Session {
    pub fn start_quiz(&mut self) {
        self.end_race();
        self.player.stop();
        self.overlay = None;
        self.panes.enlarged = None;
        self.selection = Selection::default();
        let quiz = Quiz::start(self.player.first_mut());
        self.mode = Mode::Predict(Asking { quiz, pointed: None, is_answering: false });
        self.viewport.follow();
    }

    pub fn end_quiz(&mut self) {
        self.mode = Mode::Watch;
    }

    pub fn on_quiz(&mut self, change: impl FnOnce(&mut Asking, &mut dyn View)) {
        if let Mode::Predict(asking) = &mut self.mode {
            change(asking, self.player.first_mut());
        }
    }

    pub fn guess(&mut self, guess: Guess) {
        self.on_quiz(|asking, view| {
            if asking.quiz.guess(view, guess) {
                asking.pointed = None;
            }
        });
    }

    pub fn guess_pointed(&mut self) -> Option<String> {
        let Some(guess) = self.asking()?.pointed_guess() else {
            return Some("Point at one with the arrows first.".to_owned());
        };
        self.guess(guess);
        None
    }

    /// A number that is also the start of another, as 1 is of 10, is only pointed at.
    pub fn guess_digit(&mut self, digit: char) -> Option<String> {
        let asking = self.asking()?;
        let offers = &asking.quiz.question()?.offers;
        let begun = asking.pointed_choice().map_or("", |offer| &offer.name);
        let named = |name: String| offers.iter().position(|offer| offer.name == name);
        let Some(index) = named(format!("{begun}{digit}")).or_else(|| named(digit.into())) else {
            return Some(format!("{digit} is not one of the candidates."));
        };
        let Offer { name, guess, .. } = &offers[index];
        if offers.iter().any(|other| other.name != *name && other.name.starts_with(name)) {
            self.on_quiz(|asking, _| asking.pointed = Some(index));
            return Some("Type another digit, or press Enter.".to_owned());
        }
        self.guess(*guess);
        None
    }

    pub fn retry_miss(&mut self) {
        if self.asking().is_some_and(|asking| asking.quiz.misses.is_empty()) {
            return self.end_quiz();
        }
        self.on_quiz(|asking, view| asking.quiz.revisit(view, asking.pointed.take().unwrap_or(0)));
    }
}
