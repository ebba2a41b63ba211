//! `pyamaze`: the CSV of that Python library. Each line says which sides of one room are open.

use std::collections::HashMap;

use mazestep_core::maze::{Coord, Direction, Size};

use super::{Codec, Found};
use crate::error::{Fault, quoted};
use crate::grid::filling::Filling;
use crate::grid::sheet::Role;
use crate::reader::Reader;
use crate::text::census::Census;
use crate::text::{frame, slices, tokens};
use crate::{Format, ReadOptions, style};

pub const CODEC: Codec = Codec {
    read,
    write: |_, _| Err("mazestep can read this format, but cannot write it"),
    symbol: style::symbol,
};

const HEADER: [&str; 5] = ["cell", "E", "W", "N", "S"];
const WAYS: [Direction; 4] = [Direction::East, Direction::West, Direction::North, Direction::South];
/// The header must be within this many lines, which leaves space for a title above it.
const HEADER_LINES: usize = 16;
const LONGEST_HEADER: usize = 1024;

/// Splits a line into fields. A room such as `(1, 2)` stays one field.
fn fields(line: &str) -> Vec<&str> {
    let mut is_inside = false;
    let is_between = move |symbol: char| {
        is_inside = symbol == '(' || (is_inside && symbol != ')');
        !is_inside && tokens::FIELD_SEPARATORS.contains(&symbol)
    };
    line.split(is_between).map(|field| field.trim_matches(tokens::is_separator)).collect()
}

/// The position of each name of `HEADER` in a line, or `None` if one is missing.
fn columns(line: &str) -> Option<Vec<usize>> {
    let fields = fields(Some(line).filter(|line| line.len() < LONGEST_HEADER)?);
    HEADER
        .iter()
        .map(|name| fields.iter().position(|field| field.eq_ignore_ascii_case(name)))
        .collect()
}

fn header(text: &str) -> Option<(&str, Vec<usize>)> {
    tokens::lines(text).take(HEADER_LINES).find_map(|line| Some((line, columns(line)?)))
}

pub fn claims(census: &Census<'_>, _: &ReadOptions) -> bool {
    header(census.text).is_some()
}

/// Reads one line: the room's cell in the grid, and whether each of `WAYS` is open.
fn room(line: &str, columns: &[usize]) -> Option<(Coord, Vec<bool>)> {
    let fields = fields(line);
    let Coord { row, col } = fields.get(columns[0])?.replace(';', ",").parse().ok()?;
    let block = |room: usize| room.checked_mul(2)?.checked_sub(1).filter(|&block| block < 1 << 31);
    let is_open = |&column: &usize| match fields.get(column)?.parse::<f64>().ok()? {
        0.0 => Some(false),
        1.0 => Some(true),
        _ => None,
    };
    Some((
        Coord::new(block(row)?, block(col)?),
        columns[1..].iter().map(is_open).collect::<Option<_>>()?,
    ))
}

fn read(text: &str, reader: &mut Reader<'_>) -> Result<Found, Fault> {
    let whole = reader.whole;
    let (header, columns) =
        header(text).ok_or_else(|| Fault::new("there is no header `cell,E,W,N,S`"))?;
    let below = slices::after(text, header);
    let last =
        tokens::lines(below).rfind(|line| line.contains('(') && fields(line).len() >= HEADER.len());
    let body = slices::joined(text, header, last.ok_or_else(frame::no_maze)?);
    frame::set_aside(text, body, reader)?;
    // For each cell that a line describes, `blocks` says whether it is open.
    let mut blocks = HashMap::new();
    let mut rooms = 0;
    for line in tokens::lines(body).skip(1) {
        let (block, ways) = room(line, &columns).ok_or_else(|| {
            let cause = format!("{} is not a room, such as \"(1, 1)\",1,0,0,0", quoted(line));
            whole.fault(line, cause)
        })?;
        if blocks.insert(block, true).is_some() {
            return Err(whole.fault(line, "this room has a line already"));
        }
        for (way, is_open) in WAYS.into_iter().zip(ways) {
            if block.step(way).and_then(|side| blocks.insert(side, is_open)) == Some(!is_open) {
                return Err(whole
                    .fault(line, "this room and its neighbour disagree on the wall between them"));
            }
        }
        rooms += 1;
    }
    let side = |of: fn(&Coord) -> usize| blocks.keys().map(of).max().unwrap_or_default() + 1;
    let size = Size { rows: side(|block| block.row), cols: side(|block| block.col) };
    if (size.rows / 2).checked_mul(size.cols / 2) != Some(rooms) {
        let (rows, cols) = (size.rows / 2, size.cols / 2);
        return Err(Fault::new(format!(
            "the rooms go up to ({rows}, {cols}), but some of them have no line"
        )));
    }
    let mut filling = Filling::new(Format::Pyamaze, size, reader)?;
    let start = Coord::new(size.rows - 2, size.cols - 2);
    let goal = Coord::new(1, 1);
    for coord in size.coords() {
        match blocks.get(&coord) {
            Some(true) if coord == start => filling.put(coord, "S", "")?,
            Some(true) if coord == goal => filling.put(coord, "G", "")?,
            Some(true) => {}
            _ => filling.put_wall(coord)?,
        }
    }
    match (&reader.options.start, &reader.options.goal) {
        (None, None) => reader.infer(format!("going from {start} to {goal}, as pyamaze does")),
        (None, _) => reader.infer(format!("starting at {start}, as pyamaze does")),
        (_, None) => reader.infer(format!("going to {goal}, as pyamaze does")),
        _ => {}
    }
    Ok(Found::Sheet(filling.finish(Role::in_drawing).into()))
}
