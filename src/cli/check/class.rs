//! `check` for marks: of a whole class, or of one student on any number of mazes.

use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

use super::args::{Args, Form};
use super::exercises::{Exercises, listing};
use super::sheets::Sheets;
use super::summary;
use crate::class::{self, Commands, Download, Mark, Marks, Stop, Student, Unmarked};
use crate::cli::stderr::{self, Progress};
use crate::cli::{CommandResult, Failure, Status, console, marking};
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::printable::{printable_path, reason};

use crate::words::{counted, listed};

struct MarkedClass {
    marks: Marks,
    is_class: bool,
    /// Some work is nobody's that we know of.
    has_strangers: bool,
}

pub(super) fn run(args: &Args, setup: &Setup) -> CommandResult {
    let form = args.form()?;
    if args.show {
        return Err(Failure::usage(
            "--show opens one answer to one maze, as in:\n  mazestep check FILE ANSWER --show",
        ));
    }
    let guard = args.guard();
    console::check_output(&guard, console::output_file(&args.output))?;
    console::check_output(&guard, args.feedback.as_deref())?;
    let mut exercises = Exercises::new(args, setup);
    let commands = args.running.program().map(|run| Commands {
        build: args.build.as_ref(),
        run,
        limits: args.running.limits(),
    });
    let MarkedClass { marks, is_class, has_strangers } = match &args.answers[..] {
        [path] if args.has_download() => {
            mark_download(args, path, &mut exercises, commands.as_ref(), form)?
        }
        [path] if args.file.is_dir() && !path.exists() => {
            return Err(Failure::cannot("read", path, &io::ErrorKind::NotFound.into()));
        }
        [_, ..] if args.file.is_dir() || args.has_download() => {
            return Err(Failure::usage(
                "a class is marked from one zip or one folder:\n  mazestep check MAZES SUBMISSIONS",
            ));
        }
        _ => MarkedClass {
            marks: mark_answers(args, &mut exercises, commands.as_ref())?,
            is_class: false,
            has_strangers: false,
        },
    };
    if exercises.all.is_empty() && form != Form::Gradescope {
        let folder = printable_path(&args.file);
        return Err(Failure::File(format!(
            "no maze in {folder} could be read, so nobody is marked"
        )));
    }
    summary::say_notes(&marks);
    let verdicts = marks.0.iter().flat_map(|student| &student.marks).map(|mark| &mark.verdict);
    args.running.say_if_input_may_be_unread(verdicts);
    let sheets = Sheets { marks: &marks, exercises: &exercises, is_class };
    // The feedback comes first, so that it does not depend on anyone reading the table.
    let is_whole =
        args.feedback.as_ref().is_none_or(|folder| sheets.write_feedback(&guard, folder))
            && exercises.is_whole;
    let written = match console::output_file(&args.output) {
        Some(path) => guard
            .make_folder_of(path)
            .and_then(|()| guard.output(path, |mut out| sheets.write(&mut out, form, true)))
            .map_err(|error| Failure::cannot("write", path, &error))
            .inspect(|()| {
                stderr::say_to_person(format_args!(
                    "wrote the marks of {} into {}",
                    counted(marks.0.len(), "student"),
                    printable_path(path)
                ))
            }),
        None => console::print(|out| sheets.write(out, form, false).and_then(|()| out.flush())),
    };
    if is_class && written.is_ok() {
        summary::say_mistakes(&marks);
    }
    match written {
        // Gradescope takes any other status for a broken autograder.
        Ok(()) if form == Form::Gradescope => Ok(Status::Done),
        Ok(()) | Err(Failure::ClosedPipe) if !is_whole => Ok(Status::File),
        written => written.map(|()| Status::of(marks.are_all_right() && !has_strangers)),
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::NoTool(why) => Self::Usage(format!(
                "{why}\nhelp: name a tool that is installed, or begin with ./ for a student's own program"
            )),
            Stop::Machine(error) => Self::File(format!(
                "this computer failed while it worked in {}: {}. No grades were written.\nhelp: make room there, or set TMPDIR to another folder, and run the command again",
                printable_path(&std::env::temp_dir()),
                reason(&error)
            )),
        }
    }
}

