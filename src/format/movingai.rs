//! `movingai`: a map of the Moving AI benchmarks. It marks no start and no goal.

use super::ReadOptions;
use super::census::Census;
use super::codec::Codec;
use super::error::{Fault, offset_in, quoted};
use super::frame::{self, Alphabet};
use super::legend::Legend;
use super::reading::{Reading, Sketch};
use super::sized::SizedRows;
use super::table;
use crate::maze::Size;
use crate::maze::{Coord, Maze};

pub(super) const CODEC: Codec = Codec { claims, read, write, symbol: super::picture::symbol };

const OPEN: &str = ".GS";
const WALLS: &str = "@OTW";
const CONVENTIONS: &str = "A scenario file gives x,y, which is COL,ROW, and its lengths assume \
    --diagonal. Water (W) is read as wall";
/// Room for the header and a title above it.
const HEADER_LINES: usize = 16;

fn header_line<'t>(text: &'t str, key: &str) -> Option<&'t str> {
    let length = if key == "map" { 1 } else { 2 };
    table::lines(text).take(HEADER_LINES).find(|line| {
        table::words(line).next().is_some_and(|word| word.eq_ignore_ascii_case(key))
            && table::words(line).take(3).count() == length
    })
}

fn claims(census: &Census<'_>, _: &ReadOptions) -> bool {
    let has = |key: &&str| header_line(census.text, key).is_some();
    ["type", "height", "width", "map"].into_iter().filter(has).count() >= 3
}

fn read<'t>(text: &'t str, reading: &mut Reading<'_>) -> Result<Sketch<'t>, Fault<'t>> {
    let line = |key: &str| {
        header_line(text, key).ok_or_else(|| Fault::new(format!("the header has no `{key}` line")))
    };
    let number = |line: &'t str| {
        let number = table::words(line).nth(1).and_then(|word| word.parse::<usize>().ok());
        number.ok_or_else(|| {
            Fault::at(line, format!("{} does not give a whole number", quoted(line)))
        })
    };
    let (height, map) = (line("height")?, line("map")?);
    let size = Size { rows: number(height)?, cols: number(line("width")?)? };
    if let Some(title) = frame::line_above(text, line("type").unwrap_or(height)) {
        reading.forgive("a title", title)?;
    }
    let given = reading.options.walls.as_deref();
    let symbols = format!("{OPEN}{WALLS}{}", given.unwrap_or_default());
    let below = &text[offset_in(text, map).unwrap_or_default() + map.len()..];
    let rows = frame::body(below, &Alphabet::separated(&symbols), reading)?;
    let size_line = table::words(height).nth(1).unwrap_or(height);
    let mut grid = SizedRows { size, size_line, rest: rows }.grid(rows, reading)?;
    for (row, line) in table::lines(rows).enumerate() {
        for (col, (symbol, place)) in table::cells(line).enumerate() {
            let symbol = symbol.to_ascii_uppercase();
            if given.unwrap_or(WALLS).contains(symbol) {
                grid.set_wall(Coord::new(row, col));
            } else if !symbols.contains(symbol) {
                let cure = "if it is a wall, list the wall symbols with --walls";
                return Err(Fault::at(
                    place,
                    format!("{} is not a kind of terrain", quoted(place)),
                )
                .cure(cure));
            }
        }
    }
    let (Some(start), Some(goal)) = (reading.options.start, reading.options.goal) else {
        let cure = format!("give them with --start ROW,COL and --goal ROW,COL. {CONVENTIONS}");
        return Err(Fault::new("a Moving AI map marks no start and no goal").cure(cure));
    };
    if let Some(end) = [start, goal].into_iter().find(|&end| !grid.is_open(end)) {
        let name = if end == start { "start" } else { "goal" };
        let fault = if grid.contains(end) { "a wall" } else { "outside the maze" };
        let cure = format!("a cell is ROW,COL, counted from 0. {CONVENTIONS}");
        return Err(Fault::option(format!("the {name} {end} is {fault}")).cure(cure));
    }
    if given.is_none() && rows.contains(['W', 'w']) {
        reading.inferred.push("water (W) is read as wall; --walls @OT opens it".to_owned());
    }
    Ok(Sketch::unmarked(grid))
}

fn write(maze: &Maze, _: &Legend) -> Result<String, &'static str> {
    let grid = maze.grid();
    let rows = table::draw(grid, "", |coord| if grid.is_open(coord) { '.' } else { '@' });
    Ok(format!("type octile\nheight {}\nwidth {}\nmap\n{rows}", grid.rows(), grid.cols()))
}
