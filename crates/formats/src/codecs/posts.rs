//! `posts`: rooms between `+---+` or `o---o` walls, read as a grid of 2n + 1 blocks.

use mazestep_core::maze::{Coord, Maze, Size};

use super::{Codec, Found, underscores};
use crate::error::{Fault, quoted};
use crate::grid::block;
use crate::grid::drawing::{Drawing, gcd};
use crate::grid::filling::Filling;
use crate::grid::row_shape::Alphabet;
use crate::grid::sheet::Role;
use crate::reader::Reader;
use crate::style::{self, Style};
use crate::text::census::Census;
use crate::{Format, ReadOptions};

pub const CODEC: Codec = Codec { read, write, symbol: style::symbol };

const SYMBOLS: &str = "+O-|_SG";

pub fn claims(census: &Census<'_>, options: &ReadOptions) -> bool {
    let is_lattice = || {
        let reader = &mut Reader::new(options);
        let Ok(block) = block::find(census.text, Alphabet::with_blanks(SYMBOLS), reader) else {
            // Only `--strict` refuses here, and its message is the same in every format.
            return true;
        };
        underscores::is_drawn_so(block.rows)
            || Drawing::new(block.rows, false, reader)
                .is_ok_and(|rows| spacing_of_posts(&rows).is_ok())
    };
    let cells = &census.all;
    // A drawing with one `#` is an east-south maze without its `@`. `read` refuses it and says so.
    let has_lost_its_start = cells.is_line_drawing() && cells.of("#") == 1 && cells.of("|") > 0;
    let is_drawn = cells.is_line_drawing() || (cells.mostly("|_") && cells.of("|") > 0);
    options.walls.is_none() && is_drawn && (has_lost_its_start || is_lattice())
}

fn is_post(symbol: char) -> bool {
    matches!(symbol, '+' | 'o' | 'O')
}

fn read(text: &str, reader: &mut Reader<'_>) -> Result<Found, Fault> {
    let block = block::find(text, Alphabet::with_blanks(SYMBOLS), reader)?;
    let filling = if underscores::is_drawn_so(block.rows) {
        underscores::fill(block.rows, reader)?
    } else {
        fill(block.rows, reader)?
    };
    let mut sheet = filling.finish(Role::in_drawing);
    sheet.numbers = block.numbers;
    sheet.numbers.rooms = Some(Size { rows: sheet.size.rows / 2, cols: sheet.size.cols / 2 });
    Ok(Found::Sheet(sheet.into()))
}

fn fill(rows: &str, reader: &mut Reader<'_>) -> Result<Filling, Fault> {
    let whole = reader.whole;
    let drawing = Drawing::new(rows, false, reader)?;
    let (pitch, last_post) = spacing_of_posts(&drawing)?;
    if drawing.rows.is_multiple_of(2) {
        return Err(whole.fault_after(
            rows,
            "the drawing must begin and end with a line of posts, with one after each line of rooms",
        ));
    }
    let size = Size { rows: drawing.rows, cols: last_post / pitch * 2 + 1 };
    let mut filling = Filling::new(Format::Posts, size, reader)?;
    reader.locate(drawing.lines().map(|line| {
        // A post is one character wide. All the characters between two posts form one cell.
        let edge = move |col: usize| {
            line.char_indices().nth(col / 2 * pitch + col % 2).map_or(line.len(), |(at, _)| at)
        };
        (0..size.cols)
            .map(move |col| &line[edge(col)..edge(col + 1)])
            .take_while(|place| !place.is_empty())
    }));
    let is_east_south = rows.contains(['#', '@']);
    // The wall that is being read, how many dashes it still needs, and where it begins.
    let mut dashes: Option<(Coord, usize, &str)> = None;
    let broken = |place| whole.fault(place, "this wall does not reach from one post to the next");
    drawing.read_cells(|row, at, symbol, place| {
        let coord = Coord::new(row, at / pitch * 2 + usize::from(at % pitch != 0));
        if let Some((_, _, start)) = dashes.filter(|&(wall, due, _)| wall != coord && due > 0) {
            return Err(broken(start));
        }
        match (row % 2 == 0, at % pitch == 0, symbol.to_ascii_uppercase()) {
            _ if at > last_post => Err(whole.fault(place, "this lies beyond the last post")),
            (true, true, '+' | 'O' | '-' | '|') | (false, true, '|') => filling.put_wall(coord),
            (true, false, '-') => {
                let (_, due, start) =
                    dashes.filter(|&(wall, ..)| wall == coord).unwrap_or((coord, pitch - 1, place));
                dashes = Some((coord, due - 1, start));
                filling.put_wall(coord)
            }
            (_, _, '+' | '-' | '|') => {
                Err(whole.fault(place, "this wall is out of line with the posts"))
            }
            (_, _, mark) if is_east_south && !"SG".contains(mark) => Err(whole
                .fault(place, format!("{} is not part of a drawing with posts", quoted(place)))
                .cure("a room may hold S or G; an east-south maze needs its `@` at 1,0")),
            _ => filling.put(coord, place, place),
        }
    })?;
    match dashes {
        Some((_, 1.., start)) => Err(broken(start)),
        _ => Ok(filling),
    }
}

/// The distance between posts, and the position of the last post. All lines of posts must agree.
fn spacing_of_posts<'t>(drawing: &Drawing<'t>) -> Result<(usize, usize), Fault> {
    let mut pitch = 0;
    let mut last = 0;
    for line in drawing.lines().step_by(2) {
        for (at, (_, place)) in
            drawing.cells(line).enumerate().filter(|(_, (symbol, _))| is_post(*symbol))
        {
            pitch = gcd(at, pitch);
            last = last.max(at);
            if pitch == 1 {
                let cure = "posts are evenly spaced; an east-south maze needs its `@` at 1,0";
                return Err(drawing
                    .whole
                    .fault(place, "this post is out of line with the others")
                    .cure(cure));
            }
        }
    }
    if pitch == 0 {
        return Err(Fault::new("the drawing has no rooms between posts"));
    }
    Ok((pitch, last))
}

fn write(maze: &Maze, _: &Style) -> Result<String, &'static str> {
    let grid = maze.grid();
    if grid.rows().is_multiple_of(2) || grid.cols().is_multiple_of(2) {
        return Err("it needs an odd number of rows and of columns");
    }
    let mut text = String::new();
    for coord in grid.coords() {
        let is_goal = maze.is_goal_at(coord);
        let mark = if coord == maze.start() {
            'S'
        } else if is_goal {
            'G'
        } else {
            ' '
        };
        match (coord.row % 2 == 0, coord.col % 2 == 0, grid.is_open(coord)) {
            (true, true, false) => text.push('+'),
            (true, false, false) => text += "---",
            (false, true, false) => text.push('|'),
            (false, false, false) => {
                return Err("a room, at an odd row and column, cannot be a wall");
            }
            (_, true, true) => text.push(mark),
            (_, false, true) => text.extend([' ', mark, ' ']),
        }
        if coord.col + 1 == grid.cols() {
            text.push('\n');
        }
    }
    Ok(text)
}
