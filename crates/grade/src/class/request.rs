//! Grades the work of a whole class, or of one student on any number of mazes.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use mazestep_core::failure::Failure;
use mazestep_core::printable::{printable, printable_path};
use mazestep_core::words::listed;
use mazestep_system::files::file_name;

use super::answers::some_of;
use super::archive::is_archive;
use super::download::Download;
use super::exercises::{Exercises, MazeFolder, Request};
use super::fault::Stop;
use super::grades::{GradedAnswer, Grades, Student};
use super::grading::{grade_all, grade_in_place};
use super::pairing::{Ungraded, own_folders, pair, with_shared_mazes};
use super::register::Register;
use super::roster::Roster;
use super::tables::GradedClass;
use crate::grade_file;

pub fn is_download(path: &Path) -> bool {
    path.is_dir() || is_archive(path)
}

pub fn grade_class(request: &Request) -> Result<GradedClass, Failure> {
    let mut exercises = Exercises::default();
    let (mut grades, is_class, has_strangers) = match request.answers {
        [path] if is_download(path) => grade_download(request, path, &mut exercises)?,
        [path] if (request.mazes.is_dir() || request.roster.is_some()) && !path.exists() => {
            return Err(Failure::cannot("read", path, &io::ErrorKind::NotFound.into()));
        }
        [_, ..]
            if request.mazes.is_dir() || request.answers.iter().any(|path| is_download(path)) =>
        {
            return Err(Failure::usage(
                "a class is graded from one zip or one folder:\n  mazestep check MAZES SUBMISSIONS",
            ));
        }
        _ if request.roster.is_some() => {
            return Err(Failure::usage(
                "--roster needs the class's work as one zip or one folder:\n  mazestep check MAZES SUBMISSIONS --roster FILE",
            ));
        }
        _ => (grade_answers(request, &mut exercises)?, false, false),
    };
    if exercises.all.is_empty() {
        return Err(Failure::File(format!(
            "no maze in {} could be read, so nobody is graded",
            printable_path(request.mazes)
        )));
    }
    let is_one_answer = exercises.all.len() == 1 && grades.0.len() == 1;
    if !is_one_answer || request.expects_one || request.answers.iter().any(|path| is_download(path))
    {
        grades.0.iter_mut().for_each(Student::doubt_silence);
    }
    if let Some(line) = grades.shared_failure() {
        return Err(Failure::File(format!(
            "every program failed in the same way, so no grades are written:\n  {line}\nhelp: check that this computer has what the programs need, and that --build and --run fit the assignment"
        )));
    }
    Ok(GradedClass { grades, exercises, is_class, has_strangers })
}

fn add_shared(request: &Request, exercises: &mut Exercises) -> Result<Range<usize>, Failure> {
    let mazes = if request.mazes.is_dir() {
        MazeFolder::read(request.mazes)?.mazes
    } else {
        vec![request.mazes.to_owned()]
    };
    if mazes.is_empty() {
        return Err(Failure::no_mazes_in(request.mazes));
    }
    exercises.add(request, &mazes)
}

/// Grades the program in the current folder, or else each answer file in a row of its own.
fn grade_answers(request: &Request, exercises: &mut Exercises) -> Result<Grades, Failure> {
    add_shared(request, exercises)?;
    exercises.check_fit(request.setup)?;
    if let Some(runner) = request.runner {
        let _progress = request.caller.progress("running the program (Ctrl-C stops)", None);
        return Ok(grade_in_place(&exercises.all, runner)?);
    }
    let student = |path: &PathBuf| {
        let graded = grade_file(&exercises.all[0].task, path, false)
            .map_err(|error| Failure::cannot("read", path, &error))?;
        let answer = GradedAnswer { exercise: 0, verdict: graded.verdict };
        Ok(Student::new(&path.to_string_lossy(), vec![answer]))
    };
    request.answers.iter().map(student).collect::<Result<_, _>>().map(Grades)
}

