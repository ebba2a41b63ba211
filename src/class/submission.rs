//! What one student handed in.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::archive::{self, Allowance, is_archive};
use crate::files::{self, file_name};
use crate::printable::{printable, reason};

/// A program that is handed in beside its output is not an answer.
const CODE: &[&str] = &[
    "py", "pyc", "ipynb", "java", "class", "jar", "c", "h", "cc", "cpp", "hpp", "cs", "js", "ts",
    "rs", "go", "kt", "rb", "sh",
];

#[derive(Clone, Debug)]
pub(super) struct Handed {
    /// As the student named it, with its folders.
    pub name: PathBuf,
    /// Where it lies.
    pub path: PathBuf,
    /// Canvas numbers its files in the order that they came. Elsewhere it is 0.
    pub serial: u64,
}

impl Handed {
    pub fn is_code(&self) -> bool {
        self.name
            .extension()
            .is_some_and(|extension| CODE.iter().any(|code| extension.eq_ignore_ascii_case(code)))
    }

    pub fn shown(&self) -> String {
        printable(&self.name.to_string_lossy())
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Submission {
    pub name: String,
    /// Empty for a plain folder.
    pub id: String,
    /// From a receipt, where `name` is a username.
    pub full_name: Option<String>,
    /// A plain folder's name, which need not be UTF-8.
    pub folder: Option<OsString>,
    pub is_late: bool,
    pub files: Vec<Handed>,
    pub notes: Vec<String>,
    /// Some of it could not be read, so an answer that is not there may not be missing.
    pub is_damaged: bool,
}

impl Submission {
    /// Adds a file, or all that a folder holds, under the name that the student gave it.
    pub fn add(&mut self, path: &Path, name: &Path, serial: u64) {
        if !path.is_dir() {
            return self.files.push(Handed {
                name: name.to_owned(),
                path: path.to_owned(),
                serial,
            });
        }
        match files::below(path) {
            Ok(found) => self.files.extend(found.into_iter().map(|inner| Handed {
                name: name.join(&inner),
                path: path.join(inner),
                serial,
            })),
            Err(error) => self.damaged(format!("a folder cannot be read: {}", reason(&error))),
        }
    }

    fn damaged(&mut self, note: String) {
        self.notes.push(note);
        self.is_damaged = true;
    }

    pub fn has_archives(&self) -> bool {
        self.files.iter().any(|file| is_archive(&file.path))
    }

    /// Puts the files of each of the student's own zips in its place. A zip within those stays shut.
    pub fn unpack_into(&mut self, scratch: &Path) {
        let mut allowance = Allowance::new(archive::OF_STUDENT);
        let mut zips: Vec<Handed> =
            self.files.extract_if(.., |file| is_archive(&file.path)).collect();
        zips.sort_by_key(|zip| std::cmp::Reverse(zip.serial));
        for (number, zip) in zips.iter().enumerate() {
            let folder = scratch.join(number.to_string());
            match allowance.unpack(&zip.path, &folder) {
                Ok(left_out) => {
                    left_out.into_iter().for_each(|note| self.damaged(note));
                    if folder.is_dir() {
                        self.add(&folder, zip.name.parent().unwrap_or(Path::new("")), zip.serial);
                    }
                }
                Err(why) => {
                    self.damaged(format!("{} is refused: {why}", printable(&file_name(&zip.name))))
                }
            }
        }
    }
}
