//! What a worksheet asks, and the grid that it is about.

use std::io::{self, Write};

use super::table::{self, TableStyle};
use crate::format::Document;
use crate::maze::{Coord, Goal, Size};
use crate::search::Plan;
use crate::view::{PuzzleView, View};

fn of_maze(document: &Document, plan: Plan) -> String {
    let maze = document.maze();
    format!(
        "Search with {plan} from {}, looking in the order {}.",
        maze.start().bracketed(),
        maze.order()
    )
}

/// For a student who has only the sheet.
pub(crate) fn in_full(document: &Document, plan: Plan) -> String {
    let maze = document.maze();
    let order: Vec<&str> = maze.order().directions().iter().map(|way| way.name()).collect();
    let goal = match maze.goal() {
        _ if plan.about().leaves_by_looking(maze) => {
            "A cell ends the maze if you look off the grid from it before you find a new neighbour. The entry never does."
        }
        Goal::Border => "Any open cell of the border but the entry is a goal.",
        Goal::Beside(_) => "Any open cell beside the 2 is a goal.",
        Goal::Cells(_) => "The goal is marked.",
    };
    format!(
        "Search with {plan} from {}, and look at neighbours in this order: {}. {goal}",
        maze.start().bracketed(),
        order.join(", ")
    )
}

/// What a blank worksheet starts with: the task, and the maze with its row and column numbers.
pub(crate) fn write_of_maze(
    out: &mut impl Write,
    style: TableStyle,
    document: &Document,
    plan: Plan,
) -> io::Result<()> {
    let task = of_maze(document, plan) + " Fill in each step.";
    write_grid(out, style, task, document.maze().grid().size(), |row, col| {
        document.symbol(Coord::new(row, col)).to_string()
    })
}

/// The same for a puzzle: the task, and any grid that it has.
pub(crate) fn write_of_puzzle(
    out: &mut impl Write,
    style: TableStyle,
    view: &PuzzleView,
) -> io::Result<()> {
    let task = view.task() + " Fill in each step.";
    let board = view.board(None, None);
    let symbol =
        |row: usize, col: usize| board.face(Coord::new(row, col)).label.unwrap_or(".".to_owned());
    write_grid(out, style, task, board.size(), symbol)
}

fn write_grid(
    out: &mut impl Write,
    style: TableStyle,
    task: String,
    size: Size,
    symbol: impl Fn(usize, usize) -> String,
) -> io::Result<()> {
    let labels =
        std::iter::once(String::new()).chain((0..size.cols).map(|col| col.to_string())).collect();
    let rows = (0..size.rows).map(|row| {
        std::iter::once(row.to_string()).chain((0..size.cols).map(|col| symbol(row, col))).collect()
    });
    if style == TableStyle::Csv {
        table::write_csv(out, [vec![task], labels].into_iter().chain(rows))?;
        return writeln!(out);
    }
    writeln!(out, "{}\n\n```text", table::markdown_text(&task))?;
    table::write(out, TableStyle::Text, labels, rows)?;
    writeln!(out, "```\n")
}
