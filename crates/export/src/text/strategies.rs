//! Several strategies' measurements on one puzzle, side by side.

use std::io::{self, Write};

use mazestep_core::puzzle::{Counts, Strategy};
use mazestep_core::words::{grouped, listed};
use serde_json::json;

use super::columns::{self, Column};
use super::table::{self, TableStyle};

pub type Counted = (Strategy, Counts);

fn columns((strategy, run): &Counted) -> [Column; 8] {
    [
        ("strategy", json!(strategy.name())),
        ("steps", json!(run.steps)),
        ("pushes", json!(run.pushes)),
        ("pops", json!(run.pops)),
        ("visits", json!(run.visits())),
        ("peak", json!(run.peak)),
        ("solutions", json!(run.solutions)),
        ("finished", json!(run.is_finished)),
    ]
    .map(|(key, value)| (key, key, value))
}

pub fn write_json(out: &mut impl Write, runs: &[Counted]) -> io::Result<()> {
    let with_levels = |run| columns(run).into_iter().chain([("levels", "", json!(run.1.levels))]);
    columns::write_json(out, runs.iter().map(with_levels))
}

pub fn write_table(out: &mut impl Write, style: TableStyle, runs: &[Counted]) -> io::Result<()> {
    /// For a search deeper than this, the visits at each depth are given only in JSON.
    const MOST_LEVELS: usize = 12;
    columns::write_table(out, style, runs.iter().map(columns).collect())?;
    if style != TableStyle::Text {
        return Ok(());
    }
    let depth = runs.iter().map(|(_, run)| run.levels.len()).max().unwrap_or(0);
    if (1..=MOST_LEVELS).contains(&depth) {
        let header = ["visits at depth".to_owned()]
            .into_iter()
            .chain((1..=depth).map(|level| level.to_string()));
        let row = |(strategy, run): &Counted| {
            let visits = (0..depth).map(|level| run.levels.get(level).unwrap_or(&0).to_string());
            [strategy.to_string()].into_iter().chain(visits).collect()
        };
        writeln!(out)?;
        table::write(out, style, header.collect(), &mut runs.iter().map(row))?;
    }
    let finished = || runs.iter().filter(|(_, run)| run.is_finished);
    if let Some(least) = finished().map(|(_, run)| run.visits()).min().filter(|_| runs.len() > 1) {
        let winners =
            finished().filter(|(_, run)| run.visits() == least).map(|(strategy, _)| strategy);
        writeln!(out, "\nFewest visits: {}, with {}.", listed(winners), grouped(least))?;
    }
    Ok(())
}
