//! Decides which of a student's files answers which maze, and which file counts if there
//! are several.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::ops::Range;
use std::path::Path;

use mazestep_core::printable::{printable, reason};
use mazestep_core::words::{counted, listed};
use mazestep_formats::with_text;
use mazestep_system::files::{file_name, stem};
use mazestep_system::interrupt::is_interrupted;

use super::submission::{Submission, SubmittedFile, copy_of};
use super::typed;
use crate::{Grade, Task, Verdict};

/// Words that may appear inside a maze's name, as in `maze_output_1`.
const FILLERS: &[&str] = &["output", "out", "answer", "solution", "result", "path"];

/// Splits a name into words: `myMaze-002b` becomes `my`, `maze`, `2` and `b`.
fn tokens(name: &str) -> Vec<String> {
    let symbols: Vec<char> = name.chars().collect();
    let is_joined = |one: &char, next: &char| {
        (one.is_ascii_digit() && next.is_ascii_digit())
            || (one.is_alphabetic()
                && next.is_alphabetic()
                && !(one.is_lowercase() && next.is_uppercase()))
    };
    let token = |piece: &[char]| {
        let text = piece.iter().collect::<String>().to_lowercase();
        text.parse::<u128>().map_or(text, |number| number.to_string())
    };
    symbols.chunk_by(is_joined).filter(|piece| piece[0].is_alphanumeric()).map(token).collect()
}

fn is_number(token: &str) -> bool {
    token.starts_with(|symbol: char| symbol.is_ascii_digit())
}

/// The names of a student's mazes.
pub(super) struct Mazes<'n>(Vec<(&'n str, Vec<String>)>);

impl<'n> Mazes<'n> {
    pub fn new(names: impl Iterator<Item = &'n str>) -> Self {
        Self(names.map(|name| (name, tokens(name))).collect())
    }

    /// The maze for a file called `NAME.*`. The longest name wins: `a.2.out` is for `a.2`, not `a`.
    fn exactly(&self, file: &Path) -> Option<usize> {
        let file = file_name(file) + ".";
        let begins =
            |at: &usize| file.strip_prefix(self.0[*at].0).is_some_and(|rest| rest.starts_with('.'));
        (0..self.0.len()).filter(begins).max_by_key(|&at| self.0[at].0.len())
    }

    /// The mazes whose names appear in these words, other than inside another maze's name.
    fn among(&self, words: &[String]) -> Vec<usize> {
        let span = |name: &[String]| {
            let wanted = name.concat();
            let spans = (0..words.len()).flat_map(|start| {
                (start + 1..=words.len().min(start + name.len() + 1)).map(move |end| start..end)
            });
            spans.into_iter().find(|span| {
                let found = &words[span.clone()];
                // `maze3` does not match `maze`, unless that is the only maze.
                let runs_on = self.0.len() > 1
                    && !name.last().is_some_and(|last| is_number(last))
                    && words.get(span.end).is_some_and(|next| is_number(next));
                let numbers =
                    |words: &[String]| words.iter().filter(|word| is_number(word)).count();
                !runs_on
                    && (found == name
                        || (numbers(found) == numbers(name)
                            && numbers(name) < 2
                            && found.concat() == wanted))
            })
        };
        let spans: Vec<(usize, Range<usize>)> = self
            .0
            .iter()
            .enumerate()
            .filter_map(|(at, (_, name))| Some((at, span(name)?)))
            .collect();
        let is_inside = |inner: &Range<usize>| {
            spans.iter().any(|(_, outer)| {
                outer != inner && outer.start <= inner.start && inner.end <= outer.end
            })
        };
        spans.iter().filter(|(_, span)| !is_inside(span)).map(|(at, _)| *at).collect()
    }

    /// The mazes that a file may answer, judging by its name, or else by the names of its folders.
    pub fn answered_by(&self, file: &Path) -> Vec<usize> {
        let own = stem(file);
        let folders = file.ancestors().skip(1).map(file_name);
        let is_filler = |word: &String| {
            FILLERS.contains(&word.as_str()) && !self.0.iter().any(|(_, name)| name.contains(word))
        };
        let of_name = |name: String| {
            let words: Vec<String> =
                tokens(&name).into_iter().filter(|word| !is_filler(word)).collect();
            Some(self.among(&words)).filter(|found| !found.is_empty())
        };
        let loosely = || [copy_of(&own).0.to_owned()].into_iter().chain(folders).find_map(of_name);
        self.exactly(file).map(|at| vec![at]).or_else(loosely).unwrap_or_default()
    }

