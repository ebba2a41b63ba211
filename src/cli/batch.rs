//! Runs a command on one file or on every maze in a folder, and writes to stdout or to `-o`.

use std::cell::Cell;
use std::collections::HashSet;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use mazestep_core::failure::Failure;
use mazestep_core::printable::printable_path;
use mazestep_core::words::counted;
use mazestep_system::files;
use mazestep_system::save::Guard;
use mazestep_view::job::built_in;

use crate::console::{self, CommandResult, Out, Progress, Status};
use crate::source::Source;

#[derive(clap::Args)]
pub(crate) struct Batch {
    /// A maze file, - for standard input, a built-in maze, a puzzle such as queens:8, or a folder of mazes
    #[arg(help_heading = None)]
    file: PathBuf,
    /// Write into this file; for a folder, a file for each maze into this folder
    #[arg(short, long, value_name = "OUT", help_heading = None)]
    output: Option<PathBuf>,
}

/// One maze of a batch.
pub(crate) struct Item {
    pub source: Source,
    /// The maze's path inside the folder, such as `Ana Silva/maze.txt`.
    pub place: Option<PathBuf>,
    /// Whether other mazes go into the same output, so that this one needs a heading.
    pub shares_output: bool,
    /// Whether the output is still empty. Items that share an output also share this flag.
    pub opens_output: Rc<Cell<bool>>,
}

/// Writes the file only if the command does not fail.
fn into_file(
    guard: &Guard,
    path: &Path,
    write: impl FnOnce(&mut Out) -> CommandResult,
) -> CommandResult {
    let mut outcome = None;
    let saved = guard.output(path, |file| {
        let mut out: Out = BufWriter::new(file);
        match outcome.insert(write(&mut out)) {
            Ok(_) => out.flush(),
            Err(_) => Err(std::io::ErrorKind::Other.into()),
        }
    });
    match (outcome, saved) {
        (Some(Err(failure)), _) => Err(failure),
        (_, Err(error)) => Err(Failure::cannot("write", path, &error)),
        (outcome, Ok(())) => outcome.unwrap_or(Ok(Status::Done)),
    }
}

fn into_stdout(write: impl FnOnce(&mut Out) -> CommandResult) -> CommandResult {
    console::print(|out| Ok(write(out)))?
}

/// Continues after a maze that cannot be read, and returns the worst status.
fn each(items: &[Item], mut run: impl FnMut(&Item) -> CommandResult) -> CommandResult {
    items.iter().try_fold(Status::Done, |worst, item| {
        let status = match run(item) {
            Err(failure @ Failure::File(_)) => console::report(failure),
            outcome => outcome?,
        };
        Ok(if status.code() > worst.code() { status } else { worst })
    })
}

impl Batch {
    pub fn output(&self) -> Option<&Path> {
        console::output_file(&self.output)
    }

    /// `extension` is used for the files that are written when the input is a folder.
    pub fn run(
        &self,
        extension: &str,
        write: impl Fn(&Item, &mut Out) -> CommandResult,
    ) -> CommandResult {
        let guard = &Guard::of(Source::named(&self.file).file());
        console::check_output(guard, self.output())?;
        if !self.file.is_dir() {
            let item = Item {
                source: Source::named(&self.file),
                place: None,
                shares_output: false,
                opens_output: Rc::new(true.into()),
            };
            return match self.output() {
                Some(path) => into_file(guard, path, |out| write(&item, out)),
                None => into_stdout(|out| write(&item, out)),
            };
        }
        if let Some(maze) = self.file.to_str().and_then(built_in::named) {
            let name = maze.name;
            return Err(Failure::File(format!(
                "{name} is both a folder here and a built-in maze\nhelp: write ./{name} for the folder's mazes; for the built-in one, run this in another folder"
            )));
        }
        // `-o sheets.html` names a single file, so that all the sheets can be printed at once.
        let folder = self.output().filter(|path| {
            path.is_dir()
                || path.extension().is_none_or(|named| !named.eq_ignore_ascii_case(extension))
        });
        let items = self.items(folder.is_none())?;
        let all = |out: &mut Out| each(&items, |item| write(item, out));
        let Some(folder) = folder else {
            return match self.output() {
                Some(path) => into_file(guard, path, all),
                None => into_stdout(all),
            };
        };
        let progress = Progress::counter("mazes", Some(items.len() as u64));
        let mut written = HashSet::new();
        let status = each(&items, |item| {
            let mut path = folder
                .join(item.place.as_deref().unwrap_or(Path::new("")))
                .with_extension(extension);
            if written.contains(&path) {
                // `a.dat` and `a.txt` are different mazes, so they need different output files.
                path.set_file_name(format!("{}.{extension}", item.source.title()));
            }
            guard.make_folder_of(&path).map_err(|error| Failure::cannot("write", &path, &error))?;
            let status = into_file(guard, &path, |out| write(item, out))?;
            written.insert(path);
            progress.set(written.len() as u64);
            Ok(status)
        })?;
        drop(progress);
        console::say_to_person(format_args!(
            "wrote {} into {}",
            counted(written.len(), "file"),
            printable_path(folder)
        ));
        Ok(status)
    }

    fn items(&self, shares_output: bool) -> Result<Vec<Item>, Failure> {
        let mut places = files::below(&self.file)
            .map_err(|error| Failure::cannot("read", &self.file, &error))?;
        places.retain(|place| files::may_be_maze(&self.file.join(place)));
        if places.is_empty() {
            return Err(Failure::no_mazes_in(&self.file));
        }
        let opens_output = Rc::new(Cell::new(true));
        let item = |place: PathBuf| Item {
            source: Source::File(self.file.join(&place)),
            place: Some(place),
            shares_output,
            opens_output: opens_output.clone(),
        };
        Ok(places.into_iter().map(item).collect())
    }
}

impl Item {
    /// The maze's path, if it is needed to tell this maze from others in the same output.
    pub fn heading(&self) -> Option<String> {
        self.place.as_deref().filter(|_| self.shares_output).map(printable_path)
    }
}
