//! `mazestep check`.

mod args;
mod class;
mod exercises;
mod sheets;
mod summary;

use std::path::Path;

use super::marking::{Marked, launch, mark_file, write_verdict};
use super::slips::QUOTE_THE_COMMAND;
use super::{CommandResult, Failure, Status, console, stderr, stepper};
use crate::check::{Grade, Task, Verdict};
use crate::lesson::source::Source;
pub(super) use args::Args;

pub(super) fn run(mut args: Args) -> CommandResult {
    args.answers = crate::files::with_patterns_expanded(&args.answers);
    mark(&args).map_err(|failure| match (failure, args.swapped()) {
        (Failure::File(why), Some(command)) => {
            Failure::File(format!("{why}\nhelp: the maze comes first: {command}"))
        }
        (failure, _) => failure,
    })
}

fn mark(args: &Args) -> CommandResult {
    let setup = args.stepping.setup()?;
    if args.running.is_given()
        && !args.answers.is_empty()
        && !args.has_download()
        && !args.file.is_dir()
    {
        return Err(Failure::usage(format!(
            "with --run the answer is what the program prints, so give no ANSWER\n{QUOTE_THE_COMMAND}"
        )));
    } else if args.answers.iter().chain([&args.file]).filter(|path| *path == Path::new("-")).count()
        > 1
    {
        return Err(Failure::usage("only one file can be read from standard input"));
    } else if args.wants_marks() {
        return class::run(args, &setup);
    } else if args.show && !console::has_screen() {
        return Err(Failure::usage("--show opens the stepper, which needs a terminal"));
    }
    let source = Source::named(&args.file);
    let (task, origin) = args.demands.task(&source, &setup)?;
    if let Some(job) = task.job() {
        args.stepping.check_fit(&setup, &job)?;
    }
    if let Task::Solve(assignment) = &task {
        console::say_what_was_assumed(&assignment.document);
    }
    let (mut status, mut shown) = (Status::Done, None::<Marked>);
    let mut report = |name: Option<&str>, marked: Marked| {
        console::print(|out| write_verdict(out, name, &marked.verdict, &task, &source, &setup))?;
        let is_right = marked.verdict.grade == Grade::Right;
        // The first mistake is shown, or else the last answer.
        if shown.as_ref().is_none_or(|earlier| earlier.verdict.grade == Grade::Right) {
            shown = Some(marked);
        }
        Ok::<_, Failure>(is_right)
    };
    if let Some(verdict) = failed_build(args)? {
        status = Status::of(report(None, verdict.into())?);
    } else if args.running.is_given() {
        let ran = args.running.on(&source, &origin)?;
        let verdict = task.mark_run(&ran);
        let marked = Marked { verdict: verdict.clone(), answer: ran.kept_output() };
        status = Status::of(report(None, marked)?);
        match args.running.missing_file().filter(|_| verdict.grade != Grade::Right) {
            Some(missing) => stderr::say(format_args!("note: {missing}")),
            None => args.running.say_if_input_may_be_unread([&verdict].into_iter()),
        }
    }
    for path in &args.answers {
        let name = (args.answers.len() > 1).then(|| path.to_string_lossy());
        match mark_file(&task, path, args.show) {
            Ok(marked) => {
                if !report(name.as_deref(), marked)? && status == Status::Done {
                    status = Status::No;
                }
            }
            Err(error) => status = Failure::cannot("read", path, &error).report(),
        }
    }
    let Some(launch) =
        shown.filter(|_| args.show).and_then(|marked| launch(&task, source, setup, marked))
    else {
        return Ok(status);
    };

    let ended = stepper::open(launch)?;
    Ok(if ended == Status::Done { status } else { ended })
}

fn failed_build(args: &Args) -> Result<Option<Verdict>, Failure> {
    let Some(build) = &args.build else { return Ok(None) };
    let failure = build.build_in(Path::new("."), args.running.limits());
    failure.map_err(|error| Failure::usage(build.cannot_run(&error)))
}
