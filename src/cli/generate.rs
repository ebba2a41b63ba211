//! `mazestep generate`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::value_parser;
use num_bigint::BigUint;

use super::console;
use super::flags::{self, choice, offering};
use super::stderr::{self, Progress};
use super::{Failure, Outcome, Status};
use crate::format::{Document, Format, ReadOptions, Redrawn};
use crate::generate::{GenerateError, Kind, Recipe};
use crate::lesson::seal::seal;
use crate::lesson::seed::fresh_seed;
use crate::printable::printable_path;
use crate::replay::Measurements;
use crate::save;
use crate::search::{Algorithm, ShortestPaths};
use crate::words::{counted, grouped};

/// Choosing among mazes gives up after making about this many cells, within these numbers of tries.
const CELL_BUDGET: usize = 20_000_000;
const TRIES: (usize, usize) = (3, 2000);
/// The time of `wilson` grows with the square of the longer side: a second or so at the first of
/// these, and many minutes at the second.
const WILSON_SLOW_SIDE: usize = 20_001;
const WILSON_LONGEST_SIDE: usize = 1_000_001;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazestep generate 11 21
  mazestep generate 9 15 --kind east-south --seed 7
  mazestep generate 6 6 --kind scatter --as circuit --min-paths 3
  mazestep generate 9 9 --as rock --min-backtracks 5 --count 20 -o homework")]
pub(super) struct Args {
    /// Rows, the border included
    #[arg(value_parser = side)]
    rows: usize,
    /// Columns, the border included
    #[arg(value_parser = side)]
    cols: usize,
    /// How to make it
    #[arg(long, default_value = "backtracker", value_parser = choice(Kind::ALL, Kind::name))]
    kind: Kind,
    /// The format to write [default: picture, or east-south for that kind]
    #[arg(long = "as", value_name = "FORMAT", value_parser = offering(Format::ALL, Format::name, Format::is_written))]
    format: Option<Format>,
    /// The file to write, or with --count the folder
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The same seed always gives the same maze
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Open this share of the walls between rooms
    #[arg(long, value_name = "PERCENT", value_parser = percent, num_args = 0..=1, default_missing_value = "10")]
    loops: Option<u8>,
    /// The share of cells that scatter makes walls [default: 25]
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    density: Option<u8>,
    /// Raise the limit of 2^28 cells
    #[arg(long, value_name = "N")]
    max_cells: Option<usize>,
    /// Write N numbered mazes into the folder of -o
    #[arg(long, value_name = "N", requires = "output", value_parser = value_parser!(u64).range(1..=100_000), help_heading = "Homework")]
    count: Option<u64>,
    /// Make a maze with no path
    #[arg(long, conflicts_with = "min_paths", help_heading = "Homework")]
    unsolvable: bool,
    /// Choose one on which backtrack pops at least N times
    #[arg(long, value_name = "N", help_heading = "Homework")]
    min_backtracks: Option<u64>,
    /// Choose one with at least N shortest paths
    #[arg(long, value_name = "N", help_heading = "Homework")]
    min_paths: Option<BigUint>,
}

/// A size too large to count is over the limit, not a usage error.
fn side(text: &str) -> Result<usize, &'static str> {
    text.parse::<BigUint>()
        .map(|side| side.try_into().unwrap_or(usize::MAX))
        .map_err(|_| "expected a whole number")
}

/// `25`, `25%` or `0.25`.
fn percent(text: &str) -> Result<u8, &'static str> {
    let scale = if text.contains('.') && !text.ends_with('%') { 100.0 } else { 1.0 };
    let number = text.trim_end_matches('%').parse::<f64>().map(|number| number * scale).ok();
    number
        .filter(|number| (0.0..=100.0).contains(number))
        .map(|number| number.round() as u8)
        .ok_or("expected a percentage from 0 to 100, such as 25 or 0.25")
}