    /// Returns a file for each different signature, if there are several. A signature is what is
    /// left of a path without a maze's name and words such as `answer`, so it may name a student.
    fn signed(&self, files: &[SubmittedFile]) -> Vec<String> {
        let is_signature = |word: &String| {
            word != "readme"
                && !FILLERS.contains(&word.as_str())
                && !self.0.iter().any(|(_, name)| name.contains(word))
        };
        let mut signed = BTreeMap::new();
        for file in files.iter().filter(|file| !file.is_code()) {
            let mut words = tokens(&file.first_name().with_extension("").to_string_lossy());
            words.retain(is_signature);
            signed.entry(words).or_insert_with(|| file.shown());
        }
        // Words that every path has, such as the name of a folder, are no signature either.
        let shared = |word: &String| signed.keys().all(|words| words.contains(word));
        let own = signed.iter().filter(|(words, _)| !words.iter().all(shared));
        let own: Vec<String> = own.map(|(_, file)| file.clone()).collect();
        if own.len() > 1 { own } else { Vec::new() }
    }

    /// Whether there is only one maze, and a file that does not name it may still be its answer.
    fn may_be_for_the_only(&self, file: &SubmittedFile) -> bool {
        let [(_, name)] = &self.0[..] else { return false };
        let words = tokens(copy_of(&stem(&file.name)).0);
        // `maze12` names a different maze from `maze1`, but `hw3` does not name a maze.
        let is_another = name.iter().any(|word| is_number(word))
            && words.iter().any(|word| is_number(word))
            && name.iter().all(|word| is_number(word) || words.contains(word));
        // An empty file would be graded as "no path".
        !is_another && !file.is_empty()
    }
}

pub fn grade_file(task: &Task, file: &SubmittedFile) -> Verdict {
    match file.path.is_file().then(|| File::open(&file.path)) {
        Some(Ok(page)) if file.name.extension().is_some_and(|extension| extension == "html") => {
            match with_text(page, typed::text_of) {
                // An empty answer would be graded as "no path".
                Ok(text) if !text.trim().is_empty() => task.grade(text.as_bytes()),
                _ => Verdict::new(Grade::Unreadable, "the page holds no typed answer."),
            }
        }
        Some(Ok(file)) => task.grade(file),
        Some(Err(error)) => Verdict::new(
            Grade::Unreadable,
            format!("the answer cannot be read: {}.", reason(&error)),
        ),
        None => Verdict::new(Grade::Unreadable, "the answer is not an ordinary file."),
    }
}

/// Grades the files, leaving out each that a later copy of the same name replaces.
fn grade_latest<'f>(task: &Task, files: &[&'f SubmittedFile]) -> Vec<(&'f SubmittedFile, Verdict)> {
    let name = |file: &SubmittedFile| file.first_name().into_os_string().to_ascii_lowercase();
    let mut latest = HashMap::new();
    for file in files {
        let lateness = latest.entry(name(file)).or_insert(file.lateness());
        *lateness = file.lateness().max(*lateness);
    }
    files
        .iter()
        .filter(|file| !is_interrupted() && latest[&name(file)] == file.lateness())
        .map(|&file| (file, grade_file(task, file)))
        .collect()
}

fn is_understood((_, verdict): &(&SubmittedFile, Verdict)) -> bool {
    verdict.grade != Grade::Unreadable
}

/// The verdict on all the files that could be one maze's answer, with a note if there is a choice.
/// They must agree, except that a file which is not understood does not spoil a right answer.
fn agreed(mut graded: Vec<(&SubmittedFile, Verdict)>, notes: &mut Vec<String>) -> Option<Verdict> {
    if graded.iter().any(|(_, verdict)| verdict.grade == Grade::Right) {
        graded.retain(is_understood);
    }
    let (_, first) = graded.first()?;
    if graded.iter().all(|(_, verdict)| verdict.grade == first.grade) {
        return Some(graded.swap_remove(0).1);
    }
    let each = graded
        .iter()
        .map(|(file, verdict)| format!("{} is {}", file.shown(), verdict.grade.name()));
    let why = format!("it is not clear which file is the answer: {}", some_of(each.collect()));
    notes.push(why.clone());
    Some(Verdict::new(Grade::Unreadable, why + "."))
}

