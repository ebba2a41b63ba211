//! Finds the block of rows in a text, and separates it from the words and numbers around it.

use super::numbers::{self, Numbers};
use super::row_shape::{Alphabet, RowShape};
use super::rulers;
use crate::Format;
use crate::error::Fault;
use crate::reader::{Reader, TITLE};
use crate::text::{frame, slices, tokens};

/// Lines of numbers are looked for only in this many lines above and below the rows.
const NEARBY_LINES: usize = 8;

pub struct Block<'t> {
    pub rows: &'t str,
    pub numbers: Numbers,
}

pub fn find<'t>(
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
        // A ruler (a line of column numbers) stays with the rows, and is removed later.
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
    // Below the rows, numbers come in pairs. Three or five numbers are a row that has lost a cell.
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
            if numbers::in_line(line).is_some() || frame::is_damaged_pair(line) {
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

/// A line of a few numbers is compared with these rows, to see whether it is a row too.
struct SampleRows<'t> {
    body: &'t str,
    /// Some of the lines that are most surely rows.
    rows: Vec<&'t str>,
    /// With `--format picture`, a single number is a short row of costs.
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
            // In a narrow grid of numbers, take the commonest kind of line.
            // In a tie, take the last.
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

    /// Whether a line is a row of 0s and 1s. If no line of numbers has any other digit, even a line
    /// that is too short counts as a row.
    fn is_row_of_bits(&self, line: &str) -> bool {
        let mut numbers =
            tokens::lines(self.body).filter(|other| numbers::in_line(other).is_some());
        is_bit_row(line)
            && self.rows.iter().any(|row| is_bit_row(row))
            && (self.is_as_wide(line) || numbers.all(is_bit_row))
    }

    /// Whether a line among rows of 0s and 1s has other digits that cannot be a start and a goal.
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
        let words = tokens::words(line).count();
        let cells = tokens::cells(line).count();
        let is_like = |row: &&&str| {
            is_spaced(row) && tokens::words(row).count() == if words == 1 { cells } else { words }
        };
        // If blanks are cells, the number of words in a row varies,
        // so only its length can be compared.
        let is_even = self.rows.iter().all(|row| !row.trim().contains("   "))
            || self.rows.iter().all(|row| is_like(&row));
        if is_even && self.rows.iter().filter(is_like).count() * 2 > self.rows.len() {
            return true;
        }
        // A spreadsheet pads a short line with empty fields, but only at the end of the line.
        let fields = |line: &str| {
            line.trim_end_matches(tokens::is_separator).matches(tokens::FIELD_SEPARATORS).count()
        };
        if fields(line) > 0 && self.rows.iter().map(|row| fields(row)).max() == Some(fields(line)) {
            return true;
        }
        // A row of costs and blanks cannot be outside a closed wall.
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

/// Whether a line has several words, and each is one symbol or one number.
fn is_spaced(line: &str) -> bool {
    tokens::words(line).nth(1).is_some()
        && tokens::words(line)
            .all(|word| word.chars().nth(1).is_none() || word.parse::<f64>().is_ok())
}

/// Whether a line is a row of 0s and 1s. `10 10` is not: it is two numbers.
fn is_bit_row(line: &str) -> bool {
    let words = || tokens::words(line);
    let are_numbers = words().nth(1).is_some()
        && words().all(|word| word.len() <= 2)
        && words().any(|word| ["10", "11"].contains(&word));
    !are_numbers && tokens::has_only_bits(line)
}
