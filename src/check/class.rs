//! Marks a class: `SUBMISSIONS/STUDENT/NAME.*` answers the maze `NAME`.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::{Grade, Task, Verdict};
use crate::files::{entries, file_name};

/// A program that is handed in beside its output is not an answer.
const CODE: [&str; 14] =
    ["py", "ipynb", "java", "class", "jar", "c", "h", "cc", "cpp", "cs", "js", "ts", "rs", "go"];

pub(crate) struct Student {
    pub name: String,
    /// One for each maze, in order.
    pub verdicts: Vec<Verdict>,
}

impl Student {
    pub fn total(&self) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.grade == Grade::Right).count()
    }
}

/// Marks one student's folder against the named tasks.
pub(crate) fn mark(folder: &Path, tasks: &[(String, Task)]) -> Student {
    let names: Vec<&str> = tasks.iter().map(|(name, _)| name.as_str()).collect();
    let answers = entries(folder)
        .map(|files| files.into_iter().filter(|file| !is_code(file)).collect::<Vec<_>>());
    let verdicts = match answers {
        Ok(files) => tasks
            .iter()
            .map(|(name, task)| mark_answer(task, &answers_to(name, &names, &files)))
            .collect(),
        Err(error) => vec![
            Verdict::new(
                Grade::Unreadable,
                format!("the folder cannot be read: {}.", error.kind())
            );
            tasks.len()
        ],
    };
    Student { name: file_name(folder), verdicts }
}

fn is_code(file: &Path) -> bool {
    file.extension()
        .is_some_and(|extension| CODE.iter().any(|code| extension.eq_ignore_ascii_case(code)))
}

/// A file answers the maze with the longest name that it starts with: `a.2.out` is for `a.2`, not `a`.
fn answers_to<'f>(name: &str, names: &[&str], files: &'f [PathBuf]) -> Vec<&'f Path> {
    let answers = |file: &&PathBuf| {
        let file = file_name(file) + ".";
        let begins =
            |name: &&&str| file.strip_prefix(**name).is_some_and(|rest| rest.starts_with('.'));
        names.iter().filter(begins).max_by_key(|name| name.len()) == Some(&name)
    };
    files.iter().filter(answers).map(PathBuf::as_path).collect()
}

/// Of several files for one maze, such as a copy of the maze beside the output, those that are
/// not understood are set aside, and all the others must be right.
fn mark_answer(task: &Task, files: &[&Path]) -> Verdict {
    let mark = |path: &&Path| match path.is_file().then(|| File::open(path)) {
        Some(Ok(file)) => task.mark(file),
        Some(Err(error)) => {
            Verdict::new(Grade::Unreadable, format!("the answer cannot be read: {}.", error.kind()))
        }
        None => Verdict::new(Grade::Unreadable, "the answer is not an ordinary file."),
    };
    let precedence = |verdict: &Verdict| {
        [Grade::Wrong, Grade::Right, Grade::Unreadable]
            .iter()
            .position(|&grade| grade == verdict.grade)
    };
    files
        .iter()
        .map(mark)
        .min_by_key(precedence)
        .unwrap_or_else(|| Verdict::new(Grade::Missing, "there is no answer for this maze."))
}
