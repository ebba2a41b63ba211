//! The questions about a file in words, and the maze that the answers so far make.

use mazestep_core::board::{Board, Extent, Face, State};
use mazestep_core::maze::Coord;
use mazestep_core::words::counted;
use mazestep_formats::{Answer, Interview, Question, Role};

pub struct ReadingView<'s>(pub &'s Interview);

impl ReadingView<'_> {
    pub fn question(&self) -> &'static str {
        match self.0.question() {
            Some(Question::Wall) => "Which symbol is the wall?",
            Some(Question::Start) => "Where is the start?",
            Some(Question::Goal) => "Where is the goal?",
            Some(Question::OtherWall) | None => "Is another symbol a wall too?",
        }
    }

    /// Says how to answer.
    pub fn advice(&self) -> &'static str {
        match self.0.question() {
            Some(Question::Start | Question::Goal) if self.0.answers().is_empty() => {
                "Click its cell, or move there with the arrows and press Enter."
            }
            Some(Question::Start | Question::Goal) => {
                "Type its symbol, click it, or move there with the arrows and press Enter."
            }
            _ => "Type the symbol, click it, or choose with the arrows and press Enter.",
        }
    }

    pub fn label(&self, answer: Answer) -> String {
        match answer {
            Answer::Symbol(index) => {
                let symbol = &self.0.symbols()[index];
                let name = if symbol.text == " " { "blank" } else { &symbol.text };
                match symbol.count {
                    1 => format!("{name}  (at {})", symbol.first_cell()),
                    count if self.0.question() == Some(Question::Goal) => {
                        format!("{name}  (any of its {})", counted(count, "cell"))
                    }
                    count => format!("{name}  ({})", counted(count, "cell")),
                }
            }
            Answer::Cell(cell) => cell.to_string(),
            Answer::NoWall if self.0.question() == Some(Question::Wall) => {
                "there is no wall".into()
            }
            Answer::NoWall => "no, the others are open".into(),
            Answer::AllWalls => "yes, all of these".into(),
            Answer::Costs => "no, the digits are costs".into(),
        }
    }

    pub fn symbol_at(&self, at: Coord) -> &str {
        &self.0.symbols()[self.0.symbol_at(at)].text
    }

    /// One character to show for a symbol that is too long for its cell, such as `dark-red`.
    pub fn short_symbol_at(&self, at: Coord) -> char {
        match self.symbol_at(at) {
            "wall" | "dark" => '█',
            "light" => ' ',
            symbol => symbol.chars().next().unwrap_or(' '),
        }
    }

    fn letter(&self, at: Coord) -> Option<char> {
        match self.0.role_at(at) {
            Some(Role::Start) => Some('S'),
            Some(Role::Goal) => Some('G'),
            _ => None,
        }
    }
}

impl Board for ReadingView<'_> {
    fn extent(&self) -> Extent {
        self.0.size().into()
    }

    fn face(&self, at: Coord) -> Face {
        if !self.0.size().contains(at) {
            return Face::of(State::Wall);
        }
        let cost =
            if let Some(Role::Cost(cost @ 2..)) = self.0.role_at(at) { Some(cost) } else { None };
        Face { label: self.letter(at).map(String::from), cost, ..Face::of(self.state(at)) }
    }

    fn state(&self, at: Coord) -> State {
        let is_open = self.0.size().contains(at) && self.0.role_at(at) != Some(Role::Wall);
        if is_open { State::Open } else { State::Wall }
    }

    fn letters(&self) -> Vec<(Coord, char)> {
        self.0.ends().into_iter().flatten().filter_map(|at| Some((at, self.letter(at)?))).collect()
    }
}
