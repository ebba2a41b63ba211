//! `circuit`: a size line, and a board of `O` (open) and `X` with the components `1` and `2`.

use mazestep_core::maze::{Coord, Goal, Maze};

use super::{Codec, Found, Sketch};
use crate::ReadOptions;
use crate::error::{Fault, Whole, quoted};
use crate::grid::sized::SizedRows;
use crate::reader::Reader;
use crate::style::Style;
use crate::text::census::Census;
use crate::text::tokens;

pub const CODEC: Codec = Codec { read, write, symbol };

const SYMBOLS: &str = "OX12T0";

pub fn claims(census: &Census<'_>, options: &ReadOptions) -> bool {
    let cells = &census.all;
    let has_component = cells.of("12") > 0;
    let is_board = if cells.of("O") > 0 && cells.of("OX") >= cells.of("1") {
        census.has_size_line || has_component
    } else if cells.of("X") > 1 {
        has_component
    } else {
        // There are too few letters to decide by. The board may hold only the components, or it may
        // have zeros in place of `O`.
        cells.of("2") > 0 && cells.of("1") <= 2 && (census.has_size_line || cells.of("X") > 0)
    };
    let is_picture = cells.has_end_letters()
        || cells.of("#%*█") > cells.of("X").max(1)
        || cells.of(".-_") > cells.of("O0");
    options.walls.is_none() && cells.mostly(SYMBOLS) && is_board && !is_picture
}

fn read(text: &str, reader: &mut Reader<'_>) -> Result<Found, Fault> {
    let whole = reader.whole;
    let sized = SizedRows::read(text, SYMBOLS, reader)?;
    let mut grid = sized.grid(sized.rest, reader)?;
    let mut components: [Option<(Coord, &str)>; 2] = [None, None];
    let mut lower_case = None;
    tokens::read_cells(sized.rest, reader, |coord, symbol, place| {
        if symbol.is_ascii_lowercase() {
            lower_case.get_or_insert(place);
        }
        match symbol.to_ascii_uppercase() {
            'O' => {}
            'X' => grid.set_wall(coord),
            '1' | '2' => {
                if let Some((first, _)) =
                    components[usize::from(symbol == '2')].replace((coord, place))
                {
                    let cause = format!("a second component `{symbol}`: the first is at {first}");
                    return Err(whole
                        .fault(place, cause)
                        .cure("a board has exactly one 1 and one 2"));
                }
            }
            _ => return Err(stray(whole, symbol, place)),
        }
        Ok(())
    })?;
    if let Some(place) = lower_case {
        reader.forgive("lower-case letters", place)?;
    }
    let missing = |name: char| {
        let cure = "a board has exactly one 1 and one 2";
        whole.fault(sized.size_line, format!("the board has no component `{name}`")).cure(cure)
    };
    let (start, place) = components[0].ok_or_else(|| missing('1'))?;
    let (target, _) = components[1].ok_or_else(|| missing('2'))?;
    grid.set_wall(target);
    let style = Style { component: Some(target), ..Style::default() };
    let start = Some((start, whole.span(place)));
    let goal = Some(Goal::Beside(target));
    Ok(Found::Sketch(Sketch { grid, start, goal, style }))
}

fn stray(whole: Whole, symbol: char, place: &str) -> Fault {
    match symbol {
        '0' => whole.fault(place, "this is a zero").cure("an open cell is the letter O"),
        'T' | 't' => whole
            .fault(place, "a `T` shows a trace, which belongs in the output only")
            .cure("write O in its place"),
        _ => whole
            .fault(place, format!("{} is not a board symbol", quoted(place)))
            .cure("a board holds only O, X, 1 and 2"),
    }
}

/// The cell of the `2`. If the maze has one ordinary goal cell, the `2` goes there.
fn target(maze: &Maze) -> Option<Coord> {
    match (maze.goal(), maze.goal_cells()) {
        (Goal::Beside(target), _) => Some(*target),
        (_, &[only]) => Some(maze.coord(only)),
        _ => None,
    }
}

fn symbol(maze: &Maze, style: &Style, coord: Coord) -> char {
    if coord == maze.start() {
        '1'
    } else if Some(coord) == style.component.or_else(|| target(maze)) {
        '2'
    } else if maze.grid().is_open(coord) {
        'O'
    } else {
        'X'
    }
}

fn write(maze: &Maze, _: &Style) -> Result<String, &'static str> {
    target(maze).ok_or("a board has exactly one component to reach")?;
    let grid = maze.grid();
    let rows = tokens::draw(grid, " ", |coord| symbol(maze, &Style::default(), coord));
    Ok(format!("{} {}\n{rows}", grid.rows(), grid.cols()))
}