/// Students often hand the maze back beside their answer.
fn is_the_maze(task: &Task, file: &SubmittedFile) -> bool {
    let maze = task.document().and_then(|document| document.origin().bytes.as_deref());
    maze.is_some_and(|maze| {
        file.path.metadata().is_ok_and(|copy| copy.len() == maze.len() as u64)
            && std::fs::read(&file.path).is_ok_and(|copy| copy == maze)
    })
}

pub(super) fn some_of(files: Vec<String>) -> String {
    const NAMED: usize = 20;
    let more = (files.len() > NAMED).then(|| counted(files.len() - NAMED, "other file"));
    listed(files.into_iter().take(NAMED).chain(more))
}

/// A verdict for each maze. What was not graded is added to the submission's notes.
pub(super) fn grade(submission: &mut Submission, tasks: &[(&str, &Task)]) -> Vec<Verdict> {
    let Submission { files, notes, is_incomplete, has_strays, signed_files, .. } = submission;
    let mazes = Mazes::new(tasks.iter().map(|(name, _)| *name));
    let mut answers = vec![Vec::new(); tasks.len()];
    let mut strays = Vec::new();
    let mut is_doubtful = vec![*is_incomplete; tasks.len()];
    for file in files.iter().filter(|file| !file.is_code()) {
        match mazes.answered_by(&file.name)[..] {
            [] => strays.push(file),
            [only] => answers[only].push(file),
            ref several => {
                let names = several.iter().map(|&at| printable(tasks[at].0)).collect::<Vec<_>>();
                notes.push(format!(
                    "{} could be the answer to {}, so it is not graded",
                    file.shown(),
                    names.join(" or ")
                ));
                several.iter().for_each(|&at| is_doubtful[at] = true);
            }
        }
    }
    *signed_files = mazes.signed(files);
    let has_one_file = files.len() == 1;
    let mut verdicts = Vec::new();
    for ((&(name, task), named), is_doubtful) in tasks.iter().zip(answers).zip(is_doubtful) {
        let mut graded = grade_latest(task, &named);
        let mut is_chosen = named.len() > 1;
        if !has_one_file {
            graded.retain(|(file, _)| !is_the_maze(task, file));
        }
        if !graded.iter().any(is_understood) {
            let is_possible =
                |file: &&SubmittedFile| mazes.may_be_for_the_only(file) && !is_the_maze(task, file);
            let unnamed: Vec<&SubmittedFile> = strays.iter().copied().filter(is_possible).collect();
            let others = grade_latest(task, &unnamed);
            if !others.is_empty() {
                strays.retain(|file| !is_possible(file));
                is_chosen = !has_one_file;
                graded.extend(others);
            }
        }
        let understood: Vec<_> = graded
            .iter()
            .filter(|each| is_understood(each))
            .map(|(file, _)| file.shown())
            .collect();
        verdicts.push(match agreed(graded, notes) {
            Some(verdict) if is_chosen && verdict.grade != Grade::Unreadable => {
                let name = printable(name);
                notes.push(format!("the answer to {name} is taken from {}", some_of(understood)));
                verdict
            }
            Some(verdict) => verdict,
            None if is_doubtful => Verdict::new(
                Grade::Unreadable,
                "it is not clear which file is the answer to this maze.",
            ),
            None => Verdict::new(Grade::Missing, "there is no answer for this maze."),
        });
    }
    *has_strays = !strays.is_empty();
    if *has_strays {
        let (empty, others): (Vec<&SubmittedFile>, Vec<_>) =
            strays.iter().partition(|file| file.is_empty());
        notes.extend(empty.iter().map(|file| format!("{} is empty", file.shown())));
        let names = others.iter().map(|file| file.shown()).collect();
        notes.extend((!others.is_empty()).then(|| {
            format!("not graded, because it was not matched to a maze: {}", some_of(names))
        }));
    }
    verdicts
}
