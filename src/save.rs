//! Writing a file so that it is whole or untouched, never half written.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

pub(crate) fn atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // A link keeps pointing at the file, and a device such as `/dev/stdout` is not replaced.
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        return write(&mut fs::OpenOptions::new().write(true).open(path)?);
    }
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened as any new file is, so that it gets the user's usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(".mazestep")
        .make_in(folder, |draft| fs::File::create_new(draft))?;
    let mut out = BufWriter::new(draft.as_file_mut());
    write(&mut out)?;
    out.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
    if let Some(file) = existing {
        fs::set_permissions(draft.path(), file.permissions())?;
    }
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// An error without the system's number for it.
pub(crate) fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_save_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        fs::write(&path, "old").unwrap();
        let failed =
            atomically(&path, |out| out.write_all(b"half").and(Err(io::Error::other("disk full"))));
        assert!(failed.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
