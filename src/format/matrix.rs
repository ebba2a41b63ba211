//! `matrix`: 0 is open and 1 is a wall, as plain rows or as a nested list.

use std::sync::LazyLock;

use regex::Regex;

use super::ReadOptions;
use super::census::Census;
use super::codec::Codec;
use super::error::{Fault, quoted};
use super::frame::{self, Alphabet, SizeLine};
use super::legend::Legend;
use super::reading::{Reading, Sketch};
use super::table;
use crate::maze::{Coord, Maze};

pub(super) const CODEC: Codec = Codec { claims, read, write, symbol };

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// The outer bracket of a list of lists of digits, with any comment before the first row.
static NESTED_LIST: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"[\[{(]\s*(?:(?:#|//)[^\n]*\n\s*)*[\[{(]\s*["']?[0-9]"#)
        .expect("the pattern is valid")
});

fn list_start(text: &str) -> Option<usize> {
    let has_brackets = OPENING.iter().any(|&bracket| text.contains(bracket));
    has_brackets.then(|| NESTED_LIST.find(text)).flatten().map(|found| found.start())
}

fn claims(census: &Census<'_>, options: &ReadOptions) -> bool {
    let cells = &census.all;
    let other_walls = cells.of("#%*X█");
    let is_picture = other_walls > 0
        && (cells.has_end_letters()
            || other_walls > cells.of("1").min(cells.total() / 10).max(1)
            || cells.of("1") == 0);
    let is_plain = cells.mostly("01[]{}") && !is_picture;
    let is_list = (cells.total() == 0 || cells.mostly("0123456789[]{}()") || cells.total() < 16)
        && list_start(census.text).is_some();
    match options.walls.as_deref() {
        None => is_plain || is_list,
        Some("0" | "1") => is_list || (is_plain && cells.of("SGEFAB") == 0),
        Some(_) => false,
    }
}

fn read<'t>(text: &'t str, reading: &mut Reading<'_>) -> Result<Sketch<'t>, Fault<'t>> {
    if let Some(start) = text.find("[[[") {
        return Err(too_deep(&text[start + 2..start + 3]));
    } else if let Some(start) = list_start(text) {
        if text[..start].trim_end().ends_with(['[', '{']) {
            return Err(too_deep(&text[start..=start]));
        }
        let list = &text[start + 1..];
        ListRows(list).try_for_each(|row| row.map(drop))?;
        return read_rows(ListRows(list).flatten(), None, reading);
    }
    let body = frame::body(text, &Alphabet::separated("01"), reading)?;
    let (size_line, rows) = SizeLine::split(body)?;
    // Rows printed one list to a line.
    let unbracketed = |row: &'t str| {
        row.trim_matches(table::is_separator).trim_start_matches('[').trim_end_matches(']')
    };
    read_rows(table::lines(rows).map(unbracketed), Some(size_line), reading)
}

fn read_rows<'t>(
    rows: impl Iterator<Item = &'t str> + Clone,
    size_line: Option<SizeLine<'t>>,
    reading: &mut Reading<'_>,
) -> Result<Sketch<'t>, Fault<'t>> {
    let cols = rows.clone().next().map_or(0, |row| table::cells(row).count());
    for row in rows.clone() {
        if let Some((symbol, place)) =
            table::cells(row).find(|(symbol, _)| !matches!(symbol, '0' | '1'))
        {
            // Among separated cells, the whole of one such as `0E+00` is at fault.
            let cell = table::words(row)
                .find(|word| word.contains(symbol))
                .filter(|word| word.len() > 1 && table::words(row).nth(1).is_some());
            return Err(match cell {
                Some(cell) if !OPENING.contains(&symbol) => not_a_bit(cell),
                _ => stray(symbol, place),
            });
        }
        table::check_width(row, cols, "the first row has")?;
    }
    let count = rows.clone().count();
    size_line.map_or(Ok(()), |line| line.check(count, cols))?;
    let mut grid = reading.grid(count, cols)?;
    let wall = if reading.options.walls.as_deref() == Some("0") { '0' } else { '1' };
    for (row, line) in rows.enumerate() {
        for (col, _) in table::cells(line).enumerate().filter(|(_, (symbol, _))| *symbol == wall) {
            grid.set_wall(Coord::new(row, col));
        }
    }
    Ok(Sketch::unmarked(grid))
}

fn stray(symbol: char, place: &str) -> Fault<'_> {
    match symbol.to_ascii_uppercase() {
        '[' | '{' => too_deep(place),
        'S' | 'G' | 'E' | 'F' | 'A' | 'B' => {
            let cause = format!(
                "with `{symbol}` this could be a matrix, where 1 is a wall, or a picture, where 1 is a cost"
            );
            Fault::at(place, cause).cure("say which with --walls 1 or --format picture")
        }
        'O' => Fault::at(place, "this is the letter O").cure("an open cell is a zero"),
        _ => not_a_bit(place),
    }
}

fn not_a_bit(place: &str) -> Fault<'_> {
    Fault::at(place, format!("{} is neither 0 (open) nor 1 (wall)", quoted(place)))
}

fn too_deep(place: &str) -> Fault<'_> {
    Fault::at(place, "the list is nested too deeply").cure("a maze is one list of rows")
}

/// The inner lists of a nested list, given the text after its opening bracket.
#[derive(Clone)]
struct ListRows<'t>(&'t str);

impl<'t> Iterator for ListRows<'t> {
    type Item = Result<&'t str, Fault<'t>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut rest = self.0;
        loop {
            rest = rest.trim_start_matches([' ', '\t', '\n', ',']);
            if !rest.starts_with('#') && !rest.starts_with("//") {
                break;
            }
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
        }
        if rest.starts_with(CLOSING) {
            return None;
        }
        // After a fault the iterator ends.
        self.0 = "]";
        let first = table::symbols(rest).next().map_or(rest, |(_, place)| place);
        let Some(inside) = rest.strip_prefix(OPENING) else {
            return Some(Err(Fault::at(
                first,
                "expected another row in brackets, or the bracket that ends the list",
            )));
        };
        let Some((row, after)) = inside.split_once(CLOSING) else {
            return Some(Err(Fault::at(first, "this bracket is never closed")));
        };
        self.0 = after;
        Some(Ok(row))
    }
}

fn symbol(maze: &Maze, _: &Legend, coord: Coord) -> char {
    if maze.grid().is_open(coord) { '0' } else { '1' }
}

fn write(maze: &Maze, legend: &Legend) -> Result<String, &'static str> {
    let grid = maze.grid();
    Ok(table::draw(grid, " ", |coord| symbol(maze, legend, coord)))
}
