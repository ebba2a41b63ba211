//! `mazestep solve`.

use std::io::{self, Write};

use mazestep_core::puzzle::Instance;
use mazestep_core::search::{Answer, Plan};
use mazestep_export::text::json;
use mazestep_formats::{Document, course};
use mazestep_view::job::{Job, Setup, fit};

use super::solutions;
use crate::cli::batch::{Batch, Item};
use crate::console::{self, CommandResult, Out, Progress, Status};
use crate::flags::{PuzzleBound, ReadFlags, SearchFlags};
use crate::source::{Source, loading};

#[derive(clap::Args)]
#[command(before_help = "Examples:
  mazestep solve classic
  mazestep solve mud -a dijkstra --json
  mazestep solve sudoku:hard --strategy fewest-first
  mazestep solve homework -o keys
  mazestep generate 9 15 | mazestep solve - -a bfs")]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    /// Print the first path as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    searching: SearchFlags,
    #[command(flatten)]
    bound: PuzzleBound,
    #[command(flatten)]
    reading: ReadFlags,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let setup = args.searching.setup(&args.reading, None)?;
    args.batch
        .run(if args.json { "json" } else { "txt" }, |item, out| solve(args, &setup, item, out))
}

fn solve(args: &Args, setup: &Setup, item: &Item, out: &mut Out) -> CommandResult {
    let source = &item.source;
    if matches!(source, Source::Puzzle(_)) && setup.read.part.is_none() {
        let puzzles = source.puzzles(None).map_err(|error| source.failure(&error))?;
        return solve_puzzles(args, setup, puzzles, out);
    }
    let job = loading::load_fitting(source, setup)?;
    args.bound.limit(&job)?;
    let (document, plan) = match &job {
        Job::Maze(document, plan) => (document, *plan),
        Job::Recording(..) => return Err(Job::refuse_recording()),
        Job::Puzzle(instance, _) => return solve_puzzles(args, setup, vec![instance.clone()], out),
    };
    if args.json {
        let path = answer(document, plan).into_first_path();
        json::write_solution(out, document, plan, path.as_deref(), item.heading())?;
        return Ok(Status::of(path.is_some()));
    }
    item.heading().into_iter().try_for_each(|heading| writeln!(out, "{heading}:"))?;
    let found = write_report(out, document, plan)?;
    match found {
        // An empty answer key would look as if it had failed to be written.
        false if item.place.is_some() => writeln!(out, "no path")?,
        false => console::say(job.no_answer()),
        true => {}
    }
    Ok(Status::of(found))
}

fn solve_puzzles(
    args: &Args,
    setup: &Setup,
    instances: Vec<Instance>,
    out: &mut Out,
) -> CommandResult {
    let mut are_all_solved = true;
    for instance in &instances {
        let method = setup.method(instance);
        let job = Job::Puzzle(instance.clone(), setup.method(instance));
        fit::check_job(setup, &job)?;
        let limit = args.bound.limit(&job)?;
        let is_solved = if args.json {
            solutions::write_json(out, instance, method, limit)?
        } else {
            solutions::write(out, instance, method, limit, 0..u64::MAX)? > 0
        };
        match instances.len() {
            _ if is_solved || args.json => {}
            1 => console::say(job.no_answer()),
            // An unsolved puzzle gets a line too, so that the lines match the file's puzzles.
            _ => writeln!(out, "no solution")?,
        }
        are_all_solved &= is_solved;
    }
    Ok(Status::of(are_all_solved))
}

fn answer(document: &Document, plan: Plan) -> Answer {
    let _progress = Progress::spinner("searching");
    Answer::of(document.maze(), plan)
}

/// Returns whether there was a path to print.
pub(super) fn write_report(out: &mut Out, document: &Document, plan: Plan) -> io::Result<bool> {
    let answer = answer(document, plan);
    let _progress = Progress::while_printing("printing");
    course::write_answer(out, document, &answer)
}
