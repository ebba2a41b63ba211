//! The mazes that a program is tried on.

use mazestep_core::generate::{Dice, Kind, Recipe};
use mazestep_core::maze::{Coord, Goal, Grid, Maze};
use mazestep_core::search::ShortestPaths;
use mazestep_formats::{Document, Format, Redrawn};

/// The special cases that the assignments warn about. `/` separates the rows, `S` is the start, and
/// `G` is the goal or a circuit's `2`.
const ROCK: [&str; 10] = [
    "###/S../###",
    // An entry in the first row, the last row and the last column.
    "#S#/#.#/#.#",
    "#.#/#.#/#S#",
    "###/..S/###",
    // A dead end, no way out, a loop, and a loop with no way out.
    "#####/S...#/#.###/#.###",
    "###/S.#/###",
    "#####/S...#/#.#.#/#...#/#.###",
    "####/S..#/#..#/####",
    // Not square, and with two ways out.
    "######/S....#/####.#",
    "##.##/S...#/#.#.#/#...#/#.#../#####",
];
const CIRCUIT: [&str; 9] = [
    "S.G",
    "S/./G",
    "G../##./S..",
    // Tied traces, a longer trace that a stack finds first, and no trace at all.
    "S../..G",
    "S.G/.#./...",
    "S#G/.#.",
    // Components that touch, with and without a trace beside them.
    "SG/..",
    "SG/##",
    ".../.S./..G",
];
const PICTURE: [&str; 5] = [
    "#####/#S.G#/#####",
    "#####/#G.S#/#####",
    "#####/#S#G#/#####",
    "#####/#S..#/#.#.#/#..G#/#####",
    "#####/#S..#/#.###/#.G.#/#####",
];
const MATRIX: [&str; 4] = ["S.#/#../##G", "S#./.#./.#G", "S../.#./..G", "S#.../.#.#./...#G"];

fn drawn(rows: &str, format: Format) -> Option<Maze> {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    let mut grid = Grid::open(rows.len(), rows[0].len()).ok()?;
    let size = grid.size();
    let cells =
        |symbol: u8| size.coords().filter(|at| rows[at.row][at.col] == symbol).collect::<Vec<_>>();
    cells(b'#').into_iter().for_each(|at| grid.set_wall(at));
    Maze::new(grid, cells(b'S')[0], goal(format, cells(b'G').first().copied().unwrap_or_default()))
        .ok()
}

fn goal(format: Format, cell: Coord) -> Goal {
    match format {
        Format::Rock => Goal::Border,
        Format::Circuit => Goal::Beside(cell),
        _ => Goal::at(cell),
    }
}

pub(super) fn corner_cases(format: Format) -> impl Iterator<Item = Redrawn> {
    let cases: &[&str] = match format {
        Format::Rock => &ROCK,
        Format::Circuit => &CIRCUIT,
        Format::Picture => &PICTURE,
        Format::Matrix => &MATRIX,
        _ => &[],
    };
    cases.iter().filter_map(move |rows| valid(drawn(rows, format)?, format))
}

pub(super) const LARGEST_SCALE: usize = 7;

pub(super) fn random(format: Format, seed: u64, index: u64, scale: usize) -> Option<Redrawn> {
    const TRIES: usize = 50;
    let dice = &mut Dice::new(seed, index);
    (0..TRIES).find_map(|_| valid(random_maze(format, scale, dice)?, format))
}

fn random_maze(format: Format, scale: usize, dice: &mut Dice) -> Option<Maze> {
    let (least, spread) = match format {
        Format::EastSouth | Format::Posts => (5, 2 + 2 * scale),
        // Boards stay small, because a student's search may try every route.
        Format::Circuit => (2, 2 + scale / 3),
        Format::Matrix => (2, 2 + scale),
        _ => (3 + scale / 3, 3 + scale),
    };
    let (rows, cols) = (least + dice.roll(spread), least + dice.roll(spread));
    match format {
        Format::EastSouth => {
            return Recipe::new(Kind::EastSouth, rows, cols).make(dice.roll(1 << 30) as u64).ok();
        }
        Format::Posts => {
            return Recipe::new(Kind::Prim, rows | 1, cols | 1)
                .with_loops(20)
                .make(dice.roll(1 << 30) as u64)
                .ok();
        }
        _ => {}
    }
    let mut grid = Grid::open(rows, cols).ok()?;
    let density = 15 + dice.roll(25) as u8;
    grid.coords().filter(|_| dice.chance(density)).for_each(|at| grid.set_wall(at));
    let border: Vec<Coord> = grid.border().collect();
    let inner: Vec<Coord> = grid.coords().filter(|at| !border.contains(at)).collect();
    if matches!(format, Format::Rock | Format::Picture) {
        border.iter().for_each(|&at| grid.set_wall(at));
    }
    let all: Vec<Coord> = grid.coords().collect();
    let mut open = |among: &[Coord]| {
        let at = among[dice.roll(among.len())];
        grid.set(at, 1);
        at
    };
    let (start, end) = match format {
        Format::Rock => {
            // There may be a second way out.
            open(&border);
            (open(&border), open(&border))
        }
        Format::Picture => (open(&inner), open(&inner)),
        Format::Matrix => (open(&all[..1]), open(&all[all.len() - 1..])),
        _ => (open(&all), open(&all)),
    };
    Maze::new(grid, start, goal(format, end)).ok()
}

/// The maze as a file, if it is one that its course could hand out.
pub(super) fn valid(maze: Maze, format: Format) -> Option<Redrawn> {
    let grid = maze.grid();
    let start = maze.start();
    let gaps: Vec<Coord> = grid.border().filter(|&at| grid.is_open(at)).collect();
    let is_corner = |at: &Coord| {
        [0, grid.rows() - 1].contains(&at.row) && [0, grid.cols() - 1].contains(&at.col)
    };
    let is_sound = match format {
        // Courses differ on whether a path may follow the border, so no two gaps may touch.
        Format::Rock => {
            let touch = |one: &Coord, other: &Coord| {
                one.row.abs_diff(other.row) + one.col.abs_diff(other.col) == 1
            };
            gaps.contains(&start)
                && !gaps
                    .iter()
                    .any(|gap| is_corner(gap) || gaps.iter().any(|other| touch(gap, other)))
                && grid.rows().min(grid.cols()) > 2
        }
        Format::EastSouth => {
            let has_one_path = || {
                ShortestPaths::new(&maze.clone().with_order(format.order())).count() == 1u8.into()
            };
            grid.rows().min(grid.cols()) >= 5 && gaps == [start] && has_one_path()
        }
        Format::Picture => gaps.is_empty(),
        Format::Matrix => {
            start == Coord::default()
                && maze.is_goal_at(Coord::new(grid.rows() - 1, grid.cols() - 1))
                && grid.rows().min(grid.cols()) > 1
        }
        _ => true,
    };
    let has_two_ends = !maze.is_goal_at(start) && *maze.goal() != Goal::Beside(start);
    (is_sound && has_two_ends)
        .then(|| Document::new(maze.clone(), format).redraw(format).ok())
        .flatten()
}
