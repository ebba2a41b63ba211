//! `mazestep check`.

use std::fs::File;
use std::io;
use std::path::Path;

use super::marking::{Args, write_verdict};
use super::{Failure, Outcome, Status, class, console, stepper};
use crate::check::{Grade, Task, Verdict};
use crate::lesson::source::Source;
use crate::lesson::subject::{Job, Subject};
use crate::tui::{Launch, Opening};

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
    } else if args.answers.iter().chain([&args.file]).filter(|path| *path == Path::new("-")).count()
        > 1
    {
        return Err(Failure::usage("only one file can be read from standard input"));
    } else if args.show && !console::has_screen() {
        return Err(Failure::usage("--show opens the stepper, which needs a terminal"));
    }
    let source = Source::named(&args.file);
    let task = args.task(&source, &setup)?;
    if let Task::Solve(assignment) = &task {
        args.stepping
            .check_fit(&setup, &Job::Maze(assignment.document.clone(), assignment.plan))?;
        console::say_what_was_assumed(&assignment.document);
    }
    let (mut status, mut first_mistake, mut last) = (Status::Done, None, None);
    for path in &args.answers {
        let verdict = match mark_file(&task, path) {
            Ok(verdict) => verdict,
            Err(error) => {
                status = Failure::cannot("read", path, &error).report();
                continue;
            }
        };
        let name = (args.answers.len() > 1).then(|| path.to_string_lossy());
        console::print(|out| {
            write_verdict(out, name.as_deref(), &verdict, &task, &source, &setup)
        })?;
        if verdict.grade == Grade::Right {
            last = Some(verdict);
        } else {
            status = if status == Status::Done { Status::No } else { status };
            first_mistake.get_or_insert(verdict);
        }
    }
    if let (true, Task::Solve(assignment), Some(verdict)) =
        (args.show, task, first_mistake.or(last))
    {
        let opening = Opening { verdict: Some(verdict), ..Opening::default() };
        let ended = stepper::open(Launch {
            sources: vec![source],
            first: Some(Ok(Subject::Maze(assignment.document))),
            setup,
            opening,
        })?;
        return Ok(if ended == Status::Done { status } else { ended });
    }
    Ok(status)
}

fn mark_file(task: &Task, path: &Path) -> io::Result<Verdict> {
    Ok(if path == Path::new("-") {
        task.mark(io::stdin().lock())
    } else {
        task.mark(File::open(path)?)
    })
}
