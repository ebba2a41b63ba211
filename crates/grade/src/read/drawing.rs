//! The maze printed again with a path drawn in it, or a mask of 0s and 1s.

use std::collections::{BTreeMap, HashSet};

use mazestep_core::maze::{Coord, Goal, Size};
use mazestep_formats::{Document, Format};

/// At most this many cells are looked at, starting from the end of the text.
const BUDGET: usize = 10_000_000;
/// Room for an indentation, a frame or row numbers before the first cell.
const WIDEST_MARGIN: usize = 8;
const FLOORS: [&str; 6] = [".", "0", "O", "_", "-", "·"];

/// What a drawing adds to the maze.
#[derive(Debug, PartialEq, Eq)]
pub struct PrintedMaze {
    /// Its first line, counted from 1.
    pub line: usize,
    /// The cells of each kind of mark. One kind may be the path, and another the cells tried.
    pub kinds: Vec<Vec<Coord>>,
    /// The cells that look like floor. They are the path if the program fills in every dead end.
    /// This is `None` if one of `kinds` may be the program's own symbol for floor.
    pub floor: Option<Vec<Coord>>,
    /// The goals that are drawn as something other than floor.
    pub shown_goals: Vec<Coord>,
}

/// How a line is cut into cells.
#[derive(Clone, Copy)]
enum Cut {
    Words,
    /// A list of strings, where a blank is a cell too.
    Quoted,
    /// A cell every `pitch` characters.
    Even {
        margin: usize,
        pitch: usize,
    },
    /// A post, followed by a room that is several characters wide.
    Posts {
        pitch: usize,
    },
}

impl Cut {
    fn cells(self, line: &str, cols: usize) -> Option<Vec<&str>> {
        let characters = || line.matches(|_| true).chain(std::iter::repeat(" "));
        let fits = |width: usize| line.trim_end().chars().count() <= width + 1;
        match self {
            Self::Words => {
                let words =
                    line.split(|symbol: char| symbol.is_whitespace() || ",;[]'\"".contains(symbol));
                Some(words.filter(|word| !word.is_empty()).take(cols + 1).collect::<Vec<_>>())
                    .filter(|words| words.len() == cols)
            }
            Self::Quoted => {
                Some(line.split(['\'', '"']).skip(1).step_by(2).take(cols + 1).collect::<Vec<_>>())
                    .filter(|cells| cells.len() == cols)
            }
            Self::Even { margin, pitch } => fits(margin + cols * pitch)
                .then(|| characters().skip(margin).step_by(pitch).take(cols).collect()),
            Self::Posts { pitch } => {
                fits(cols / 2 * pitch).then(|| {
                    let drawn: Vec<&str> = characters().take(cols / 2 * pitch + pitch).collect();
                    let room = |at: usize| {
                        drawn[at + 1..at + pitch]
                            .iter()
                            .copied()
                            .find(|&symbol| symbol != " ")
                            .unwrap_or(" ")
                    };
                    (0..cols)
                        .map(|col| {
                            if col % 2 == 0 {
                                drawn[col / 2 * pitch]
                            } else {
                                room(col / 2 * pitch)
                            }
                        })
                        .collect()
                })
            }
        }
    }
}

