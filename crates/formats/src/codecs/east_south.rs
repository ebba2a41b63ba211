//! `east-south`: walls of `|`, `-` and `+`, from `@` at 1,0 to `#`.

use mazestep_core::maze::{Coord, Direction, Goal, Maze, Size};

use super::{Codec, Found, Sketch};
use crate::ReadOptions;
use crate::error::{Fault, Whole, quoted};
use crate::grid::drawing::Drawing;
use crate::grid::row_shape::Alphabet;
use crate::reader::Reader;
use crate::style::Style;
use crate::text::census::Census;
use crate::text::{frame, tokens};

pub const CODEC: Codec = Codec { read, write, symbol };

const START: Coord = Coord { row: 1, col: 0 };

pub fn claims(census: &Census<'_>, options: &ReadOptions) -> bool {
    options.walls.is_none() && census.all.is_line_drawing() && census.all.of("@") > 0
}

fn read(text: &str, reader: &mut Reader<'_>) -> Result<Found, Fault> {
    let whole = reader.whole;
    let body = frame::body(text, Alphabet::with_blanks("|-+@#"), reader)?;
    let drawing = Drawing::new(body, false, reader)?;
    let is_one_string = drawing.rows == 1;
    let size = if is_one_string {
        size_of_string(body, drawing.cols, reader)?
    } else {
        check_rows_are_whole(whole, &drawing)?;
        Size { rows: drawing.rows, cols: drawing.cols }
    };
    let mut sketch = Sketch::unmarked(reader.grid(size.rows, size.cols)?);
    let mut drawn = vec![b' '; size.rows * size.cols];
    let mut goal = None;
    drawing.read_cells(|row, col, symbol, place| {
        let coord = if is_one_string {
            Coord::new(col / size.cols, col % size.cols)
        } else {
            Coord::new(row, col)
        };
        match symbol {
            '|' | '-' | '+' => {
                sketch.grid.set_wall(coord);
                drawn[coord.row * size.cols + coord.col] = symbol as u8;
            }
            '@' if coord == START || reader.options.start.is_some() => {
                if let Some((first, _)) = sketch.start.replace((coord, whole.span(place))) {
                    let cause = format!("a second start `@`: the first is at {first}");
                    return Err(whole.fault(place, cause));
                }
            }
            '@' => {
                let fault = whole
                    .fault(place, format!("the start `@` is at {coord}, but belongs at {START}"));
                return Err(if is_one_string {
                    fault.cure("check the order in --size ROWSxCOLS")
                } else {
                    fault
                });
            }
            '#' => {
                if let Some(first) = goal.replace(coord) {
                    return Err(
                        whole.fault(place, format!("a second goal `#`: the first is at {first}"))
                    );
                }
            }
            _ => {
                let cause = format!("{} is not part of an east-south maze", quoted(place));
                return Err(whole.fault(place, cause).cure("it holds only | - + @ # and blanks"));
            }
        }
        Ok(())
    })?;
    if goal.is_none() && reader.options.goal.is_none() {
        return Err(
            Fault::new("the maze has no goal `#`").cure("add one, or give it with --goal ROW,COL")
        );
    }
    sketch.goal = goal.map(Goal::at);
    sketch.style.drawn = Some(drawn.into());
    Ok(Found::Sketch(sketch))
}

/// Refuses a row that is wider than the top wall, because an extra character shifts its walls.
fn check_rows_are_whole<'t>(whole: Whole, drawing: &Drawing<'t>) -> Result<(), Fault> {
    let top = drawing.lines().next().map_or(0, |line| drawing.width(line));
    match drawing.lines().find(|line| drawing.width(line) > top) {
        Some(line) => {
            let found = drawing.width(line);
            Err(whole.fault_after(
                line,
                format!("this row has {found} characters, but the top wall has {top}"),
            ))
        }
        None => Ok(()),
    }
}

/// Guesses the size of a maze that is written as one string. The `@` begins the second row.
pub fn likely_size(text: &str) -> Option<Size> {
    let line = tokens::lines(text).find(|line| line.contains('@'))?.trim();
    let length = line.chars().count();
    let cols = line.chars().position(|symbol| symbol == '@')?;
    (cols > 0 && length.is_multiple_of(cols)).then(|| Size { rows: length / cols, cols })
}

fn size_of_string(body: &str, length: usize, reader: &Reader<'_>) -> Result<Size, Fault> {
    let cure = match likely_size(body) {
        Some(size) => format!("it looks like --size {size}"),
        None => "give it with --size ROWSxCOLS".to_owned(),
    };
    match reader.options.size {
        Some(size) if size.rows.checked_mul(size.cols) == Some(length) => Ok(size),
        Some(size) => {
            Err(Fault::new(format!("the string has {length} characters, which is not {size}"))
                .cure(cure))
        }
        None => {
            Err(Fault::new("the maze is one string without line ends, so it needs a size")
                .cure(cure))
        }
    }
}

fn symbol(maze: &Maze, style: &Style, coord: Coord) -> char {
    let grid = maze.grid();
    if coord == maze.start() {
        return '@';
    } else if grid.is_open(coord) {
        return if maze.is_goal_at(coord) { '#' } else { ' ' };
    } else if let Some(drawn) = &style.drawn {
        return char::from(drawn[coord.row * grid.cols() + coord.col]);
    }
    let joins = |direction| {
        coord.step(direction).is_some_and(|next| grid.contains(next) && !grid.is_open(next))
    };
    match (
        joins(Direction::East) || joins(Direction::West),
        joins(Direction::North) || joins(Direction::South),
    ) {
        (true, false) => '-',
        (false, true) => '|',
        _ => '+',
    }
}

fn write(maze: &Maze, style: &Style) -> Result<String, &'static str> {
    if maze.start() != START {
        return Err("its start must be at 1,0");
    } else if maze.goal_cells().len() != 1 {
        return Err("it has exactly one goal");
    }
    Ok(tokens::draw(maze.grid(), "", |coord| symbol(maze, style, coord)))
}
