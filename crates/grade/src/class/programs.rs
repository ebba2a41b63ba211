//! A scratch copy of a student's files, in which their program is built and run.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::{fs, io};

use mazestep_core::printable::{printable, printable_path, reason};
use mazestep_core::words::listed;
use mazestep_system::command::Program;
use mazestep_system::files::stem;
use mazestep_system::interrupt::is_interrupted;

use super::fault::of_the_work;
use super::submission::{Submission, SubmittedFile};

/// The file's original name. Canvas renames a second `Main.java` to `Main-1.java`, and a browser to
/// `Main (1).java`. Java does not compile a file under those names.
fn restored(file: &SubmittedFile, programs: &[&Program]) -> PathBuf {
    let is_asked_for = programs.iter().any(|program| program.typed.contains(&stem(&file.name)));
    if file.is_code() && !is_asked_for { file.first_name() } else { file.name.clone() }
}

/// Copies the latest file of each name, and returns the folder to work in. That is the latest
/// folder with a file that the commands name. In a tie, the topmost folder wins.
pub(super) fn copy(
    submission: &mut Submission,
    programs: &[&Program],
    scratch: &Path,
) -> io::Result<PathBuf> {
    submission.files.sort_by_key(SubmittedFile::lateness);
    let mut latest: BTreeMap<PathBuf, &SubmittedFile> = BTreeMap::new();
    for file in &submission.files {
        if let Some(earlier) = latest.insert(restored(file, programs), file) {
            submission.notes.push(format!(
                "{} is replaced by a later {}",
                earlier.shown(),
                file.shown()
            ));
        }
    }
    // `part-1.py` may be the real name, so it is copied under that name too. The extra copy is a
    // problem only for a command with a pattern such as `*.java`.
    if !programs.iter().any(|program| program.typed.contains('*')) {
        for file in &submission.files {
            latest.entry(file.name.clone()).or_insert(file);
        }
    }
    fs::create_dir_all(scratch)?;
    for (name, file) in latest.iter().take_while(|_| !is_interrupted()) {
        let target = scratch.join(name);
        let copied = if file.path.is_file() {
            fs::create_dir_all(target.parent().unwrap_or(scratch))
                .and_then(|()| fs::copy(&file.path, &target))
        } else {
            Err(io::Error::other("it is not an ordinary file"))
        };
        if let Err(error) = of_the_work(copied)? {
            submission.is_damaged |= file.path.is_file();
            submission.notes.push(format!("{} is not copied: {}", file.shown(), reason(&error)));
        }
    }
    let mut folders: Vec<&Path> = latest.keys().flat_map(|name| name.ancestors().skip(1)).collect();
    folders.sort_by_key(|folder| (folder.components().count(), *folder));
    folders.dedup();
    let has_program = |folder: &&Path| {
        programs.iter().any(|program| program.names_a_file_in(&scratch.join(folder)))
    };
    let named: Vec<&Path> = folders.iter().copied().filter(has_program).collect();
    let mut serials: HashMap<&Path, u64> = HashMap::new();
    for (name, file) in &latest {
        let serial = serials.entry(name.parent().unwrap_or(name)).or_default();
        *serial = file.serial.max(*serial);
    }
    let newest = |folder: &&&Path| serials.get(**folder).copied().unwrap_or(0);
    // A command such as `make` names no file, so it runs in the deepest folder with all the files.
    let whole = folders.iter().rfind(|folder| latest.keys().all(|name| name.starts_with(folder)));
    let chosen = named.iter().rev().max_by_key(newest).or(whole).copied().unwrap_or(Path::new(""));
    let shown = |folder: &Path| printable_path(&Path::new(".").join(folder));
    let wanted = programs
        .iter()
        .flat_map(|program| program.sources())
        .find(|name| Path::new(name).is_relative());
    if named.len() > 1 {
        let others =
            listed(named.iter().filter(|folder| **folder != chosen).map(|folder| shown(folder)));
        submission
            .notes
            .push(format!("the program is taken from {}, and not from {others}", shown(chosen)));
    } else if let Some(wanted) = wanted.filter(|_| named.is_empty()) {
        let handed = listed(submission.files.iter().take(5).map(SubmittedFile::shown));
        submission
            .notes
            .push(format!("there is no {}; the files include {handed}", printable(wanted)));
    }
    Ok(scratch.join(chosen))
}