/// The drawings that add something to the maze, starting with the last one.
pub fn drawings<'t>(
    text: &'t str,
    document: &'t Document,
) -> impl Iterator<Item = PrintedMaze> + 't {
    let Size { rows, cols } = document.maze().grid().size();
    let mut cuts = vec![Cut::Words, Cut::Quoted];
    let pitches = |pitch| (0..=WIDEST_MARGIN).map(move |margin| Cut::Even { margin, pitch });
    cuts.extend((1..=3).flat_map(pitches));
    cuts.extend(
        (3..=5).filter(|_| document.format() == Format::Posts).map(|pitch| Cut::Posts { pitch }),
    );
    let numbers = (1..=text.lines().count()).rev();
    let lines = numbers.zip(text.lines().rev()).filter(|(_, line)| !line.is_empty());
    let lines = lines.flat_map(|(number, line)| {
        rows_within(line, Size { rows, cols }).into_iter().rev().map(move |row| (number, row))
    });
    let lines: Vec<(usize, &str)> =
        lines.take(rows + BUDGET / (rows * cols * cuts.len()).min(BUDGET / 8)).collect();
    let is_prose = |line: &str| {
        pattern!(r"[a-z]{3}")
            .find_iter(line)
            .any(|word| word.as_str().bytes().any(|letter| !b"xosenwv".contains(&letter)))
    };
    // An endless loop prints the same lines again and again, so each block is checked only once.
    let mut from = 0;
    let mut are_no_maze = HashSet::new();
    std::iter::from_fn(move || {
        while let Some(window) = lines.get(from..from + rows) {
            from += 1;
            // `0,1` is a cell, though it has as many characters as a row of three.
            let are_cells = || {
                cols > 2
                    && window
                        .iter()
                        .all(|(_, line)| pattern!(r"^\s*[0-9]+[, ] ?[0-9]+\s*$").is_match(line))
            };
            if is_prose(window[0].1) || is_prose(window[rows - 1].1) || are_cells() {
                continue;
            }
            let printed: Vec<&str> = window.iter().rev().map(|&(_, line)| line).collect();
            if are_no_maze.contains(&printed) {
                continue;
            }
            let cut = |cut: &Cut| {
                printed.iter().map(|line| cut.cells(line, cols)).collect::<Option<Vec<_>>>()
            };
            let best = cuts
                .iter()
                .filter_map(cut)
                .filter_map(|cells| Some((misfits(document, &cells)?, cells)));
            let Some((_, cells)) = best.min_by_key(|&(misfits, _)| misfits) else {
                are_no_maze.insert(printed);
                continue;
            };
            from += rows - 1;
            if let Some(drawing) = marks(document, &cells, window[rows - 1].0) {
                return Some(drawing);
            }
        }
        None
    })
}

/// Splits a grid that is printed on one line as a list of lists. With two columns the line is not
/// split, because it looks like a list of cells.
fn rows_within(line: &str, size: Size) -> Vec<&str> {
    let list = line.split_once("[[").and_then(|(_, rest)| rest.rsplit_once("]]"));
    list.map(|(list, _)| list.split(']').take(size.rows + 1).collect::<Vec<_>>())
        .filter(|rows| rows.len() == size.rows && size.cols > 2)
        .unwrap_or_else(|| vec![line])
}

fn is_wall(document: &Document, at: Coord) -> bool {
    !document.maze().grid().is_open(at) && *document.maze().goal() != Goal::Beside(at)
}

/// For each symbol, the open cells and the walls where it is drawn.
fn places<'t>(document: &Document, cells: &[Vec<&'t str>]) -> BTreeMap<&'t str, [Vec<Coord>; 2]> {
    let mut places = BTreeMap::<&str, [Vec<Coord>; 2]>::new();
    for at in document.maze().grid().coords() {
        places.entry(cells[at.row][at.col]).or_default()[usize::from(is_wall(document, at))]
            .push(at);
    }
    places
}

/// Whether the drawing has only 0s and 1s, and the digit at the start is rarely on a wall.
fn is_mask(document: &Document, cells: &[Vec<&str>]) -> bool {
    let start = document.maze().start();
    cells.iter().flatten().all(|&cell| cell == "0" || cell == "1") && {
        let [open, walls] = &places(document, cells)[cells[start.row][start.col]];
        walls.len() * 3 <= open.len()
    }
}

