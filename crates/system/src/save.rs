//! Writes files so that a failure loses nothing. A replaced file keeps its links and permissions.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Component, Path, PathBuf};

use mazestep_core::failure::ChangesInput;
use mazestep_core::printable::reason;
use tempfile::NamedTempFile;

use crate::interrupt::Busy;

/// What a name leads to, once its links are followed.
enum Target {
    New(PathBuf),
    File(PathBuf, Metadata),
    Stdout,
    Stderr,
    /// A pipe, a device, or a file that is already open, such as `/dev/fd/3`.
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

/// Whether [`Guard::file`] would replace a file, or why it would refuse.
pub fn would_overwrite(path: &Path) -> io::Result<bool> {
    match Target::of(path)? {
        Target::New(_) => Ok(false),
        Target::File(..) => Ok(true),
        _ => Err(not_a_file()),
    }
}

/// Every file is written through a guard. It knows the files and folders that the command reads,
/// and refuses to change them. The default guard has no inputs to protect.
#[derive(Default)]
pub struct Guard {
    inputs: Vec<PathBuf>,
}

impl Guard {
    pub fn of(inputs: impl IntoIterator<Item = PathBuf>) -> Self {
        let is_stored = |input: &PathBuf| input.is_file() || input.is_dir();
        Self { inputs: inputs.into_iter().filter(is_stored).collect() }
    }

    /// Refuses an output that would replace an input file, or go inside an input folder.
    pub fn check(&self, output: &Path) -> io::Result<()> {
        let place = resolved(output);
        for input in &self.inputs {
            if is_same_file(output, input) || place.starts_with(resolved(input)) {
                return Err(io::Error::other(ChangesInput(input.clone())));
            }
        }
        Ok(())
    }

    /// Creates the folder that will contain `output`.
    pub fn make_folder_of(&self, output: &Path) -> io::Result<()> {
        self.check(output)?;
        fs::create_dir_all(folder_of(output))
    }

    /// Writes an ordinary file. Anything else is refused, since a pipe could block for ever.
    pub fn file(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        self.check(path)?;
        let (path, old) = match Target::of(path)? {
            Target::New(path) => (path, None),
            Target::File(path, old) => (path, Some(old)),
            _ => return Err(not_a_file()),
        };
        // The slow writing goes to an unnamed file, so an interruption leaves nothing behind.
        let mut out = BufWriter::new(tempfile::tempfile_in(folder_of(&path))?);
        write(&mut out)?;
        let content = out.into_inner().map_err(io::IntoInnerError::into_error)?;
        let _busy = Busy::begin();
        let draft = draft(&path, content)?;
        match old {
            Some(old) => replace(draft, &path, &old),
            None => rename(draft, &path),
        }
    }

    /// Writes to the file or stream that `-o` names. A stream is appended to, not replaced.
    pub fn output(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let stream: Box<dyn Write> = match Target::of(path)? {
            Target::New(_) | Target::File(..) => return self.file(path, write),
            Target::Stdout => Box::new(io::stdout()),
            Target::Stderr => Box::new(io::stderr()),
            Target::Stream => Box::new(OpenOptions::new().append(true).open(path)?),
        };
        let mut out = BufWriter::new(stream);
        write(&mut out)?;
        out.flush()
    }
}

/// Whether two paths lead to the same file, even if their names differ.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    // Opening a pipe could block for ever.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// Where a path leads, or where it would lead if its folders existed.
fn resolved(path: &Path) -> PathBuf {
    let mut place = Path::new(".").canonicalize().unwrap_or_default();
    for part in path.components() {
        if part == Component::ParentDir {
            place.pop();
        } else {
            place.push(part);
        }
        place = place.canonicalize().unwrap_or(place);
    }
    place
}

/// Copies the new content into a hidden file beside `path`.
fn draft(path: &Path, mut content: File) -> io::Result<NamedTempFile> {
    // The draft is created like any new file, so it gets the user's usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(".mazestep")
        .make_in(folder_of(path), |draft| File::create_new(draft))?;
    content.rewind()?;
    io::copy(&mut content, draft.as_file_mut())?;
    draft.as_file().sync_all().map(|()| draft)
}

fn rename(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Replaces the old file with the draft. A rename is atomic, but it would break hard links or
/// change the owner. In those cases the content is copied into the old file instead.
fn replace(mut draft: NamedTempFile, path: &Path, old: &Metadata) -> io::Result<()> {
    if has_same_owner_and_links(&draft.as_file().metadata()?, old) {
        fs::set_permissions(draft.path(), old.permissions())?;
        return rename(draft, path);
    }
    let mut file = OpenOptions::new().write(true).open(path)?;
    // The file is first grown to its new length, so a full disk fails before anything is lost.
    let growth = draft.as_file().metadata()?.len().saturating_sub(old.len());
    file.seek(SeekFrom::End(0))?;
    io::copy(&mut io::repeat(0).take(growth), &mut file)
        .inspect_err(|_| drop(file.set_len(old.len())))?;
    file.rewind()?;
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
fn has_same_owner_and_links(new: &Metadata, old: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    (new.nlink(), new.uid(), new.gid()) == (old.nlink(), old.uid(), old.gid())
}

#[cfg(not(unix))]
fn has_same_owner_and_links(_new: &Metadata, _old: &Metadata) -> bool {
    true
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn save(path: &Path, text: &str) -> io::Result<()> {
        Guard::default().file(path, |out| out.write_all(text.as_bytes()))
    }

    #[test]
    fn a_failed_save_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        fs::write(&path, "old").unwrap();
        let failed = Guard::default()
            .file(&path, |out| out.write_all(b"half").and(Err(io::Error::other("disk full"))));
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
    fn an_input_is_kept_under_any_of_its_names() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::create_dir(at("work")).unwrap();
        fs::write(at("maze"), "old").unwrap();
        symlink("work", at("link")).unwrap();
        fs::hard_link(at("maze"), at("twin")).unwrap();
        let guard = Guard::of([at("maze"), at("work")]);
        for name in ["maze", "twin", "work/../maze", "link/new/file", "new/../work/file"] {
            assert!(guard.make_folder_of(&at(name)).is_err(), "{name}");
            assert!(guard.file(&at(name), |out| out.write_all(b"new")).is_err(), "{name}");
        }
        assert!(guard.check(&at("work/../workshop")).is_ok());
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
