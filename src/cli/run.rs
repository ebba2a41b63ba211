//! `mazestep run`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use strum::VariantArray;

use super::{CommandResult, Failure, Status, stepper};
use crate::console::{self, Progress};
use crate::files::{file_name, is_code};
use crate::job::flags::choice;
use crate::job::{Job, Opening, Setup, Source, ThemeName};
use crate::output::export::page_of_recording;
use crate::output::image::Medium;
use crate::output::text::recording::write_summary;
use crate::printable::{printable, printable_path};
use crate::program::{RecordFlags, Recorded};
use crate::recording::{History, Recording};
use crate::save::Guard;
use crate::tui::Launch;

#[derive(clap::Args)]
#[command(before_help = "Examples:
  mazestep run solve.py
  mazestep run MazeSolver.java -- maze.txt
  mazestep run queens.py --call 'Solution().solveNQueens(5)'
  mazestep run solve.py -o bug.jsonl      then open it with: mazestep bug.jsonl
  mazestep run solve.py -o bug.html       a web page

The program is not edited. It runs once, with your own input and output, and with no sandbox.")]
pub(super) struct Args {
    #[command(flatten)]
    recording: RecordFlags,
    /// Save the recording in this file, or a web page if the name ends in .html, and open nothing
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
    let is_for_other_use = |path: &Path| {
        let is_picture = Medium::of(path).is_some_and(|medium| medium != Medium::Html);
        is_picture || is_code(path) || path.as_os_str() == "-"
    };
    if args.output.as_deref().is_some_and(is_for_other_use) {
        return Err(Failure::usage(
            "-o takes a name such as run.jsonl for a recording, or run.html for a web page\nhelp: for a picture, save the recording and give it to `mazestep export`",
        ));
    } else if opens && !console::has_screen() {
        return Err(Failure::usage(
            "the stepper needs a terminal\nhelp: -o FILE saves the recording, and --json prints a summary",
        ));
    }
    let Recorded { recording, output, exit_status, history } = args.recording.record(args.json)?;
    recording.program.notes.iter().for_each(|note| console::say(format_args!("note: {note}")));
    let name = printable(&file_name(&args.recording.program));
    if let Some(path) = &args.output {
        save(&recording, &history, &name, &guard, path)?;
    }
    drop(history);
    if args.json {
        console::print(|out| write_summary(out, &recording, &output, exit_status))?;
    }
    if !opens {
        return Ok(Status::of(recording.has_finished()));
    }
    let job = Job::of_recording(Arc::new(recording));
    let opening = Opening { theme: args.theme, ..Opening::default().suited_to(&job) };
    stepper::open(Launch::of(Source::Made { name, command: None }, job, Setup::default(), opening))
}

fn save(
    recording: &Recording,
    history: &History,
    name: &str,
    guard: &Guard,
    path: &Path,
) -> Result<(), Failure> {
    let progress = Progress::spinner("saving");
    let (home, mut bytes) = (std::env::home_dir().unwrap_or_default(), Vec::new());
    recording.write(&mut bytes, history, &home.to_string_lossy())?;
    // A page is made from what would be saved, so that it holds no more than that.
    let saved = Recording::read(&bytes[..]).map_err(Failure::File)?;
    let contents = saved.contents();
    drop(progress);
    if Medium::of(path) == Some(Medium::Html) {
        page_of_recording(&Job::of_recording(Arc::new(saved)), name, guard, path)?;
    } else {
        console::save(guard, path, |out| out.write_all(&bytes))?;
    }
    console::say(format_args!("{} holds {contents}.", printable_path(path)));
    Ok(())
}
