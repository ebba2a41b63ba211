//! A `posts` maze drawn in `_` and `|`, where each line holds a row of rooms and their floors.

use mazestep_core::maze::{Coord, Size};

use crate::Format;
use crate::error::Fault;
use crate::grid::drawing::gcd;
use crate::grid::filling::Filling;
use crate::reader::Reader;
use crate::text::tokens::{self, symbols};

/// The greatest width of a room in characters, including its `|`.
const WIDEST_ROOM: usize = 5;

/// The positions of the `|` bars and the distance between them, in characters.
struct Bars {
    first: usize,
    last: usize,
    pitch: usize,
}

fn bars(rows: &str) -> Bars {
    let places = || {
        let in_line = |line: &'_ str| -> Vec<usize> {
            line.chars()
                .enumerate()
                .filter(|&(_, symbol)| symbol == '|')
                .map(|(at, _)| at)
                .collect()
        };
        tokens::lines(rows).flat_map(in_line)
    };
    let first = places().min().unwrap_or_default();
    let last = places().max().unwrap_or_default();
    let widest = places().fold(0, |pitch, at| gcd(at - first, pitch));
    // If there are few bars, the floors show the width of a room: no floor is half drawn.
    let has_whole_floors = |pitch: usize| {
        let is_whole = |line: &str| {
            let drawn: Vec<char> = line.chars().skip(first).collect();
            drawn.chunks(pitch).all(|room| !room[1..].contains(&'_') || !room[1..].contains(&' '))
        };
        tokens::lines(rows).skip(1).all(is_whole)
    };
    let mut divisors =
        (2..=widest.min(WIDEST_ROOM)).rev().filter(|&pitch| widest.is_multiple_of(pitch));
    Bars { first, last, pitch: divisors.find(|&pitch| has_whole_floors(pitch)).unwrap_or(widest) }
}

/// Whether the drawing has a top wall of `_`, with evenly spaced bars below it.
pub fn is_drawn_so(rows: &str) -> bool {
    let top = tokens::lines(rows).next().unwrap_or_default();
    top.contains('_') && !top.contains('|') && !rows.contains(['+', '-']) && bars(rows).pitch > 1
}

pub fn fill(rows: &str, reader: &mut Reader<'_>) -> Result<Filling, Fault> {
    let whole = reader.whole;
    let Bars { first, last, pitch } = bars(rows);
    let size =
        Size { rows: tokens::lines(rows).count() * 2 - 1, cols: (last - first) / pitch * 2 + 1 };
    let mut filling = Filling::new(Format::Posts, size, reader)?;
    for (index, line) in tokens::lines(rows).enumerate() {
        let mut drawn: Vec<(char, &str)> = symbols(line.trim_end()).collect();
        // The top wall begins with a blank for the corner,
        // and that blank is easily lost in copying.
        if index == 0 && line.starts_with('_') && (first > 0 || drawn.len() + 1 == last) {
            reader.forgive("a first line without the indentation of the rest", line)?;
            let lost = if drawn.len() == last - first + 1 { first } else { first + 1 };
            drawn.splice(..0, vec![(' ', ""); lost]);
        }
        let outside = drawn
            .iter()
            .enumerate()
            .find(|&(at, &(symbol, _))| !(first..=last).contains(&at) && !symbol.is_whitespace());
        if let Some((_, &(_, place))) = outside {
            return Err(whole.fault(place, "this lies beyond the last wall"));
        }
        drawn.resize(last + 1, (' ', ""));
        let block = |col: usize| {
            let post = first + col / 2 * pitch;
            if col.is_multiple_of(2) { &drawn[post..=post] } else { &drawn[post + 1..post + pitch] }
        };
        for col in (0..size.cols).filter(|_| index > 0) {
            let coord = Coord::new(index * 2 - 1, col);
            // A post may be drawn as a dot.
            match block(col).iter().find(|(symbol, _)| !" _.".contains(*symbol)) {
                Some(('|', _)) => filling.put_wall(coord)?,
                Some((_, mark)) => filling.put(coord, mark, mark)?,
                None => {}
            }
        }
        for col in 0..size.cols {
            let has = |wanted: char| block(col).iter().find(|&&(symbol, _)| symbol == wanted);
            let is_bottom_under_mark = index * 2 + 1 == size.rows && has(' ').is_none();
            match (has('_'), has(' ')) {
                (Some(&(_, place)), Some(_)) => {
                    return Err(
                        whole.fault(place, "this wall does not reach from one bar to the next")
                    );
                }
                (floor, _) if floor.is_some() || col.is_multiple_of(2) || is_bottom_under_mark => {
                    filling.put_wall(Coord::new(index * 2, col))?
                }
                _ => {}
            }
        }
    }
    Ok(filling)
}
