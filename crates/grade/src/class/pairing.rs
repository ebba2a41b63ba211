//! Matches submissions to students. It never guesses between two students.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;

use mazestep_core::printable::{listed_names, printable};
use mazestep_system::files::{file_name, natural_key};

use super::download::Download;
use super::register::{Candidates, Register};
use super::submission::{Submission, SubmittedFile};

/// A student with their work, before it is graded.
pub struct Ungraded {
    pub name: String,
    /// The name of their feedback file.
    pub stem: OsString,
    /// The index of their own folder of mazes. With `None`, they have the shared mazes.
    pub own: Option<usize>,
    pub(super) work: Work,
}

pub(super) enum Work {
    Submitted(Submission),
    Nothing,
    /// There is work that may belong to them or to someone else.
    Doubtful,
}

/// The submission's name, followed by its id if that is different from the name.
fn label(submission: &Submission) -> String {
    let name = submission.whole_name();
    if submission.id.is_empty() || submission.id == name {
        name.to_owned()
    } else {
        format!("{name} ({})", submission.id)
    }
}

/// A row for each submission. The id is added to the name only if two names would be the same.
pub fn with_shared_mazes(download: &mut Download) -> Vec<Ungraded> {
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
        Ungraded { name, stem, own: None, work: Work::Submitted(submission) }
    };
    let mut ungraded: Vec<Ungraded> = download.submissions.drain(..).map(student).collect();
    ungraded.sort_by_key(|student| natural_key(&student.name));
    ungraded
}

/// For each person, the pieces of work that can only be theirs.
fn claims(
    register: &Register,
    works: &[Submission],
    candidates: &mut [Candidates],
) -> Vec<Vec<usize>> {
    let mut claims = vec![Vec::new(); register.people.len()];
    for (work, found) in candidates.iter().enumerate() {
        if let [only] = found.people[..] {
            claims[only].push(work);
        }
    }
    // If some work has the student's own id, then work with the same name and a different id
    // belongs to someone else.
    for own in claims.iter_mut().filter(|_| register.is_roster) {
        if own.iter().any(|&work| candidates[work].is_by_id) {
            let is_namesakes =
                |work: &mut usize| !candidates[*work].is_by_id && !works[*work].id.is_empty();
            let namesakes: Vec<usize> = own.extract_if(.., is_namesakes).collect();
            namesakes.into_iter().for_each(|work| candidates[work].people.clear());
        }
    }
    claims
}

/// Returns a row for each person, and whether every submission was matched to a row. If
/// `must_match` is set and nothing matches, it returns `None` and changes nothing.
pub(super) fn pair(
    register: &Register,
    download: &mut Download,
    must_match: bool,
) -> Option<(Vec<Ungraded>, bool)> {
    let mut candidates = register.candidates(&download.submissions);
    if must_match && candidates.iter().all(|found| found.people.is_empty()) {
        return None;
    }
    let claims = claims(register, &download.submissions, &mut candidates);
    // One student may hand in several files, but not several folders.
    let is_settled: Vec<bool> = claims
        .iter()
        .map(|own| {
            own.len() == 1
                || (own.len() > 1 && own.iter().all(|&work| download.submissions[work].is_one_file))
        })
        .collect();
    let names: Vec<&str> = register.people.iter().map(|person| person.shown.as_str()).collect();
    let mut works: Vec<Work> = names.iter().map(|_| Work::Nothing).collect();
    let mut example = None;
    let mut strays = Vec::new();
    for (submission, Candidates { people: found, .. }) in
        download.submissions.drain(..).zip(candidates)
    {
        let whose = found.iter().map(|&at| printable(names[at])).collect::<Vec<_>>().join(" or ");
        let why = match found[..] {
            [only] if is_settled[only] => {
                match &mut works[only] {
                    Work::Submitted(earlier) => earlier.take_in(submission),
                    work => *work = Work::Submitted(submission),
                }
                continue;
            }
            [] if submission.is_one_file => {
                strays.extend(submission.files.iter().map(SubmittedFile::shown));
                continue;
            }
            [] if register.is_roster => "does not match anyone on the roster".to_owned(),
            [] => "has no folder of mazes".to_owned(),
            [_] => format!("is one of several that may be {whose}"),
            _ => format!("may be {whose}"),
        };
        download.notes.push(format!("{} {why}, and is not graded", printable(&label(&submission))));
        found.iter().filter(|&&at| !is_settled[at]).for_each(|&at| works[at] = Work::Doubtful);
        example = example.or(Some(label(&submission)));
    }
    if !strays.is_empty() {
        download.notes.push(format!(
            "not graded, since its name is not that of a student on the roster: {}",
            strays.join("; ")
        ));
    }
    let absent = names.iter().zip(&works).filter(|(_, work)| matches!(work, Work::Nothing));
    let absent = listed_names(absent.map(|(name, _)| name));
    if !absent.is_empty() && !download.is_one_student {
        download.notes.push(format!("nothing was handed in under the name of {absent}"));
    }
    download.notes.extend(example.as_deref().map(|example| how_to_settle(register, example)));
    let student = |(own, (name, work)): (usize, (&str, Work))| Ungraded {
        name: name.to_owned(),
        stem: name.into(),
        own: Some(own),
        work,
    };
    let mut ungraded: Vec<Ungraded> =
        names.into_iter().zip(works).enumerate().map(student).collect();
    ungraded
        .retain(|student| !download.is_one_student || matches!(student.work, Work::Submitted(_)));
    Some((ungraded, example.is_none()))
}

fn how_to_settle(register: &Register, example: &str) -> String {
    let shown = printable(example);
    if register.is_roster {
        "to say whose work it is, unzip the download and put the work into one folder, named as that student's row is".to_owned()
    } else if register.people.iter().any(|person| person.shown == example) {
        format!(
            "to say whose work it is, give the work and their folder of mazes the same number, as in `{shown} (1)`"
        )
    } else {
        format!(
            "to say whose work it is, give --roster, or name their folder of mazes as the work is named here, such as `{shown}`"
        )
    }
}

/// For each student on the roster, the index of their folder of mazes, if exactly one is theirs.
pub(super) fn own_folders(register: &Register, folders: &[PathBuf]) -> Vec<Option<usize>> {
    let as_work =
        |folder: &PathBuf| Submission { name: file_name(folder), ..Submission::default() };
    let works: Vec<Submission> = folders.iter().map(as_work).collect();
    let exact: HashMap<String, usize> =
        folders.iter().map(|folder| file_name(folder)).zip(0..).collect();
    let claims = claims(register, &works, &mut register.candidates(&works));
    let only = |own: &[usize]| own.first().copied().filter(|_| own.len() == 1);
    let is_only_one =
        |name: &str| register.people.iter().filter(|person| person.name == name).count() == 1;
    register
        .people
        .iter()
        .zip(claims)
        .map(|(person, own)| {
            let unnumbered = exact.get(&person.name).filter(|_| is_only_one(&person.name));
            exact.get(&person.shown).or(unnumbered).copied().or(only(&own))
        })
        .collect()
}
