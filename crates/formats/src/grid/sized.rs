//! A size line and the rows below it, as in the `rock` and `circuit` formats.

use mazestep_core::maze::{Grid, Size};

use super::row_shape::Alphabet;
use crate::error::{Fault, Whole, quoted};
use crate::reader::Reader;
use crate::text::frame;
use crate::text::tokens::{
    cell_places, cells, check_width, forgive_style, lines, two_numbers, words,
};

pub struct SizedRows<'t> {
    pub size: Size,
    pub size_line: &'t str,
    pub rest: &'t str,
}

impl<'t> SizedRows<'t> {
    pub fn read(text: &'t str, symbols: &str, reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let whole = reader.whole;
        let body = frame::body(text, Alphabet::separated(symbols), reader)?;
        let (size_line, rest) = body.split_once('\n').unwrap_or((body, &body[body.len()..]));
        let Some((rows, cols)) = two_numbers(size_line) else {
            return Err(damaged_size_line(
                whole,
                size_line,
                frame::line_above(text, body),
                symbols,
            ));
        };
        forgive_style(size_line, reader)?;
        let size_line = size_line.trim();
        if rows == 0 || cols == 0 {
            return Err(
                whole.fault(size_line, "the size line must give at least one row and one column")
            );
        }
        Ok(Self { size: Size { rows, cols }, size_line, rest })
    }

    pub fn grid(&self, rows: &str, reader: &Reader<'_>) -> Result<Grid, Fault> {
        self.check(reader.whole, rows)?;
        reader.grid(self.size.rows, self.size.cols)
    }

    /// Checks the size line against `rows`, so that no memory is allocated for a wrong size.
    pub fn check(&self, whole: Whole, rows: &str) -> Result<(), Fault> {
        let Size { rows: wanted_rows, cols: wanted_cols } = self.size;
        let found = lines(rows).count();
        if found != wanted_rows {
            // The number is shown as the file writes it, without commas.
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
                    whole.fault(self.size_line, cause).cure("rows come first, then columns")
                }
                Some(surplus) => whole.fault(surplus.trim(), format!("too many rows: {cause}")),
                None => whole.fault(self.size_line, format!("too few rows: {cause}")),
            });
        }
        lines(rows).try_for_each(|row| {
            check_width(whole, row, cell_places, wanted_cols, "the size line says")
        })
    }
}

fn damaged_size_line<'t>(
    whole: Whole,
    first: &'t str,
    above: Option<&'t str>,
    symbols: &str,
) -> Fault {
    let is_row = cells(first).all(|(symbol, _)| symbols.contains(symbol.to_ascii_uppercase()));
    let line = if is_row { above.unwrap_or(first) } else { first }.trim();
    let cause = format!("the size line must be exactly two whole numbers, not {}", quoted(line));
    whole
        .fault(line, cause)
        .cure("start the file with a line that gives its number of rows and its number of columns")
}
