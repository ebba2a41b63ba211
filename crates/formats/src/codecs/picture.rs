//! `picture`: one symbol for each cell. A `matrix` is read in the same stages.

use mazestep_core::maze::Maze;

use super::{Codec, Found};
use crate::Format;
use crate::error::Fault;
use crate::grid::letters::{FLOORS, GOALS, STARTS, WALLS};
use crate::grid::numbers::{self, Numbers};
use crate::grid::row_shape::{Alphabet, commonest_symbols};
use crate::grid::sheet::Sheet;
use crate::grid::{block, list, rulers, split};
use crate::reader::Reader;
use crate::style::{self, Style};
use crate::text::{frame, slices, tokens};

pub const CODEC: Codec = Codec { read, write, symbol: style::symbol };

/// Other symbols that a row may hold: the costs, and letters that only a few courses use.
const OTHER_SYMBOLS: &str = "123456789@P";

pub fn read(text: &str, reader: &mut Reader<'_>) -> Result<Found, Fault> {
    if let Some(list) = list::all(text).into_iter().next() {
        return read_list(text, list, reader);
    }
    let known = format!(
        "{WALLS}{FLOORS}{STARTS}{GOALS}{OTHER_SYMBOLS}{}",
        reader.options.walls.as_deref().unwrap_or_default().to_ascii_uppercase()
    );
    let learnt = commonest_symbols(text);
    let is_bit = |symbol: &char| matches!(symbol, '0' | '1');
    let alphabet = match learnt[..] {
        [one, other, ..] if is_bit(&one) && is_bit(&other) => Alphabet::separated("01"),
        [only] if is_bit(&only) => Alphabet::with_blanks("01"),
        _ => Alphabet::with_blanks(&known),
    };
    let block = block::find(text, alphabet.and(learnt), reader)?;
    let blanked =
        rulers::blanked(block.rows).filter(|_| reader.options.format != Some(Format::Picture));
    let mut sheet = match blanked {
        Some(blanked) => split_numbered(block.rows, &blanked, reader)?,
        None => split::rows(block.rows, reader)?.finish(|_| None),
    };
    let rows = with_blank_rows(text, block.rows);
    let is_walled = || {
        sheet.size.rows > 2
            && sheet.border_symbol().is_some_and(|index| !sheet.symbols[index].is_blank())
    };
    if rows != block.rows && !is_walled() {
        sheet = split::rows(rows, reader)?.finish(|_| None);
    }
    sheet.numbers = block.numbers;
    Ok(Found::Sheet(sheet.into()))
}

/// Extends the rows with the lines of spaces just above and below them that have the same width.
fn with_blank_rows<'t>(text: &'t str, rows: &'t str) -> &'t str {
    let width = rows.split('\n').map(|row| row.chars().count()).max();
    let is_row = |line: &&str| Some(line.len()) == width && line.bytes().all(|byte| byte == b' ');
    let first = slices::before(text, rows).rsplit('\n').skip(1).take_while(is_row).last();
    let last = slices::after(text, rows).split('\n').skip(1).take_while(is_row).last();
    slices::joined(text, first.unwrap_or(rows), last.unwrap_or(rows))
}

fn split_numbered(rows: &str, blanked: &str, reader: &mut Reader<'_>) -> Result<Sheet, Fault> {
    if reader.options.strict {
        reader.forgive("numbers of rows and columns", rows)?;
    }
    reader.infer("the numbers of the rows and columns are left out; --format picture keeps them");
    let whole = reader.whole;
    reader.whole = whole.through(blanked, rows);
    let filling = split::rows(blanked.trim_matches('\n'), reader);
    reader.whole = whole;
    Ok(filling?.finish(|_| None))
}

fn read_list(text: &str, list: list::List<'_>, reader: &mut Reader<'_>) -> Result<Found, Fault> {
    let above = slices::before(text, list.whole);
    let below = slices::after(text, list.whole);
    let lines_above = above.rsplit_once('\n').map_or(&above[..0], |(lines, _)| lines);
    let is_numbers = |line: &&str| numbers::in_line(line).is_some();
    let first = tokens::lines(lines_above).rev().take_while(is_numbers).last();
    let last = tokens::lines(below).take_while(is_numbers).last().unwrap_or(list.whole);
    let body = slices::joined(text, first.unwrap_or(list.whole), last);
    let mut numbers = Numbers::default();
    tokens::lines(slices::before(body, list.whole))
        .filter(is_numbers)
        .for_each(|line| numbers.add(reader.whole, line, true));
    tokens::lines(slices::after(body, list.whole))
        .for_each(|line| numbers.add(reader.whole, line, false));
    // The program around a nested list is not a title.
    if !list.is_nested {
        frame::set_aside(text, body, reader)?;
    }
    numbers.named.add_from(reader.whole, above);
    numbers.named.add_from(reader.whole, below);
    let rows = list.rows.map_err(|list::Flaw(at, cause)| reader.whole.fault(at, cause))?;
    let mut sheet = split::list(&rows, reader)?.finish(|_| None);
    sheet.numbers = numbers;
    sheet.is_list = true;
    Ok(Found::Sheet(sheet.into()))
}

fn write(maze: &Maze, style: &Style) -> Result<String, &'static str> {
    Ok(tokens::draw(maze.grid(), "", |coord| style::symbol(maze, style, coord)))
}
