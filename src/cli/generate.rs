//! `mazestep generate`.

mod args;
mod set;

use std::io::Write;

pub(super) use args::Args;
use args::WILSON_SLOW_SIDE;
use mazestep_core::failure::Failure;
use mazestep_core::generate::Kind;
use mazestep_formats::{ReadOptions, Redrawn};

use crate::console::{self, CommandResult, Progress, Status};
use crate::source::fresh_seed;

fn make(args: &Args, seed: u64) -> Result<Redrawn, Failure> {
    let wishes = args.wishes();
    let chosen = wishes.any(seed)?;
    if !chosen.is_as_wished {
        console::note(format_args!(
            "this maze has no path, like all {} that were tried; a lower --density helps",
            wishes.tries()
        ));
    }
    Ok(chosen.maze)
}

pub(super) fn run(args: &Args) -> CommandResult {
    args.check()?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    if args.kind == Kind::Wilson && args.longer_side() > WILSON_SLOW_SIDE {
        console::note(
            "wilson takes long on a maze this long, and four times as long at twice the length; --kind kruskal is quick",
        );
    }
    let first = match &args.output {
        Some(folder) if args.count.is_some() || args.roster.is_some() => {
            set::run(args, folder, seed)?
        }
        output => {
            let progress = Progress::spinner("making the maze");
            let maze = make(args, seed)?;
            drop(progress);
            match console::output_file(output) {
                Some(path) => {
                    console::save(&args.guard(), path, |out| out.write_all(maze.text.as_bytes()))?
                }
                None => console::print(|out| out.write_all(maze.text.as_bytes()))?,
            }
            Some(maze)
        }
    };
    if args.seed.is_none() {
        console::say(format_args!("seed: {seed}"));
    }
    let Some(first) = first else { return Ok(Status::Done) };
    if let Some(rule) = first.lost {
        console::note(format_args!("this format does not keep {rule}"));
    }
    if let ReadOptions { start: Some(start), goal: Some(goal), .. } =
        first.document.options_to_reopen()
    {
        console::note(format_args!("open it with --start {start} --goal {goal}"));
    }
    Ok(Status::Done)
}
