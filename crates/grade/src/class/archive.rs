//! Unpacks a zip safely: only into one folder, and only up to a size limit.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use mazestep_core::printable::{printable, reason};
use mazestep_core::words::grouped;
use mazestep_system::files::portable_name;
use mazestep_system::interrupt::is_interrupted;
use zip::ZipArchive;

use super::fault::of_the_work;

#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub mebibytes: u64,
    pub files: usize,
}

pub(super) const OF_DOWNLOAD: Limit = Limit { mebibytes: 1024, files: 200_000 };
/// This limit is for all the zips of one student together.
pub(super) const OF_STUDENT: Limit = Limit { mebibytes: 64, files: 10_000 };

pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
        && path.is_file()
}

/// An entry that was not unpacked.
pub(super) struct LeftOut {
    pub note: String,
    /// An empty file that takes the entry's place, so that its student is still found.
    pub stand_in: Option<PathBuf>,
    /// The entry's content is lost. This is false for a link, which has no content.
    pub is_damaged: bool,
}

pub(super) fn by_place(left_out: &[LeftOut]) -> HashMap<&Path, &LeftOut> {
    left_out.iter().filter_map(|entry| Some((entry.stand_in.as_deref()?, entry))).collect()
}

/// The notes on the entries that have no stand-in file.
pub(super) fn unplaced(left_out: &[LeftOut]) -> impl Iterator<Item = String> {
    let entries =
        left_out.iter().filter(|entry| !entry.stand_in.as_deref().is_some_and(Path::is_file));
    entries.map(|entry| entry.note.clone())
}

/// The names at the top of a zip. There are none if it cannot be read.
pub(super) fn top_names(zip: &Path) -> Vec<PathBuf> {
    let archive = File::open(zip).ok().and_then(|file| ZipArchive::new(BufReader::new(file)).ok());
    let Some(archive) = archive else { return Vec::new() };
    let top = |index| Some(inside(&archive.name_for_index(index)?.ok()?)?.iter().next()?.into());
    (0..archive.len()).filter_map(top).collect()
}

/// Counts how much of a limit is used. A zip may lie about its sizes, so the bytes are counted
/// while they are unpacked.
pub(super) struct Allowance {
    limit: Limit,
    bytes: u64,
    files: usize,
}

impl Allowance {
    pub fn new(limit: Limit) -> Self {
        Self { limit, bytes: 0, files: 0 }
    }

    fn room(&self) -> u64 {
        (self.limit.mebibytes << 20).saturating_sub(self.bytes)
    }

    fn check(&self) -> Result<(), String> {
        let Limit { mebibytes, files } = self.limit;
        if self.bytes > mebibytes << 20 {
            Err(format!("it unpacks to more than the limit of {mebibytes} MiB"))
        } else if self.files > files {
            Err(format!("it holds more than the limit of {} files", grouped(files)))
        } else {
            Ok(())
        }
    }

    /// Returns the entries that were left out, or why the whole zip is refused. An `io::Error`
    /// means that the grading computer failed.
    pub fn unpack(
        &mut self,
        zip: &Path,
        folder: &Path,
    ) -> io::Result<Result<Vec<LeftOut>, String>> {
        let opened = of_the_work(File::open(zip))?.map_err(|error| reason(&error));
        let mut archive = match opened.and_then(|file| self.admit(file)) {
            Ok(archive) => archive,
            Err(why) => return Ok(Err(why)),
        };
        let mut left_out = Vec::new();
        for index in (0..archive.len()).take_while(|_| !is_interrupted()) {
            let name =
                archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
            let path = inside(&name);
            let is_link = archive.by_index_raw(index).is_ok_and(|entry| entry.is_symlink());
            let why = match &path {
                None => "its name leads outside".to_owned(),
                Some(_) if is_link => "it is a link".to_owned(),
                Some(path) => {
                    match of_the_work(self.unpack_entry(&mut archive, index, &folder.join(path)))? {
                        Ok(()) => String::new(),
                        Err(error) => reason(&error),
                    }
                }
            };
            if let Err(over) = self.check() {
                return Ok(Err(over));
            } else if !why.is_empty() {
                left_out.push(LeftOut {
                    note: format!("{} is left out of the zip: {why}", printable(&name)),
                    is_damaged: path.is_some() && !is_link,
                    stand_in: path.map(|path| stand_in(folder, &path)).transpose()?,
                });
            }
        }
        Ok(Ok(left_out))
    }

    fn admit(&mut self, file: File) -> Result<ZipArchive<BufReader<File>>, String> {
        let archive = ZipArchive::new(BufReader::new(file))
            .map_err(|error| format!("it is damaged, or is not a zip file ({error})"))?;
        self.files += archive.len();
        let stated = archive.decompressed_size().unwrap_or(0).try_into().unwrap_or(u64::MAX);
        Self { bytes: self.bytes.saturating_add(stated), ..*self }.check().map(|()| archive)
    }

    fn unpack_entry(
        &mut self,
        archive: &mut ZipArchive<BufReader<File>>,
        index: usize,
        path: &Path,
    ) -> io::Result<()> {
        let entry = archive.by_index(index)?;
        if entry.is_dir() {
            return fs::create_dir_all(path);
        }
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            0o600 | entry.unix_mode().unwrap_or(0) & 0o100,
        );
        let mut file = options.write(true).create_new(true).open(path)?;
        let mut content = entry.take(self.room() + 1);
        let copied = io::copy(&mut content, &mut file);
        self.bytes += self.room() + 1 - content.limit();
        copied.map(drop)
    }
}

/// Creates an empty file at an entry's path, or as near to it as the file system allows.
fn stand_in(folder: &Path, entry: &Path) -> io::Result<PathBuf> {
    const LONGEST: usize = 200;
    const DEEPEST: usize = 8;
    let fitting = |part: &OsStr| {
        let part = part.to_string_lossy().replace('\0', "_");
        let fits = |&(at, _): &(usize, char)| at < LONGEST;
        part.char_indices().take_while(fits).map(|(_, symbol)| symbol).collect::<String>()
    };
    let path = folder.join(entry.iter().take(DEEPEST).map(fitting).collect::<PathBuf>());
    let made =
        fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| File::create(&path));
    // If the file was not created, another file of the same student is in the way.
    let found = of_the_work(made).map(|_| path.ancestors().find(|above| above.exists()))?;
    Ok(found.unwrap_or(folder).to_owned())
}

/// Turns a name into a path, unless it leads outside the folder. Zips made on Windows may separate
/// folders with a backslash.
fn inside(name: &str) -> Option<PathBuf> {
    let parts = name.split(['/', '\\']).filter(|part| !["", "."].contains(part));
    let allowed = |part: &str| if cfg!(windows) { portable_name(part) } else { part.to_owned() };
    let has_drive = matches!(name.as_bytes(), [_, b':', b'/' | b'\\', ..]);
    (!name.starts_with(['/', '\\']) && !has_drive && parts.clone().all(|part| part != ".."))
        .then(|| parts.map(allowed).collect())
}
