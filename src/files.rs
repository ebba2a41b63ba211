//! The names of files, and what a folder holds.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::words::natural_key;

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
