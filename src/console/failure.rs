//! Exit statuses, and the errors that lead to them.

use std::io;
use std::path::Path;

use super::stderr::say;
use crate::printable::{printable_path, reason};
use crate::save::SpoilsInput;
use crate::words::grouped;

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

#[derive(Debug)]
pub(crate) enum Failure {
    Usage(String),
    File(String),
    /// The program that reads our output has closed the pipe, as `head` does.
    ClosedPipe,
}

impl Failure {
    pub fn usage(message: impl Into<String>) -> Self {
        Self::Usage(message.into())
    }

    /// `verb` is what could not be done: "read" or "write".
    pub fn cannot(verb: &str, path: &Path, error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        let message = format!("cannot {verb} {}: {}", printable_path(path), reason(error));
        let is_refused = error.get_ref().is_some_and(|cause| cause.is::<SpoilsInput>());
        if is_refused { Self::Usage(message) } else { Self::File(message) }
    }

    pub fn no_mazes_in(folder: &Path) -> Self {
        Self::File(format!("{} holds no maze files", printable_path(folder)))
    }

    pub fn step_limit(steps: u64) -> Self {
        Self::File(format!(
            "the search stopped unfinished at the limit of {} steps\nhelp: raise it with --max-steps, or try --prune on a maze and --strategy on a puzzle",
            grouped(steps)
        ))
    }

    pub fn into_message(self) -> String {
        match self {
            Self::Usage(message) | Self::File(message) => message,
            Self::ClosedPipe => "the pipe is closed".to_owned(),
        }
    }

    pub fn report(self) -> Status {
        let (status, message) = match self {
            Self::Usage(message) => (Status::Usage, message),
            Self::File(message) => (Status::File, message),
            Self::ClosedPipe => return Status::Done,
        };
        say(format_args!("error: {message}"));
        status
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::cannot("write", Path::new("the output"), &error)
    }
}
