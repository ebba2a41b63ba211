//! `posts`: rooms between `+---+` or `o---o` walls, read as a grid of 2n + 1 blocks.

use super::ReadOptions;
use super::census::Census;
use super::codec::Codec;
use super::drawing::{Drawing, gcd};
use super::error::{Fault, quoted};
use super::frame::{self, Alphabet};
use super::legend::Legend;
use super::reading::{Goals, Reading, Sketch};
use crate::maze::{Coord, Maze};

pub(super) const CODEC: Codec = Codec { claims, read, write, symbol: super::picture::symbol };

fn claims(census: &Census<'_>, options: &ReadOptions) -> bool {
    options.walls.is_none() && census.all.is_line_drawing()
}

fn is_post(symbol: char) -> bool {
    matches!(symbol, '+' | 'o' | 'O')
}

fn read<'t>(text: &'t str, reading: &mut Reading<'_>) -> Result<Sketch<'t>, Fault<'t>> {
    let body = frame::body(text, &Alphabet::with_blanks("+O-|SG"), reading)?;
    let drawing = Drawing::new(body, false, reading)?;
    let (pitch, last_post) = spacing_of_posts(&drawing)?;
    if drawing.rows.is_multiple_of(2) {
        return Err(Fault::after(
            body,
            "the drawing must begin and end with a line of posts, with one after each line of rooms",
        ));
    }
    let mut sketch = Sketch::unmarked(reading.grid(drawing.rows, last_post / pitch * 2 + 1)?);
    let mut goals = Goals::default();
    // The wall that is being drawn, and how many of its dashes are still due.
    let mut dashes: Option<(Coord, usize, &str)> = None;
    let broken = |place| Fault::at(place, "this wall does not reach from one post to the next");
    drawing.read_cells(|row, at, symbol, place| {
        let coord = Coord::new(row, at / pitch * 2 + usize::from(at % pitch != 0));
        if let Some((_, _, start)) = dashes.filter(|&(wall, due, _)| wall != coord && due > 0) {
            return Err(broken(start));
        }
        match (row % 2 == 0, at % pitch == 0, symbol.to_ascii_uppercase()) {
            _ if at > last_post => return Err(Fault::at(place, "this lies beyond the last post")),
            (true, true, '+' | 'O' | '-' | '|') | (false, true, '|') => sketch.grid.set_wall(coord),
            (true, false, '-') => {
                let (_, due, start) =
                    dashes.filter(|&(wall, ..)| wall == coord).unwrap_or((coord, pitch - 1, place));
                dashes = Some((coord, due - 1, start));
                sketch.grid.set_wall(coord);
            }
            (_, _, 'S') => sketch.mark_start(coord, place)?,
            (_, _, 'G') => goals.mark(coord, place)?,
            (_, _, '+' | '-' | '|') => {
                return Err(Fault::at(place, "this wall is out of line with the posts"));
            }
            _ => {
                let cure = "S and G may mark rooms; an east-south maze needs its `@` at 1,0";
                return Err(Fault::at(
                    place,
                    format!("{} is not part of a drawing with posts", quoted(place)),
                )
                .cure(cure));
            }
        }
        Ok(())
    })?;
    match dashes {
        Some((_, 1.., start)) => Err(broken(start)),
        _ => Ok(sketch.with_goals(goals)),
    }
}

/// The distance between posts, and the position of the last, as the lines of posts agree on them.
fn spacing_of_posts<'t>(drawing: &Drawing<'t>) -> Result<(usize, usize), Fault<'t>> {
    let (mut pitch, mut last) = (0, 0);
    for line in drawing.lines().step_by(2) {
        for (at, (_, place)) in
            drawing.cells(line).enumerate().filter(|(_, (symbol, _))| is_post(*symbol))
        {
            (pitch, last) = (gcd(at, pitch), last.max(at));
            if pitch == 1 {
                let cure = "posts are evenly spaced; an east-south maze needs its `@` at 1,0";
                return Err(Fault::at(place, "this post is out of line with the others").cure(cure));
            }
        }
    }
    if pitch == 0 {
        return Err(Fault::new("the drawing has no rooms between posts"));
    }
    Ok((pitch, last))
}

fn write(maze: &Maze, _: &Legend) -> Result<String, &'static str> {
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
