//! `mazestep check`.

mod args;
mod class;
mod task;

use std::path::Path;

pub(super) use args::Args;
use mazestep_core::failure::Failure;
use mazestep_formats::Origin;
use mazestep_grade::{
    Grade, Graded, Runner, Task, build_in, grade_file, grade_run, kept_output, opening_of,
    write_verdict,
};
use mazestep_system::files;
use mazestep_view::job::{Setup, fit};

use super::stepper;
use crate::console::{self, CommandResult, Progress, Status};
use crate::flags::typos::QUOTE_THE_COMMAND;
use crate::source::{Source, loading};
use crate::tui::Launch;

pub(super) fn run(mut args: Args) -> CommandResult {
    args.answers = files::with_patterns_expanded(&args.answers);
    grade(&args).map_err(|failure| match (failure, args.swapped()) {
        (Failure::File(why), Some(command)) => {
            Failure::File(format!("{why}\nhelp: the maze comes first: {command}"))
        }
        (failure, _) => failure,
    })
}

fn grade(args: &Args) -> CommandResult {
    let setup = args.stepping.setup()?;
    let runner = args.running.runner(args.build.clone());
    let from_stdin = args.answers.iter().chain([&args.file]).filter(|path| path.as_os_str() == "-");
    if runner.is_some() && !args.answers.is_empty() && !args.has_download() && !args.file.is_dir() {
        Err(Failure::usage(format!(
            "with --run the answer is what the program prints, so give no ANSWER\n{QUOTE_THE_COMMAND}"
        )))
    } else if from_stdin.count() > 1 {
        Err(Failure::usage("only one file can be read from standard input"))
    } else if args.wants_grades() {
        class::write_grades(args, &setup, runner.as_ref())
    } else if args.show && !console::has_screen() {
        Err(Failure::usage("--show opens the stepper, which needs a terminal"))
    } else {
        print_verdicts(args, setup, runner.as_ref())
    }
}

/// Grades a program, or any number of answers, on one maze.
fn print_verdicts(args: &Args, mut setup: Setup, runner: Option<&Runner>) -> CommandResult {
    let source = Source::named(&args.file);
    let (task, origin) = task::open(&source, &setup, &args.demands.demands())?;
    if let Ok(job) = &task.job {
        fit::check_job(&setup, job)?;
    }
    if let Some(document) = task.document() {
        loading::say_what_was_assumed(document);
    }
    let mut status = Status::Done;
    let mut all = Vec::new();
    if let Some(runner) = runner {
        all.push(run_program(runner, &task, &source, &origin)?);
    }
    for path in &args.answers {
        let name = (args.answers.len() > 1).then(|| path.to_string_lossy());
        match grade_file(&task, path, args.show) {
            Ok(graded) => all.push(printed(graded, name.as_deref(), &task, &source)?),
            Err(error) => status = console::report(Failure::cannot("read", path, &error)),
        }
    }
    let first_mistake = all.iter().find(|graded| graded.verdict.grade != Grade::Right);
    if first_mistake.is_some() && status == Status::Done {
        status = Status::No;
    }
    if args.show
        && let (Some(graded), Ok(job)) = (first_mistake.or(all.last()), task.job)
    {
        let opening = opening_of(graded, &job, &mut setup);
        let ended = stepper::open(Launch::of(source, job, setup, opening))?;
        return Ok(if ended == Status::Done { status } else { ended });
    }
    Ok(status)
}

fn printed(
    graded: Graded,
    name: Option<&str>,
    task: &Task,
    source: &Source,
) -> Result<Graded, Failure> {
    console::print(|out| write_verdict(out, name, &graded.verdict, task, &source.word()))?;
    Ok(graded)
}

fn run_program(
    runner: &Runner,
    task: &Task,
    source: &Source,
    origin: &Origin,
) -> Result<Graded, Failure> {
    if let Some(build) = &runner.build {
        let built = build_in(build, Path::new("."), runner.limits());
        if let Some(failed) = built.map_err(|error| Failure::usage(build.cannot_run(&error)))? {
            return printed(failed.into(), None, task, source);
        }
    }
    let progress = Progress::spinner("running the program (Ctrl-C stops)");
    let ran = runner.on_copy(&task::input_of(source, origin)?, runner.limits())?;
    drop(progress);
    let graded = Graded { verdict: grade_run(task, &ran), answer: kept_output(ran) };
    let graded = printed(graded, None, task, source)?;
    if graded.verdict.grade != Grade::Right
        && let Some(note) = runner.missing_file().or(runner.doubt_about_input([&graded.verdict]))
    {
        console::note(note);
    }
    Ok(graded)
}
