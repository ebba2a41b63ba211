//! Rows in which a blank may be a cell: finds the indentation and the spacing between cells.

use crate::error::{Fault, Whole, quoted};
use crate::reader::Reader;
use crate::text::tokens::{self, symbols, symbols_except};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    /// There is one cell in every this many characters.
    Pitch(usize),
    /// A spreadsheet's fields; an empty one is a blank cell.
    Fields(char),
    /// Blanks only separate cells.
    Loose,
}

pub struct Drawing<'t> {
    body: &'t str,
    spacing: Spacing,
    /// How many characters or fields come before the first cell of every row.
    indent: usize,
    first_row_lost_indent: bool,
    pub whole: Whole,
    pub rows: usize,
    pub cols: usize,
}

pub fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn is_blank(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t')
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches(is_blank).len()
}

impl<'t> Drawing<'t> {
    /// `names_open_cells` says that some symbol other than a blank stands for an open cell.
    pub fn new(
        body: &'t str,
        names_open_cells: bool,
        reader: &mut Reader<'_>,
    ) -> Result<Self, Fault> {
        let whole = reader.whole;
        let lines = tokens::lines(body);
        let first = lines.clone().next().unwrap_or(body);
        let spacing = Spacing::Pitch(1);
        let mut drawing = Self {
            body,
            whole,
            spacing,
            indent: 0,
            first_row_lost_indent: false,
            rows: 0,
            cols: 0,
        };
        let is_wall = |symbol: char| {
            reader.options.walls.as_ref().is_some_and(|walls| walls.contains(symbol))
        };
        let splits_rows = |&mark: &char| {
            let split = |line: &&str| {
                line.trim_matches(is_blank).contains(mark) && !is_closed_by(line, mark)
            };
            !is_wall(mark)
                && !is_drawn_with(body, mark)
                && lines.clone().filter(split).count() * 2 > lines.clone().count()
        };
        if let Some(mark) = tokens::FIELD_SEPARATORS.into_iter().find(splits_rows) {
            tokens::forgive_style(first, reader)?;
            drawing.spacing = Spacing::Fields(mark);
            let padding = |line: &str| {
                line.split(mark).take_while(|field| field_content(field).is_empty()).count()
            };
            drawing.indent = lines.map(padding).min().unwrap_or_default();
        } else if names_open_cells && blanks_only_separate(whole, body)? {
            drawing.spacing = Spacing::Loose;
        } else {
            let length = |line: &str| line.trim_end().chars().count();
            let shared = lines.clone().skip(1).map(indent_of).min().unwrap_or(indent_of(first));
            let longest = lines.clone().skip(1).map(length).max().unwrap_or_default();
            drawing.first_row_lost_indent = indent_of(first) == 0
                && shared > 0
                && length(first) > 2
                && length(first) + shared == longest;
            drawing.indent =
                if drawing.first_row_lost_indent { shared } else { shared.min(indent_of(first)) };
            if drawing.first_row_lost_indent {
                reader.forgive("a first line without the indentation of the rest", first)?;
            }
            drawing.spacing = Spacing::Pitch(drawing.pitch());
        }
        let size = drawing
            .lines()
            .fold((0, 0), |(rows, cols), row| (rows + 1, drawing.width(row).max(cols)));
        (drawing.rows, drawing.cols) = size;
        reader.locate(drawing.lines().map(|row| drawing.cells(row).map(|(_, place)| place)));
        Ok(drawing)
    }

    /// The number of cells in a row, up to the last one that is not blank.
    pub fn width(&self, row: &'t str) -> usize {
        match self.spacing {
            Spacing::Loose => row.chars().filter(|&symbol| !is_blank(symbol)).count(),
            // Every symbol is at a multiple of the pitch, so the last symbol is too.
            Spacing::Pitch(pitch) => row.trim_end_matches(is_blank).chars().count().div_ceil(pitch),
            Spacing::Fields(_) => {
                let drawn =
                    self.cells(row).enumerate().filter(|&(_, (symbol, _))| !is_blank(symbol));
                drawn.last().map_or(0, |(col, _)| col + 1)
            }
        }
    }

    /// The largest distance between cells that skips no symbol.
    fn pitch(&self) -> usize {
        let mut pitch = 0;
        for row in self.lines() {
            for (col, _) in row.chars().enumerate().filter(|&(_, symbol)| !is_blank(symbol)) {
                pitch = gcd(col, pitch);
                if pitch == 1 {
                    return 1;
                }
            }
        }
        // A single row such as `S  G` shows no pattern, so its blanks are cells.
        if self.lines().nth(1).is_none() && pitch > 2 { 1 } else { pitch.max(1) }
    }

