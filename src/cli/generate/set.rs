//! A set of mazes for homework: numbered, or in a folder for each student.

use std::fs;
use std::path::{Path, PathBuf};

use super::args::Args;
use super::choosing::Chooser;
use crate::class::{DistinctSet, Roster};
use crate::cli::Failure;
use crate::cli::stderr::{self, Progress};
use crate::format::Redrawn;
use crate::printable::{printable, printable_path};
use crate::save;
use crate::words::counted;

fn students(path: &Path, folder: &Path) -> Result<Vec<String>, Failure> {
    let input = crate::cli::console::open_input(path)
        .map_err(|error| Failure::cannot("read", path, &error))?;
    let roster = Roster::read(input)
        .map_err(|why| Failure::File(format!("{}: {why}", printable_path(path))))?;
    roster.notes.iter().for_each(|note| {
        stderr::say(format_args!("note: {}: {}", printable_path(path), printable(note)))
    });
    if let Some((old, new)) = roster.renamed().find(|(old, _)| folder.join(old).is_dir()) {
        return Err(Failure::File(format!(
            "{} is now one of two alike; nothing was written\nhelp: rename that folder to `{}`",
            printable_path(&folder.join(old)),
            printable(new)
        )));
    }
    Ok(roster.folders)
}

fn paths(args: &Args, folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let numbered = |count: u64| {
        (1..=count)
            .map(move |number| format!("maze-{number:00$}.txt", count.to_string().len().max(2)))
    };
    let names: Vec<String> =
        args.count.map_or(vec!["maze.txt".into()], |count| numbered(count).collect());
    let folders = match &args.roster {
        Some(roster) => {
            students(roster, folder)?.iter().map(|student| folder.join(student)).collect()
        }
        None => vec![folder.to_owned()],
    };
    Ok(folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name))).collect())
}

fn write(path: &Path, text: &str) -> Result<(), Failure> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| Failure::cannot("write", folder, &error))?;
    save::file(path, |out| out.write_all(text.as_bytes()))
        .map_err(|error| Failure::cannot("write", path, &error))
}

/// Each student keeps the maze that they have, and those who have none get the rest.
fn for_newcomers(set: Vec<(&PathBuf, String)>) -> Result<Vec<(&PathBuf, String)>, Failure> {
    let (paths, mut spare): (Vec<&PathBuf>, Vec<String>) = set.into_iter().unzip();
    let (given, newcomers): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_file());
    for path in given {
        let held = fs::read(path).map_err(|error| Failure::cannot("read", path, &error))?;
        let Some(position) = spare.iter().position(|text| text.as_bytes() == held) else {
            return Err(Failure::File(format!(
                "{} holds another maze, which its student may have been given; nothing was written\nhelp: name another folder; to add students, give the same --seed and flags, and leave everyone on the roster",
                printable_path(path)
            )));
        };
        spare.remove(position);
    }
    Ok(newcomers.into_iter().zip(spare).collect())
}

/// Writes the set, from consecutive seeds, and gives its first maze.
pub(super) fn run(args: &Args, folder: &Path, seed: u64) -> Result<Option<Redrawn>, Failure> {
    let paths = paths(args, folder)?;
    let progress = Progress::counter("making mazes", Some(paths.len() as u64));
    let (chooser, mut answers) = (Chooser(args), DistinctSet::default());
    // A distinct set may prove impossible, so none of it is written until all is chosen.
    let (mut first, mut waiting, mut different) = (None, Vec::new(), 0);
    for (index, path) in (0..).zip(&paths) {
        let seed = seed.wrapping_add(index);
        let maze = if args.is_distinct() {
            let maze = chooser.distinct(seed, &mut answers, index, paths.len())?;
            waiting.push((path, maze.text.clone()));
            maze
        } else {
            let maze = chooser.any(seed)?;
            write(path, &maze.text)?;
            maze
        };
        different +=
            usize::from(args.is_distinct() || args.unsolvable || answers.add(&maze.document));
        first.get_or_insert(maze);
        progress.set(index + 1);
    }
    if args.roster.is_some() {
        waiting = for_newcomers(waiting)?;
    }
    waiting.iter().try_for_each(|(path, text)| write(path, text))?;
    drop(progress);
    let written = if args.is_distinct() { waiting.len() } else { paths.len() };
    stderr::say_to_person(format_args!(
        "wrote {} into {}",
        counted(written, "maze"),
        printable_path(folder)
    ));
    if different < paths.len() {
        stderr::say(format_args!(
            "warning: the {} have only {}, so some are the same; --distinct gives each its own",
            counted(paths.len(), "maze"),
            counted(different, "different answer")
        ));
    }
    Ok(first)
}
