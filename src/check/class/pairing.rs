//! Which submission is whose. Between two students it never guesses.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::PathBuf;

use super::download::Download;
use super::layout::with_id;
use super::names::{Index, shares_a_word};
use super::submission::Submission;
use crate::files::{file_name, natural_key};
use crate::printable::{listed_names, printable};

/// A student with their work, before it is marked.
pub(crate) struct Ungraded {
    pub name: String,
    /// The name of their feedback file.
    pub stem: OsString,
    /// Their own folder of mazes, by its place among the folders. Otherwise they have the shared ones.
    pub own: Option<usize>,
    pub(super) work: Work,
}

pub(super) enum Work {
    Handed(Submission),
    Nothing,
    /// There is work that may be theirs, or may be another's.
    Doubtful,
}

/// With its id, if it has one apart from its name.
fn label(submission: &Submission) -> String {
    let name = submission.full_name.as_ref().unwrap_or(&submission.name);
    if submission.id.is_empty() || submission.id == *name {
        name.clone()
    } else {
        format!("{name} ({})", submission.id)
    }
}

/// A row for each submission, named without its id unless two would be the same.
pub(crate) fn with_shared_mazes(download: &mut Download) -> Vec<Ungraded> {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for submission in &download.submissions {
        *uses.entry(submission.name.to_lowercase()).or_default() += 1;
    }
    let student = |submission: Submission| {
        let name = if uses[&submission.name.to_lowercase()] > 1 {
            label(&submission)
        } else {
            submission.name.clone()
        };
        let stem = submission.folder.clone().unwrap_or_else(|| name.clone().into());
        Ungraded { name, stem, own: None, work: Work::Handed(submission) }
    };
    let mut ungraded: Vec<Ungraded> = download.submissions.drain(..).map(student).collect();
    ungraded.sort_by_cached_key(|student| natural_key(&student.name));
    ungraded
}

/// The students' folders of mazes, each named `Name` or `Name (id)`.
struct Folders<'f> {
    whole: HashMap<&'f str, usize>,
    names: Vec<&'f str>,
    ids: HashMap<String, Vec<usize>>,
    index: Index,
}

impl<'f> Folders<'f> {
    fn of(folders: &'f [String]) -> Self {
        let names: Vec<&str> = folders
            .iter()
            .map(|folder| with_id(folder).map_or(&folder[..], |(name, _)| name))
            .collect();
        let mut ids: HashMap<String, Vec<usize>> = HashMap::new();
        for (position, folder) in folders.iter().enumerate() {
            if let Some((_, id)) = with_id(folder) {
                ids.entry(id.to_lowercase()).or_default().push(position);
            }
        }
        let whole = folders.iter().map(String::as_str).zip(0..).collect();
        Self { whole, index: Index::of(names.iter().copied()), names, ids }
    }

    /// The students who may have handed it in. `spelt` are those whose own spelling is in the download.
    fn candidates(&self, submission: &Submission, spelt: &HashSet<usize>) -> Vec<usize> {
        let name = submission.full_name.as_ref().unwrap_or(&submission.name);
        let same = self.whole.get(submission.name.as_str()).filter(|_| submission.id.is_empty());
        let mut by_name = same.map_or_else(|| self.index.find(name), |&same| vec![same]);
        if by_name.is_empty() {
            by_name = self.index.find(&submission.name);
        }
        // Some systems drop accents, so `Jose Lima` may be José Lima, unless he is there too.
        let accented = self
            .index
            .alike(name)
            .into_iter()
            .filter(|at| name.is_ascii() && !self.names[*at].is_ascii() && !spelt.contains(at));
        by_name.extend(accented);
        by_name.sort_unstable();
        by_name.dedup();
        // A roster's ids may be another system's, so an id does not outweigh a wholly different name.
        let mut by_id = self.ids.get(&submission.id.to_lowercase()).cloned().unwrap_or_default();
        by_id.retain(|at| {
            by_name.is_empty() || by_name.contains(at) || shares_a_word(self.names[*at], name)
        });
        if by_id.is_empty() { by_name } else { by_id }
    }
}

/// A row for each student's folder of mazes, and whether every submission found its row.
/// It gives `None`, and changes nothing, where `must_match` and none did.
pub(crate) fn pair(
    paths: &[PathBuf],
    download: &mut Download,
    must_match: bool,
) -> Option<(Vec<Ungraded>, bool)> {
    let names: Vec<String> = paths.iter().map(|path| file_name(path)).collect();
    let folders = Folders::of(&names);
    let spelt: HashSet<usize> = download
        .submissions
        .iter()
        .map(|work| work.full_name.as_ref().unwrap_or(&work.name))
        .filter(|name| !name.is_ascii())
        .flat_map(|name| folders.index.find(name))
        .collect();
    let candidates: Vec<Vec<usize>> =
        download.submissions.iter().map(|work| folders.candidates(work, &spelt)).collect();
    if must_match && candidates.iter().all(Vec::is_empty) {
        return None;
    }
    let mut claims = vec![0; paths.len()];
    candidates.iter().filter(|found| found.len() == 1).for_each(|found| claims[found[0]] += 1);
    let mut works: Vec<Work> = paths.iter().map(|_| Work::Nothing).collect();
    let mut example = None;
    for (submission, found) in download.submissions.drain(..).zip(candidates) {
        if let [only] = found[..]
            && claims[only] == 1
        {
            works[only] = Work::Handed(submission);
            continue;
        }
        let whose = found.iter().map(|&at| printable(&names[at])).collect::<Vec<_>>().join(" or ");
        let why = match found.len() {
            0 => "has no folder of mazes".to_owned(),
            1 => format!("is one of several that may be {whose}"),
            _ => format!("may be {whose}"),
        };
        download.notes.push(format!("{} {why}, and is not marked", printable(&label(&submission))));
        found.iter().filter(|&&at| claims[at] != 1).for_each(|&at| works[at] = Work::Doubtful);
        example = example.or(Some(label(&submission)));
    }
    let absent = names.iter().zip(&works).filter(|(_, work)| matches!(work, Work::Nothing));
    let absent = listed_names(absent.map(|(name, _)| name));
    if !absent.is_empty() && !download.is_one_student {
        download.notes.push(format!("nothing was handed in under the name of {absent}"));
    }
    if let Some(name) = example.as_ref().filter(|example| names.contains(example)) {
        download.notes.push(format!(
            "to say whose work it is, give the work and their folder of mazes the same number, as in `{} (1)`",
            printable(name)
        ));
    } else if let Some(example) = &example {
        download.notes.push(format!(
            "to say whose work it is, name their folder of mazes as the work is named here, such as `{}`",
            printable(example)
        ));
    }
    let student = |(own, ((path, name), work)): (usize, ((&PathBuf, String), Work))| Ungraded {
        name,
        stem: path.file_name().unwrap_or_default().to_owned(),
        own: Some(own),
        work,
    };
    let mut ungraded: Vec<Ungraded> =
        paths.iter().zip(names).zip(works).enumerate().map(student).collect();
    ungraded.retain(|student| !download.is_one_student || matches!(student.work, Work::Handed(_)));
    Some((ungraded, example.is_none()))
}
