//! `mazestep check MAZES SUBMISSIONS`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use super::{Args, write_verdict};
use crate::cli::console::{self, Progress};
use crate::cli::{Failure, Outcome, Status};
use crate::format::{printable, printable_path};
use crate::lesson::check::Task;
use crate::lesson::class::{self, Student};
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::report::{json, table};
use crate::save;
use crate::search::Plan;

fn listing(
    folder: &Path,
    is_wanted: fn(&Path) -> bool,
    wanted: &str,
) -> Result<Vec<PathBuf>, Failure> {
    let mut paths =
        class::entries(folder).map_err(|error| Failure::cannot("read", folder, &error))?;
    paths.retain(|path| is_wanted(path));
    if paths.is_empty() {
        return Err(Failure::File(format!("{} holds no {wanted}", printable_path(folder))));
    }
    Ok(paths)
}

fn is_maze(path: &Path) -> bool {
    path.is_file() && !class::stem(path).eq_ignore_ascii_case("readme")
}

pub(super) fn run(args: &Args, setup: &Setup) -> Outcome {
    let ([submissions], false) = (&args.answers[..], args.show) else {
        return Err(Failure::usage(
            "a class is marked with exactly two folders, and without --show:\n  mazestep check MAZES SUBMISSIONS",
        ));
    };
    let (mut sources, mut tasks) = (Vec::new(), Vec::<(String, Task)>::new());
    let mut has_all_mazes = true;
    for path in listing(&args.file, is_maze, "maze files")? {
        let (name, source) = (class::stem(&path), Source::File(path));
        if tasks.iter().any(|(other, _)| *other == name) {
            return Err(Failure::usage(format!(
                "two mazes are called {}, so an answer could be for either",
                printable(&name)
            )));
        }
        match args.task(&source, setup) {
            Ok(task) => {
                if let Task::Refuse(reason) = &task {
                    console::say(format_args!("note: the right answer is a refusal for {reason}"));
                }
                tasks.push((name, task));
                sources.push(source);
            }
            Err(failure) => {
                failure.report();
                has_all_mazes = false;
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
    args.stepping.check_fit(&plans)?;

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

    console::print(|out| write_marks(out, args, &tasks, &students))?;
    if let Some(folder) = &args.feedback {
        fs::create_dir_all(folder).map_err(|error| Failure::cannot("write", folder, &error))?;
        for student in &students {
            let path = folder.join(format!("{}.txt", student.name));
            save::atomically(&path, |mut out| {
                writeln!(
                    out,
                    "{}: {} of {} right",
                    printable(&student.name),
                    student.total(),
                    tasks.len()
                )?;
                for ((verdict, (name, task)), source) in
                    student.verdicts.iter().zip(&tasks).zip(&sources)
                {
                    writeln!(out)?;
                    // The student has the maze file, but not the teacher's folders.
                    let source =
                        Source::File(class::file_name(Path::new(&source.argument())).into());
                    write_verdict(&mut out, Some(name), verdict, task, &source, setup)?;
                }
                Ok(())
            })
            .map_err(|error| Failure::cannot("write", &path, &error))?;
        }
    }
    Ok(if has_all_mazes {
        Status::of(students.iter().all(|student| student.total() == tasks.len()))
    } else {
        Status::File
    })
}

fn write_marks(
    out: &mut impl Write,
    args: &Args,
    tasks: &[(String, Task)],
    students: &[Student],
) -> io::Result<()> {
    let names = || tasks.iter().map(|(name, _)| name.clone());
    let marks = |student: &Student| {
        student.verdicts.iter().map(|verdict| verdict.outcome.name().to_owned()).collect::<Vec<_>>()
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
