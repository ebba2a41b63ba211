//! Separates faults of the grading computer, which stop all grading, from faults in students' work.

use std::io::{self, ErrorKind, Write};

use mazestep_core::failure::Failure;
use mazestep_core::printable::{printable_path, reason};

/// Why nobody is graded.
pub enum Stop {
    /// The command names a tool that cannot be started.
    NoTool(String),
    Machine(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Machine(error)
    }
}

/// The outer error is a fault of the computer. The inner error was caused by the student's work.
pub(super) fn of_the_work<T>(result: io::Result<T>) -> io::Result<io::Result<T>> {
    match result {
        Err(error) if is_the_machines(&error) => Err(error),
        result => Ok(result),
    }
}

fn is_the_machines(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(number) = rustix::io::Errno::from_io_error(error) {
        use rustix::io::Errno;
        if [Errno::IO, Errno::MFILE, Errno::NFILE].contains(&number) {
            return true;
        }
    }
    matches!(
        error.kind(),
        ErrorKind::StorageFull
            | ErrorKind::QuotaExceeded
            | ErrorKind::FileTooLarge
            | ErrorKind::ReadOnlyFilesystem
            | ErrorKind::OutOfMemory
            | ErrorKind::WouldBlock
    )
}

/// Checks for free disk space, because a full disk makes a correct program fail like a wrong one.
pub(super) fn check_room() -> io::Result<()> {
    const NEEDED: usize = 256 << 10;
    tempfile::tempfile()?.write_all(&vec![1; NEEDED])
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::NoTool(why) => Self::Usage(format!(
                "{why}\nhelp: name a tool that is installed, or begin with ./ for a student's own program"
            )),
            Stop::Machine(error) => Self::File(format!(
                "this computer failed while it worked in {}: {}. No grades were written.\nhelp: make room there, or set TMPDIR to another folder, and run the command again",
                printable_path(&std::env::temp_dir()),
                reason(&error)
            )),
        }
    }
}