fn add_shared(args: &Args, exercises: &mut Exercises) -> Result<Range<usize>, Failure> {
    let sources =
        if args.file.is_dir() { listing(&args.file)?.0 } else { vec![Source::named(&args.file)] };
    if sources.is_empty() {
        return Err(Failure::no_mazes_in(&args.file));
    }
    exercises.add(sources)
}

/// The program in the present folder, or else a row for each file.
fn mark_answers(
    args: &Args,
    exercises: &mut Exercises,
    commands: Option<&Commands>,
) -> Result<Marks, Failure> {
    add_shared(args, exercises)?;
    exercises.check_fit()?;
    if let Some(commands) = commands {
        let _progress = Progress::spinner("running the program (Ctrl-C stops)");
        return Ok(class::mark_in_place(&exercises.all, commands)?);
    }
    let student = |path: &std::path::PathBuf| {
        let marked = marking::mark_file(&exercises.all[0].task, path, false)
            .map_err(|error| Failure::cannot("read", path, &error))?;
        let mark = Mark { exercise: 0, verdict: marked.verdict };
        Ok(Student::new(&path.to_string_lossy(), vec![mark]))
    };
    args.answers.iter().map(student).collect::<Result<_, _>>().map(Marks)
}

fn mark_download(
    args: &Args,
    path: &Path,
    exercises: &mut Exercises,
    commands: Option<&Commands>,
    form: Form,
) -> Result<MarkedClass, Failure> {
    let progress = Progress::spinner("reading the submissions");
    let mut download = Download::open(path, form == Form::Gradescope)
        .map_err(Stop::Machine)?
        .map_err(|why| Failure::File(format!("cannot read {}: {why}", printable_path(path))))?;
    drop(progress);
    if download.is_empty() && form != Form::Gradescope {
        download.notes.iter().for_each(|note| stderr::say(format_args!("note: {note}")));
        return Err(Failure::File(format!("{} holds no submissions", printable_path(path))));
    } else if download.is_one_student && form != Form::Gradescope {
        download.notes.push(format!("{} has no folder or file that is named for a student, so it is marked as the work of one", printable_path(path)));
    }
    let (unmarked, has_strangers) = set_for_each(args, &mut download, exercises)?;
    exercises.check_fit()?;
    download.notes.iter().for_each(|note| stderr::say(format_args!("note: {note}")));
    let progress = Progress::counter("students", Some(unmarked.len() as u64));
    let marks = class::mark_all(unmarked, &exercises.all, commands, |done| progress.set(done))?;
    drop(progress);
    Ok(MarkedClass { marks, is_class: !download.is_one_student, has_strangers })
}

type Students = Vec<(Unmarked, Range<usize>)>;

/// Each student with their mazes, and whether any work was left without a student.
fn set_for_each(
    args: &Args,
    download: &mut Download,
    exercises: &mut Exercises,
) -> Result<(Students, bool), Failure> {
    let (loose, folders) =
        if args.file.is_dir() { listing(&args.file)? } else { Default::default() };
    // Beside mazes, folders are students' only if one has a student's name.
    let paired =
        (!folders.is_empty()).then(|| class::pair(&folders, download, !loose.is_empty())).flatten();
    let Some((unmarked, are_all_paired)) = paired else {
        let shared = add_shared(args, exercises)?;
        let unmarked =
            class::with_shared_mazes(download).into_iter().map(|student| (student, shared.clone()));
        return Ok((unmarked.collect(), false));
    };
    if !loose.is_empty() {
        let names = listed(loose.iter().map(Source::title));
        download.notes.push(format!(
            "each student is marked on their own folder's mazes, and not on {names}"
        ));
    }
    let mut set = Vec::new();
    for student in unmarked {
        let folder = student.own.map_or(&args.file, |own| &folders[own]);
        let own = listing(folder)?.0;
        if own.is_empty() {
            Failure::no_mazes_in(folder).report();
            exercises.is_whole = false;
        }
        set.push((student, exercises.add(own)?));
    }
    Ok((set, !are_all_paired))
}
