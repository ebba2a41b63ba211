//! Rows whose cells are single symbols, with any separators between them or none.

use super::error::{Fault, quoted};
use super::reading::Reading;
use super::{Size, frame};
use crate::maze::{Coord, Grid};
use crate::words::counted;

pub(super) fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '\n' | ',' | ';' | '"' | '\'')
}

/// The lines that hold more than separators.
pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split('\n').filter(|line| !line.chars().all(is_separator))
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// Each character with its place in the text.
pub(super) fn symbols(line: &str) -> impl Iterator<Item = (char, &str)> + Clone {
    line.char_indices().map(|(at, symbol)| (symbol, &line[at..at + symbol.len_utf8()]))
}

pub(super) fn cells(line: &str) -> impl Iterator<Item = (char, &str)> {
    symbols(line).filter(|&(symbol, _)| !is_separator(symbol))
}

pub(super) fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The numbers of a line that is exactly two whole numbers. One too large to count saturates.
pub(super) fn two_numbers(line: &str) -> Option<(usize, usize)> {
    let mut numbers =
        words(line).map(|word| is_number(word).then(|| word.parse().unwrap_or(usize::MAX)));
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(first), Some(second), None) => first.zip(second),
        _ => None,
    }
}

/// Notes how a line differs from the courses' own style: blanks between the cells.
pub(super) fn forgive_style<'t>(line: &'t str, reading: &mut Reading<'_>) -> Result<(), Fault<'t>> {
    for (marks, what) in [(',', "commas"), (';', "semicolons"), ('"', "quotes"), ('\'', "quotes")] {
        if let Some(at) = line.find(marks) {
            reading.forgive(what, &line[at..=at])?;
        }
    }
    Ok(())
}

/// A size line and what follows it, as in the `rock` and `circuit` formats.
pub(super) struct Sized<'t> {
    pub size: Size,
    pub size_line: &'t str,
    pub rest: &'t str,
}

impl<'t> Sized<'t> {
    pub fn read(
        text: &'t str,
        symbols: &str,
        reading: &mut Reading<'_>,
    ) -> Result<Self, Fault<'t>> {
        let body = frame::body(text, &frame::Alphabet::separated(symbols), reading)?;
        let (size_line, rest) = body.split_once('\n').unwrap_or((body, &body[body.len()..]));
        let Some((rows, cols)) = two_numbers(size_line) else {
            return Err(spoilt_size_line(size_line, frame::line_above(text, body), symbols));
        };
        forgive_style(size_line, reading)?;
        let size_line = size_line.trim();
        if rows == 0 || cols == 0 {
            return Err(Fault::at(
                size_line,
                "the size line must give at least one row and one column",
            ));
        }
        Ok(Self { size: Size { rows, cols }, size_line, rest })
    }

    /// Checks the size line against `rows`, so that a lying one allocates nothing.
    pub fn grid(&self, rows: &'t str, reading: &Reading<'_>) -> Result<Grid, Fault<'t>> {
        let Size { rows: wanted_rows, cols: wanted_cols } = self.size;
        let found = lines(rows).count();
        if found != wanted_rows {
            let said = words(self.size_line).next().unwrap_or_default();
            let said = if wanted_rows < usize::MAX {
                format!("{wanted_rows} row{}", if wanted_rows == 1 { "" } else { "s" })
            } else {
                format!("{} rows", quoted(said))
            };
            let cause = format!("the size line says {said}, but the grid has {found}");
            let swapped =
                found == wanted_cols && lines(rows).all(|row| cells(row).count() == wanted_rows);
            return Err(match lines(rows).nth(wanted_rows) {
                _ if swapped => {
                    Fault::at(self.size_line, cause).cure("rows come first, then columns")
                }
                Some(surplus) => Fault::at(surplus.trim(), format!("too many rows: {cause}")),
                None => Fault::at(self.size_line, format!("too few rows: {cause}")),
            });
        }
        for row in lines(rows) {
            check_width(row, wanted_cols, "the size line says")?;
        }
        reading.grid(wanted_rows, wanted_cols)
    }
}

fn spoilt_size_line<'t>(first: &'t str, above: Option<&'t str>, symbols: &str) -> Fault<'t> {
    let is_row = cells(first).all(|(symbol, _)| symbols.contains(symbol.to_ascii_uppercase()));
    let line = if is_row { above.unwrap_or(first) } else { first }.trim();
    let cause = format!("the size line must be exactly two whole numbers, not {}", quoted(line));
    Fault::at(line, cause).cure("start the file with its rows and columns, such as `5 6`")
}

/// `source` says where the width comes from.
pub(super) fn check_width<'t>(row: &'t str, cols: usize, source: &str) -> Result<(), Fault<'t>> {
    let found = row.chars().filter(|&symbol| !is_separator(symbol)).count();
    if found == cols {
        return Ok(());
    }
    let cause = format!("{source} {}, but this row has {found}", counted(cols, "column"));
    Err(match cells(row).nth(cols) {
        Some((_, surplus)) => Fault::at(surplus, format!("too many columns: {cause}")),
        None => Fault::after(row, format!("too few columns: {cause}")),
    })
}

/// Calls `take` for each cell of a course grid, in reading order.
pub(super) fn read_cells<'t>(
    rows: &'t str,
    reading: &mut Reading<'_>,
    mut take: impl FnMut(Coord, char, &'t str) -> Result<(), Fault<'t>>,
) -> Result<(), Fault<'t>> {
    for (row, line) in lines(rows).enumerate() {
        for (col, (symbol, place)) in cells(line).enumerate() {
            take(Coord::new(row, col), symbol, place)?;
        }
        forgive_style(line, reading)?;
        if let Some(packed) = words(line).find(|word| word.len() > 1) {
            reading.forgive("cells without spaces between them", packed)?;
        }
    }
    Ok(())
}

/// Draws a grid, one line per row.
pub(super) fn draw(grid: &Grid, between: &str, symbol: impl Fn(Coord) -> char) -> String {
    let mut text = String::new();
    for coord in grid.coords() {
        text.push(symbol(coord));
        text += if coord.col + 1 == grid.cols() { "\n" } else { between };
    }
    text
}
