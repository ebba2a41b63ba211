//! A zip or a folder of submissions, as Canvas, Moodle or Blackboard delivers it, or a folder for each student.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::archive::{self, Allowance, by_place, is_archive, unplaced};
use super::layout::{self, Label, System};
use super::submission::Submission;
use crate::files::{self, file_name, stem};
use crate::format::with_text;
use crate::interrupt::Scratch;
use crate::printable::{printable, reason};
use crate::words::{counted, listed};

pub(crate) struct Download {
    pub(super) submissions: Vec<Submission>,
    pub notes: Vec<String>,
    /// It holds no students, but is itself the work of one.
    pub is_one_student: bool,
    _unpacked: Option<Scratch>,
}

/// What a folder holds, by what its name says.
#[derive(Default)]
struct Sorted {
    labelled: Vec<(PathBuf, Label)>,
    /// Folders and zips that are named for a student.
    plain: Vec<PathBuf>,
    loose: Vec<PathBuf>,
}

impl Sorted {
    fn of(folder: &Path) -> Result<Self, String> {
        let entries = files::entries(folder).map_err(|error| reason(&error))?;
        let mut labels: Vec<_> = entries.iter().map(|path| Label::of(&file_name(path))).collect();
        forget_assignment_names(&entries, &mut labels);
        // A stray `marks_2026_12_final.csv` looks like Canvas's, but does not outnumber the students.
        let is_canvas = |label: &Option<Label>| {
            label.as_ref().is_some_and(|label| label.system == System::Canvas)
        };
        let canvas_files = entries
            .iter()
            .zip(&labels)
            .filter(|(path, label)| is_canvas(label) && !path.is_dir())
            .count();
        let plain_folders = entries
            .iter()
            .zip(&labels)
            .filter(|(path, label)| label.is_none() && (path.is_dir() || is_archive(path)))
            .count();
        let mut sorted = Self::default();
        for (path, label) in entries.into_iter().zip(labels) {
            let is_stray = is_canvas(&label) && canvas_files <= plain_folders;
            match label.filter(|_| !is_stray) {
                Some(label) => sorted.labelled.push((path, label)),
                None if path.is_dir() => sorted.plain.push(path),
                None => sorted.loose.push(path),
            }
        }
        // A zip is a student's too, unless it has been unpacked here, as the download itself may be.
        let students = sorted.labelled.iter().map(|(path, _)| path).chain(&sorted.plain);
        let students: HashSet<PathBuf> = students.cloned().collect();
        let is_unpacked = |zip: &Path| {
            let inside = archive::top_names(zip).into_iter().map(|name| folder.join(name));
            inside.chain([zip.with_extension("")]).any(|path| students.contains(&path))
        };
        sorted
            .plain
            .extend(sorted.loose.extract_if(.., |path| is_archive(path) && !is_unpacked(path)));
        Ok(sorted)
    }

    /// Looks inside a lone folder that only wraps the class, as zipping a folder makes one.
    fn unwrapped(self, is_unpacked: bool) -> Self {
        let ([only], [], []) = (&self.plain[..], &self.labelled[..], &self.loose[..]) else {
            return self;
        };
        match Self::of(only) {
            Ok(inner)
                if !inner.labelled.is_empty()
                    || (is_unpacked && inner.plain.len() > inner.loose.len().max(1)) =>
            {
                inner
            }
            _ => self,
        }
    }
}

/// `hw_3_1001_ana.zip` looks like the name that Canvas gives to the work of someone called `hw`.
/// But no one student hands in most of a class's zips, unless they are copies of one.
fn forget_assignment_names(entries: &[PathBuf], labels: &mut [Option<Label>]) {
    let mut packed: HashMap<String, usize> = HashMap::new();
    let is_packed = |path: &Path| path.is_dir() || is_archive(path);
    for (path, label) in entries.iter().zip(&*labels) {
        if let Some(label) =
            label.as_ref().filter(|label| label.system != System::Moodle && !label.is_later_copy)
        {
            *packed.entry(label.who.clone()).or_default() += usize::from(is_packed(path));
        }
    }
    let labelled = labels.iter().flatten().count();
    packed.retain(|_, count| *count > 1 && *count * 3 > labelled * 2);
    for (path, label) in entries.iter().zip(labels) {
        label.take_if(|label| packed.contains_key(&label.who) && is_packed(path));
    }
}

