//! Circuit boards, with their traces drawn as `T`.

use mazestep_core::maze::{Cell, Coord, Grid};

pub struct PrintedBoard {
    /// The line of its first row, counted from 1.
    pub line: usize,
    pub rows: Vec<Vec<u8>>,
}

impl PrintedBoard {
    /// The cells of its trace that lie in the grid, in reading order.
    pub fn trace(&self, grid: &Grid) -> Vec<Cell> {
        let cells = self.rows.iter().enumerate().flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(col, &cell)| (Coord::new(row, col), cell))
        });
        cells
            .filter(|&(_, symbol)| symbol == b'T')
            .filter_map(|(coord, _)| grid.cell(coord))
            .collect()
    }
}

/// The symbols of a line that could be a row of a board.
fn row_in(line: &str, width: usize) -> Option<Vec<u8>> {
    // With piped input, the output may start on the same line as a prompt.
    let line = line.as_bytes().rsplit(|byte| b":?>".contains(byte)).next()?;
    let cells =
        || line.iter().filter(|byte| !b" \t,;\"'|[]".contains(byte)).map(u8::to_ascii_uppercase);
    let is_row = cells().all(|symbol| b"OXT120".contains(&symbol))
        && (cells().count() == width
            || (cells().nth(1).is_some() && cells().any(|symbol| symbol.is_ascii_alphabetic())));
    is_row.then(|| cells().collect())
}

/// The boards that have a trace, one at a time. A board without a trace is only the program
/// printing its input.
pub fn boards(text: &str, height: usize, width: usize) -> impl Iterator<Item = PrintedBoard> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let mut rows = lines.map(move |(number, line)| (number, row_in(line, width))).peekable();
    let boards = std::iter::from_fn(move || {
        let (line, first) = rows.find_map(|(line, row)| Some((line, row?)))?;
        let rest = std::iter::from_fn(|| rows.next_if(|(_, row)| row.is_some())?.1);
        Some(PrintedBoard { line, rows: [first].into_iter().chain(rest).take(height).collect() })
    });
    let mut follows_trace = false;
    boards.filter(move |board| {
        let has_trace = board.rows.iter().any(|row| row.contains(&b'T'));
        follows_trace |= has_trace;
        has_trace || (follows_trace && (2..height).contains(&board.rows.len()))
    })
}
