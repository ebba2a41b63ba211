//! Marks a class: `SUBMISSIONS/STUDENT/NAME.*` answers the maze `NAME`.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::check::{Outcome, Task, Verdict};
use crate::words::natural_key;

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
        self.verdicts.iter().filter(|verdict| verdict.outcome == Outcome::Right).count()
    }
}

/// What a folder holds, without hidden entries, with `maze2` before `maze10`.
pub(crate) fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !file_name(path).starts_with('.') && file_name(path) != "__MACOSX");
    paths.sort_by_cached_key(|path| natural_key(&file_name(path)));
    Ok(paths)
}

/// A name as text. Bytes that are not UTF-8 are spelt out, so that two names stay two.
fn spelt(name: &OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

pub(crate) fn file_name(path: &Path) -> String {
    spelt(path.file_name().unwrap_or(path.as_os_str()))
}

/// The name without its extension.
pub(crate) fn stem(path: &Path) -> String {
    spelt(path.file_stem().unwrap_or_default())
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
                Outcome::Unreadable,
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
        Some(Err(error)) => Verdict::new(
            Outcome::Unreadable,
            format!("the answer cannot be read: {}.", error.kind()),
        ),
        None => Verdict::new(Outcome::Unreadable, "the answer is not an ordinary file."),
    };
    let precedence = |verdict: &Verdict| {
        [Outcome::Wrong, Outcome::Right, Outcome::Unreadable]
            .iter()
            .position(|&outcome| outcome == verdict.outcome)
    };
    files
        .iter()
        .map(mark)
        .min_by_key(precedence)
        .unwrap_or_else(|| Verdict::new(Outcome::Missing, "there is no answer for this maze."))
}
