//! A set of mazes for homework: numbered, or in a folder for each student.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use mazestep_core::failure::Failure;
use mazestep_core::printable::{printable, printable_path};
use mazestep_core::words::counted;
use mazestep_formats::{Document, ReadOptions, Redrawn, course};
use mazestep_grade::class::Roster;
use mazestep_grade::homework::DistinctSet;
use mazestep_system::files;
use mazestep_view::job::{HandMoves, Job};

use super::{Args, make};
use crate::console::{self, Progress};

fn students(args: &Args, path: &Path, folder: &Path) -> Result<Vec<String>, Failure> {
    let roster = Roster::open(path, args.name_column.as_deref())?;
    roster.notes.iter().for_each(console::note);
    if let Some((old, new)) = roster.renamed().find(|(old, _)| folder.join(old).is_dir()) {
        return Err(Failure::File(format!(
            "{} could now belong to two students with the same name; nothing was written\nhelp: rename that folder to `{}`",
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
            students(args, roster, folder)?.iter().map(|student| folder.join(student)).collect()
        }
        None => vec![folder.to_owned()],
    };
    Ok(folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name))).collect())
}

fn write(args: &Args, path: &Path, text: &str) -> Result<(), Failure> {
    let guard = args.guard();
    guard
        .make_folder_of(path)
        .and_then(|()| guard.file(path, |out| out.write_all(text.as_bytes())))
        .map_err(|error| Failure::cannot("write", path, &error))
}

/// The mazes that students already have in this folder, whether or not they are on the roster.
fn handed_out(folder: &Path) -> Result<BTreeMap<PathBuf, Vec<u8>>, Failure> {
    let students = files::entries(folder).unwrap_or_default();
    let held = students.iter().flat_map(|student| files::entries(student).unwrap_or_default());
    let read = |path: PathBuf| match fs::read(&path) {
        Ok(text) => Ok((path, text)),
        Err(error) => Err(Failure::cannot("read", &path, &error)),
    };
    held.filter(|path| path.is_file() && files::stem(path).starts_with("maze")).map(read).collect()
}

/// Makes mazes with different answers from consecutive seeds. A student who has a maze keeps it,
/// and the other students get the first mazes that nobody has.
fn distinct(
    args: &Args,
    folder: &Path,
    paths: &[PathBuf],
    seed: u64,
    progress: &Progress,
) -> Result<Vec<(PathBuf, Redrawn)>, Failure> {
    let held = if args.roster.is_some() { handed_out(folder)? } else { BTreeMap::new() };
    let (given, newcomers): (Vec<_>, Vec<_>) =
        paths.iter().partition(|path| args.roster.is_some() && path.is_file());
    let wishes = args.wishes();
    let mut answers = DistinctSet::default();
    let mut taken = DistinctSet::default();
    let mut made = HashSet::new();
    let mut chosen = Vec::new();
    let wanted = held.len().max(given.len()) + newcomers.len();
    // A maze that was handed out may rule out several new ones, so extra tries are allowed.
    for index in 0..wanted + 20 * held.len() {
        if index >= wanted && chosen.len() == newcomers.len() {
            break;
        }
        let maze = wishes.distinct(seed.wrapping_add(index as u64), &mut answers, index, wanted)?;
        if index == 0 {
            let others = held
                .values()
                .filter_map(|text| Document::read(&text[..], &ReadOptions::default()).ok());
            let size = maze.document.maze().grid().size();
            for other in others.filter(|other| other.maze().grid().size() == size) {
                wishes.add(&mut taken, &other);
            }
        }
        made.insert(maze.text.clone().into_bytes());
        let is_free = held.is_empty() || wishes.add(&mut taken, &maze.document);
        if let Some(&path) = newcomers.get(chosen.len()).filter(|_| is_free) {
            chosen.push((path.clone(), maze));
        }
        progress.set(chosen.len() as u64);
    }
    match given.iter().find(|path| !fs::read(path).is_ok_and(|text| made.contains(&text))) {
        Some(path) => Err(Failure::File(format!(
            "{} holds another maze, which its student may have been given; nothing was written\nhelp: name another folder; to add students, give the same --seed and flags",
            printable_path(path)
        ))),
        None if chosen.len() < newcomers.len() => Err(wishes.gave_up()),
        None => Ok(chosen),
    }
}

/// A maze that is already in the folder may have been handed out, so it is never replaced.
fn check_free(path: &Path, maze: &Redrawn) -> Result<(), Failure> {
    if !path.is_file() || fs::read(path).is_ok_and(|old| old == maze.text.as_bytes()) {
        return Ok(());
    }
    Err(Failure::File(format!(
        "{} exists, and holds something else; nothing was written\nhelp: name another folder, or delete the old mazes first",
        printable_path(path)
    )))
}

/// The number of moves on the maze's worksheet, or `None` if there are too many to do by hand.
fn moves_by_hand(document: &Document) -> Option<usize> {
    let job = Job::Maze(document.clone(), course::of(document.format()).search.into());
    let moves = HandMoves::of(&job, HandMoves::MOST);
    (!moves.goes_on).then_some(moves.made.len())
}

fn say_how_uneven(moves: Vec<usize>) {
    if let Some((fewest, most)) =
        moves.iter().min().zip(moves.iter().max()).filter(|(fewest, most)| fewest < most)
    {
        console::note(format_args!(
            "a student's search takes from {fewest} to {most} moves; to make that more even, raise --min-backtracks or lower --max-steps"
        ));
    }
}

/// Writes the set, made from consecutive seeds, and returns its first maze.
pub(crate) fn run(args: &Args, folder: &Path, seed: u64) -> Result<Option<Redrawn>, Failure> {
    let paths = paths(args, folder)?;
    let progress = Progress::counter("making mazes", Some(paths.len() as u64));
    let mut first = None;
    let mut written = 0;
    let mut different = paths.len();
    let mut work: BTreeMap<PathBuf, Option<usize>> = BTreeMap::new();
    if args.is_distinct() {
        // Such a set may be impossible, so nothing is written until every maze is chosen.
        let chosen = distinct(args, folder, &paths, seed, &progress)?;
        chosen.iter().try_for_each(|(path, maze)| check_free(path, maze))?;
        for (path, maze) in chosen {
            write(args, &path, &maze.text)?;
            if let Some(student) = path.parent().filter(|_| args.roster.is_some()) {
                let sum = work.entry(student.to_owned()).or_insert(Some(0));
                *sum = sum.and_then(|sum| Some(sum + moves_by_hand(&maze.document)?));
            }
            first.get_or_insert(maze);
            written += 1;
        }
    } else {
        for (index, path) in (0..).zip(&paths).filter(|(_, path)| path.is_file()) {
            check_free(path, &make(args, seed.wrapping_add(index))?)?;
        }
        let mut answers = DistinctSet::default();
        for path in &paths {
            let maze = make(args, seed.wrapping_add(written))?;
            write(args, path, &maze.text)?;
            different -= usize::from(!args.unsolvable && !answers.add(&maze.document));
            first.get_or_insert(maze);
            written += 1;
            progress.set(written);
        }
    }
    drop(progress);
    console::say_to_person(format_args!(
        "wrote {} into {}",
        counted(written, "maze"),
        printable_path(folder)
    ));
    say_how_uneven(work.into_values().collect::<Option<_>>().unwrap_or_default());
    if different < paths.len() {
        console::say(format_args!(
            "warning: the {} have only {}, so some are the same; --distinct gives each its own",
            counted(paths.len(), "maze"),
            counted(different, "different answer")
        ));
    }
    Ok(first)
}
