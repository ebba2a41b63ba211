//! `mazestep code`.

use std::io::Write;

use super::console;
use super::flags::{FileArgument, ReadFlags, RecursionFlag, SearchFlags, choice};
use super::{CommandResult, Failure, Status};
use crate::lesson::subject::Job;
use crate::listing::{self, Language};
use crate::maze::Maze;
use crate::search::Plan;

#[derive(clap::Args)]
#[command(after_help = "The program prints what `mazestep events` prints.

Examples:
  mazestep code classic --language python > solve.py && python3 solve.py
  mazestep code classic --language java --recursive > Solve.java && java Solve.java")]
pub(super) struct Args {
    #[command(flatten)]
    file: FileArgument,
    /// The program's language
    #[arg(long, value_name = "NAME", value_parser = choice(&[Language::Python, Language::Java], Into::into), help_heading = None)]
    language: Language,
    #[command(flatten)]
    recursion: RecursionFlag,
    #[command(flatten)]
    searching: SearchFlags,
    #[command(flatten)]
    reading: ReadFlags,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let job = super::flags::load(
        &args.file.source(),
        &args.searching.setup(&args.reading, None)?,
        false,
    )?;
    args.recursion.check_fit(&job)?;
    let program = match &job {
        Job::Maze(document, plan) => of_maze(args, document.maze(), *plan)?,
        Job::Puzzle(instance, method) => {
            let listing =
                listing::of_puzzle(instance, *method, args.language).ok_or_else(|| {
                    Failure::usage(format!(
                        "there is no listing of {}; each puzzle has one of plain",
                        method.strategy
                    ))
                })?;
            listing.program(&listing::puzzle_data(instance, *method, args.language))
        }
    };
    console::print(|out| out.write_all(program.as_bytes()))?;
    Ok(Status::Done)
}

fn of_maze(args: &Args, maze: &Maze, plan: Plan) -> Result<String, Failure> {
    let is_asked = args.recursion.notation(args.language).recursive.is_some();
    let is_recursive = is_asked || (plan.about().holds_route && plan.about().finds_all);
    let listing = listing::of_search(maze, plan, is_recursive, args.language).ok_or_else(|| {
        Failure::usage(format!(
            "there is no listing of {plan}; there are listings of backtrack, backtrack-all, dfs, bfs, \
             all-stack and all-queue, without --mark or --prune"
        ))
    })?;
    Ok(listing.program(&listing::maze_data(maze, plan, args.language).map_err(Failure::File)?))
}
