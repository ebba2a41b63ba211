//! A file's symbols, and the maze that they are read as.

use crate::board::{Board, Extent, Face, State};
use crate::format::{Reading, Role};
use crate::maze::Coord;
use crate::words::grouped;

pub(crate) struct ReadingView<'s>(pub &'s Reading);

/// A line in the list of symbols.
pub(crate) struct SymbolRow {
    pub text: String,
    pub count: String,
    pub role: String,
}

impl ReadingView<'_> {
    /// The most common symbol comes first.
    pub fn symbols(&self) -> Vec<SymbolRow> {
        let row = |(symbol, role): (&crate::format::Symbol, Role)| SymbolRow {
            text: symbol.text.clone(),
            count: grouped(symbol.count),
            role: match role {
                Role::Wall => "wall".to_owned(),
                Role::Open => "open".to_owned(),
                Role::Start => "start".to_owned(),
                Role::Goal => "goal".to_owned(),
                Role::Cost(cost) => format!("cost {cost}"),
            },
        };
        self.0.symbols().map(row).collect()
    }

    pub fn symbol_at(&self, at: Coord) -> &str {
        &self.0.at(at).0.text
    }

    /// One character to show for a symbol that is too long for its cell, such as `dark-red`.
    pub fn short_symbol_at(&self, at: Coord) -> char {
        match self.symbol_at(at) {
            _ if self.state(at) == State::Wall => '█',
            "light" => ' ',
            symbol => symbol.chars().next().unwrap_or(' '),
        }
    }

    /// Tells the user what to do next.
    pub fn prompt(&self) -> &'static str {
        match self.0.ends() {
            [None, _] => "Where is the start? Move to it, and press s.",
            [_, None] => "Where is the goal? Move to it, and press g.",
            _ => "Is this the maze? Enter opens it.",
        }
    }

    pub fn flags(&self) -> String {
        self.0.options().flags()
    }

    fn letter(&self, at: Coord) -> Option<char> {
        match self.0.role_at(at) {
            Role::Start => Some('S'),
            Role::Goal => Some('G'),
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
        let cost = if let Role::Cost(cost @ 2..) = self.0.role_at(at) { Some(cost) } else { None };
        Face { label: self.letter(at).map(String::from), cost, ..Face::of(self.state(at)) }
    }

    fn state(&self, at: Coord) -> State {
        let is_open = self.0.size().contains(at) && self.0.role_at(at) != Role::Wall;
        if is_open { State::Open } else { State::Wall }
    }

    fn letters(&self) -> Vec<(Coord, char)> {
        self.0.ends().into_iter().flatten().filter_map(|at| Some((at, self.letter(at)?))).collect()
    }
}