impl Download {
    /// With `expects_one`, all of it is one student's, whatever its names. An error is the computer's.
    pub fn open(path: &Path, expects_one: bool) -> io::Result<Result<Self, String>> {
        if path.is_dir() {
            return Ok(Self::sort(path, None, expects_one));
        }
        let scratch = Scratch::new()?;
        let left_out = Allowance::new(archive::OF_DOWNLOAD).unpack(path, scratch.path())?;
        Ok(left_out.and_then(|left_out| {
            let (mut download, places) =
                (Self::sort(path, Some(scratch), expects_one)?, by_place(&left_out));
            download.submissions.iter_mut().for_each(|work| work.note_left_out(&places));
            download.notes.extend(unplaced(&left_out));
            Ok(download)
        }))
    }

    fn sort(path: &Path, unpacked: Option<Scratch>, expects_one: bool) -> Result<Self, String> {
        let mut notes = Vec::new();
        let root = unpacked.as_ref().map_or(path, Scratch::path);
        let sorted = Sorted::of(root)?.unwrapped(unpacked.is_some());
        let is_one_student = expects_one || (sorted.labelled.is_empty() && sorted.plain.is_empty());
        let submissions = if is_one_student {
            vec![plain(root, &path.canonicalize().unwrap_or(path.to_owned()))]
        } else {
            if !sorted.loose.is_empty() {
                let names = sorted.loose.iter().map(|path| printable(&file_name(path)));
                notes.push(format!(
                    "not marked, since it is in no student's folder: {}",
                    listed(names)
                ));
            }
            let folders = sorted.plain.iter().map(|folder| plain(folder, folder));
            folders.chain(labelled(sorted.labelled)).collect()
        };
        Ok(Self { submissions, notes, is_one_student, _unpacked: unpacked })
    }

    pub fn is_empty(&self) -> bool {
        self.is_one_student
            && self.submissions.iter().all(|work| work.files.is_empty() && !work.is_damaged)
    }
}

/// The work in a folder or a zip, by the student whom `named` is named for.
fn plain(path: &Path, named: &Path) -> Submission {
    let mut submission = if named.is_dir() {
        Submission {
            name: file_name(named),
            folder: named.file_name().map(Into::into),
            ..Submission::default()
        }
    } else {
        Submission { name: stem(named), ..Submission::default() }
    };
    submission.add(
        path,
        Path::new(&if path.is_dir() { String::new() } else { file_name(path) }),
        0,
    );
    submission
}

fn labelled(entries: Vec<(PathBuf, Label)>) -> Vec<Submission> {
    let mut students: BTreeMap<(String, String), Vec<(PathBuf, Label)>> = BTreeMap::new();
    for (path, label) in entries {
        students.entry((label.who.clone(), label.id.clone())).or_default().push((path, label));
    }
    let mut whos = students.keys().filter(|(_, id)| id.is_empty()).map(|(who, _)| who.clone());
    let first = whos.next().unwrap_or_default();
    let last = whos.next_back().unwrap_or(first.clone());
    let submission = |((who, id), mut entries): ((String, String), Vec<(PathBuf, Label)>)| {
        let mut submission = Submission { name: who, id, ..Submission::default() };
        if entries[0].1.system == System::Blackboard {
            keep_latest_attempt(&mut submission, &mut entries, &first, &last);
        }
        for (path, label) in &entries {
            let serial = if label.system == System::Canvas { label.attempt } else { 0 };
            submission.add(path, Path::new(&label.original), serial);
            submission.is_late |= label.is_late;
        }
        submission
    };
    students.into_iter().map(submission).collect()
}

/// Blackboard names a student by username, and delivers every attempt, each with a receipt.
fn keep_latest_attempt(
    submission: &mut Submission,
    entries: &mut Vec<(PathBuf, Label)>,
    first: &str,
    last: &str,
) {
    let attempts: HashSet<u64> = entries.iter().map(|(_, label)| label.attempt).collect();
    let receipts: Vec<_> = entries.extract_if(.., |(_, label)| label.original.is_empty()).collect();
    let stated = receipts
        .iter()
        .filter(|(path, _)| path.is_file())
        .find_map(|(path, _)| with_text(File::open(path).ok()?, layout::name_and_username).ok()?)
        .filter(|(_, username)| submission.name.ends_with(&format!("_{username}")));
    let username = stated
        .as_ref()
        .map_or_else(|| layout::username(&submission.name, first, last), |(_, username)| username);
    submission.id = username.to_owned();
    submission.name = submission.id.clone();
    submission.full_name = stated.map(|(name, _)| name);
    // An attempt with no file is only a comment.
    let latest = entries.iter().map(|(_, label)| label.attempt).max();
    entries.retain(|(_, label)| Some(label.attempt) == latest);
    if latest.is_none() {
        submission
            .damaged("there is no file; the receipt may hold an answer that was typed in".into());
    } else if attempts.len() > 1 {
        submission.notes.push(format!(
            "of {}, the latest with a file is marked",
            counted(attempts.len(), "attempt")
        ));
    }
}
