//! The listings of the maze searches, and the code that writes a maze into them.

use mazestep_core::maze::{Coord, Maze};
use mazestep_core::search::{Algorithm, Plan};

use super::cut::{Language, Listing, files};

/// Java allows 65,535 bytes in a string, and as many in the code that fills an array.
const JAVA_ROWS: usize = 8000;
const JAVA_COLS: usize = 65_535;

pub fn of_search(
    maze: &Maze,
    plan: Plan,
    is_recursive: bool,
    language: Language,
) -> Option<Listing> {
    let own = match (plan.algorithm(), is_recursive) {
        _ if plan.prunes() || plan.unusual_marking().is_some() => return None,
        (Algorithm::Backtrack, false) => files!("backtrack", "Backtrack"),
        (Algorithm::Backtrack, true) => files!("backtrack_recursive", "BacktrackRecursive"),
        (Algorithm::BacktrackAll, true) => files!("backtrack_all", "BacktrackAll"),
        (Algorithm::Dfs, false) => files!("dfs", "Dfs"),
        (Algorithm::Bfs, false) => files!("bfs", "Bfs"),
        (Algorithm::AllStack, false) => files!("all_stack", "AllStack"),
        (Algorithm::AllQueue, false) => files!("all_queue", "AllQueue"),
        _ => return None,
    };
    let mut conditions = vec![if plan.about().leaves_by_looking(maze) { "rock" } else { "goals" }];
    let spares_corners = maze.order().has_diagonals() && !maze.order().cuts_corners;
    conditions.extend(spares_corners.then_some("diagonal"));
    Some(Listing {
        language,
        own: language.choose(own)?,
        shared: language.choose(files!("maze", "Maze"))?,
        conditions,
    })
}

/// Writes a maze as constants. Returns an error if the maze is too large for the language.
pub fn maze_data(maze: &Maze, plan: Plan, language: Language) -> Result<String, String> {
    let grid = maze.grid();
    let Coord { row, col } = maze.start();
    if language == Language::Java && (grid.rows() > JAVA_ROWS || grid.cols() > JAVA_COLS) {
        return Err(format!(
            "a Java source file holds a maze of {JAVA_ROWS} rows and {JAVA_COLS} columns at most; Python has no such limit"
        ));
    }
    let has_goals = !plan.about().leaves_by_looking(maze);
    let symbol = |at: Coord| match grid.is_open(at) {
        true if has_goals && maze.is_goal_at(at) => 'G',
        true => '.',
        false => '#',
    };
    let line =
        |row: usize| String::from_iter((0..grid.cols()).map(|col| symbol(Coord::new(row, col))));
    let rows: String = (0..grid.rows()).map(|row| format!("    \"{}\",\n", line(row))).collect();
    let order = maze.order();
    let moves = |open: char, close: char| {
        let deltas = order.directions().iter().map(|direction| direction.delta());
        deltas
            .map(|(down, right)| format!("{open}{down}, {right}{close}"))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let key = if has_goals { "# is a wall, and a path ends at G" } else { "# is rock" };
    Ok(if language == Language::Java {
        format!(
            "// {key}.\nstatic final String[] MAZE = {{\n{rows}}};\n\
             static final Cell START = new Cell({row}, {col});\n\
             static final int[][] MOVES = {{{}}}; // {order}",
            moves('{', '}')
        )
    } else {
        format!(
            "# Here {key}.\nMAZE = [\n{rows}]\nSTART: Cell = ({row}, {col})\nMOVES = [{}]  # {order}",
            moves('(', ')')
        )
    })
}
