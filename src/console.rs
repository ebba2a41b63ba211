//! What every command needs of the console: results on stdout, notes on stderr, and failures.

mod failure;
mod stderr;

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

pub(crate) use failure::{CommandResult, Failure, Status};
pub(crate) use stderr::{Progress, say, say_to_person};

use crate::save::Guard;

pub(crate) type Out<'o> = BufWriter<&'o mut dyn Write>;

pub(crate) fn print<T>(write: impl FnOnce(&mut Out) -> io::Result<T>) -> Result<T, Failure> {
    let mut stdout = io::stdout().lock();
    let mut out: Out = BufWriter::with_capacity(1 << 16, &mut stdout);
    let result = write(&mut out)?;
    out.flush()?;
    Ok(result)
}

/// Writes the output that `-o` names.
pub(crate) fn save(
    guard: &Guard,
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    guard.output(path, write).map_err(|error| Failure::cannot("write", path, &error))
}

/// Refuses an output that would change an input file. Call it before the work begins.
pub(crate) fn check_output(guard: &Guard, path: Option<&Path>) -> Result<(), Failure> {
    let Some(path) = path else { return Ok(()) };
    guard.check(path).map_err(|error| Failure::cannot("write", path, &error))
}

/// The file that `-o` names, if it is not standard output.
pub(crate) fn output_file(output: &Option<PathBuf>) -> Option<&Path> {
    output.as_deref().filter(|path| *path != Path::new("-"))
}

pub(crate) fn has_screen() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

/// Opens a file, or standard input if the path is `-`.
pub(crate) fn open_input(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path)?)
    })
}