/// Returns the grades, whether they are for a class, and whether any work matched no student.
fn grade_download(
    request: &Request,
    path: &Path,
    exercises: &mut Exercises,
) -> Result<(Grades, bool, bool), Failure> {
    let progress = request.caller.progress("reading the submissions", None);
    let roster = request.roster.map(Roster::register);
    let mut download = Download::open(path, request.expects_one, roster.as_ref())
        .map_err(Stop::Machine)?
        .map_err(|why| Failure::File(format!("cannot read {}: {why}", printable_path(path))))?;
    drop(progress);
    if download.is_empty() && !request.expects_one {
        download.notes.iter().for_each(|note| request.caller.note(note));
        return Err(Failure::File(format!("{} holds no submissions", printable_path(path))));
    }
    let (ungraded, has_strangers) =
        set_for_each(request, roster.as_ref(), &mut download, exercises)?;
    exercises.check_fit(request.setup)?;
    download.notes.iter().for_each(|note| request.caller.note(note));
    let progress = request.caller.progress("students", Some(ungraded.len() as u64));
    let grades = grade_all(ungraded, &exercises.all, request.runner, &progress)?;
    drop(progress);
    if let [only] = &grades.0[..]
        && !only.signed_files.is_empty()
        && roster.is_none()
        && !request.expects_one
    {
        return Err(Failure::File(format!(
            "{} may hold the work of several students side by side, so nothing is graded: {}\nhelp: give --roster FILE with one name on each line, or put each student's files in a folder of their own",
            printable_path(path),
            some_of(only.signed_files.clone())
        )));
    }
    Ok((grades, !download.is_one_student, has_strangers))
}

type Students = Vec<(Ungraded, Range<usize>)>;

/// Each student with their mazes, and whether any work was left without a student.
fn set_for_each(
    request: &Request,
    roster: Option<&Register>,
    download: &mut Download,
    exercises: &mut Exercises,
) -> Result<(Students, bool), Failure> {
    let MazeFolder { mazes: loose, folders } =
        if request.mazes.is_dir() { MazeFolder::read(request.mazes)? } else { Default::default() };
    let (ungraded, mut are_all_paired) = rows(roster, &folders, !loose.is_empty(), download);
    if ungraded.iter().all(|student| student.own.is_none())
        && (folders.is_empty() || !loose.is_empty())
    {
        let shared = add_shared(request, exercises)?;
        let ungraded = ungraded.into_iter().map(|student| (student, shared.clone()));
        return Ok((ungraded.collect(), !are_all_paired));
    }
    if !loose.is_empty() {
        let names = listed(loose.iter().map(|maze| printable(&file_name(maze))));
        download.notes.push(format!(
            "each student is graded on their own folder's mazes, and not on {names}"
        ));
    }
    let mut set = Vec::new();
    for student in ungraded {
        let Some(folder) = student.own.map(|own| &folders[own]) else {
            download.notes.push(format!(
                "{} has no folder of mazes, and is not graded",
                printable(&student.name)
            ));
            are_all_paired = false;
            set.push((student, 0..0));
            continue;
        };
        let own = MazeFolder::read(folder)?.mazes;
        if own.is_empty() {
            request.caller.error(Failure::no_mazes_in(folder));
            exercises.has_gaps = true;
        }
        set.push((student, exercises.add(request, &own)?));
    }
    Ok((set, !are_all_paired))
}

/// The students come from the roster, or else from the folders of mazes, or else from the download.
/// Also returns whether every submission was matched to a row.
fn rows(
    roster: Option<&Register>,
    folders: &[PathBuf],
    has_shared_mazes: bool,
    download: &mut Download,
) -> (Vec<Ungraded>, bool) {
    let of_folders = Register::of_folders(folders.iter().map(|path| file_name(path)).collect());
    // If there are shared mazes too, the folders count only if one has a student's name.
    let must_match = roster.is_none() && (has_shared_mazes || folders.is_empty());
    let Some((mut ungraded, are_all_paired)) =
        pair(roster.unwrap_or(&of_folders), download, must_match)
    else {
        return (with_shared_mazes(download), true);
    };
    let own = roster.map(|roster| own_folders(roster, folders));
    for student in &mut ungraded {
        student.own = student.own.and_then(|row| own.as_ref().map_or(Some(row), |own| own[row]));
        // A folder's name need not be UTF-8.
        if let Some(name) = student.own.and_then(|own| folders[own].file_name()) {
            student.stem = name.to_owned();
        }
    }
    (ungraded, are_all_paired)
}
