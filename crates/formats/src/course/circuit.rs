//! The circuit course: every shortest trace. Its report is the board, with the trace drawn as `T`.

use std::io::{self, Write};

use mazestep_core::board::State;
use mazestep_core::maze::Cell;
use mazestep_core::search::Algorithm;

use super::rules::{ANY_OTHER, Course, Report};
use crate::Document;

pub(super) const COURSE: Course = Course {
    search: Algorithm::AllStack,
    wall_words: ["occupied", "occupied"],
    report: Report::Boards,
    letter: |document, at, state, _| match state {
        State::Wall => Some('X'),
        State::Open | State::Tied => Some(document.symbol(at)),
        State::Found | State::Picked => Some('T'),
        _ => None,
    },
    hides_lines: true,
    ..ANY_OTHER
};

/// The empty board is drawn once. Each trace is put on it, printed and taken off.
pub struct Traces<'d> {
    document: &'d Document,
    text: Vec<u8>,
}

impl<'d> Traces<'d> {
    pub fn new(document: &'d Document) -> Self {
        let grid = document.maze().grid();
        let mut text = Vec::new();
        for coord in grid.coords() {
            text.extend([document.symbol(coord) as u8, b' ']);
            if coord.col + 1 == grid.cols() {
                text.push(b'\n');
            }
        }
        text.push(b'\n');
        Self { document, text }
    }

    pub fn write(&mut self, out: &mut impl Write, path: &[Cell]) -> io::Result<()> {
        self.draw(path, b'T');
        let written = out.write_all(&self.text);
        self.draw(path, b'O');
        written
    }

    fn draw(&mut self, path: &[Cell], symbol: u8) {
        let maze = self.document.maze();
        let line_length = maze.grid().cols() * 2 + 1;
        for coord in path.iter().skip(1).map(|&cell| maze.coord(cell)) {
            self.text[coord.row * line_length + coord.col * 2] = symbol;
        }
    }
}
