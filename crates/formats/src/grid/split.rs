//! Splits rows into symbols: list items, numbers, packed digits, or the characters of a drawing.

use mazestep_core::maze::{Coord, Size};

use super::drawing::Drawing;
use super::filling::Filling;
use super::letters::FLOORS;
use super::list;
use crate::Format;
use crate::error::Fault;
use crate::reader::Reader;
use crate::text::tokens;

pub fn rows(rows: &str, reader: &mut Reader<'_>) -> Result<Filling, Fault> {
    if are_numbers(rows) {
        rectangle(tokens::lines(rows), tokens::words, reader)
    } else if are_bits(rows, reader) {
        rectangle(tokens::lines(rows), tokens::cell_places, reader)
    } else {
        drawing(rows, reader)
    }
}

pub fn list(rows: &[&str], reader: &mut Reader<'_>) -> Result<Filling, Fault> {
    // In strings such as "0 1 0", the blanks only separate the cells.
    let is_spaced = |row: &&str| {
        let cells = list::cells(row);
        cells.len() > 1
            && cells.iter().enumerate().all(|(index, &cell)| (cell == " ") == (index % 2 == 1))
    };
    let step = if rows.iter().all(is_spaced) { 2 } else { 1 };
    rectangle(rows.iter().copied(), |row| list::cells(row).into_iter().step_by(step), reader)
}

/// Turns a number such as `1.0` or `1e+00` into the symbol `1`.
fn whole_number(word: &str) -> Option<String> {
    let is_plain = word.len() == 1 || tokens::is_number(word);
    if is_plain || !word.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let value: f64 = word.parse().ok()?;
    (value.fract() == 0.0 && value.abs() < 1e9).then(|| (value as i32).to_string())
}

/// Whether the cells are separated, and some are numbers of several characters, such as `-1`.
fn are_numbers(rows: &str) -> bool {
    let words = || tokens::words(rows);
    let is_number = |word: &str| tokens::is_number(word) || whole_number(word).is_some();
    let is_spaced = || {
        words().all(|word| word.chars().nth(1).is_none() || is_number(word))
            && tokens::lines(rows).all(|row| tokens::words(row).nth(1).is_some())
            && words().any(|word| word.chars().nth(1).is_some())
    };
    // Digits side by side may also be one cell each: packed 0s and 1s, or costs between blanks.
    let are_codes = || {
        let are_packed = rows.chars().all(|next| "01".contains(next) || tokens::is_separator(next))
            && tokens::all_alike(rows, |row| tokens::cells(row).count());
        let has_floor = words().any(|word| FLOORS.contains(word)) || words().all(is_number);
        tokens::all_alike(rows, |row| tokens::words(row).count()) && has_floor && !are_packed
    };
    is_spaced() && (words().any(|word| whole_number(word).is_some()) || are_codes())
}

/// Whether the cells are digits, mostly 0 and 1, so that blanks only separate them.
fn are_bits(rows: &str, reader: &Reader<'_>) -> bool {
    if reader.options.format == Some(Format::Picture)
        || !rows.chars().all(|next| next.is_ascii_digit() || tokens::is_separator(next))
    {
        return false;
    }
    let count = |digits: &[u8]| rows.bytes().filter(|byte| digits.contains(byte)).count();
    let zeros = count(b"0");
    let ones = count(b"1");
    let are_even = || tokens::all_alike(rows, |row| tokens::cells(row).count());
    let has_empty_field = |row: &str| {
        row.trim_end_matches(tokens::is_separator)
            .split(tokens::FIELD_SEPARATORS)
            .any(|field| field.trim().is_empty())
    };
    let is_regular = || {
        let is_packed = |row: &str| tokens::words(row).nth(1).is_none();
        !rows.contains("  ")
            && !tokens::lines(rows).any(has_empty_field)
            && (tokens::lines(rows).all(is_packed)
                || tokens::words(rows).all(|word| word.len() == 1))
    };
    // If only one of 0 and 1 appears, the blanks may be cells too.
    zeros + ones > count(b"23456789") && ((zeros > 0 && ones > 0) || are_even() || is_regular())
}

/// Reads rows that must all have the same number of cells.
fn rectangle<'t, C: Iterator<Item = &'t str>>(
    rows: impl Iterator<Item = &'t str> + Clone,
    cells: impl Fn(&'t str) -> C,
    reader: &mut Reader<'_>,
) -> Result<Filling, Fault> {
    let cols = rows.clone().next().map_or(0, |row| cells(row).count());
    rows.clone().try_for_each(|row| {
        tokens::check_width(reader.whole, row, &cells, cols, "the first row has")
    })?;
    let size = Size { rows: rows.clone().count(), cols };
    let mut filling = Filling::new(Format::Picture, size, reader)?;
    reader.locate(rows.clone().map(&cells));
    for (row, line) in rows.enumerate() {
        for (col, place) in cells(line).enumerate() {
            put(&mut filling, Coord::new(row, col), place)?;
        }
    }
    Ok(filling)
}

fn drawing(rows: &str, reader: &mut Reader<'_>) -> Result<Filling, Fault> {
    let walls = reader.options.walls.as_deref().unwrap_or_default();
    let has_food = rows.contains('%') && rows.contains(['P', 'p']);
    let is_floor = |symbol: char| {
        FLOORS.contains(symbol.to_ascii_uppercase())
            && !walls.contains(symbol)
            && !(has_food && symbol == '.')
    };
    let names_open_cells =
        rows.contains(|symbol: char| is_floor(symbol) || symbol.is_ascii_digit());
    let drawing = Drawing::new(rows, names_open_cells, reader)?;
    let size = Size { rows: drawing.rows, cols: drawing.cols };
    let mut filling = Filling::new(Format::Picture, size, reader)?;
    drawing.read_cells(|row, col, _, place| put(&mut filling, Coord::new(row, col), place))?;
    Ok(filling)
}

#[inline]
fn put(filling: &mut Filling, coord: Coord, place: &str) -> Result<(), Fault> {
    filling.put(coord, whole_number(place).as_deref().unwrap_or(place), place)
}
