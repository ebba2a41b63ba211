//! The arguments of `generate`.

use std::path::PathBuf;

use clap::value_parser;
use mazestep_core::failure::Failure;
use mazestep_core::generate::{Kind, Recipe};
use mazestep_core::words::grouped;
use mazestep_formats::Format;
use mazestep_grade::homework::Wishes;
use mazestep_system::save::Guard;
use num_bigint::BigUint;

use crate::flags::{self, choice, offering};

/// The time of `wilson` grows with the square of the longer side. It takes about a second at this
/// length, and many minutes at `WILSON_LONGEST_SIDE`.
pub(crate) const WILSON_SLOW_SIDE: usize = 20_001;
const WILSON_LONGEST_SIDE: usize = 1_000_001;

#[derive(clap::Args)]
#[command(before_help = "Examples:
  mazestep generate 11 21
  mazestep generate 9 15 --kind east-south --seed 7
  mazestep generate 6 6 --kind scatter --as circuit --min-paths 3
  mazestep generate 13 13 --as rock --min-backtracks 5 --max-steps 150 --roster class.csv -o homework")]
pub(crate) struct Args {
    /// Rows, the border included
    #[arg(value_parser = side)]
    pub rows: usize,
    /// Columns, the border included
    #[arg(value_parser = side)]
    pub cols: usize,
    /// How to make it
    #[arg(long, default_value = "backtracker", value_parser = choice(Kind::ALL, Kind::name))]
    pub kind: Kind,
    /// The format to write [default: picture, or east-south for that kind]
    #[arg(long = "as", value_name = "FORMAT", value_parser = offering(Format::ALL, Format::name, Format::is_written))]
    pub format: Option<Format>,
    /// The file to write, or with --count or --roster the folder
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// The same seed always gives the same maze
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Remove this percentage of the walls between rooms
    #[arg(long, value_name = "PERCENT", value_parser = percent, num_args = 0..=1, default_missing_value = "10")]
    pub loops: Option<u8>,
    /// The percentage of cells that are walls, for --kind scatter [default: 25]
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    pub density: Option<u8>,
    /// Raise the limit of 2^28 cells
    #[arg(long, value_name = "N")]
    pub max_cells: Option<usize>,
    /// Write N numbered mazes into the folder of -o
    #[arg(long, value_name = "N", requires = "output", value_parser = value_parser!(u64).range(1..=100_000), help_heading = "Homework")]
    pub count: Option<u64>,
    /// Write a folder for each student of this list or CSV into the folder of -o; it implies --distinct
    #[arg(long, value_name = "FILE", requires = "output", help_heading = "Homework")]
    pub roster: Option<PathBuf>,
    /// The roster's column of names, or its two columns, as in "First Name,Last Name"
    #[arg(long, value_name = "HEADING", requires = "roster", help_heading = "Homework")]
    pub name_column: Option<String>,
    /// No two mazes of the set have the same answer
    #[arg(long, help_heading = "Homework")]
    pub distinct: bool,
    /// Make a maze with no path
    #[arg(long, conflicts_with = "min_paths", help_heading = "Homework")]
    pub unsolvable: bool,
    /// Choose one on which backtrack pops at least N times
    #[arg(long, value_name = "N", help_heading = "Homework")]
    pub min_backtracks: Option<u64>,
    /// Choose one on which backtrack's path is at least N moves longer than a shortest path
    #[arg(long, value_name = "N", conflicts_with = "unsolvable", help_heading = "Homework")]
    pub min_detour: Option<usize>,
    /// Choose one on which the format's own search takes at most N steps
    #[arg(long, value_name = "N", help_heading = "Homework")]
    pub max_steps: Option<u64>,
    /// Choose one with at least N shortest paths
    #[arg(long, value_name = "N", help_heading = "Homework")]
    pub min_paths: Option<BigUint>,
}

/// A huge number becomes `usize::MAX`, so it is reported as over the limit, not as a usage error.
fn side(text: &str) -> Result<usize, &'static str> {
    text.parse::<BigUint>()
        .map(|side| side.try_into().unwrap_or(usize::MAX))
        .map_err(|_| "expected a whole number")
}

/// Reads a percentage that is written as `25`, `25%` or `0.25`.
fn percent(text: &str) -> Result<u8, &'static str> {
    let scale = if text.contains('.') && !text.ends_with('%') { 100.0 } else { 1.0 };
    let number = text.trim_end_matches('%').parse::<f64>().map(|number| number * scale).ok();
    number
        .filter(|number| (0.0..=100.0).contains(number))
        .map(|number| number.round() as u8)
        .ok_or("expected a percentage from 0 to 100, such as 25 or 0.25")
}

impl Args {
    pub fn check(&self) -> Result<(), Failure> {
        match (self.kind, flags::limits(self.max_cells).over_limit(self.rows, self.cols)) {
            (_, Some(cause)) => Err(Failure::File(cause)),
            (Kind::Wilson, _) if self.longer_side() > WILSON_LONGEST_SIDE => {
                Err(Failure::File(format!(
                    "wilson has a limit of {} cells a side, since its time grows with the square of that\nhelp: --kind kruskal looks much the same, and has no such limit",
                    grouped(WILSON_LONGEST_SIDE)
                )))
            }
            (Kind::Scatter, _) if self.loops.is_some() => Err(Failure::usage(
                "--loops does not apply to scatter, which has no rooms; use --density",
            )),
            (kind, _) if kind != Kind::Scatter && self.density.is_some() => {
                Err(Failure::usage("--density applies only to --kind scatter"))
            }
            _ if self.is_distinct() && self.unsolvable => Err(Failure::usage(
                "every maze with no path has the same answer, so --unsolvable goes with neither --distinct nor --roster",
            )),
            _ if self.distinct && self.count.is_none() && self.roster.is_none() => {
                Err(Failure::usage("--distinct applies to a set, so it needs --count or --roster"))
            }
            _ => Ok(()),
        }
    }

    pub fn wishes(&self) -> Wishes {
        let recipe =
            Recipe::new(self.kind, self.rows, self.cols).with_loops(self.loops.unwrap_or(0));
        Wishes {
            recipe: self.density.map_or(recipe, |density| recipe.with_density(density)),
            format: self.format,
            unsolvable: self.unsolvable,
            min_backtracks: self.min_backtracks,
            min_detour: self.min_detour,
            max_steps: self.max_steps,
            min_paths: self.min_paths.clone(),
        }
    }

    pub fn guard(&self) -> Guard {
        Guard::of(self.roster.clone())
    }

    pub fn longer_side(&self) -> usize {
        self.rows.max(self.cols)
    }

    pub fn is_distinct(&self) -> bool {
        self.distinct || self.roster.is_some()
    }
}