    /// The rows. Indentation is removed here only for `Spacing::Pitch`.
    pub fn lines(&self) -> impl Iterator<Item = &'t str> {
        let Self { spacing, indent, first_row_lost_indent, .. } = *self;
        self.body.split('\n').enumerate().filter_map(move |(index, line)| match spacing {
            Spacing::Loose => Some(line).filter(|line| !line.trim().is_empty()),
            Spacing::Fields(mark) => {
                Some(line).filter(|line| line.contains(mark) || !line.trim().is_empty())
            }
            Spacing::Pitch(_) if index == 0 && first_row_lost_indent => Some(line),
            Spacing::Pitch(_) => line.get(indent..).filter(|row| !row.is_empty()),
        })
    }

    /// The cells of a row, each with its text. A field of several characters is given as U+FFFD.
    pub fn cells(&self, row: &'t str) -> Box<dyn Iterator<Item = (char, &'t str)> + 't> {
        match self.spacing {
            Spacing::Loose => Box::new(symbols_except(row, is_blank)),
            Spacing::Pitch(pitch) => Box::new(symbols(row).step_by(pitch)),
            Spacing::Fields(mark) => Box::new(row.split(mark).skip(self.indent).map(|field| {
                let content = field_content(field);
                let mut inside = content.chars();
                match (inside.next(), inside.next()) {
                    (None, _) => (' ', content),
                    (Some(symbol), None) => (symbol, content),
                    _ => (char::REPLACEMENT_CHARACTER, content),
                }
            })),
        }
    }

    /// Calls `take` for each cell that is not blank, with its row and column.
    pub fn read_cells(
        &self,
        mut take: impl FnMut(usize, usize, char, &'t str) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        for (row, line) in self.lines().enumerate() {
            for (col, (symbol, place)) in self.cells(line).take(self.width(line)).enumerate() {
                match symbol {
                    ' ' => {}
                    '\t' => {
                        let cause = "a tab inside a drawing could stand for any number of cells";
                        return Err(self
                            .whole
                            .fault(place, cause)
                            .cure("write spaces in its place"));
                    }
                    _ => take(row, col, symbol, place)?,
                }
            }
        }
        Ok(())
    }
}

/// Whether a separator is itself a cell. It is if the rows are equally long, and splitting them at
/// it leaves fields of several symbols.
fn is_drawn_with(body: &str, mark: char) -> bool {
    let is_run = |field: &str| {
        let content = field_content(field);
        content.chars().nth(1).is_some() && !content.contains(char::is_numeric)
    };
    mark != '\t'
        && body.contains(mark)
        && tokens::all_alike(body, |line| line.trim_end().chars().count())
        && tokens::lines(body).filter(|line| line.split(mark).any(is_run)).nth(1).is_some()
}

/// Whether `mark` only ends the row, as the `;` does in `0 1 0;`.
fn is_closed_by(line: &str, mark: char) -> bool {
    line.trim().strip_suffix(mark).is_some_and(|row| !row.contains(mark) && row.contains(' '))
}

fn field_content(field: &str) -> &str {
    field.trim_matches([' ', '\t', '"', '\''])
}

/// Counts the symbols of a row, and the groups that blanks divide them into.
fn shape(line: &str) -> (usize, usize) {
    (line.chars().filter(|&symbol| !is_blank(symbol)).count(), line.split_whitespace().count())
}

/// Whether all rows have equally many symbols, and each has blanks between all of them or none.
fn blanks_only_separate(whole: Whole, body: &str) -> Result<bool, Fault> {
    let rows = body.split('\n').filter(|line| !line.trim().is_empty());
    let Some((width, _)) = rows.clone().next().map(shape) else { return Ok(false) };
    if rows
        .clone()
        .map(shape)
        .all(|(cells, groups)| cells == width && (groups == 1 || groups == cells))
    {
        return Ok(true);
    }
    // In a spaced grid, one cell of two symbols must not turn all the spaces into cells.
    let is_spaced = |row: &&str| shape(row).0 == shape(row).1 && shape(row).0 > 1;
    let mut odd = rows.clone().filter(|row| !is_spaced(row));
    let groups = rows.clone().next().map(|row| shape(row).1);
    match (odd.next(), odd.next()) {
        (Some(row), None)
            if groups > Some(1)
                && rows.clone().nth(1).is_some()
                && rows.clone().all(|row| Some(shape(row).1) == groups) =>
        {
            let cell =
                row.split_whitespace().find(|cell| cell.chars().nth(1).is_some()).unwrap_or(row);
            Err(whole
                .fault(cell, format!("{} is more than one symbol", quoted(cell)))
                .cure("a cell is one symbol, and a cost is from 1 to 9"))
        }
        _ => Ok(false),
    }
}
