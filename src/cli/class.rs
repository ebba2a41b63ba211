//! `mazestep check MAZES SUBMISSIONS`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use super::console;
use super::marking::{Args, write_verdict};
use super::stderr::{self, Progress};
use super::{Failure, Outcome, Status, fit};
use crate::check::Task;
use crate::check::class::{self, Student};
use crate::files;
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::printable::{printable, printable_path};
use crate::report::{json, table};
use crate::save;
use crate::search::Plan;

fn listing(
    folder: &Path,
    is_wanted: fn(&Path) -> bool,
    wanted: &str,
) -> Result<Vec<PathBuf>, Failure> {
    let mut paths =
        files::entries(folder).map_err(|error| Failure::cannot("read", folder, &error))?;
    paths.retain(|path| is_wanted(path));
    if paths.is_empty() {
        return Err(Failure::File(format!("{} holds no {wanted}", printable_path(folder))));
    }
    Ok(paths)
}

fn is_maze(path: &Path) -> bool {
    path.is_file() && !files::stem(path).eq_ignore_ascii_case("readme")
}

pub(super) fn run(args: &Args, setup: &Setup) -> Outcome {
    let ([submissions], false) = (&args.answers[..], args.show || args.running.is_given()) else {
        return Err(Failure::usage(
            "a class is marked with exactly two folders, and without --show or --run:\n  mazestep check MAZES SUBMISSIONS",
        ));
    };
    let (mut sources, mut tasks) = (Vec::new(), Vec::<(String, Task)>::new());
    let mut is_whole = true;
    for path in listing(&args.file, is_maze, "maze files")? {
        let (name, source) = (files::stem(&path), Source::File(path));
        if tasks.iter().any(|(other, _)| *other == name) {
            return Err(Failure::usage(format!(
                "two mazes are called {}, so an answer could be for either",
                printable(&name)
            )));
        }
        match args.demands.task(&source, setup) {
            Ok((task, _)) => {
                if let Task::Refuse(reason) = &task {
                    stderr::say(format_args!("note: the right answer is a refusal for {reason}"));
                }
                if let Task::Solve(assignment) = &task {
                    let guesses = assignment.document.inferred();
                    guesses.for_each(|guess| {
                        stderr::say(format_args!("note: {}: {guess}", source.title()))
                    });
                }
                tasks.push((name, task));
                sources.push(source);
            }
            Err(failure) => {
                failure.report();
                is_whole = false;
            }
        }
    }
    let plans: Vec<Plan> =
        tasks
            .iter()
            .filter_map(|(_, task)| {
                if let Task::Solve(assignment) = task { Some(assignment.plan) } else { None }
            })
            .collect();
    fit::check_plans(&plans, setup.strategy.as_slice(), args.stepping.bound.is_given())?;

    let folders = listing(
        submissions,
        Path::is_dir,
        "folders; each student needs one, as in STUDENT/NAME.txt",
    )?;
    let progress = Progress::counter("students", Some(folders.len() as u64));
    let students: Vec<Student> = (1..)
        .zip(&folders)
        .map(|(done, folder)| {
            progress.set(done);
            class::mark(folder, &tasks)
        })
        .collect();
    drop(progress);

    // The feedback comes first, so that it does not depend on anyone reading the table.
    if let Some(feedback) = &args.feedback {
        let sheets = folders.iter().zip(&students);
        is_whole &= write_feedback(feedback, sheets, |out, student| {
            write_sheet(out, student, &tasks, &sources, setup)
        });
    }
    match console::print(|out| write_marks(out, args, &tasks, &students)) {
        Ok(()) | Err(Failure::ClosedPipe) if !is_whole => Ok(Status::File),
        printed => printed
            .map(|()| Status::of(students.iter().all(|student| student.total() == tasks.len()))),
    }
}

/// Writes a file for each student's folder, whatever befalls the others. Says whether all were written.
fn write_feedback<'s>(
    feedback: &Path,
    students: impl Iterator<Item = (&'s PathBuf, &'s Student)>,
    write: impl Fn(&mut dyn Write, &Student) -> io::Result<()>,
) -> bool {
    let report = |path: &Path, written: io::Result<()>| {
        written.map_err(|error| Failure::cannot("write", path, &error).report()).is_ok()
    };
    let write_one = |(folder, student): (&PathBuf, &Student)| {
        let mut name = folder.file_name().unwrap_or_default().to_owned();
        name.push(".txt");
        let path = feedback.join(name);
        report(&path, save::file(&path, |out| write(out, student)))
    };
    report(feedback, fs::create_dir_all(feedback))
        && students.map(write_one).filter(|written| !written).count() == 0
}

fn write_sheet(
    mut out: &mut dyn Write,
    student: &Student,
    tasks: &[(String, Task)],
    sources: &[Source],
    setup: &Setup,
) -> io::Result<()> {
    writeln!(out, "{}: {} of {} right", printable(&student.name), student.total(), tasks.len())?;
    for ((verdict, (name, task)), source) in student.verdicts.iter().zip(tasks).zip(sources) {
        writeln!(out)?;
        // The student has the maze file, but not the teacher's folders.
        let source = Source::File(source.title().into());
        write_verdict(&mut out, Some(name), verdict, task, &source, setup)?;
    }
    Ok(())
}

fn write_marks(
    out: &mut impl Write,
    args: &Args,
    tasks: &[(String, Task)],
    students: &[Student],
) -> io::Result<()> {
    let names = || tasks.iter().map(|(name, _)| name.clone());
    let marks = |student: &Student| {
        student.verdicts.iter().map(|verdict| verdict.grade.name().to_owned()).collect::<Vec<_>>()
    };
    let Some(style) = args.form.style() else {
        let object = |student: &Student| {
            let marks: Map<String, Value> =
                names().zip(marks(student).into_iter().map(Value::from)).collect();
            json!({ "student": student.name, "marks": marks, "total": student.total() })
        };
        return json::write(
            out,
            json!({ "mazes": names().collect::<Vec<_>>(), "students": students.iter().map(object).collect::<Vec<_>>() }),
        );
    };
    let row = |first: String, middle: Vec<String>, last: String| {
        [vec![first], middle, vec![last]].concat()
    };
    let rows = students
        .iter()
        .map(|student| row(student.name.clone(), marks(student), student.total().to_string()));
    table::write(out, style, row("student".into(), names().collect(), "total".into()), rows)
}
