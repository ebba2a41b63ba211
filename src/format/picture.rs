//! `picture`: one symbol for each cell. A `matrix` is read in the same stages.

use super::codec::{Codec, Found};
use super::error::Fault;
use super::numbers::{self, Numbers};
use super::reading::Reading;
use super::row_shape::{Alphabet, commonest_symbols};
use super::style::{self, Style};
use super::{block, frame, list, rulers, split, table};
use crate::maze::Maze;

/// It claims whatever text is left.
pub(super) const CODEC: Codec = Codec { claims: |_, _| true, read, write, symbol: style::symbol };

const SYMBOLS: &str = "#%*X█@.-_0O123456789SGEFABP";

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<Found, Fault> {
    if let Some(list) = list::all(text).into_iter().next() {
        return read_list(text, list, reading);
    }
    let known = format!(
        "{SYMBOLS}{}",
        reading.options.walls.as_deref().unwrap_or_default().to_ascii_uppercase()
    );
    let learnt = commonest_symbols(text);
    let is_bit = |symbol: &char| matches!(symbol, '0' | '1');
    let alphabet = match learnt[..] {
        [one, other, ..] if is_bit(&one) && is_bit(&other) => Alphabet::separated("01"),
        [only] if is_bit(&only) => Alphabet::with_blanks("01"),
        _ => Alphabet::with_blanks(&known),
    };
    let block = block::find(text, alphabet.and(learnt), reading)?;
    let unnumbered = rulers::without(block.rows).filter(|_| reading.options.format.is_none());
    if unnumbered.is_some() {
        reading.infer("the numbers of the rows and columns are left out");
    }
    let mut sheet =
        split::rows(unnumbered.as_deref().unwrap_or(block.rows), reading)?.finish(|_| None);
    sheet.numbers = block.numbers;
    Ok(Found::Sheet(sheet.into()))
}

fn read_list(text: &str, list: list::List<'_>, reading: &mut Reading<'_>) -> Result<Found, Fault> {
    let (above, below) = (frame::before(text, list.whole), frame::after(text, list.whole));
    let lines_above = above.rsplit_once('\n').map_or(&above[..0], |(lines, _)| lines);
    let is_numbers = |line: &&str| numbers::in_line(line).is_some();
    let first = table::lines(lines_above).rev().take_while(is_numbers).last();
    let last = table::lines(below).take_while(is_numbers).last().unwrap_or(list.whole);
    let (body, mut numbers) =
        (frame::joined(text, first.unwrap_or(list.whole), last), Numbers::default());
    table::lines(frame::before(body, list.whole))
        .filter(is_numbers)
        .for_each(|line| numbers.add(line, true));
    table::lines(frame::after(body, list.whole)).for_each(|line| numbers.add(line, false));
    // The program around a nested list is no title.
    if !list.is_nested {
        frame::set_aside(text, body, reading)?;
    }
    numbers.add_named(above);
    numbers.add_named(below);
    let mut sheet = split::list(&list.rows?, reading)?.finish(|_| None);
    (sheet.numbers, sheet.is_list) = (numbers, true);
    Ok(Found::Sheet(sheet.into()))
}

fn write(maze: &Maze, style: &Style) -> Result<String, &'static str> {
    Ok(table::draw(maze.grid(), "", |coord| style::symbol(maze, style, coord)))
}
