//! `mazestep run`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use mazestep_core::failure::Failure;
use mazestep_core::printable::{printable, printable_path};
use mazestep_core::words::grouped;
use mazestep_export::image::Medium;
use mazestep_export::text::recording::write_summary;
use mazestep_record::run::{Recorded, Run, Stage};
use mazestep_record::{History, Recording};
use mazestep_system::files::{file_name, is_code};
use mazestep_system::save::Guard;
use mazestep_view::job::{Job, Opening, Setup, ThemeName};
use strum::VariantArray;

use super::export::page_of_recording;
use super::stepper;
use crate::console::{self, CommandResult, Progress, Status};
use crate::flags::{choice, seconds};
use crate::source::Source;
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
    /// A .py or .java file
    program: PathBuf,
    /// What the program itself is given, after --
    #[arg(last = true)]
    arguments: Vec<OsString>,
    /// Follow this function, stack or queue [default: the program's search]
    #[arg(long, value_name = "NAME")]
    follow: Option<String>,
    /// Draw this variable as the board
    #[arg(long, value_name = "NAME")]
    board: Option<String>,
    /// Make this call, such as 'solve(4)', and print its value
    #[arg(long, value_name = "EXPRESSION")]
    call: Option<String>,
    /// Stop the program after this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Stop the program after N steps
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(1..=50_000_000))]
    max_steps: u32,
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

/// A spinner would mix with the program's output, so there is none while it runs.
fn show(stage: Stage) -> Option<Progress> {
    match stage {
        Stage::Compiling => Some(Progress::spinner("compiling")),
        Stage::Running => None,
        Stage::StillRunning(count) => {
            console::say_to_person(format_args!(
                "mazestep: {} events recorded so far. Ctrl-C stops the program, and keeps them.",
                grouped(count)
            ));
            None
        }
        Stage::FindingSteps => Some(Progress::spinner("working out the steps")),
    }
}

pub(super) fn run(args: &Args) -> CommandResult {
    let run = Run {
        program: args.program.clone(),
        arguments: args.arguments.clone(),
        follow: args.follow.clone(),
        board: args.board.clone(),
        call: args.call.clone(),
        timeout: args.timeout,
        max_steps: args.max_steps as usize,
        keeps_output: args.json,
    };
    let guard = Guard::of(run.inputs());
    let opens = args.output.is_none() && !args.json;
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
    let mut progress = None;
    let Recorded { recording, output, exit_status, history } =
        run.record(&mut |stage| progress = show(stage))?;
    drop(progress);
    recording.program.notes.iter().for_each(console::note);
    let name = printable(&file_name(&args.program));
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
    let home = std::env::home_dir().unwrap_or_default();
    let mut bytes = Vec::new();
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
