//! Grades the students in parallel, on every core.

use std::io;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use mazestep_core::printable::printable;
use mazestep_system::command::Program;
use mazestep_system::interrupt::{Scratch, is_interrupted};
use rayon::iter::{IntoParallelIterator, ParallelIterator};

use super::fault::{Stop, check_room, of_the_work};
use super::grades::{GradedAnswer, Grades, Student};
use super::pairing::{Ungraded, Work};
use super::submission::{Submission, SubmittedFile};
use super::{answers, programs};
use crate::outcome::{build_in, grade_run};
use crate::{Grade, Input, MistakeKind, Runner, Task, Verdict};

/// A maze or a puzzle that was given to students.
pub struct Exercise {
    pub name: String,
    pub task: Task,
    pub input: Input,
    /// The shell word with which a student opens it.
    pub file: String,
}

impl Runner {
    fn grade_in(&self, folder: &Path, exercises: &[Exercise]) -> Result<Vec<Verdict>, Stop> {
        if let Some(build) = &self.build {
            let failure = match of_the_work(build_in(build, folder, self.limits()))? {
                Ok(failure) => failure,
                Err(error) => Some(unstarted(build, folder, &error)?),
            };
            if let Some(verdict) = failure {
                check_room()?;
                return Ok(vec![verdict; exercises.len()]);
            }
        }
        let grade = |exercise: &Exercise| {
            // Each run has its own copy, so that no program can change the teacher's.
            let scratch = Scratch::new()?;
            let path = exercise.input.write_into(scratch.path())?;
            let verdict =
                match of_the_work(self.program.run_in(Some(folder), &path, self.limits()))? {
                    Ok(ran) => grade_run(&exercise.task, &ran),
                    Err(error) => unstarted(&self.program, folder, &error)?,
                };
            if verdict.grade != Grade::Right {
                check_room()?;
            }
            Ok(verdict)
        };
        exercises.iter().take_while(|_| !is_interrupted()).map(grade).collect()
    }
}

/// The verdict when a command could not be started. Grading stops if it would fail for everyone.
fn unstarted(program: &Program, folder: &Path, error: &io::Error) -> Result<Verdict, Stop> {
    let what = program.cannot_run(error);
    if !folder.join(".").is_dir() {
        Ok(Verdict::new(
            Grade::Unreadable,
            "the program has removed or locked its own folder, so it cannot be run again.",
        ))
    } else if error.kind() == io::ErrorKind::ArgumentListTooLong {
        Ok(Verdict::new(Grade::Unreadable, "there are too many files for one command."))
    } else if program.is_in_folder() {
        Ok(Verdict::wrong(MistakeKind::Build, what + "."))
    } else {
        Err(Stop::NoTool(what))
    }
}

fn grade_submission(
    submission: &mut Submission,
    exercises: &[Exercise],
    runner: Option<&Runner>,
) -> Result<Vec<Verdict>, Stop> {
    let scratch = (runner.is_some() || submission.has_archives()).then(Scratch::new).transpose()?;
    if let Some(scratch) = &scratch {
        submission.unpack_into(&scratch.path().join("zips"))?;
    }
    let damaged = || {
        let why = "some of the work could not be read, so none of it is graded.";
        Ok(vec![Verdict::new(Grade::Unreadable, why); exercises.len()])
    };
    match (runner, &scratch) {
        _ if submission.is_damaged => damaged(),
        (Some(runner), Some(scratch)) if !submission.files.is_empty() => {
            let both: Vec<&Program> = runner.build.iter().chain([&runner.program]).collect();
            let folder = programs::copy(submission, &both, &scratch.path().join("work"))?;
            if submission.is_damaged {
                return damaged();
            }
            let mut verdicts = runner.grade_in(&folder, exercises)?;
            // This is checked last, because the build might have created the file.
            if folder.is_dir()
                && let Some(absent) = both.iter().find_map(|program| program.absent_source(&folder))
                && verdicts.iter().all(|verdict| verdict.grade != Grade::Right)
            {
                let why = format!("there is no {} to run.", printable(absent));
                verdicts.fill(Verdict::new(Grade::Unreadable, why));
            } else {
                submission.has_run = true;
            }
            Ok(verdicts)
        }
        _ => {
            let tasks: Vec<_> =
                exercises.iter().map(|exercise| (exercise.name.as_str(), &exercise.task)).collect();
            Ok(answers::grade(submission, &tasks))
        }
    }
}

fn grades(set: Range<usize>, verdicts: Vec<Verdict>) -> Vec<GradedAnswer> {
    // Only the stepper needs the paths, and those of a whole class would fill the memory.
    set.zip(verdicts)
        .map(|(exercise, verdict)| GradedAnswer { exercise, verdict: verdict.without_paths() })
        .collect()
}

fn grade_student(
    student: Ungraded,
    set: Range<usize>,
    exercises: &[Exercise],
    runner: Option<&Runner>,
) -> Result<Student, Stop> {
    let mut submission = Submission::default();
    let verdicts = match student.work {
        Work::Nothing => {
            vec![Verdict::new(Grade::Missing, "nothing was handed in under this name."); set.len()]
        }
        Work::Doubtful => vec![
            Verdict::new(
                Grade::Unreadable,
                "it is not clear which of the submissions is this student's."
            );
            set.len()
        ],
        Work::Submitted(handed) => {
            submission = handed;
            grade_submission(&mut submission, &exercises[set.clone()], runner)?
        }
    };
    Ok(Student {
        name: student.name,
        stem: student.stem,
        grades: grades(set, verdicts),
        is_late: submission.is_late,
        has_run: submission.has_run,
        has_strays: submission.has_strays,
        signed_files: submission.signed_files,
        has_unrun_code: runner.is_none() && submission.files.iter().any(SubmittedFile::is_code),
        notes: submission.notes,
    })
}

/// Each student comes with the range of their exercises. `progress` is told how many
/// students are done.
pub fn grade_all(
    ungraded: Vec<(Ungraded, Range<usize>)>,
    exercises: &[Exercise],
    runner: Option<&Runner>,
    progress: impl Fn(u64) + Sync,
) -> Result<Grades, Stop> {
    let done = AtomicU64::new(0);
    let students = ungraded.into_par_iter().filter(|_| !is_interrupted()).map(|(student, set)| {
        let graded = grade_student(student, set, exercises, runner);
        progress(done.fetch_add(1, Relaxed) + 1);
        graded
    });
    students.collect::<Result<_, _>>().map(Grades)
}

/// Grades the program in the current folder.
pub fn grade_in_place(exercises: &[Exercise], runner: &Runner) -> Result<Grades, Stop> {
    let verdicts = runner.grade_in(Path::new("."), exercises)?;
    Ok(Grades(vec![Student::new("program", grades(0..exercises.len(), verdicts))]))
}
