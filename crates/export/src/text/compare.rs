//! Several searches' measurements, side by side.

use std::io::{self, Write};

use mazestep_core::maze::Maze;
use mazestep_core::replay::Measurements;
use mazestep_core::search::Plan;
use mazestep_core::words::{counted, grouped, listed};
use serde_json::json;

use super::columns::{self, Column};
use super::json;
use super::table::TableStyle;

pub type Measured = (Plan, Measurements);

fn columns((plan, run): &Measured) -> [Column; 11] {
    [
        ("algorithm", "search", json!(plan.about().name)),
        ("steps", "steps", json!(run.steps())),
        ("pushes", "pushes", json!(run.pushes())),
        ("pops", "pops", json!(run.pops())),
        ("visits", "visits", json!(run.visits())),
        ("peak", "peak", json!(run.peak())),
        ("first_found_visit", "found at", json!(run.first_found_visit())),
        ("first_found_moves", "first", json!(run.first_found_moves())),
        ("best_moves", "best", json!(run.best_moves())),
        ("finished", "finished", json!(run.finished())),
        ("cost", "cost", json!(run.cost().and_then(json::cost))),
    ]
}

pub fn write_json(out: &mut impl Write, runs: &[Measured]) -> io::Result<()> {
    columns::write_json(out, runs.iter().map(columns))
}

/// `shortest` is the fewest moves that any path has.
pub fn write_table(
    out: &mut impl Write,
    style: TableStyle,
    maze: &Maze,
    runs: &[Measured],
    shortest: Option<usize>,
) -> io::Result<()> {
    columns::write_table(out, style, runs.iter().map(columns).collect())?;
    if style == TableStyle::Text {
        writeln!(
            out,
            "\npeak: most entries held at once. found at: visits made to find the first path."
        )?;
        writeln!(out, "first, best: moves in the first path and in the shortest one found.\n")?;
        for line in findings(maze, runs, shortest) {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

/// Returns the names of the searches with the lowest `measure`, and that lowest value.
fn least<T: Ord + Copy>(
    runs: &[Measured],
    measure: impl Fn(&Measurements) -> Option<T>,
) -> Option<(String, T)> {
    let least = runs.iter().filter_map(|(_, run)| measure(run)).min()?;
    let winners = runs.iter().filter(|(_, run)| measure(run) == Some(least));
    Some((listed(winners.map(|(plan, _)| plan.algorithm())), least))
}

/// Answers the questions that the circuit course asks of its students.
fn findings(maze: &Maze, runs: &[Measured], shortest: Option<usize>) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some((names, visits)) = least(runs, Measurements::first_found_visit) {
        lines.push(format!("First to find a path: {names}, after {}.", counted(visits, "visit")));
    }
    lines.push(match shortest {
        None => "The maze has no path.".to_owned(),
        Some(moves) => {
            let lucky = runs.iter().filter(|(_, run)| run.first_found_moves() == shortest);
            let names = Some(listed(lucky.map(|(plan, _)| plan.algorithm())))
                .filter(|names| !names.is_empty());
            format!(
                "First path is a shortest one ({}): {}.",
                counted(moves, "move"),
                names.as_deref().unwrap_or("none")
            )
        }
    });
    if let Some((names, cost)) = least(runs, Measurements::cost).filter(|_| maze.has_costs()) {
        lines.push(format!("Cheapest path: {names}, at {cost:.4}."));
    }
    if let Some((names, visits)) = least(runs, |run| run.finished().then(|| run.visits())) {
        lines.push(format!("Fewest visits: {names}, with {}.", grouped(visits)));
    }
    if let Some((names, peak)) = least(runs, |run| run.finished().then(|| run.peak())) {
        lines.push(format!("Fewest held at once: {names}, with {}.", grouped(peak)));
    }
    lines
}
