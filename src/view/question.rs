//! A decision of the search, put as a question, with the reply to every answer.

use crate::maze::{Coord, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Move(Direction),
    Pop,
    /// By the order in which entries come out.
    Entry(usize),
    Candidate(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asks {
    /// Which neighbour of this square is pushed next, or is it time to pop?
    Move(Coord),
    /// Which entry comes out?
    Entry,
    /// Which of the named choices is made?
    Choice,
}

#[derive(Clone, Debug)]
pub(crate) struct Offer {
    pub guess: Guess,
    /// Empty for one that is not offered, but may still be guessed.
    pub name: String,
    /// The square to click for it.
    pub square: Option<Coord>,
    /// A remark on a right answer, or why this one is wrong.
    pub reply: Result<String, String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub asks: Asks,
    pub prompt: String,
    /// In an order that gives nothing away.
    pub offers: Vec<Offer>,
}

impl Question {
    /// The name of what the search does. Other choices may tie with it.
    pub fn answer(&self) -> &str {
        let right = self.offers.iter().filter(|choice| choice.reply.is_ok());
        right.max_by_key(|choice| choice.guess == Guess::Entry(0)).map_or("", |choice| &choice.name)
    }

    pub fn judge(&self, guess: Guess) -> Result<String, String> {
        match (self.offers.iter().find(|choice| choice.guess == guess), self.asks) {
            (Some(choice), _) => choice.reply.clone(),
            (None, Asks::Move(_)) => Err("answer with a direction, or with pop.".to_owned()),
            (None, Asks::Entry | Asks::Choice) => Err("choose one of those offered.".to_owned()),
        }
    }

    /// What a click on a square means. Of several entries there, it is the right one if any is.
    pub fn guess_at(&self, square: Coord) -> Option<Guess> {
        let here = self.offers.iter().filter(|choice| choice.square == Some(square));
        here.min_by_key(|choice| choice.reply.is_err()).map(|choice| choice.guess)
    }
}
