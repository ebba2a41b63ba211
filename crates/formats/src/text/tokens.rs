//! Rows whose cells are single symbols, with any separators between them or none.

use mazestep_core::maze::{Coord, Grid};
use mazestep_core::words::counted;

use crate::error::{Fault, Whole};
use crate::reader::Reader;

/// What a spreadsheet puts between its cells.
pub const FIELD_SEPARATORS: [char; 3] = [',', ';', '\t'];

#[inline]
pub fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '\n' | ',' | ';' | '"' | '\'')
}

/// The lines that hold more than separators.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split('\n').filter(|line| !line.chars().all(is_separator))
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// Each character with its place in the text.
pub fn symbols(line: &str) -> impl Iterator<Item = (char, &str)> + Clone {
    symbols_except(line, |_| false)
}

pub fn cells(line: &str) -> impl Iterator<Item = (char, &str)> {
    symbols_except(line, is_separator)
}

/// Every cell of a file passes through here. A release build inlines this loop, but not `map`.
pub fn symbols_except(
    line: &str,
    is_skipped: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = (char, &str)> + Clone {
    let mut symbols = line.char_indices();
    std::iter::from_fn(
        #[inline(always)]
        move || {
            loop {
                let (at, symbol) = symbols.next()?;
                if !is_skipped(symbol) {
                    return Some((symbol, &line[at..at + symbol.len_utf8()]));
                }
            }
        },
    )
}

/// Like `cells`, but gives only each cell's slice of the text.
pub fn cell_places(line: &str) -> impl Iterator<Item = &str> {
    line.matches(|symbol| !is_separator(symbol))
}

pub fn has_only_bits(line: &str) -> bool {
    cells(line).all(|(symbol, _)| matches!(symbol, '0' | '1'))
}

/// Whether the text has at least one line, and `count` is the same for every line.
pub fn all_alike(text: &str, count: impl Fn(&str) -> usize) -> bool {
    let mut counts = lines(text).map(count);
    counts.next().is_some_and(|first| counts.all(|next| next == first))
}

pub fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads a line of exactly two whole numbers. A number that is too large becomes `usize::MAX`.
pub fn two_numbers(line: &str) -> Option<(usize, usize)> {
    let mut numbers =
        words(line).map(|word| is_number(word).then(|| word.parse().unwrap_or(usize::MAX)));
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(first), Some(second), None) => first.zip(second),
        _ => None,
    }
}

/// Notes any commas, semicolons or quotes, since the courses put only blanks between cells.
pub fn forgive_style(line: &str, reader: &mut Reader<'_>) -> Result<(), Fault> {
    for (marks, what) in [(',', "commas"), (';', "semicolons"), ('"', "quotes"), ('\'', "quotes")] {
        if let Some(at) = line.find(marks) {
            reader.forgive(what, &line[at..=at])?;
        }
    }
    Ok(())
}

/// Refuses a row that does not have `cols` cells. `source` says where that width comes from.
pub fn check_width<'t, C: Iterator<Item = &'t str>>(
    whole: Whole,
    row: &'t str,
    cells: impl Fn(&'t str) -> C,
    cols: usize,
    source: &str,
) -> Result<(), Fault> {
    let found = cells(row).count();
    if found == cols {
        return Ok(());
    }
    let cause = format!("{source} {}, but this row has {found}", counted(cols, "column"));
    Err(match cells(row).nth(cols) {
        Some(surplus) => whole.fault(surplus, format!("too many columns: {cause}")),
        None => whole.fault_after(row, format!("too few columns: {cause}")),
    })
}

/// Calls `take` for each cell of a course grid, in reading order.
pub fn read_cells<'t>(
    rows: &'t str,
    reader: &mut Reader<'_>,
    mut take: impl FnMut(Coord, char, &'t str) -> Result<(), Fault>,
) -> Result<(), Fault> {
    reader.locate(lines(rows).map(cell_places));
    for (row, line) in lines(rows).enumerate() {
        for (col, (symbol, place)) in cells(line).enumerate() {
            take(Coord::new(row, col), symbol, place)?;
        }
        forgive_style(line, reader)?;
        if let Some(packed) = words(line).find(|word| word.len() > 1) {
            reader.forgive("cells without spaces between them", packed)?;
        }
    }
    Ok(())
}

/// Draws a grid, one line per row.
pub fn draw(grid: &Grid, between: &str, symbol: impl Fn(Coord) -> char) -> String {
    let mut text = String::new();
    for coord in grid.coords() {
        text.push(symbol(coord));
        text += if coord.col + 1 == grid.cols() { "\n" } else { between };
    }
    text
}
