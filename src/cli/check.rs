//! `mazestep check`.

use std::io;
use std::path::Path;

use super::marking::{Args, launch, open_answer, read_answer, write_verdict};
use super::{Failure, Outcome, Status, class, console, stepper};
use crate::check::{Grade, Task, Verdict, leave_signals_alone};
use crate::lesson::source::Source;

/// A verdict, with the answer where it is to be shown.
struct Marked(Verdict, Vec<u8>);

pub(super) fn run(args: &Args) -> Outcome {
    let setup = args.stepping.setup()?;
    if args.file.is_dir() {
        return class::run(args, &setup);
    } else if args.form.is_given()
        || args.feedback.is_some()
        || args.answers.iter().any(|answer| answer.is_dir())
    {
        return Err(Failure::usage(
            "a class is marked with two folders, and only then do --as and --feedback apply:\n  mazestep check MAZES SUBMISSIONS",
        ));
    } else if args.running.is_given() && !args.answers.is_empty() {
        return Err(Failure::usage(
            "with --run the answer is what the program prints, so give no ANSWER",
        ));
    } else if args.answers.iter().chain([&args.file]).filter(|path| *path == Path::new("-")).count()
        > 1
    {
        return Err(Failure::usage("only one file can be read from standard input"));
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
        console::print(|out| write_verdict(out, name, &marked.0, &task, &source, &setup))?;
        let is_right = marked.0.grade == Grade::Right;
        // The first mistake is shown, or else the last answer.
        if shown.as_ref().is_none_or(|earlier| earlier.0.grade == Grade::Right) {
            shown = Some(marked);
        }
        Ok::<_, Failure>(is_right)
    };
    if args.running.is_given() {
        let ran = args.running.on(&source, &origin)?;
        status = Status::of(report(None, Marked(task.mark_run(&ran), ran.kept_output()))?);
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
    let Some(launch) = shown
        .filter(|_| args.show)
        .and_then(|Marked(verdict, answer)| launch(&task, source, setup, verdict, &answer))
    else {
        return Ok(status);
    };
    leave_signals_alone();
    let ended = stepper::open(launch)?;
    Ok(if ended == Status::Done { status } else { ended })
}

fn mark_file(task: &Task, path: &Path, keeps: bool) -> io::Result<Marked> {
    if !keeps {
        return Ok(Marked(task.mark(open_answer(path)?), Vec::new()));
    }
    let bytes = read_answer(path)?;
    Ok(Marked(task.mark(&bytes[..]), bytes))
}
