//! Finds the block of rows in a text, between its words and its lines of numbers.

use super::error::Fault;
use super::numbers::{self, Numbers};
use super::reading::{Reading, TITLE};
use super::row_shape::{Alphabet, RowShape};
use super::{Format, frame, rulers, table};

/// Only this many lines on each side of the rows can be numbers.
const NEARBY_LINES: usize = 8;

pub(super) struct Block<'t> {
    pub rows: &'t str,
    pub numbers: Numbers,
}

pub(super) fn find<'t>(
    text: &'t str,
    alphabet: Alphabet<'_>,
    reading: &mut Reading<'_>,
) -> Result<Block<'t>, Fault> {
    let shape = RowShape::of(text, alphabet).ok_or_else(frame::no_maze)?;
    let belongs = |line: &str| shape.could_be_row(line) || numbers::in_line(line).is_some();
    let body = frame::span(text, belongs).ok_or_else(frame::no_maze)?;
    frame::set_aside(text, body, reading)?;

    let model = Model::of(body, &shape, reading);
    let is_row = |line: &&str| match numbers::in_line(line) {
        // A ruler goes with the rows, and is left out with their numbers.
        Some(values) => {
            model.is_like(line, &values) || (values.len() != 4 && rulers::is_ruler(line))
        }
        None => shape.could_be_row(line),
    };
    let first = table::lines(body).take(NEARBY_LINES).find(is_row);
    let first =
        first.or_else(|| table::lines(body).nth(NEARBY_LINES).and(table::lines(body).next()));
    let first = first.ok_or_else(frame::no_maze)?;
    let rest = frame::joined(body, first, body);
    let last = table::lines(rest).rev().take(NEARBY_LINES).find(is_row);
    let rows = last.map_or(rest, |last| frame::joined(rest, first, last));

    let mut numbers = Numbers::default();
    for (lines, is_above) in [(frame::before(body, rows), true), (frame::after(body, rows), false)]
    {
        for line in table::lines(lines) {
            if numbers::in_line(line).is_some() || frame::is_spoilt_pair(line) {
                numbers.add(line, is_above);
            } else {
                reading.forgive(TITLE, line.trim())?;
            }
        }
    }
    numbers.add_named(frame::before(text, rows));
    numbers.add_named(frame::after(text, rows));
    Ok(Block { rows, numbers })
}

/// What a line of a few numbers is held against, to see whether it is a row like the others.
struct Model<'t> {
    body: &'t str,
    /// Some of the lines that are most surely rows.
    rows: Vec<&'t str>,
    /// `--format picture` says that a lone number is a short row of costs.
    pads_costs: bool,
}

impl<'t> Model<'t> {
    fn of(body: &'t str, shape: &RowShape<'_>, reading: &Reading<'_>) -> Self {
        let lines =
            table::lines(body).filter(|line| shape.could_be_row(line)).take(3 * NEARBY_LINES);
        let is_sure = |line: &&str| {
            numbers::in_line(line).is_none()
                || (is_bits(line) && table::cells(line).nth(2).is_some())
        };
        let mut rows: Vec<&str> = lines.clone().filter(is_sure).collect();
        if rows.is_empty() {
            // In a narrow grid of numbers, the rows are the commonest kind of line; failing that, the last.
            let kind = |line: &str| (table::words(line).count(), table::cells(line).count());
            let count = |line: &&str| {
                let is_pair = table::two_numbers(line).is_some() && !is_bits(line);
                (!is_pair, lines.clone().filter(|other| kind(other) == kind(line)).count())
            };
            rows.extend(lines.clone().max_by_key(count));
        }
        let options = reading.options;
        let pads_costs = options.format == Some(Format::Picture) && options.start.is_none();
        Self { body, rows, pads_costs }
    }

