//! Unpacks a zip inside one folder, and within a limit.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use crate::check::is_interrupted;
use crate::printable::{printable, reason};
use crate::words::grouped;

#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub mebibytes: u64,
    pub files: usize,
}

pub(super) const OF_DOWNLOAD: Limit = Limit { mebibytes: 1024, files: 200_000 };
/// For all the zips of one student together.
pub(super) const OF_STUDENT: Limit = Limit { mebibytes: 64, files: 10_000 };

pub(crate) fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
        && path.is_file()
}

/// What is left of a limit. A zip may lie about its sizes, so the bytes are counted as they come.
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

    /// Gives a line for each entry that is left out, or why the whole is refused.
    pub fn unpack(&mut self, zip: &Path, folder: &Path) -> Result<Vec<String>, String> {
        let file = File::open(zip).map_err(|error| reason(&error))?;
        let mut archive = ZipArchive::new(BufReader::new(file))
            .map_err(|error| format!("it is damaged, or is no zip ({error})"))?;
        self.files += archive.len();
        let stated = archive.decompressed_size().unwrap_or(0).try_into().unwrap_or(u64::MAX);
        Self { bytes: self.bytes.saturating_add(stated), ..*self }.check()?;
        let mut left_out = Vec::new();
        for index in (0..archive.len()).take_while(|_| !is_interrupted()) {
            let name =
                archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
            if let Err(error) = self.unpack_entry(&mut archive, index, &name, folder) {
                left_out.push(format!(
                    "{} is left out of the zip: {}",
                    printable(&name),
                    reason(&error)
                ));
            }
            self.check()?;
        }
        Ok(left_out)
    }

    fn unpack_entry(
        &mut self,
        archive: &mut ZipArchive<BufReader<File>>,
        index: usize,
        name: &str,
        folder: &Path,
    ) -> io::Result<()> {
        let entry = archive.by_index(index)?;
        let path =
            folder.join(inside(name).ok_or_else(|| io::Error::other("its name leads outside"))?);
        if entry.is_symlink() {
            return Err(io::Error::other("it is a link"));
        } else if entry.is_dir() {
            return fs::create_dir_all(path);
        }
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            0o600 | entry.unix_mode().unwrap_or(0) & 0o100,
        );
        let mut file = options.write(true).create_new(true).open(&path)?;
        let mut content = entry.take(self.room() + 1);
        let copied = io::copy(&mut content, &mut file);
        self.bytes += self.room() + 1 - content.limit();
        // Half an answer would be marked as a wrong one.
        copied.map(drop).inspect_err(|_| drop(fs::remove_file(path)))
    }
}

/// A name as a path that only leads down. Zips made on Windows may part folders with a backslash.
fn inside(name: &str) -> Option<PathBuf> {
    let is_plain = |part: &str| part != ".." && !(cfg!(windows) && part.contains(':'));
    let parts = name.split(['/', '\\']).filter(|part| !["", "."].contains(part));
    (!name.starts_with(['/', '\\']) && parts.clone().all(is_plain)).then(|| parts.collect())
}
