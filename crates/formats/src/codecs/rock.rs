//! `rock`: a size line, a grid of 5 (rock) and 0 (open), and the entry cell.

use mazestep_core::maze::{Coord, Goal, Maze};

use super::{Codec, Found, Sketch};
use crate::ReadOptions;
use crate::error::{Fault, Whole, quoted};
use crate::grid::letters::WALLS;
use crate::grid::sized::SizedRows;
use crate::reader::Reader;
use crate::style::Style;
use crate::text::census::Census;
use crate::text::{slices, tokens};

pub const CODEC: Codec = Codec { read, write, symbol };

pub fn claims(census: &Census<'_>, options: &ReadOptions) -> bool {
    let cells = &census.inner;
    let framed = census.has_size_line && census.has_entry_line;
    let rock = cells.of("5");
    let only_zeros = cells.total() > 0 && cells.of("0") == cells.total();
    let rock_prevails = rock > cells.of(WALLS)
        && cells.mostly("05O")
        && (rock > cells.of("12") || (framed && cells.mostly("05")));
    options.walls.is_none() && !cells.has_end_letters() && (rock_prevails || (framed && only_zeros))
}

fn read(text: &str, reader: &mut Reader<'_>) -> Result<Found, Fault> {
    let whole = reader.whole;
    let sized = SizedRows::read(text, "05", reader)?;
    let (rows, entry_line) = split_entry_line(whole, &sized)?;
    let mut grid = sized.grid(rows, reader)?;
    tokens::read_cells(rows, reader, |coord, symbol, place| {
        match symbol {
            '0' => {}
            '5' => grid.set_wall(coord),
            _ => {
                let fault = whole
                    .fault(place, format!("{} is neither 0 (open) nor 5 (rock)", quoted(place)));
                let is_letter_o = symbol.eq_ignore_ascii_case(&'O');
                return Err(if is_letter_o {
                    fault.cure("that is the letter O: write a zero")
                } else {
                    fault
                });
            }
        }
        Ok(())
    })?;
    let mut sketch = Sketch { goal: Some(Goal::Border), ..Sketch::unmarked(grid) };
    if reader.options.start.is_some() {
        return Ok(Found::Sketch(sketch));
    }
    let cure = "end the file with the entry's row and column, such as `1 0`";
    let line = entry_line
        .ok_or_else(|| whole.fault_after(rows, "the entry line is missing").cure(cure))?;
    let (row, col) = tokens::two_numbers(line).ok_or_else(|| {
        let cause = format!("the entry line must be two whole numbers, not {}", quoted(line));
        whole.fault(line, cause).cure(cure)
    })?;
    tokens::forgive_style(line, reader)?;
    let entry = Coord::new(row, col);
    if !sketch.grid.contains(entry) {
        let cause = format!("the entry {} is outside the {} maze", quoted(line), sized.size);
        return Err(whole.fault(line, cause).cure("rows and columns count from 0"));
    }
    if !sketch.grid.is_open(entry) {
        let cure = "the entry is a row and then a column, counted from 0";
        return Err(whole.fault(line, format!("the entry {entry} is rock")).cure(cure));
    }
    sketch.start = Some((entry, whole.span(line)));
    Ok(Found::Sketch(sketch))
}

/// The last line is the entry line, unless it can only be a row of the grid.
fn split_entry_line<'t>(
    whole: Whole,
    sized: &SizedRows<'t>,
) -> Result<(&'t str, Option<&'t str>), Fault> {
    let rest = sized.rest;
    let Some(last) = tokens::lines(rest).next_back() else {
        return Err(whole.fault_after(sized.size_line, "there is no grid below the size line"));
    };
    let is_row = |line: &str| {
        tokens::cells(line).count() == sized.size.cols
            && tokens::cells(line).all(|(symbol, _)| matches!(symbol, '0' | '5'))
    };
    let is_pair = |line: &str| tokens::two_numbers(line).is_some();
    let has_spare_line = tokens::lines(rest).count() != sized.size.rows;
    if is_row(last) && !(is_pair(last) && has_spare_line) {
        let early = tokens::lines(rest).next().filter(|first| is_pair(first) && !is_row(first));
        return match early.filter(|_| has_spare_line) {
            Some(line) => Err(whole
                .fault(line.trim(), "the entry line is above the grid")
                .cure("move it to the end of the file")),
            None => Ok((rest, None)),
        };
    }
    Ok((slices::before(rest, last), Some(last.trim())))
}

fn symbol(maze: &Maze, _: &Style, coord: Coord) -> char {
    if maze.grid().is_open(coord) { '0' } else { '5' }
}

fn write(maze: &Maze, style: &Style) -> Result<String, &'static str> {
    let grid = maze.grid();
    let entry = maze.start();
    let rows = tokens::draw(grid, " ", |coord| symbol(maze, style, coord));
    Ok(format!("{} {}\n{rows}{} {}\n", grid.rows(), grid.cols(), entry.row, entry.col))
}
