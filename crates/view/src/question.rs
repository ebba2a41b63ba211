//! A decision of the search, put as a question, with the reply to every answer.

use mazestep_core::maze::{Coord, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Move(Direction),
    Pop,
    /// The position of an entry, in the order that entries come out.
    Entry(usize),
    Candidate(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asks {
    /// Which neighbour of this square is pushed next, or is it time to pop?
    Move(Coord),
    /// Which entry comes out?
    Entry,
    /// Which of the named choices is made?
    Choice,
}

#[derive(Clone, Debug)]
pub struct Offer {
    pub guess: Guess,
    /// The name is empty if this answer is not listed but can still be guessed.
    pub name: String,
    /// The square to click to give this answer.
    pub square: Option<Coord>,
    /// A remark on a right answer, or why this one is wrong.
    pub reply: Result<String, String>,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub asks: Asks,
    pub prompt: String,
    /// The order of the offers does not reveal the answer.
    pub offers: Vec<Offer>,
}

impl Question {
    /// The name of the choice that the search makes. Other choices may tie with it.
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

    /// The guess that a click on a square makes.
    /// If several offers are there, a right one is preferred.
    pub fn guess_at(&self, square: Coord) -> Option<Guess> {
        let here = self.offers.iter().filter(|choice| choice.square == Some(square));
        here.min_by_key(|choice| choice.reply.is_err()).map(|choice| choice.guess)
    }
}
