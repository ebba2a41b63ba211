//! `mazestep check` for a whole class, or for one student on any number of mazes.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use mazestep_core::failure::Failure;
use mazestep_core::printable::{file_word, printable, printable_path};
use mazestep_core::words::counted;
use mazestep_grade::class::{
    Caller, Exercise, Filled, Gradebook, GradesForm, Request, Roster, grade_class,
};
use mazestep_grade::{Input, Runner};
use mazestep_system::files;
use mazestep_view::job::Setup;

use super::{Args, task};
use crate::console::{self, CommandResult, Progress, Status};
use crate::source::Source;

struct Console<'c> {
    args: &'c Args,
    setup: &'c Setup,
}

impl Caller for Console<'_> {
    fn open_exercise(&self, name: &Path) -> Result<Exercise, Failure> {
        let source = Source::named(name);
        let (task, origin) = task::open(&source, self.setup, &self.args.demands.demands())?;
        if let Err(reason) = &task.job {
            console::note(format_args!("the right answer is a refusal for {reason}"));
        }
        if let Some(document) = task.document() {
            for note in document.inferred().chain(document.doubt_about_walls()) {
                console::note(format_args!("{}: {note}", printable(&source.location())));
            }
        }
        let input = match self.args.running.run {
            Some(_) => task::input_of(&source, &origin)?,
            None => Input::default(),
        };
        Ok(match &source {
            // The student has the maze file, but not the teacher's folders.
            Source::File(path) => {
                Exercise { name: files::stem(path), file: file_word(&source.title()), task, input }
            }
            _ => Exercise { name: source.stem(), file: source.word(), task, input },
        })
    }

    fn note(&self, text: &str) {
        console::note(text);
    }

    fn error(&self, failure: Failure) {
        console::report(failure);
    }

    fn progress(&self, what: &str, total: Option<u64>) -> Box<dyn Fn(u64) + Sync> {
        let progress = match total {
            Some(_) => Progress::counter(what, total),
            None => Progress::spinner(what),
        };
        Box::new(move |done| progress.set(done))
    }
}

pub(super) fn write_grades(args: &Args, setup: &Setup, runner: Option<&Runner>) -> CommandResult {
    let form = args.form()?;
    if args.show {
        return Err(Failure::usage(
            "--show opens one answer to one maze, as in:\n  mazestep check FILE ANSWER --show",
        ));
    }
    let guard = args.guard();
    console::check_output(&guard, console::output_file(&args.output))?;
    console::check_output(&guard, args.feedback.as_deref())?;
    let roster = match &args.roster {
        Some(path) => Some(Roster::open(path, args.name_column.as_deref())?),
        None => None,
    };
    roster.iter().flat_map(|roster| &roster.notes).for_each(console::note);
    let gradebook = match (&roster, &args.fill) {
        (Some(roster), Some(column)) => Some(Gradebook::of(roster, column)?),
        _ => None,
    };
    let expects_one = form == GradesForm::Gradescope;
    let graded = grade_class(&Request {
        mazes: &args.file,
        answers: &args.answers,
        runner,
        caller: &Console { args, setup },
        setup,
        roster: roster.as_ref(),
        expects_one,
    })?;
    let grades = &graded.grades;
    grades.notes().iter().for_each(console::note);
    let answers = grades.0.iter().flat_map(|student| &student.grades);
    let verdicts = answers.map(|answer| &answer.verdict);
    if let Some(doubt) = runner.and_then(|runner| runner.doubt_about_input(verdicts)) {
        console::note(doubt);
    }
    let filled =
        gradebook.map(|gradebook| Filled::of(&graded, &gradebook, args.points)).transpose()?;

    // The feedback is written first, so that a closed pipe for the table cannot stop it.
    let mut is_whole = !graded.exercises.has_gaps;
    for failure in args.feedback.iter().flat_map(|folder| graded.write_feedback(&guard, folder)) {
        console::report(failure);
        is_whole = false;
    }
    let write = |mut out: &mut dyn Write, is_file: bool| match &filled {
        Some(filled) => out.write_all(&filled.bytes),
        None => graded.write(&mut out, form, is_file),
    };
    if let Some(path) = console::output_file(&args.output) {
        guard.make_folder_of(path).map_err(|error| Failure::cannot("write", path, &error))?;
        console::save(&guard, path, |out| write(out, true))?;
        let students = counted(grades.0.len(), "student");
        let file = printable_path(path);
        console::say_to_person(format_args!("wrote the rows of {students} into {file}"));
    } else {
        match console::print(|out| write(out, false)) {
            Err(Failure::ClosedPipe) if !is_whole => return Ok(Status::File),
            printed => printed?,
        }
    }
    if graded.is_class {
        filled.iter().flat_map(|filled| &filled.notes).for_each(console::note);
        say_wrapped(&grades.summary());
    }
    Ok(if expects_one {
        // Gradescope treats any other exit status as a broken autograder.
        Status::Done
    } else if is_whole {
        Status::of(grades.are_all_right() && !graded.has_strangers)
    } else {
        Status::File
    })
}

fn say_wrapped(lines: &[String]) {
    let width = if io::stderr().is_terminal() { 80 } else { usize::MAX };
    let wrapping = textwrap::Options::new(width).subsequent_indent("        ").break_words(false);
    for line in lines {
        console::say(textwrap::fill(line, &wrapping));
    }
}