    fn is_like(&self, line: &str, values: &[usize]) -> bool {
        let is_top_pair =
            frame::line_above(self.body, line).is_none() && table::two_numbers(line).is_some();
        if self.is_row_of_bits(line) {
            true
        } else if self.pads_costs && values.len() == 1 {
            values[0] != table::lines(self.body).count() - 1
        } else {
            !is_top_pair && self.is_as_wide(line) && !self.holds_more_than_marks(line, values)
        }
    }

    /// Where no line of numbers holds anything but 0 and 1, even a short one is a row, and spoilt.
    fn is_row_of_bits(&self, line: &str) -> bool {
        let mut numbers = table::lines(self.body).filter(|other| numbers::in_line(other).is_some());
        is_bits(line)
            && self.rows.iter().any(|row| is_bits(row))
            && (self.is_as_wide(line) || numbers.all(is_bits))
    }

    /// Whether, among rows of 0 and 1, its other digits are more than a start and a goal would be.
    fn holds_more_than_marks(&self, line: &str, values: &[usize]) -> bool {
        let as_long = |other: &&str| {
            other.as_ptr() != line.as_ptr() && table::words(other).count() == values.len()
        };
        let top = table::lines(self.body).next().and_then(numbers::in_line).unwrap_or_default();
        let has_size = top.iter().take(2).any(|&side| side == values.len());
        let could_be_marks = match values.iter().filter(|&&value| value > 1).collect::<Vec<_>>()[..]
        {
            [] | [_] => true,
            [one, other] => one != other && !has_size,
            _ => false,
        };
        values.len() == 4 && !could_be_marks && table::lines(self.body).filter(as_long).all(is_bits)
    }

    fn is_as_wide(&self, line: &str) -> bool {
        let (words, cells) = (table::words(line).count(), table::cells(line).count());
        let is_like = |row: &&&str| {
            is_spaced(row) && table::words(row).count() == if words == 1 { cells } else { words }
        };
        // Where blanks are cells, spaced rows have few words or many, and only their length tells.
        let is_even = self.rows.iter().all(|row| !row.trim().contains("   "))
            || self.rows.iter().all(|row| is_like(&row));
        if is_even && self.rows.iter().filter(is_like).count() * 2 > self.rows.len() {
            return true;
        }
        // A spreadsheet pads a short line with empty fields, but only after its last.
        let fields = |line: &str| {
            line.trim_end_matches(table::is_separator).matches([',', ';', '\t']).count()
        };
        if fields(line) > 0 && self.rows.iter().map(|row| fields(row)).max() == Some(fields(line)) {
            return true;
        }
        // No row of costs and blanks lies outside a closed wall.
        let blanks_are_cells = self.rows.iter().all(|row| !row.contains(['.', 'O', '-', '_']))
            && self.rows.first().is_some_and(|top| top.matches(' ').count() * 8 > top.len());
        let lengths = |line: &str| [line.trim_end(), line.trim()].map(|text| text.chars().count());
        let is_a_size = line.contains(['x', '×']) && !self.rows.iter().any(|row| row.contains('x'));
        !is_a_size
            && (words == 1 || blanks_are_cells || line.contains(['x', 'X']))
            && self.rows.iter().any(|row| {
                lengths(row).into_iter().zip(lengths(line)).any(|(one, other)| one == other)
            })
    }
}

/// Whether each of its words is one symbol, or one number.
fn is_spaced(line: &str) -> bool {
    table::words(line).nth(1).is_some()
        && table::words(line)
            .all(|word| word.chars().nth(1).is_none() || word.parse::<f64>().is_ok())
}

/// Whether it is a row of 0s and 1s, which `10 10` is not.
fn is_bits(line: &str) -> bool {
    let words = || table::words(line);
    let are_numbers = words().nth(1).is_some()
        && words().all(|word| word.len() <= 2)
        && words().any(|word| ["10", "11"].contains(&word));
    !are_numbers && table::cells(line).all(|(symbol, _)| matches!(symbol, '0' | '1'))
}
