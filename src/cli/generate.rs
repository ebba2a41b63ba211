//! `mazestep generate`.

use std::io::Write;

use super::{CommandResult, Status};
use crate::console::{self, Progress};
use crate::format::ReadOptions;
use crate::generate::{Kind, fresh_seed};
use crate::homework::choosing::Chooser;
use crate::homework::set;
use crate::homework::wishes::{WILSON_SLOW_SIDE, Wishes};

pub(super) fn run(args: &Wishes) -> CommandResult {
    args.check()?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    if args.kind == Kind::Wilson && args.longer_side() > WILSON_SLOW_SIDE {
        console::say(
            "note: wilson takes long on a maze this long, and four times as long at twice the length; --kind kruskal is quick",
        );
    }
    let first = match &args.output {
        Some(folder) if args.count.is_some() || args.roster.is_some() => {
            set::run(args, folder, seed)?
        }
        output => {
            let progress = Progress::spinner("making the maze");
            let maze = Chooser(args).any(seed)?;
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
        console::say(format_args!("note: this format does not keep {rule}"));
    }
    if let ReadOptions { start: Some(start), goal: Some(goal), .. } =
        first.document.options_to_reopen()
    {
        console::say(format_args!("note: open it with --start {start} --goal {goal}"));
    }
    Ok(Status::Done)
}
