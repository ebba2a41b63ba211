//! Finds the block of rows in a text, between its words and its lines of numbers.

use super::numbers::{self, Numbers};
use super::row_shape::{Alphabet, RowShape};
use super::rulers;
use crate::format::Format;
use crate::format::error::Fault;
use crate::format::reader::{Reader, TITLE};
use crate::format::text::{frame, slices, tokens};

/// Only this many lines on each side of the rows can be numbers.
const NEARBY_LINES: usize = 8;

pub(crate) struct Block<'t> {
    pub rows: &'t str,
    pub numbers: Numbers,
}

pub(crate) fn find<'t>(
    text: &'t str,
    alphabet: Alphabet<'_>,
    reader: &mut Reader<'_>,
) -> Result<Block<'t>, Fault> {
    let shape = RowShape::of(text, alphabet).ok_or_else(frame::no_maze)?;
    let belongs = |line: &str| shape.could_be_row(line) || numbers::in_line(line).is_some();
    let body = frame::span(text, belongs).ok_or_else(frame::no_maze)?;
    frame::set_aside(text, body, reader)?;

    let sample = SampleRows::of(body, &shape, reader);
    let is_row = |line: &&str| match numbers::in_line(line) {
        // A ruler goes with the rows, and is left out with their numbers.
        Some(values) => {
            sample.is_like(line, &values) || (values.len() != 4 && rulers::is_ruler(line))
        }
        None => shape.could_be_row(line),
    };
    let first = tokens::lines(body).take(NEARBY_LINES).find(is_row);
    let first =
        first.or_else(|| tokens::lines(body).nth(NEARBY_LINES).and(tokens::lines(body).next()));
    let first = first.ok_or_else(frame::no_maze)?;
    let rest = slices::joined(body, first, body);
    // Below the rows, numbers come in pairs. Any more are a row that has lost a cell.
    let is_short_row =
        |line: &str| numbers::in_line(line).is_some_and(|values| matches!(values.len(), 3 | 5));
    let last = tokens::lines(rest)
        .rev()
        .take(NEARBY_LINES)
        .find(|line| is_row(line) || is_short_row(line));
    let rows = last.map_or(rest, |last| slices::joined(rest, first, last));

    let mut numbers = Numbers::default();
    for (lines, is_above) in
        [(slices::before(body, rows), true), (slices::after(body, rows), false)]
    {
        for line in tokens::lines(lines) {
            if numbers::in_line(line).is_some() || frame::is_spoilt_pair(line) {
                numbers.add(reader.whole, line, is_above);
            } else {
                reader.forgive(TITLE, line.trim())?;
            }
        }
    }
    numbers.named.add_from(reader.whole, slices::before(text, rows));
    numbers.named.add_from(reader.whole, slices::after(text, rows));
    Ok(Block { rows, numbers })
}

/// What a line of a few numbers is held against, to see whether it is a row like the others.
struct SampleRows<'t> {
    body: &'t str,
    /// Some of the lines that are most surely rows.
    rows: Vec<&'t str>,
    /// `--format picture` says that a lone number is a short row of costs.
    pads_costs: bool,
}

impl<'t> SampleRows<'t> {
    fn of(body: &'t str, shape: &RowShape<'_>, reader: &Reader<'_>) -> Self {
        let lines =
            tokens::lines(body).filter(|line| shape.could_be_row(line)).take(3 * NEARBY_LINES);
        let is_sure = |line: &&str| {
            numbers::in_line(line).is_none()
                || (is_bit_row(line) && tokens::cells(line).nth(2).is_some())
        };
        let mut rows: Vec<&str> = lines.clone().filter(is_sure).collect();
        if rows.is_empty() {
            // In a narrow grid of numbers, the rows are the commonest kind of line; failing that, the last.
            let kind = |line: &str| (tokens::words(line).count(), tokens::cells(line).count());
            let count = |line: &&str| {
                let is_pair = tokens::two_numbers(line).is_some() && !is_bit_row(line);
                (!is_pair, lines.clone().filter(|other| kind(other) == kind(line)).count())
            };
            rows.extend(lines.clone().max_by_key(count));
        }
        let options = reader.options;
        let pads_costs = options.format == Some(Format::Picture) && options.start.is_none();
        Self { body, rows, pads_costs }
    }

    fn is_like(&self, line: &str, values: &[usize]) -> bool {
        let is_top_pair =
            frame::line_above(self.body, line).is_none() && tokens::two_numbers(line).is_some();
        if self.is_row_of_bits(line) {
            true
        } else if self.pads_costs && values.len() == 1 {
            values[0] != tokens::lines(self.body).count() - 1
        } else {
            !is_top_pair && self.is_as_wide(line) && !self.holds_more_than_marks(line, values)
        }
    }

    /// Where no line of numbers holds anything but 0 and 1, even a short one is a row, and spoilt.
    fn is_row_of_bits(&self, line: &str) -> bool {
        let mut numbers =
            tokens::lines(self.body).filter(|other| numbers::in_line(other).is_some());
        is_bit_row(line)
            && self.rows.iter().any(|row| is_bit_row(row))
            && (self.is_as_wide(line) || numbers.all(is_bit_row))
    }

    /// Whether, among rows of 0 and 1, its other digits are more than a start and a goal would be.
    fn holds_more_than_marks(&self, line: &str, values: &[usize]) -> bool {
        let as_long = |other: &&str| {
            other.as_ptr() != line.as_ptr() && tokens::words(other).count() == values.len()
        };
        let top = tokens::lines(self.body).next().and_then(numbers::in_line).unwrap_or_default();
        let has_size = top.iter().take(2).any(|&side| side == values.len());
        let could_be_marks = match values.iter().filter(|&&value| value > 1).collect::<Vec<_>>()[..]
        {
            [] | [_] => true,
            [one, other] => one != other && !has_size,
            _ => false,
        };
        values.len() == 4
            && !could_be_marks
            && tokens::lines(self.body).filter(as_long).all(is_bit_row)
    }

    fn is_as_wide(&self, line: &str) -> bool {
        let (words, cells) = (tokens::words(line).count(), tokens::cells(line).count());
        let is_like = |row: &&&str| {
            is_spaced(row) && tokens::words(row).count() == if words == 1 { cells } else { words }
        };
        // Where blanks are cells, spaced rows have few words or many, and only their length tells.
        let is_even = self.rows.iter().all(|row| !row.trim().contains("   "))
            || self.rows.iter().all(|row| is_like(&row));
        if is_even && self.rows.iter().filter(is_like).count() * 2 > self.rows.len() {
            return true;
        }
        // A spreadsheet pads a short line with empty fields, but only after its last.
        let fields = |line: &str| {
            line.trim_end_matches(tokens::is_separator).matches(tokens::FIELD_SEPARATORS).count()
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
    tokens::words(line).nth(1).is_some()
        && tokens::words(line)
            .all(|word| word.chars().nth(1).is_none() || word.parse::<f64>().is_ok())
}

/// Whether it is a row of 0s and 1s, which `10 10` is not.
fn is_bit_row(line: &str) -> bool {
    let words = || tokens::words(line);
    let are_numbers = words().nth(1).is_some()
        && words().all(|word| word.len() <= 2)
        && words().any(|word| ["10", "11"].contains(&word));
    !are_numbers && tokens::has_only_bits(line)
}
