//! `mazestep check`.

pub(crate) mod args;

use std::io::Write;
use std::path::Path;

use super::{CommandResult, Failure, Status, stepper};
use crate::check::class::{
    Commands, Filled, Gradebook, GradesForm, Request, Roster, grade_class, say_mistakes, say_notes,
};
use crate::check::{
    Grade, Graded, Task, Verdict, build_in, grade_file, grade_run, kept_output, opening_of,
    write_verdict,
};
use crate::console;
use crate::job::typos::QUOTE_THE_COMMAND;
use crate::job::{Setup, Source, fit, loading};
use crate::printable::printable_path;
use crate::tui::Launch;
use crate::words::counted;
pub(super) use args::Args;

pub(super) fn run(mut args: Args) -> CommandResult {
    args.answers = crate::files::with_patterns_expanded(&args.answers);
    grade(&args).map_err(|failure| match (failure, args.swapped()) {
        (Failure::File(why), Some(command)) => {
            Failure::File(format!("{why}\nhelp: the maze comes first: {command}"))
        }
        (failure, _) => failure,
    })
}

fn grade(args: &Args) -> CommandResult {
    let mut setup = args.stepping.setup()?;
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
    } else if args.wants_grades() {
        return write_grades(args, &setup);
    } else if args.show && !console::has_screen() {
        return Err(Failure::usage("--show opens the stepper, which needs a terminal"));
    }
    let source = Source::named(&args.file);
    let (task, origin) = Task::open(&source, &setup, &args.demands)?;
    if let Ok(job) = &task.job {
        fit::check_job(&setup, job)?;
    }
    if let Some(document) = task.document() {
        loading::say_what_was_assumed(document);
    }
    let (mut status, mut shown) = (Status::Done, None::<Graded>);
    let mut report = |name: Option<&str>, graded: Graded| {
        console::print(|out| write_verdict(out, name, &graded.verdict, &task, &source))?;
        let is_right = graded.verdict.grade == Grade::Right;
        // `--show` opens the first answer that is not right, or the last if all are right.
        if shown.as_ref().is_none_or(|earlier| earlier.verdict.grade == Grade::Right) {
            shown = Some(graded);
        }
        Ok::<_, Failure>(is_right)
    };
    if let Some(verdict) = failed_build(args)? {
        status = Status::of(report(None, verdict.into())?);
    } else if args.running.is_given() {
        let ran = args.running.on(&source, &origin)?;
        let verdict = grade_run(&task, &ran);
        let graded = Graded { verdict: verdict.clone(), answer: kept_output(ran) };
        status = Status::of(report(None, graded)?);
        match args.running.missing_file().filter(|_| verdict.grade != Grade::Right) {
            Some(missing) => console::say(format_args!("note: {missing}")),
            None => args.running.say_if_input_may_be_unread([&verdict].into_iter()),
        }
    }
    for path in &args.answers {
        let name = (args.answers.len() > 1).then(|| path.to_string_lossy());
        match grade_file(&task, path, args.show) {
            Ok(graded) => {
                if !report(name.as_deref(), graded)? && status == Status::Done {
                    status = Status::No;
                }
            }
            Err(error) => status = Failure::cannot("read", path, &error).report(),
        }
    }
    let Some((graded, job)) = shown.filter(|_| args.show).zip(task.job.ok()) else {
        return Ok(status);
    };
    let opening = opening_of(&graded, &job, &mut setup);
    let ended = stepper::open(Launch::of(source, job, setup, opening))?;
    Ok(if ended == Status::Done { status } else { ended })
}

fn failed_build(args: &Args) -> Result<Option<Verdict>, Failure> {
    let Some(build) = &args.build else { return Ok(None) };
    let failure = build_in(build, Path::new("."), args.running.limits());
    failure.map_err(|error| Failure::usage(build.cannot_run(&error)))
}

/// Grades a whole class, or one student on any number of mazes.
fn write_grades(args: &Args, setup: &Setup) -> CommandResult {
    let form = args.form()?;
    if args.show {
        return Err(Failure::usage(
            "--show opens one answer to one maze, as in:\n  mazestep check FILE ANSWER --show",
        ));
    }
    let guard = args.guard();
    console::check_output(&guard, console::output_file(&args.output))?;
    console::check_output(&guard, args.feedback.as_deref())?;
    let commands = args.running.program().map(|run| Commands {
        build: args.build.as_ref(),
        run,
        limits: args.running.limits(),
    });

    let roster = args
        .roster
        .as_ref()
        .map(|path| Roster::open(path, args.name_column.as_deref()))
        .transpose()?;
    let gradebook = roster
        .as_ref()
        .zip(args.fill.as_ref())
        .map(|(roster, column)| Gradebook::of(roster, column))
        .transpose()?;
    let expects_one = form == GradesForm::Gradescope;
    let graded = grade_class(&Request {
        mazes: &args.file,
        answers: &args.answers,
        commands,
        setup,
        demands: &args.demands,
        roster: roster.as_ref(),
        expects_one,
    })?;
    let grades = &graded.grades;
    say_notes(grades);
    let verdicts =
        grades.0.iter().flat_map(|student| &student.grades).map(|answer| &answer.verdict);
    args.running.say_if_input_may_be_unread(verdicts);
    let filled =
        gradebook.map(|gradebook| Filled::of(&graded, &gradebook, args.points)).transpose()?;
    let write = |mut out: &mut dyn Write, is_file: bool| match &filled {
        Some(filled) => out.write_all(&filled.bytes),
        None => graded.write(&mut out, form, is_file),
    };
    // The feedback is written first, so that a closed pipe for the table cannot stop it.
    let is_whole =
        args.feedback.as_ref().is_none_or(|folder| graded.write_feedback(&guard, folder))
            && !graded.exercises.has_gaps;
    let written = match console::output_file(&args.output) {
        Some(path) => guard
            .make_folder_of(path)
            .and_then(|()| guard.output(path, |out| write(out, true)))
            .map_err(|error| Failure::cannot("write", path, &error))
            .inspect(|()| {
                console::say_to_person(format_args!(
                    "wrote the rows of {} into {}",
                    counted(grades.0.len(), "student"),
                    printable_path(path)
                ))
            }),
        None => console::print(|out| write(out, false).and_then(|()| out.flush())),
    };
    if graded.is_class && written.is_ok() {
        filled
            .iter()
            .flat_map(|filled| &filled.notes)
            .for_each(|note| console::say(format_args!("note: {note}")));
        say_mistakes(grades);
    }
    match written {
        // Gradescope treats any other exit status as a broken autograder.
        Ok(()) if expects_one => Ok(Status::Done),
        Ok(()) | Err(Failure::ClosedPipe) if !is_whole => Ok(Status::File),
        written => written.map(|()| Status::of(grades.are_all_right() && !graded.has_strangers)),
    }
}
