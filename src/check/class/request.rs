//! Grades the work of a whole class, or of one student on any number of mazes.

use std::io;
use std::ops::Range;
use std::path::Path;

use super::archive::is_archive;
use super::download::Download;
use super::exercises::{Exercises, Request, listing};
use super::fault::Stop;
use super::grades::{GradedAnswer, Grades, Student};
use super::grading::{grade_all, grade_in_place};
use super::pairing::{Ungraded, pair, with_shared_mazes};
use super::tables::GradedClass;
use crate::check::grade_file;
use crate::console::{self, Failure, Progress};
use crate::job::Source;
use crate::printable::printable_path;
use crate::words::listed;

pub(crate) fn is_download(path: &Path) -> bool {
    path.is_dir() || is_archive(path)
}

pub(crate) fn grade_class(request: &Request) -> Result<GradedClass, Failure> {
    let mut exercises = Exercises::default();
    let (grades, is_class, has_strangers) = match request.answers {
        [path] if is_download(path) => grade_download(request, path, &mut exercises)?,
        [path] if request.mazes.is_dir() && !path.exists() => {
            return Err(Failure::cannot("read", path, &io::ErrorKind::NotFound.into()));
        }
        [_, ..]
            if request.mazes.is_dir() || request.answers.iter().any(|path| is_download(path)) =>
        {
            return Err(Failure::usage(
                "a class is marked from one zip or one folder:\n  mazestep check MAZES SUBMISSIONS",
            ));
        }
        _ => (grade_answers(request, &mut exercises)?, false, false),
    };
    if exercises.all.is_empty() && !request.expects_one {
        return Err(Failure::File(format!(
            "no maze in {} could be read, so nobody is marked",
            printable_path(request.mazes)
        )));
    }
    Ok(GradedClass { grades, exercises, is_class, has_strangers })
}

fn add_shared(request: &Request, exercises: &mut Exercises) -> Result<Range<usize>, Failure> {
    let sources = if request.mazes.is_dir() {
        listing(request.mazes)?.0
    } else {
        vec![Source::named(request.mazes)]
    };
    if sources.is_empty() {
        return Err(Failure::no_mazes_in(request.mazes));
    }
    exercises.add(request, sources)
}

/// The program in the present folder, or else a row for each file.
fn grade_answers(request: &Request, exercises: &mut Exercises) -> Result<Grades, Failure> {
    add_shared(request, exercises)?;
    exercises.check_fit(request.setup)?;
    if let Some(commands) = &request.commands {
        let _progress = Progress::spinner("running the program (Ctrl-C stops)");
        return Ok(grade_in_place(&exercises.all, commands)?);
    }
    let student = |path: &std::path::PathBuf| {
        let graded = grade_file(&exercises.all[0].task, path, false)
            .map_err(|error| Failure::cannot("read", path, &error))?;
        let answer = GradedAnswer { exercise: 0, verdict: graded.verdict };
        Ok(Student::new(&path.to_string_lossy(), vec![answer]))
    };
    request.answers.iter().map(student).collect::<Result<_, _>>().map(Grades)
}

/// Also says whether it is a class, and whether any work was left without a student.
fn grade_download(
    request: &Request,
    path: &Path,
    exercises: &mut Exercises,
) -> Result<(Grades, bool, bool), Failure> {
    let progress = Progress::spinner("reading the submissions");
    let mut download = Download::open(path, request.expects_one)
        .map_err(Stop::Machine)?
        .map_err(|why| Failure::File(format!("cannot read {}: {why}", printable_path(path))))?;
    drop(progress);
    if download.is_empty() && !request.expects_one {
        download.notes.iter().for_each(|note| console::say(format_args!("note: {note}")));
        return Err(Failure::File(format!("{} holds no submissions", printable_path(path))));
    } else if download.is_one_student && !request.expects_one {
        download.notes.push(format!("{} has no folder or file that is named for a student, so it is marked as the work of one", printable_path(path)));
    }
    let (ungraded, has_strangers) = set_for_each(request, &mut download, exercises)?;
    exercises.check_fit(request.setup)?;
    download.notes.iter().for_each(|note| console::say(format_args!("note: {note}")));
    let progress = Progress::counter("students", Some(ungraded.len() as u64));
    let grades =
        grade_all(ungraded, &exercises.all, request.commands.as_ref(), |done| progress.set(done))?;
    drop(progress);
    Ok((grades, !download.is_one_student, has_strangers))
}

type Students = Vec<(Ungraded, Range<usize>)>;

/// Each student with their mazes, and whether any work was left without a student.
fn set_for_each(
    request: &Request,
    download: &mut Download,
    exercises: &mut Exercises,
) -> Result<(Students, bool), Failure> {
    let (loose, folders) =
        if request.mazes.is_dir() { listing(request.mazes)? } else { Default::default() };
    // Beside mazes, folders are students' only if one has a student's name.
    let paired =
        (!folders.is_empty()).then(|| pair(&folders, download, !loose.is_empty())).flatten();
    let Some((ungraded, are_all_paired)) = paired else {
        let shared = add_shared(request, exercises)?;
        let ungraded =
            with_shared_mazes(download).into_iter().map(|student| (student, shared.clone()));
        return Ok((ungraded.collect(), false));
    };
    if !loose.is_empty() {
        let names = listed(loose.iter().map(Source::title));
        download.notes.push(format!(
            "each student is marked on their own folder's mazes, and not on {names}"
        ));
    }
    let mut set = Vec::new();
    for student in ungraded {
        let folder = student.own.map_or(request.mazes, |own| &folders[own]);
        let own = listing(folder)?.0;
        if own.is_empty() {
            Failure::no_mazes_in(folder).report();
            exercises.has_gaps = true;
        }
        set.push((student, exercises.add(request, own)?));
    }
    Ok((set, !are_all_paired))
}