impl Args {
    fn check(&self) -> Result<(), Failure> {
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
            _ => Ok(()),
        }
    }

    fn longer_side(&self) -> usize {
        self.rows.max(self.cols)
    }

    fn own_format(&self) -> Format {
        if self.kind == Kind::EastSouth { Format::EastSouth } else { Format::Picture }
    }

    fn attempt(
        &self,
        seed: u64,
        attempt: usize,
    ) -> Result<Result<Redrawn, Failure>, GenerateError> {
        let recipe =
            Recipe::new(self.kind, self.rows, self.cols).with_loops(self.loops.unwrap_or(0));
        let mut maze = self
            .density
            .map_or(recipe, |density| recipe.with_density(density))
            .attempt(seed, attempt as u64)?;
        // Rooms are all connected, so no amount of choosing would find an unsolvable maze of them.
        if self.unsolvable && self.kind != Kind::Scatter {
            maze = seal(&maze)?;
        }
        let document = Document::new(maze, self.own_format());
        Ok(document
            .redraw(self.format.unwrap_or(self.own_format()))
            .map_err(|error| Failure::usage(error.to_string())))
    }

    /// Judges the maze as it will be read, by the rules of its format.
    fn is_wanted(&self, document: &Document) -> bool {
        let paths = ShortestPaths::new(document.maze());
        paths.moves().is_none() == self.unsolvable
            && self.min_paths.as_ref().is_none_or(|least| paths.count() >= *least)
            && self.min_backtracks.is_none_or(|least| {
                Measurements::of(document.maze(), Algorithm::Backtrack, u64::MAX).pops() >= least
            })
    }

    fn choose(&self, seed: u64) -> Result<Redrawn, Failure> {
        let tries = (CELL_BUDGET / (self.rows * self.cols).max(1)).clamp(TRIES.0, TRIES.1);
        let (mut fallback, mut refusal) = (None, None);
        for attempt in 0..tries {
            match self.attempt(seed, attempt).map_err(|error| Failure::usage(error.to_string()))? {
                Ok(redrawn) if self.is_wanted(&redrawn.document) => return Ok(redrawn),
                Ok(redrawn) => fallback = fallback.or(Some(redrawn)),
                Err(failure) => refusal = refusal.or(Some(failure)),
            }
        }
        let has_wishes =
            self.unsolvable || self.min_paths.is_some() || self.min_backtracks.is_some();
        let advice = match self.kind {
            Kind::Scatter => "another --density, or another size",
            _ if self.min_paths.is_some() => {
                "--loops or --kind scatter: a maze without loops has only one path"
            }
            _ => "a larger size, or a smaller number",
        };
        match (fallback, refusal) {
            (None, Some(failure)) => Err(failure),
            (Some(redrawn), _) if !has_wishes => {
                stderr::say(format_args!(
                    "note: this maze has no path, like all {tries} that were tried; a lower --density helps"
                ));
                Ok(redrawn)
            }
            _ => Err(Failure::usage(format!(
                "gave up: none of {} met your wishes\nhelp: try {advice}",
                counted(tries, "maze")
            ))),
        }
    }
}

pub(super) fn run(args: &Args) -> Outcome {
    args.check()?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    if args.kind == Kind::Wilson && args.longer_side() > WILSON_SLOW_SIDE {
        stderr::say(
            "note: wilson takes long on a maze this long, and four times as long at twice the length; --kind kruskal is quick",
        );
    }
    let progress = match args.count {
        Some(_) => Progress::counter("making mazes", args.count),
        None => Progress::spinner("making the maze"),
    };
    let first = args.choose(seed)?;
    match (&args.output, args.count) {
        (Some(folder), Some(count)) => {
            fs::create_dir_all(folder).map_err(|error| Failure::cannot("write", folder, &error))?;
            for index in 0..count {
                let name = format!("maze-{:01$}.txt", index + 1, count.to_string().len().max(2));
                let later =
                    (index > 0).then(|| args.choose(seed.wrapping_add(index))).transpose()?;
                let (path, maze) = (folder.join(name), later.as_ref().unwrap_or(&first));
                save::file(&path, |out| out.write_all(maze.text.as_bytes()))
                    .map_err(|error| Failure::cannot("write", &path, &error))?;
                progress.set(index + 1);
            }
            drop(progress);
            stderr::say_to_person(format_args!(
                "wrote {} into {}",
                counted(count, "maze"),
                printable_path(folder)
            ));
        }
        (output, _) => {
            drop(progress);
            match output.as_deref().filter(|path| *path != Path::new("-")) {
                Some(path) => save::output(path, |out| out.write_all(first.text.as_bytes()))
                    .map_err(|error| Failure::cannot("write", path, &error))?,
                None => console::print(|out| out.write_all(first.text.as_bytes()))?,
            }
        }
    }
    if args.seed.is_none() {
        stderr::say(format_args!("seed: {seed}"));
    }
    if let Some(rule) = first.lost {
        stderr::say(format_args!("note: this format does not keep {rule}"));
    }
    if let ReadOptions { start: Some(start), goal: Some(goal), .. } =
        first.document.options_to_reopen()
    {
        stderr::say(format_args!("note: open it with --start {start} --goal {goal}"));
    }
    Ok(Status::Done)
}
