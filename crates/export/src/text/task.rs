//! What a worksheet asks, and the grid that it is about.

use std::io::{self, Write};

use mazestep_core::maze::{Coord, Goal, Maze, Size};
use mazestep_core::puzzle::{Instance, Method};
use mazestep_core::search::Plan;
use mazestep_core::words::listed;
use mazestep_formats::Document;
use mazestep_view::job::Job;

use super::table::{self, TableStyle};

fn of_puzzle(instance: &Instance, Method { strategy, finds_all }: Method) -> String {
    let onward = if finds_all { ", and it goes on after a solution" } else { "" };
    format!("{} The strategy is {strategy}{onward}.", instance.task())
}

/// Explains how a priority queue chooses, and what g and h mean. It is empty for other searches.
fn ranking(maze: &Maze, plan: Plan) -> String {
    let Some(ranking) = &plan.about().ranking else { return String::new() };
    let step = if maze.has_costs() {
        "A move costs the digit in the cell that it enters, or 1 if there is none"
    } else {
        "Each move costs 1"
    };
    let (diagonal, distance) = if maze.order().has_diagonals() {
        (
            ", times √2 if it is diagonal",
            "the length of the shortest way to the nearest goal if there were no walls, with 1 for a straight move and √2 for a diagonal one",
        )
    } else {
        ("", "the rows plus the columns from the cell to the nearest goal, ignoring walls")
    };
    let g = format!(" g is the cost from the start to a cell. {step}{diagonal}.");
    let h = format!(" h is {distance}.");
    let letters = match ranking.letter {
        'g' => g,
        'h' => h,
        _ => g + &h,
    };
    format!("{letters} {}", ranking.rule)
}

fn maze_in_full(document: &Document, plan: Plan) -> String {
    let maze = document.maze();
    let order: Vec<&str> = maze.order().directions().iter().map(|way| way.name()).collect();
    let goal = match maze.goal() {
        _ if plan.about().leaves_by_looking(maze) => {
            "If you look past the edge of the maze, you have found the exit. You cannot leave from the start."
        }
        Goal::Border => "You may leave by any open cell at the edge of the maze, except the start.",
        Goal::Beside(_) => "You have arrived when you are next to the 2.",
        Goal::Cells(_) => "The board shows the goal.",
    };
    format!(
        "Start at {}, and follow the steps of {plan} below. From each cell, look {}, in that order. {goal}{}",
        maze.start().bracketed(),
        listed(order),
        ranking(maze, plan)
    )
}

/// States the whole task, for a student who has only the worksheet.
pub fn in_full(job: &Job) -> String {
    match job {
        Job::Maze(document, plan) => maze_in_full(document, *plan),
        Job::Recording(..) => String::new(),
        Job::Puzzle(instance, method) => {
            of_puzzle(instance, *method)
                + " Try the choices in order. Do not write down a choice that is not allowed."
        }
    }
}

/// What a blank worksheet starts with: the task, and the board with its row and column numbers.
pub fn write(out: &mut impl Write, style: TableStyle, job: &Job) -> io::Result<()> {
    match job {
        Job::Maze(document, plan) => {
            let maze = document.maze();
            let start = document.maze().start().bracketed();
            let task = format!(
                "Search with {plan} from {start}, looking in the order {}.{}",
                maze.order(),
                ranking(maze, *plan)
            );
            write_grid(out, style, task, maze.grid().size(), |at| document.symbol(at).to_string())
        }
        Job::Recording(..) => Ok(()),
        Job::Puzzle(instance, method) => {
            let symbol = |at| instance.face(&[], at).label.unwrap_or(".".to_owned());
            write_grid(out, style, of_puzzle(instance, *method), instance.extent().size, symbol)
        }
    }
}

fn write_grid(
    out: &mut impl Write,
    style: TableStyle,
    task: String,
    size: Size,
    symbol: impl Fn(Coord) -> String,
) -> io::Result<()> {
    let task = task + " Fill in each step.";
    let labels =
        std::iter::once(String::new()).chain((0..size.cols).map(|col| col.to_string())).collect();
    let mut rows = (0..size.rows).map(|row| {
        std::iter::once(row.to_string())
            .chain((0..size.cols).map(|col| symbol(Coord::new(row, col))))
            .collect()
    });
    if style == TableStyle::Csv {
        table::write_csv(out, &mut [vec![task], labels].into_iter().chain(rows))?;
        return writeln!(out);
    }
    writeln!(out, "{}\n\n```text", table::markdown_text(&task))?;
    table::write(out, TableStyle::Text, labels, &mut rows)?;
    writeln!(out, "```\n")
}