/// How many walls are not drawn as walls. Returns `None` if the cells do not show this maze.
fn misfits(document: &Document, cells: &[Vec<&str>]) -> Option<usize> {
    if is_mask(document, cells) {
        return Some(0);
    }
    // An endless loop may print one symbol for pages, and that cannot show both walls and floor.
    if cells.iter().flatten().all(|&cell| cell == cells[0][0])
        && document.maze().grid().coords().any(|at| is_wall(document, at))
    {
        return None;
    }
    let places = places(document, cells);
    let is_wall_symbol = |symbol: &str, [open, walls]: &[Vec<Coord>; 2]| {
        open.is_empty() && !walls.is_empty() && symbol != " "
    };
    let walls: usize = places.values().map(|[_, walls]| walls.len()).sum();
    let drawn: Vec<usize> = places
        .iter()
        .filter(|(symbol, at)| is_wall_symbol(symbol, at))
        .map(|(_, [_, walls])| walls.len())
        .collect();
    let misfits = walls - drawn.iter().sum::<usize>();
    // A few walls are too little evidence, so the other cells must look like the file too.
    let size = document.maze().grid().size();
    let as_in_file = || {
        size.coords().filter(|&at| cells[at.row][at.col].chars().eq([document.symbol(at)])).count()
    };
    let is_like = if walls < 4 {
        misfits == 0 && as_in_file() * 4 > size.rows * size.cols
    } else {
        misfits * 5 <= walls && drawn.len() <= 3.max(walls / 8)
    };
    is_like.then_some(misfits)
}

/// Returns `None` if the drawing adds nothing to the maze.
fn marks(document: &Document, cells: &[Vec<&str>], line: usize) -> Option<PrintedMaze> {
    let maze = document.maze();
    let mut places = places(document, cells);
    let goals = || maze.goal_cells().iter().map(|&cell| maze.coord(cell));
    if is_mask(document, cells) {
        let mark = cells[maze.start().row][maze.start().col];
        let drawn = places.remove(mark)?.concat();
        let is_whole_floor = drawn.len() == maze.grid().open_cells()
            && drawn.iter().all(|&at| maze.grid().is_open(at));
        let is_echo = is_whole_floor
            && document.format() == Format::Matrix
            && document.has_walls_of_zeros() == (mark == "1");
        // Zeros may be only the floor. So may marks that cover every open cell.
        let floor = (mark == "1" && !is_whole_floor).then(Vec::new);
        return (!is_echo).then(|| PrintedMaze {
            line,
            kinds: vec![drawn],
            floor,
            shown_goals: Vec::new(),
        });
    }
    // The start and the goal may have their own letters, and a cost is not a mark.
    let is_plain = |at: &Coord| {
        let is_own = cells[at.row][at.col].chars().eq([document.symbol(*at)]);
        *at != maze.start()
            && maze.grid().is_open(*at)
            && !(is_own && (maze.is_goal_at(*at) || maze.grid().cost(*at) > Some(1)))
    };
    let own_floor = maze
        .grid()
        .coords()
        .find(|at| is_plain(at) && !maze.is_goal_at(*at) && maze.grid().cost(*at) == Some(1))
        .map(|at| document.symbol(at).to_string());
    let is_there =
        |symbol: &&str| places.get(symbol).is_some_and(|[open, _]| open.iter().any(is_plain));
    let floor = [" "].into_iter().chain(own_floor.as_deref()).chain(FLOORS).find(is_there);
    let shown_goals = goals()
        .filter(|at| Some(cells[at.row][at.col]) != floor && cells[at.row][at.col] != " ")
        .collect();
    let mut kinds = BTreeMap::<&str, Vec<Coord>>::new();
    for (symbol, [open, walls]) in &places {
        let inner =
            |at: &&Coord| is_plain(at) && (*maze.goal() == Goal::Border || !maze.is_goal_at(**at));
        if Some(*symbol) == floor || !open.iter().any(|at| inner(&at)) {
            continue;
        }
        // Arrows, letters for moves and numbered steps are each one kind of mark.
        let kind = match *symbol {
            _ if "<>^v←→↑↓─│┌┐└┘".contains(symbol) => "arrows",
            "N" | "E" | "S" | "W" | "U" | "D" | "L" | "R" => "moves",
            _ if symbol.parse::<u32>().is_ok()
                && places.keys().filter(|other| other.parse::<u32>().is_ok()).count() > 4 =>
            {
                "numbers"
            }
            other => other,
        };
        kinds.entry(kind).or_default().extend(open.iter().filter(|at| is_plain(at)).chain(walls));
    }
    let floor = floor.map(|symbol| places[symbol][0].iter().copied().filter(is_plain).collect());
    let kinds: Vec<Vec<Coord>> = kinds.into_values().collect();
    (!kinds.is_empty()).then_some(PrintedMaze { line, kinds, floor, shown_goals })
}
