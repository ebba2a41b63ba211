//! The east-south course. Its report is the labelled maze with its path, and four summary lines.

use std::collections::HashMap;
use std::io::{self, Write};

use mazestep_core::board::State;
use mazestep_core::maze::{Cell, Coord, Direction};

use super::rules::{ANY_OTHER, Course, Report};
use crate::Document;

pub(super) const COURSE: Course = Course {
    report: Report::Drawing,
    letter: |_, _, state, onward| {
        onward.filter(|_| matches!(state, State::Found | State::Picked)).map(Direction::symbol)
    },
    ..ANY_OTHER
};

fn label(coordinate: usize) -> char {
    char::from_digit((coordinate % 36) as u32, 36).unwrap_or(' ').to_ascii_uppercase()
}

pub(super) fn write(
    out: &mut impl Write,
    document: &Document,
    path: &[Cell],
    visits: usize,
) -> io::Result<()> {
    let maze = document.maze();
    let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
    let moves: Vec<Direction> =
        path.windows(2).filter_map(|pair| maze.direction(pair[0], pair[1])).collect();
    let leaving: HashMap<Coord, Direction> =
        path.iter().map(|&cell| maze.coord(cell)).zip(moves.iter().copied()).skip(1).collect();

    writeln!(out, "  {}", (1..cols - 1).map(label).collect::<String>())?;
    for row in 0..rows {
        let symbol = |coord| {
            leaving.get(&coord).map_or_else(|| document.symbol(coord), |&step| step.symbol())
        };
        let cells: String = (0..cols).map(|col| symbol(Coord::new(row, col))).collect();
        writeln!(out, "{}{cells}", if row == 0 || row == rows - 1 { ' ' } else { label(row) })?;
    }

    // The cells of `@` and `#` are not blank.
    let ends = path.len().min(2);
    let searched = visits.saturating_sub(ends);
    let blanks = maze.grid().open_cells() - ends;
    let letters: Vec<&str> = moves.iter().map(|step| step.letters()).collect();
    writeln!(out, "maze dimensions: {rows} x {cols}")?;
    writeln!(
        out,
        "found # at coords: {}",
        path.last().map_or(maze.start(), |&cell| maze.coord(cell))
    )?;
    writeln!(out, "path: {}", letters.join(if maze.order().has_diagonals() { "," } else { "" }))?;
    let percent = 100.0 * searched as f64 / blanks.max(1) as f64;
    writeln!(out, "total searches: {searched}/{blanks} {percent:.4}% of maze")
}
