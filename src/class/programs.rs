//! A scratch copy of a student's files, in which their program is built and run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::answers::first_name;
use super::submission::{Handed, Submission};
use crate::check::Program;
use crate::files::stem;
use crate::printable::{printable, reason};

/// Canvas renames `Main.java` to `Main-1.java` when it is handed in again, and then it does not compile.
fn restored(file: &Handed, programs: &[&Program]) -> PathBuf {
    let stem = stem(&file.name);
    let is_asked_for = programs.iter().any(|program| program.typed.contains(&stem));
    if file.serial == 0 || !file.is_code() || is_asked_for {
        return file.name.clone();
    }
    let extension = file.name.extension().unwrap_or_default().to_string_lossy();
    file.name.with_file_name(format!("{}.{extension}", first_name(&stem)))
}

/// Copies the latest file of each name, and gives the folder to work in: the topmost that holds a
/// file which the commands name.
pub(super) fn copy(
    submission: &mut Submission,
    programs: &[&Program],
    scratch: &Path,
) -> io::Result<PathBuf> {
    submission.files.sort_by_key(|file| file.serial);
    let mut latest: BTreeMap<PathBuf, &Handed> = BTreeMap::new();
    for file in &submission.files {
        if let Some(earlier) = latest.insert(restored(file, programs), file) {
            submission.notes.push(format!(
                "{} is replaced by a later {}",
                earlier.shown(),
                file.shown()
            ));
        }
    }
    fs::create_dir_all(scratch)?;
    for (name, file) in &latest {
        let target = scratch.join(name);
        let copied = if file.path.is_file() {
            fs::create_dir_all(target.parent().unwrap_or(scratch))
                .and_then(|()| fs::copy(&file.path, &target))
        } else {
            Err(io::Error::other("it is not an ordinary file"))
        };
        if let Err(error) = copied {
            submission.notes.push(format!("{} is not copied: {}", file.shown(), reason(&error)));
        }
    }
    let mut folders: Vec<&Path> = latest.keys().flat_map(|name| name.ancestors().skip(1)).collect();
    folders.sort_by_key(|folder| (folder.components().count(), *folder));
    folders.dedup();
    let named = folders.iter().find(|folder| {
        programs.iter().any(|program| program.names_a_file_in(&scratch.join(folder)))
    });
    // As for `make`: the folder that holds all there is.
    let whole = folders.iter().rfind(|folder| latest.keys().all(|name| name.starts_with(folder)));
    let chosen = named.or(whole).copied().unwrap_or(Path::new(""));
    if named.is_some() && !latest.keys().all(|name| name.starts_with(chosen)) {
        submission
            .notes
            .push(format!("the program is taken from {}", printable(&chosen.to_string_lossy())));
    }
    Ok(scratch.join(chosen))
}
