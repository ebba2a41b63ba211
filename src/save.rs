//! Writing a file so that a failure loses nothing, and the file stays the one that its name meant.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::printable::reason;

/// What a name leads to, once its links are followed.
enum Target {
    New(PathBuf),
    File(PathBuf, Metadata),
    Stdout,
    Stderr,
    /// A pipe, a device, or a file that someone holds open for us.
    Stream,
}

impl Target {
    fn of(name: &Path) -> io::Result<Self> {
        // This also refuses links that go round in a circle.
        let existing = match fs::metadata(name) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            found => Some(found?),
        };
        let mut path = name.to_owned();
        loop {
            let folder =
                fs::canonicalize(folder_of(&path)).map_err(|error| match error.kind() {
                    io::ErrorKind::NotFound => io::Error::other("its folder does not exist"),
                    _ => error,
                })?;
            if fs::canonicalize("/dev/fd").is_ok_and(|descriptors| descriptors == folder) {
                return Ok(match path.file_name().and_then(|number| number.to_str()) {
                    Some("1") => Self::Stdout,
                    Some("2") => Self::Stderr,
                    _ => Self::Stream,
                });
            } else if folder.starts_with("/proc") {
                return Ok(Self::Stream);
            }
            let Ok(next) = fs::read_link(&path) else { break };
            path = folder.join(next);
        }
        match existing {
            None => Ok(Self::New(path)),
            Some(file) if file.is_dir() => Err(io::Error::other("it is a folder")),
            Some(file) if !file.is_file() => Ok(Self::Stream),
            Some(file) if file.permissions().readonly() => {
                Err(io::Error::other("the file is read-only"))
            }
            Some(file) => Ok(Self::File(path, file)),
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn not_a_file() -> io::Error {
    io::Error::other("it is a pipe or a device, not a file")
}

/// Whether writing to `output` would replace `input`, or put a file into it.
pub(crate) fn would_spoil(output: &Path, input: &Path) -> bool {
    let existing = std::path::absolute(output)
        .ok()
        .and_then(|path| path.ancestors().find_map(|path| path.canonicalize().ok()));
    existing.zip(input.canonicalize().ok()).is_some_and(|(output, input)| output.starts_with(input))
}

/// Whether [`file`] would replace a file, or why it would refuse.
pub(crate) fn would_overwrite(path: &Path) -> io::Result<bool> {
    match Target::of(path)? {
        Target::New(_) => Ok(false),
        Target::File(..) => Ok(true),
        _ => Err(not_a_file()),
    }
}

/// Writes an ordinary file. Anything else is refused, since a pipe could block for ever.
pub(crate) fn file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    match Target::of(path)? {
        Target::New(path) => rename(draft(&path, write)?, &path),
        Target::File(path, old) => replace(draft(&path, write)?, &path, &old),
        _ => Err(not_a_file()),
    }
}

/// Writes what `-o` names: a file, or a stream, which keeps what it holds already.
pub(crate) fn output(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let stream: Box<dyn Write> = match Target::of(path)? {
        Target::New(_) | Target::File(..) => return file(path, write),
        Target::Stdout => Box::new(io::stdout()),
        Target::Stderr => Box::new(io::stderr()),
        Target::Stream => Box::new(OpenOptions::new().append(true).open(path)?),
    };
    let mut out = BufWriter::new(stream);
    write(&mut out)?;
    out.flush()
}

/// The whole of the new content, in a hidden file beside `path`.
fn draft(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    // Opened as any new file is, so that it gets the user's usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(".mazestep")
        .make_in(folder_of(path), |draft| File::create_new(draft))?;
    let mut out = BufWriter::new(draft.as_file_mut());
    write(&mut out)?;
    out.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
    Ok(draft)
}

fn rename(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// A rename is atomic, but makes another file. Where that would show, the content is copied in.
fn replace(mut draft: NamedTempFile, path: &Path, old: &Metadata) -> io::Result<()> {
    if can_pass_for(&draft.as_file().metadata()?, old) {
        fs::set_permissions(draft.path(), old.permissions())?;
        return rename(draft, path);
    }
    let mut file = OpenOptions::new().write(true).open(path)?;
    draft.rewind()?;
    let copied = io::copy(&mut draft, &mut file)
        .and_then(|length| file.set_len(length))
        .and_then(|()| file.sync_all());
    copied.map_err(|error| {
        draft.disable_cleanup(true);
        let kept = draft.path().display();
        io::Error::other(format!("{}; the new content is in {kept}", reason(&error)))
    })
}

#[cfg(unix)]
fn can_pass_for(new: &Metadata, old: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    (new.nlink(), new.uid(), new.gid()) == (old.nlink(), old.uid(), old.gid())
}

#[cfg(not(unix))]
fn can_pass_for(_new: &Metadata, _old: &Metadata) -> bool {
    true
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn save(path: &Path, text: &str) -> io::Result<()> {
        file(path, |out| out.write_all(text.as_bytes()))
    }

    #[test]
    fn a_failed_save_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        fs::write(&path, "old").unwrap();
        let failed =
            file(&path, |out| out.write_all(b"half").and(Err(io::Error::other("disk full"))));
        assert!(failed.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn links_and_permissions_outlive_a_save() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second, real, twin] =
            ["first", "second", "real", "twin"].map(|name| folder.path().join(name));
        symlink("second", &first).unwrap();
        symlink("real", &second).unwrap();
        save(&first, "through a dangling link").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        save(&first, "through a link").unwrap();
        fs::hard_link(&real, &twin).unwrap();
        save(&twin, "new").unwrap();
        assert!(first.is_symlink() && second.is_symlink());
        assert_eq!(fs::read_to_string(&first).unwrap(), "new");
        assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
    }

    #[test]
    fn what_is_no_file_is_refused_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let circle = folder.path().join("circle");
        symlink("circle", &circle).unwrap();
        assert!(save(&circle, "x").is_err() && circle.is_symlink());
        for (path, why) in [(folder.path(), "a folder"), (Path::new("/dev/null"), "a device")] {
            assert!(save(path, "x").unwrap_err().to_string().contains(why));
        }
    }
}
