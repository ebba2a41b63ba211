//! Reads a class's submissions: a download from a course system, or a folder for each student.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use mazestep_core::printable::{printable, reason};
use mazestep_core::words::{counted, listed};
use mazestep_formats::with_text;
use mazestep_system::files::{self, file_name, stem};
use mazestep_system::interrupt::Scratch;

use super::archive::{self, Allowance, by_place, is_archive, unplaced};
use super::layout::{self, Label, System};
use super::register::Register;
use super::submission::Submission;

pub struct Download {
    pub(super) submissions: Vec<Submission>,
    pub notes: Vec<String>,
    /// The download is the work of one student, not of a class.
    pub is_one_student: bool,
    _unpacked: Option<Scratch>,
}

/// The entries of a folder, grouped by what their names say.
#[derive(Default)]
struct Sorted {
    labelled: Vec<(PathBuf, Label)>,
    /// Folders and zips that are named for a student.
    plain: Vec<PathBuf>,
    loose: Vec<PathBuf>,
}

impl Sorted {
    fn of(folder: &Path, roster: Option<&Register>) -> Result<Self, String> {
        let entries = files::entries(folder).map_err(|error| reason(&error))?;
        let label = |path: &PathBuf| {
            let name = file_name(path);
            roster.and_then(|_| Label::with_roster(&name)).or_else(|| Label::of(&name))
        };
        let mut labels: Vec<_> = entries.iter().map(label).collect();
        if is_one_name_on_several_zips(&entries, &labels) {
            labels.fill_with(|| None);
        }
        let mut sorted = Self::default();
        for (path, label) in entries.into_iter().zip(labels) {
            // Canvas delivers only files.
            match label.filter(|label| label.system != System::Canvas || !path.is_dir()) {
                Some(label) => sorted.labelled.push((path, label)),
                None if path.is_dir() => sorted.plain.push(path),
                None => sorted.loose.push(path),
            }
        }
        // A zip is a student's work too, unless it is already unpacked here, as the
        // download may be.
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

    /// Looks inside a single folder that wraps the whole class. Zipping a folder creates one.
    fn unwrapped(self, is_unpacked: bool, roster: Option<&Register>) -> Self {
        let ([only], [], []) = (&self.plain[..], &self.labelled[..], &self.loose[..]) else {
            return self;
        };
        let is_nobodys = roster
            .is_some_and(|roster| roster.candidates(&[plain_name(only)])[0].people.is_empty());
        match Self::of(only, roster) {
            Ok(inner) if is_nobodys => inner.unwrapped(is_unpacked, roster),
            Ok(inner) if !inner.labelled.is_empty() => inner,
            Ok(inner) if is_unpacked && roster.is_none() && inner.plain.len() > 1 => inner,
            _ => self,
        }
    }

    /// Whether, without a roster, two students would share a row or one student would get two.
    fn mixes_students(&self) -> bool {
        let labelled =
            self.labelled.iter().map(|(path, label)| (path, format!("{} {}", label.who, label.id)));
        let plain = self.plain.iter().map(|path| (path, file_name(path)));
        let rows = labelled.chain(plain).chain(self.loose.iter().map(|path| (path, String::new())));
        let pairs: HashSet<(String, String)> = rows
            .filter_map(|(path, row)| Some((Label::with_roster(&file_name(path))?.id, row)))
            .collect();
        let (students, rows): (HashSet<_>, HashSet<_>) = pairs.iter().cloned().unzip();
        students.len() < pairs.len() || rows.len() < pairs.len()
    }
}

fn plain_name(path: &Path) -> Submission {
    Submission {
        name: if path.is_dir() { file_name(path) } else { stem(path) },
        ..Submission::default()
    }
}

/// `hw_3_1001_ana.zip` and `hw_3_1002_bo.zip` look like Canvas's names for the work of one student
/// called `hw`. If a folder holds only that, each zip is a student's.
fn is_one_name_on_several_zips(entries: &[PathBuf], labels: &[Option<Label>]) -> bool {
    let labelled =
        entries.iter().zip(labels).filter_map(|(path, label)| Some((path, label.as_ref()?)));
    let students: HashSet<_> = labelled.clone().map(|(_, label)| (&label.who, &label.id)).collect();
    let zips = labelled.filter(|(path, label)| {
        label.system == System::Canvas && !label.is_later_copy && is_archive(path)
    });
    students.len() == 1 && zips.count() > 1
}

impl Download {
    /// With `expects_one`, all the files belong to one student, whatever their names are. An
    /// `io::Error` means that the grading computer failed.
    pub(super) fn open(
        path: &Path,
        expects_one: bool,
        roster: Option<&Register>,
    ) -> io::Result<Result<Self, String>> {
        if path.is_dir() {
            return Ok(Self::sort(path, None, expects_one, roster));
        }
        let scratch = Scratch::new()?;
        let left_out = Allowance::new(archive::OF_DOWNLOAD).unpack(path, scratch.path())?;
        Ok(left_out.and_then(|left_out| {
            let mut download = Self::sort(path, Some(scratch), expects_one, roster)?;
            let places = by_place(&left_out);
            download.submissions.iter_mut().for_each(|work| work.note_left_out(&places));
            download.notes.extend(unplaced(&left_out));
            Ok(download)
        }))
    }

