//! `mazestep paths`.

use std::io::Write;

use mazestep_core::failure::Failure;
use mazestep_core::puzzle::{Instance, Method};
use mazestep_core::search::{Answer, ShortestPaths};
use mazestep_core::words::{counted, grouped};
use mazestep_formats::course::{self, Reporter};
use mazestep_view::job::{Job, Setup};
use num_bigint::BigUint;

use super::solutions;
use crate::console::{self, CommandResult, Progress, Status};
use crate::flags::{FileArgument, MoveFlags, PuzzleBound, ReadFlags, StrategyFlag};
use crate::source::loading;

#[derive(clap::Args)]
#[command(before_help = "Examples:
  mazestep paths tied-traces --count
  mazestep paths tied-traces --nth 7
  mazestep paths open-room --limit 3
  mazestep paths queens:8 --count")]
pub(super) struct Args {
    #[command(flatten)]
    file: FileArgument,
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
    strategy: StrategyFlag,
    #[command(flatten)]
    bound: PuzzleBound,
    #[command(flatten)]
    reading: ReadFlags,
}

pub(super) fn run(args: &Args) -> CommandResult {
    if args.nth == Some(BigUint::ZERO) {
        return Err(Failure::usage("--nth counts from 1"));
    }
    let job = loading::load_fitting(
        &args.file.source(),
        &Setup { strategy: args.strategy.strategy, ..args.reading.setup(&args.moves)? },
    )?;
    let limit = args.bound.limit(&job)?;
    let (document, plan) = match &job {
        Job::Maze(document, plan) => (document, *plan),
        Job::Recording(..) => return Err(Job::refuse_recording()),
        Job::Puzzle(instance, method) => {
            return of_puzzle(args, &job, instance, Method { finds_all: true, ..*method }, limit);
        }
    };
    let progress = Progress::spinner("counting paths");
    let paths = ShortestPaths::new(document.maze());
    let count = args.count.then(|| paths.count());
    let chosen = args.nth.as_ref().map(|nth| paths.get(&(nth - 1u8)));
    drop(progress);

    let visits = || course::cells_visited(document, &Answer::of(document.maze(), plan));
    let reporter = || Reporter::new(document, visits);
    match (count, chosen) {
        (Some(count), _) => console::print(|out| writeln!(out, "{count}"))?,
        _ if paths.moves().is_none() => console::say(job.no_answer()),
        (_, Some(Some(path))) => console::print(|out| reporter().write(out, &path))?,
        (_, Some(None)) => {
            console::say(format_args!(
                "There is no such path: the maze has {}.",
                counted(paths.count(), "shortest path")
            ));
            return Ok(Status::No);
        }
        (None, None) => console::print(|out| {
            let _progress = Progress::while_printing("printing paths");
            let mut list = paths.list();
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

fn of_puzzle(
    args: &Args,
    job: &Job,
    instance: &Instance,
    method: Method,
    limit: u64,
) -> CommandResult {
    let nth = args.nth.as_ref().map(|nth| u64::try_from(nth).unwrap_or(u64::MAX));
    let wanted = match (nth, args.limit) {
        _ if args.count => u64::MAX..u64::MAX,
        (Some(nth), _) => nth - 1..nth,
        // With `--limit 0`, the search must still find one solution to know the exit status.
        (None, Some(0)) => 1..1,
        (None, most) => 0..most.unwrap_or(u64::MAX),
    };
    let count = console::print(|out| Ok(solutions::write(out, instance, method, limit, wanted)))??;
    if args.count {
        console::print(|out| writeln!(out, "{count}"))?;
    } else if count == 0 {
        console::say(job.no_answer());
    } else if nth > Some(count) {
        console::say(format_args!("There is no such solution: the puzzle has {}.", grouped(count)));
    }
    Ok(Status::of(count >= nth.unwrap_or(1)))
}
