//! What every command needs of the console: results on stdout, notes on stderr, and failures.

mod progress;

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use mazestep_core::failure::Failure;
use mazestep_system::save::Guard;
pub(crate) use progress::Progress;

pub(crate) type CommandResult = Result<Status, Failure>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Done,
    /// There is no path, or an answer is wrong.
    No,
    Usage,
    /// A file cannot be read or written, is invalid, or is over a limit.
    File,
    Signal(i32),
}

impl Status {
    pub fn of(is_yes: bool) -> Self {
        if is_yes { Self::Done } else { Self::No }
    }

    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::No => 1,
            Self::Usage => 2,
            Self::File => 3,
            Self::Signal(signal) => (128 + signal) as u8,
        }
    }
}

/// Prints a line on stderr. Unlike `eprintln!`, it does not panic if stderr is closed.
pub(crate) fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Prints a line only if stderr is a terminal, since a script does not need it.
pub(crate) fn say_to_person(message: impl Display) {
    if io::stderr().is_terminal() {
        say(message);
    }
}

pub(crate) fn note(text: impl Display) {
    say(format_args!("note: {text}"));
}

/// Prints a failure, and returns its exit status.
pub(crate) fn report(failure: Failure) -> Status {
    let status = match failure {
        Failure::Usage(_) => Status::Usage,
        Failure::File(_) => Status::File,
        Failure::ClosedPipe => return Status::Done,
    };
    say(format_args!("error: {}", failure.into_message()));
    status
}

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
