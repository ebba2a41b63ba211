//! `mazestep paths`.

use std::io::Write;

use num_bigint::BigUint;

use super::console;
use super::flags::{MazeFile, MoveFlags, Reading};
use super::stderr::{self, Progress};
use super::{Failure, Outcome, Status, solve};
use crate::report::{self, Reporter};
use crate::search::{Answer, ShortestPaths};
use crate::words::counted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazestep paths tied-traces --count
  mazestep paths tied-traces --nth 7
  mazestep paths open-room --limit 3")]
pub(super) struct Args {
    #[command(flatten)]
    maze: MazeFile,
    /// Print only how many there are
    #[arg(long, conflicts_with_all = ["nth", "limit"])]
    count: bool,
    /// Print only the Kth, counting from 1
    #[arg(long, value_name = "K", conflicts_with = "limit")]
    nth: Option<BigUint>,
    /// Print only the first N
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    #[command(flatten)]
    moves: MoveFlags,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(args: &Args) -> Outcome {
    if args.nth == Some(BigUint::ZERO) {
        return Err(Failure::usage("--nth counts from 1"));
    }
    let (document, plan) = args.maze.load(&args.reading.setup(&args.moves)?, None)?;
    let progress = Progress::spinner("counting paths");
    let paths = ShortestPaths::new(document.maze());
    let count = args.count.then(|| paths.count());
    let chosen = args.nth.as_ref().map(|nth| paths.get(&(nth - 1u8)));
    drop(progress);

    let visits = || report::cells_visited(&document, &Answer::of(document.maze(), plan));
    let reporter = || Reporter::new(&document, visits);
    match (count, chosen) {
        (Some(count), _) => console::print(|out| writeln!(out, "{count}"))?,
        _ if paths.moves().is_none() => solve::say_no_path(&document),
        (_, Some(Some(path))) => console::print(|out| reporter().write(out, &path))?,
        (_, Some(None)) => {
            stderr::say(format_args!(
                "There is no such path: the maze has {}.",
                counted(paths.count(), "shortest path")
            ));
            return Ok(Status::No);
        }
        (None, None) => console::print(|out| {
            let (_progress, mut list) = (Progress::while_printing("printing paths"), paths.list());
            let mut reporter = reporter();
            for _ in 0..args.limit.unwrap_or(u64::MAX) {
                let Some(path) = list.advance() else { break };
                reporter.write(out, path)?;
            }
            Ok(())
        })?,
    }
    Ok(Status::of(paths.moves().is_some()))
}
