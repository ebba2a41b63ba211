//! `movingai`: a map of the Moving AI benchmarks. It marks no start and no goal.

use mazestep_core::maze::{Coord, Maze, Size};

use super::{Codec, Found};
use crate::error::{Fault, quoted};
use crate::grid::filling::Filling;
use crate::grid::row_shape::Alphabet;
use crate::grid::sheet::Role;
use crate::grid::sized::SizedRows;
use crate::reader::{Reader, TITLE};
use crate::style::{self, Style};
use crate::text::census::Census;
use crate::text::{frame, slices, tokens};
use crate::{Format, ReadOptions};

pub const CODEC: Codec = Codec { read, write, symbol: style::symbol };

const OPEN: &str = ".GS";
const WALLS: &str = "@OTW";
/// The header must be within this many lines, which leaves space for a title above it.
const HEADER_LINES: usize = 16;

fn header_line<'t>(text: &'t str, key: &str) -> Option<&'t str> {
    let length = if key == "map" { 1 } else { 2 };
    tokens::lines(text).take(HEADER_LINES).find(|line| {
        tokens::words(line).next().is_some_and(|word| word.eq_ignore_ascii_case(key))
            && tokens::words(line).take(3).count() == length
    })
}

pub fn claims(census: &Census<'_>, _: &ReadOptions) -> bool {
    let has = |key: &&str| header_line(census.text, key).is_some();
    ["type", "height", "width", "map"].into_iter().filter(has).count() >= 3
}

fn read(text: &str, reader: &mut Reader<'_>) -> Result<Found, Fault> {
    let whole = reader.whole;
    let line = |key: &str| {
        header_line(text, key).ok_or_else(|| Fault::new(format!("the header has no `{key}` line")))
    };
    let number = |line: &str| {
        let number = tokens::words(line).nth(1).and_then(|word| word.parse::<usize>().ok());
        number.ok_or_else(|| {
            whole.fault(line, format!("{} does not give a whole number", quoted(line)))
        })
    };
    let height = line("height")?;
    let map = line("map")?;
    let size = Size { rows: number(height)?, cols: number(line("width")?)? };
    if let Some(title) = frame::line_above(text, line("type").unwrap_or(height)) {
        reader.forgive(TITLE, title)?;
        reader.keep_caption(tokens::lines(text));
    }
    let given = reader.options.walls.as_deref();
    let symbols = format!("{OPEN}{WALLS}{}", given.unwrap_or_default());
    let below = slices::after(text, map);
    let rows = frame::body(below, Alphabet::separated(&symbols), reader)?;
    let size_line = tokens::words(height).nth(1).unwrap_or(height);
    SizedRows { size, size_line, rest: rows }.check(whole, rows)?;
    reader.locate(tokens::lines(rows).map(tokens::cell_places));
    let mut filling = Filling::new(Format::MovingAi, size, reader)?;
    for (row, line) in tokens::lines(rows).enumerate() {
        for (col, (_, place)) in tokens::cells(line).enumerate() {
            filling.put(Coord::new(row, col), place, place)?;
        }
    }
    if given.is_none() && rows.contains(['W', 'w']) {
        reader.infer("water (W) is read as wall; --walls @OT opens it");
    }
    let sheet = filling.finish(|symbol| match symbol {
        _ if symbol.is_in(WALLS) => Some(Role::Wall),
        _ => symbol.is_in(OPEN).then_some(Role::Open),
    });
    Ok(Found::Sheet(sheet.into()))
}

fn write(maze: &Maze, _: &Style) -> Result<String, &'static str> {
    let grid = maze.grid();
    let rows = tokens::draw(grid, "", |coord| if grid.is_open(coord) { '.' } else { '@' });
    Ok(format!("type octile\nheight {}\nwidth {}\nmap\n{rows}", grid.rows(), grid.cols()))
}
