//! Printing a result, and reading a maze, for any command.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use super::Failure;
use super::stderr::{Progress, say, say_to_person};
use crate::format::{Document, ReadError};
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;

pub(super) type Out = BufWriter<StdoutLock<'static>>;

pub(super) fn print<T>(write: impl FnOnce(&mut Out) -> io::Result<T>) -> Result<T, Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let result = write(&mut out)?;
    out.flush()?;
    Ok(result)
}

pub(super) fn has_screen() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

/// Reads a maze, showing that it is loading if that takes long.
pub(super) fn read(source: &Source, setup: &Setup) -> Result<Document, ReadError> {
    // Someone who is typing the maze needs no spinner.
    let is_typed = matches!(source, Source::Stdin) && io::stdin().is_terminal();
    let _progress = (!is_typed)
        .then(|| Progress::spinner(format!("loading {} (Ctrl-C stops)", source.title())));
    source.read(&setup.read).map(|document| setup.with_moves(document))
}

pub(super) fn say_what_was_assumed(document: &Document) {
    document.inferred().for_each(|guess| say(format_args!("note: {guess}")));
    document
        .forgiven_line()
        .into_iter()
        .for_each(|line| say_to_person(format_args!("note: {line}")));
}

/// Reads a maze for a console command.
pub(super) fn load(source: &Source, setup: &Setup) -> Result<Document, Failure> {
    let document = read(source, setup).map_err(|error| Failure::reading(source, &error))?;
    say_what_was_assumed(&document);
    Ok(document)
}
