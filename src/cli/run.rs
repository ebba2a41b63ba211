//! `mazestep run`.

use std::path::PathBuf;
use std::sync::Arc;

use strum::VariantArray;

use super::{CommandResult, Failure, Status, stepper};
use crate::console;
use crate::job::flags::choice;
use crate::job::{Job, Opening, Setup, Source, ThemeName};
use crate::output::text::recording::write_summary;
use crate::program::{RecordFlags, Recorded};
use crate::save::Guard;
use crate::tui::Launch;

#[derive(clap::Args)]
#[command(before_help = "Examples:
  mazestep run solve.py
  mazestep run MazeSolver.java -- maze.txt
  mazestep run queens.py --call 'Solution().solveNQueens(5)'
  mazestep run solve.py -o bug.jsonl      then open it with: mazestep bug.jsonl

The program is not edited. It runs once, with your own input and output, and with no sandbox.")]
pub(super) struct Args {
    #[command(flatten)]
    recording: RecordFlags,
    /// Save the recording in this file, and open nothing
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print a summary as JSON, and open nothing
    #[arg(long)]
    json: bool,
    /// The colours and symbols
    #[arg(long, value_name = "NAME", value_parser = choice(ThemeName::VARIANTS, Into::into), conflicts_with_all = ["output", "json"])]
    theme: Option<ThemeName>,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let (guard, opens) = (Guard::of(args.recording.inputs()), args.output.is_none() && !args.json);
    console::check_output(&guard, args.output.as_deref())?;
    if args
        .output
        .as_deref()
        .is_some_and(|path| crate::files::is_code(path) || path.as_os_str() == "-")
    {
        return Err(Failure::usage(
            "-o takes the name of a new file for the recording, such as run.jsonl",
        ));
    } else if opens && !console::has_screen() {
        return Err(Failure::usage(
            "the stepper needs a terminal\nhelp: -o FILE saves the recording, and --json prints a summary",
        ));
    }
    let recorded = args.recording.record(args.json)?;
    recorded
        .recording
        .program
        .notes
        .iter()
        .for_each(|note| console::say(format_args!("note: {note}")));
    if let Some(path) = &args.output {
        console::save(&guard, path, |out| recorded.write(out))?;
    }
    if args.json {
        console::print(|out| write_summary(out, &recorded.recording, &recorded.output))?;
    }
    let recording = Recorded::into_recording(recorded);
    if !opens {
        return Ok(Status::of(recording.has_finished()));
    }
    let (job, name) =
        (Job::of_recording(Arc::new(recording)), crate::files::file_name(&args.recording.program));
    let opening = Opening { theme: args.theme, ..Opening::default().suited_to(&job) };
    stepper::open(Launch::of(
        Source::Made { name: crate::printable::printable(&name), command: None },
        job,
        Setup::default(),
        opening,
    ))
}
