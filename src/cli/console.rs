//! Printing a result, and reading a maze, for any command.

use crate::save::Guard;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use super::stderr::{Progress, say, say_to_person};
use crate::format::{Document, ReadError};
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::lesson::subject::Subject;

pub(super) type Out<'o> = BufWriter<&'o mut dyn Write>;

pub(super) fn print<T>(write: impl FnOnce(&mut Out) -> io::Result<T>) -> Result<T, Failure> {
    let mut stdout = io::stdout().lock();
    let mut out: Out = BufWriter::with_capacity(1 << 16, &mut stdout);
    let result = write(&mut out)?;
    out.flush()?;
    Ok(result)
}

/// Writes what `-o` names.
pub(super) fn save(
    guard: &Guard,
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    guard.output(path, write).map_err(|error| Failure::cannot("write", path, &error))
}

/// Refuses an output that would change an input, before any work is done for it.
pub(super) fn check_output(guard: &Guard, path: Option<&Path>) -> Result<(), Failure> {
    let Some(path) = path else { return Ok(()) };
    guard.check(path).map_err(|error| Failure::cannot("write", path, &error))
}

/// The file that `-o` names, if it is not standard output.
pub(super) fn output_file(output: &Option<PathBuf>) -> Option<&Path> {
    output.as_deref().filter(|path| *path != Path::new("-"))
}

pub(super) fn has_screen() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

/// `-` is standard input.
pub(super) fn open_input(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path)?)
    })
}

fn loading(source: &Source) -> Option<Progress> {
    // Someone who is typing the maze needs no spinner.
    let is_typed = matches!(source, Source::Stdin) && io::stdin().is_terminal();
    (!is_typed).then(|| Progress::spinner(format!("loading {} (Ctrl-C stops)", source.title())))
}

/// Reads a maze, showing that it is loading if that takes long.
pub(super) fn read(source: &Source, setup: &Setup) -> Result<Document, ReadError> {
    let _progress = loading(source);
    source.read(&setup.read).map(|document| setup.with_moves(document))
}

/// The same for a maze or a puzzle.
pub(super) fn open(source: &Source, setup: &Setup) -> Result<Subject, ReadError> {
    let _progress = loading(source);
    source.open(&setup.read)
}

pub(super) fn say_what_was_assumed(document: &Document) {
    document.inferred().for_each(|guess| say(format_args!("note: {guess}")));
    document
        .forgiven_line(false)
        .into_iter()
        .for_each(|line| say_to_person(format_args!("note: {line}")));
}

/// Reads a maze or a puzzle for a console command.
pub(super) fn load(source: &Source, setup: &Setup) -> Result<Subject, Failure> {
    let subject = open(source, setup).map_err(|error| Failure::reading(source, &error))?;
    if let Subject::Maze(document) = &subject {
        say_what_was_assumed(document);
    } else if subject.parts() > 1 && setup.read.part.is_none() {
        say(format_args!(
            "note: this is the first of {} in the file; --part N takes another",
            subject.parts()
        ));
    }
    Ok(subject)
}
