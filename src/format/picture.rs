//! `picture`: one character per cell, in the symbols that courses commonly use.

use super::ReadOptions;
use super::census::Census;
use super::codec::Codec;
use super::drawing::Drawing;
use super::error::{Fault, quoted};
use super::frame::{self, Alphabet, SizeLine};
use super::legend::Legend;
use super::reading::{Goals, Reading, Sketch};
use super::table;
use crate::maze::{Coord, Maze};

pub(super) const CODEC: Codec = Codec { claims, read, write, symbol };

const WALLS: &str = "#%*X█";
const OPEN: &str = ".-_0O";
const SYMBOLS: &str = "#%*X█@.-_0O123456789SGEFABP";

fn claims(census: &Census<'_>, options: &ReadOptions) -> bool {
    census.all.total() > 0 || options.walls.is_some()
}

/// What each symbol means in one file.
struct Key {
    walls: String,
    start: Option<char>,
    goal: Option<char>,
    /// Open symbols beyond the usual ones.
    also_open: String,
}

impl Key {
    fn of(rows: &str, reading: &mut Reading<'_>) -> Self {
        let given = reading.options.walls.as_deref();
        let is_given = |symbol: char| given.is_some_and(|walls| walls.contains(symbol));
        let has = |symbol: char| {
            !is_given(symbol)
                && (rows.contains(symbol) || rows.contains(symbol.to_ascii_lowercase()))
        };
        let is_pacman = rows.contains('%') && has('P') && !has('S');
        let (start, goal) = if is_pacman {
            (Some('P'), Some('.'))
        } else if !has('S') && (has('A') || has('B')) {
            (Some('A'), Some('B'))
        } else {
            (Some('S'), "GEF".chars().find(|&letter| has(letter)))
        };
        let mut also_open = String::from(if is_pacman { "G" } else { "" });
        let walls = match given {
            Some(walls) => {
                also_open += WALLS;
                walls.to_owned()
            }
            None if has('@') && has('-') && !WALLS.chars().any(has) => "@".to_owned(),
            None => WALLS.chars().filter(|&wall| has(wall)).collect(),
        };
        Self { walls, start, goal, also_open }
    }
}

fn read<'t>(text: &'t str, reading: &mut Reading<'_>) -> Result<Sketch<'t>, Fault<'t>> {
    let given = reading.options.walls.clone();
    let symbols = format!("{SYMBOLS}{}", given.as_deref().unwrap_or_default().to_ascii_uppercase());
    let body = frame::body(text, &Alphabet::with_blanks(&symbols), reading)?;
    let (size_line, rows) = SizeLine::split(body)?;
    if reading.options.format.is_none() {
        check_edges_are_rows(rows)?;
    }
    let key = Key::of(rows, reading);
    let is_open =
        |symbol: char| OPEN.contains(symbol.to_ascii_uppercase()) && Some(symbol) != key.goal;
    let open = rows.chars().find(|&symbol| is_open(symbol) && !key.walls.contains(symbol));
    let drawing =
        Drawing::new(rows, open.is_some() || rows.contains(|c: char| c.is_ascii_digit()), reading)?;
    size_line.check(drawing.rows, drawing.cols)?;
    if given.is_none() && key.walls.chars().nth(1).is_some() {
        check_walls_agree(rows, &key.walls, reading)?;
    }
    let mut sketch = Sketch::unmarked(reading.grid(drawing.rows, drawing.cols)?);
    let mut goals = Goals::default();
    let mut lower_case = None;
    drawing.read_cells(|row, col, written, place| {
        let coord = Coord::new(row, col);
        let symbol = written.to_ascii_uppercase();
        if written != symbol && !key.walls.contains(written) {
            lower_case.get_or_insert(place);
        }
        match symbol {
            _ if key.walls.contains(written) || key.walls.contains(symbol) => {
                sketch.grid.set_wall(coord)
            }
            _ if Some(symbol) == key.start => sketch.mark_start(coord, place)?,
            _ if Some(symbol) == key.goal => goals.mark(coord, place)?,
            '1'..='9' => sketch.grid.set(coord, symbol as u8 - b'0'),
            _ if OPEN.contains(symbol) || key.also_open.contains(symbol) => {}
            _ => {
                let cause =
                    format!("{} is not a wall, an open cell, a start or a goal", quoted(place));
                return Err(Fault::at(place, cause)
                    .cure("if it is a wall, list the wall symbols with --walls"));
            }
        }
        Ok(())
    })?;
    if let Some(place) = lower_case {
        reading.forgive("lower-case letters", place)?;
    }
    let usual = Legend::default();
    sketch.legend = Legend {
        wall: key.walls.chars().next().unwrap_or(usual.wall),
        open: open.unwrap_or(' '),
        start: key.start.unwrap_or(usual.start),
        goal: key.goal.unwrap_or(usual.goal),
        ..usual
    };
    Ok(sketch.with_goals(goals))
}

/// Short rows are padded, so a page number above or below the maze would pass for a row of costs.
fn check_edges_are_rows(rows: &str) -> Result<(), Fault<'_>> {
    let (mut down, mut up) = (table::lines(rows), table::lines(rows).rev());
    let width = |line: &str| line.trim_matches(table::is_separator).chars().count();
    for (edge, beside) in
        [down.next().zip(down.next()), up.next().zip(up.next())].into_iter().flatten()
    {
        let is_as_wide = width(edge) == width(beside)
            || (table::cells(edge).count() == table::cells(beside).count()
                && beside.trim().contains(table::is_separator));
        if table::words(edge).all(table::is_number) && !is_as_wide {
            let cause =
                format!("{} could be a stray number, or a row of costs", quoted(edge.trim()));
            return Err(Fault::at(edge.trim(), cause)
                .cure("remove it, or keep it as a row with --format picture"));
        }
    }
    Ok(())
}

/// Some courses draw a path or a goal with another course's wall symbol, so a mixture is said.
fn check_walls_agree<'t>(
    rows: &'t str,
    walls: &str,
    reading: &mut Reading<'_>,
) -> Result<(), Fault<'t>> {
    if reading.options.strict {
        let mut drawn = table::symbols(rows).filter(|(symbol, _)| walls.contains(*symbol));
        let first = drawn.next().map(|(symbol, _)| symbol);
        if let Some((_, place)) = drawn.find(|(symbol, _)| Some(*symbol) != first) {
            return reading.forgive("several wall symbols", place);
        }
    }
    reading
        .inferred
        .push(format!("each of `{walls}` is taken as a wall; --walls chooses otherwise"));
    Ok(())
}

pub(super) fn symbol(maze: &Maze, legend: &Legend, coord: Coord) -> char {
    match maze.grid().cost(coord) {
        None => legend.wall,
        _ if coord == maze.start() => legend.start,
        _ if maze.is_goal_at(coord) => legend.goal,
        Some(1) => legend.open,
        Some(cost) => char::from(b'0' + cost),
    }
}

fn write(maze: &Maze, legend: &Legend) -> Result<String, &'static str> {
    Ok(table::draw(maze.grid(), "", |coord| symbol(maze, legend, coord)))
}
