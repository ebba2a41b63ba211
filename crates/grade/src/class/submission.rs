//! What one student handed in.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use mazestep_core::printable::{printable, reason};
use mazestep_system::files::{self, file_name, stem};

use super::archive::{self, Allowance, LeftOut, by_place, is_archive, unplaced};
use super::layout::System;

#[derive(Clone, Debug)]
pub(super) struct SubmittedFile {
    /// The name that the student gave the file, with its folders.
    pub name: PathBuf,
    /// Where the file is on disk.
    pub path: PathBuf,
    /// Canvas numbers files in the order in which they were handed in. For other systems this is 0.
    pub serial: u64,
}

/// Splits `maze (2)` into `maze` and 2. Browsers and file managers name later copies this way.
pub(super) fn copy_of(stem: &str) -> (&str, u64) {
    let numbered = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    numbered
        .and_then(|(name, number)| Some((name.trim_end(), number.parse().ok()?)))
        .unwrap_or((stem, 0))
}

impl SubmittedFile {
    /// This is greater for a later file.
    pub fn lateness(&self) -> (u64, u64) {
        (self.serial, copy_of(&stem(&self.name)).1)
    }

    /// The name without the suffix of a later copy: ` (2)`, or the `-1` that Canvas adds.
    pub fn first_name(&self) -> PathBuf {
        let stem = stem(&self.name);
        let name = copy_of(&stem).0;
        let is_added = |(_, number): &(&str, &str)| {
            self.serial > 0 && number.len() <= 2 && number.parse::<u8>().is_ok()
        };
        let name = name.rsplit_once('-').filter(is_added).map_or(name, |(name, _)| name);
        self.name.with_file_name(format!(
            "{name}.{}",
            self.name.extension().unwrap_or_default().to_string_lossy()
        ))
    }

    pub fn is_code(&self) -> bool {
        files::is_code(&self.name)
    }

    pub fn is_empty(&self) -> bool {
        self.path.metadata().is_ok_and(|file| file.len() == 0)
    }

    pub fn shown(&self) -> String {
        printable(&self.name.to_string_lossy())
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Submission {
    pub name: String,
    /// This is empty for a plain folder.
    pub id: String,
    /// The name on a Blackboard receipt. In that case `name` is a username.
    pub full_name: Option<String>,
    /// A plain folder's name, which need not be UTF-8.
    pub folder: Option<OsString>,
    /// The course system that named it.
    pub system: Option<System>,
    /// The whole label that the course system wrote, if `name` is only a part of it.
    pub label: Option<String>,
    /// The work is a single file outside any folder, so its student may have more files.
    pub is_one_file: bool,
    pub is_late: bool,
    /// Its program was built or run.
    pub has_run: bool,
    pub files: Vec<SubmittedFile>,
    pub notes: Vec<String>,
    /// Some of the work could not be read. None of it is graded, because the lost part may matter.
    pub is_damaged: bool,
    /// An entry of a zip, such as a link, was skipped. It may have been a missing answer.
    pub is_incomplete: bool,
    /// Some of its files answer no maze.
    pub has_strays: bool,
    /// Files whose names may each be a different student's, if there are several.
    pub signed_files: Vec<String>,
}

impl Submission {
    pub fn whole_name(&self) -> &str {
        self.full_name.as_ref().unwrap_or(&self.name)
    }

    /// Adds more of the same student's work.
    pub fn take_in(&mut self, more: Self) {
        self.files.extend(more.files);
        self.notes.extend(more.notes);
        self.is_damaged |= more.is_damaged;
        self.is_incomplete |= more.is_incomplete;
    }

    /// Adds a file, or all that a folder holds, under the name that the student gave it.
    pub fn add(&mut self, path: &Path, name: &Path, serial: u64) {
        if !path.is_dir() {
            return self.files.push(SubmittedFile {
                name: name.to_owned(),
                path: path.to_owned(),
                serial,
            });
        }
        match files::below(path) {
            Ok(found) => self.files.extend(found.into_iter().map(|inner| SubmittedFile {
                name: name.join(&inner),
                path: path.join(inner),
                serial,
            })),
            Err(error) => self.damaged(format!("a folder cannot be read: {}", reason(&error))),
        }
    }

    pub fn damaged(&mut self, note: String) {
        self.notes.push(note);
        self.is_damaged = true;
    }

    /// Removes the stand-in files for this student's skipped zip entries, and adds a note for each.
    pub fn note_left_out(&mut self, left_out: &HashMap<&Path, &LeftOut>) {
        let lost = self.files.extract_if(.., |file| left_out.contains_key(&*file.path));
        for entry in lost.map(|file| left_out[&*file.path]) {
            self.notes.push(entry.note.clone());
            self.is_damaged |= entry.is_damaged;
            self.is_incomplete = true;
        }
    }

    pub fn has_archives(&self) -> bool {
        self.files.iter().any(|file| is_archive(&file.path))
    }

    /// Replaces each of the student's zips with its files. Zips inside those zips are not unpacked.
    pub fn unpack_into(&mut self, scratch: &Path) -> io::Result<()> {
        let mut allowance = Allowance::new(archive::OF_STUDENT);
        let mut zips: Vec<SubmittedFile> =
            self.files.extract_if(.., |file| is_archive(&file.path)).collect();
        zips.sort_by_key(|zip| std::cmp::Reverse(zip.serial));
        for (number, zip) in zips.iter().enumerate() {
            let folder = scratch.join(number.to_string());
            match allowance.unpack(&zip.path, &folder)? {
                Ok(left_out) => {
                    if folder.is_dir() {
                        self.add(&folder, zip.name.parent().unwrap_or(Path::new("")), zip.serial);
                    }
                    self.note_left_out(&by_place(&left_out));
                    self.notes.extend(unplaced(&left_out));
                    self.is_incomplete |= !left_out.is_empty();
                }
                Err(why) => {
                    self.damaged(format!("{} is refused: {why}", printable(&file_name(&zip.name))))
                }
            }
        }
        Ok(())
    }
}