    fn sort(
        path: &Path,
        unpacked: Option<Scratch>,
        expects_one: bool,
        roster: Option<&Register>,
    ) -> Result<Self, String> {
        let mut notes = Vec::new();
        let root = unpacked.as_ref().map_or(path, Scratch::path);
        let mut sorted = Sorted::of(root, roster)?.unwrapped(unpacked.is_some(), roster);
        if roster.is_some() {
            sorted.plain.append(&mut sorted.loose);
        } else if !expects_one && sorted.mixes_students() {
            return Err("the names of its files do not tell the students apart, so their work would be mixed up\nhelp: export the list of students from your course system, and give it with --roster FILE".into());
        }
        let is_one_student = expects_one || (sorted.labelled.is_empty() && sorted.plain.is_empty());
        let submissions = if is_one_student {
            vec![plain(root, &path.canonicalize().unwrap_or(path.to_owned()))]
        } else {
            if !sorted.loose.is_empty() {
                let names = sorted.loose.iter().map(|path| printable(&file_name(path)));
                notes.push(format!(
                    "not graded, since it is in no student's folder: {}",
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

/// The work at `path`. The student's name is taken from the file or folder `named`.
fn plain(path: &Path, named: &Path) -> Submission {
    let mut submission = Submission {
        folder: named.file_name().filter(|_| named.is_dir()).map(Into::into),
        is_one_file: !named.is_dir() && !is_archive(named),
        ..plain_name(named)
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
        let system = entries[0].1.system;
        let mut submission =
            Submission { name: who, id, system: Some(system), ..Submission::default() };
        let attempts: HashSet<u64> = entries.iter().map(|(_, label)| label.attempt).collect();
        if system == System::Blackboard {
            read_receipts(&mut submission, &mut entries, &first, &last);
        }
        if matches!(system, System::Blackboard | System::Brightspace) {
            keep_latest_attempt(&mut submission, &mut entries, attempts.len());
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
fn read_receipts(
    submission: &mut Submission,
    entries: &mut Vec<(PathBuf, Label)>,
    first: &str,
    last: &str,
) {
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
    submission.label = Some(std::mem::replace(&mut submission.name, submission.id.clone()));
    submission.full_name = stated.map(|(name, _)| name);
}

/// An attempt with no file is only a comment, so it does not count as the latest.
fn keep_latest_attempt(
    submission: &mut Submission,
    entries: &mut Vec<(PathBuf, Label)>,
    attempts: usize,
) {
    let dates: HashSet<&str> = entries.iter().map(|(_, label)| label.date.as_str()).collect();
    if dates.len() > 1 && entries.iter().any(|(_, label)| label.attempt == 0) {
        return submission.damaged("there are several attempts, and their dates are not understood; delete all but the latest".into());
    }
    let latest = entries.iter().map(|(_, label)| label.attempt).max();
    entries.retain(|(_, label)| Some(label.attempt) == latest);
    if latest.is_none() {
        submission
            .damaged("there is no file; the receipt may hold an answer that was typed in".into());
    } else if attempts > 1 {
        submission
            .notes
            .push(format!("of {}, the latest with a file is graded", counted(attempts, "attempt")));
    }
}
