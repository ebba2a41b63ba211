//! `mazestep solve`.

use super::console;
use super::flags::{MazeFile, Reading, Searching};
use super::stderr::{self, Progress};
use super::{Failure, Outcome, Status};
use crate::format::Document;
use crate::report::{self, json};
use crate::search::{Answer, Plan};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazestep solve classic
  mazestep solve mud -a dijkstra --json
  mazestep generate 9 15 | mazestep solve - -a bfs")]
pub(super) struct Args {
    #[command(flatten)]
    maze: MazeFile,
    /// Print the first path as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    searching: Searching,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(args: &Args) -> Outcome {
    let (document, plan) = args.maze.load(&args.searching.setup(&args.reading, None)?, None)?;
    if args.json {
        let path = answer(&document, plan).into_first_path();
        console::print(|out| json::write_solution(out, &document, plan, path.as_deref()))?;
        return Ok(Status::of(path.is_some()));
    }
    let found = print_report(&document, plan)?;
    if !found {
        say_no_path(&document);
    }
    Ok(Status::of(found))
}

fn answer(document: &Document, plan: Plan) -> Answer {
    let _progress = Progress::spinner("searching");
    Answer::of(document.maze(), plan)
}

/// Says whether there was a path to print.
pub(super) fn print_report(document: &Document, plan: Plan) -> Result<bool, Failure> {
    let answer = answer(document, plan);
    let _progress = Progress::while_printing("printing");
    console::print(|out| report::write_answer(out, document, &answer))
}

pub(super) fn say_no_path(document: &Document) {
    stderr::say(format_args!("There is no path from {}.", document.maze().start().bracketed()));
}
