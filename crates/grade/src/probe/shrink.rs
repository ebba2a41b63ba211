//! The mazes that are one change simpler than a given one.

use std::ops::Range;

use mazestep_core::maze::{Coord, Goal, Grid, Maze};

/// Smaller mazes come first: two rows or columns are removed, then one, then a cell is filled in.
pub(super) fn simpler(maze: &Maze) -> impl Iterator<Item = Maze> {
    let grid = maze.grid();
    let cuts = [2, 1].into_iter().flat_map(move |count| {
        let rows = (0..grid.rows()).map(move |row| [row..row + count, 0..0]);
        rows.chain((0..grid.cols()).map(move |col| [0..0, col..col + count]))
    });
    let filled = grid.coords().filter(|&at| grid.is_open(at)).filter_map(|at| {
        let mut grid = grid.clone();
        grid.set_wall(at);
        Maze::new(grid, maze.start(), maze.goal().clone()).ok()
    });
    cuts.filter_map(|cut| without(maze, &cut)).chain(filled)
}

/// If the start or the goal is cut out, it moves to the cell before the cut.
fn without(maze: &Maze, [rows, cols]: &[Range<usize>; 2]) -> Option<Maze> {
    let old = maze.grid();
    if rows.end > old.rows() || cols.end > old.cols() {
        return None;
    }
    let mut grid = Grid::open(old.rows() - rows.len(), old.cols() - cols.len()).ok()?;
    let before = |at: usize, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
    for at in grid
        .coords()
        .filter(|at| !old.is_open(Coord::new(before(at.row, rows), before(at.col, cols))))
    {
        grid.set_wall(at);
    }
    let after = |at: usize, cut: &Range<usize>| match at {
        _ if cut.contains(&at) => cut.start.saturating_sub(1),
        _ if at < cut.start => at,
        _ => at - cut.len(),
    };
    let mut moved = |end: Coord| {
        let end = Coord::new(after(end.row, rows), after(end.col, cols));
        grid.set(end, 1);
        end
    };
    let start = moved(maze.start());
    let goal = match maze.goal() {
        Goal::Cells(cells) => Goal::at(moved(cells[0])),
        Goal::Beside(target) => Goal::Beside(moved(*target)),
        Goal::Border => Goal::Border,
    };
    Maze::new(grid, start, goal).ok()
}
