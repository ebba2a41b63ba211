//! The rock course: 5 is rock and 0 is open. Its report is `<1,0>, <1,1>, <1,2>`.

use std::io::{self, Write};

use mazestep_core::board::State;
use mazestep_core::maze::{Cell, Maze};

use super::rules::{ANY_OTHER, Course};

pub(super) const COURSE: Course = Course {
    wall_words: ["rock", "rock"],
    wants_own_path: true,
    letter: |_, _, state, _| match state {
        State::Open => Some('0'),
        State::Visited | State::OnRoute => Some('1'),
        _ => None,
    },
    ..ANY_OTHER
};

pub(super) fn write(out: &mut impl Write, maze: &Maze, path: &[Cell]) -> io::Result<()> {
    let mut number = itoa::Buffer::new();
    for (index, &cell) in path.iter().enumerate() {
        let coord = maze.coord(cell);
        out.write_all(if index == 0 { b"<" } else { b", <" })?;
        out.write_all(number.format(coord.row).as_bytes())?;
        out.write_all(b",")?;
        out.write_all(number.format(coord.col).as_bytes())?;
        out.write_all(b">")?;
    }
    out.write_all(b"\n")
}
