//! `mazestep code`.

use std::io::Write;

use super::console;
use super::flags::{MazeFile, Reading, Recursion, Searching, choice};
use super::{Failure, Outcome, Status};
use crate::listing::{self, Language};

#[derive(clap::Args)]
#[command(after_help = "The program prints what `mazestep events` prints.

Examples:
  mazestep code classic --language python > solve.py && python3 solve.py
  mazestep code classic --language java --recursive > Solve.java && java Solve.java")]
pub(super) struct Args {
    #[command(flatten)]
    maze: MazeFile,
    /// The program's language
    #[arg(long, value_name = "NAME", value_parser = choice(&[Language::Python, Language::Java], Into::into), help_heading = None)]
    language: Language,
    #[command(flatten)]
    recursion: Recursion,
    #[command(flatten)]
    searching: Searching,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(args: &Args) -> Outcome {
    let (document, plan) = args.maze.load(&args.searching.setup(&args.reading, None)?, None)?;
    args.recursion.check_fit(plan)?;
    let (maze, about) = (document.maze(), plan.about());
    let is_recursive = args.recursion.notation(args.language).recursive.is_some()
        || (about.holds_route && about.finds_all);
    let listing = listing::of_search(maze, plan, is_recursive, args.language).ok_or_else(|| {
        Failure::usage(format!(
            "there is no listing of {plan}; there are listings of backtrack, backtrack-all, dfs, bfs, \
             all-stack and all-queue, without --mark or --prune"
        ))
    })?;
    let data = listing::maze_data(maze, plan, args.language).map_err(Failure::File)?;
    console::print(|out| out.write_all(listing.program(&data).as_bytes()))?;
    Ok(Status::Done)
}
