//! Why a command cannot do what it was asked.

use std::io;
use std::path::{Path, PathBuf};

use crate::printable::{printable_path, reason};
use crate::words::grouped;

#[derive(Debug)]
pub enum Failure {
    /// The user asked for something that makes no sense.
    Usage(String),
    /// A file cannot be read or written, is invalid, or is over a limit.
    File(String),
    /// The program that reads our output has closed the pipe, as `head` does.
    ClosedPipe,
}

/// The error for an output that would replace an input. It counts as wrong usage.
#[derive(Debug, thiserror::Error)]
#[error("that would change {}, which this command reads\nhelp: name another place", printable_path(.0))]
pub struct ChangesInput(pub PathBuf);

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
        let is_refused = error.get_ref().is_some_and(|cause| cause.is::<ChangesInput>());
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
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::cannot("write", Path::new("the output"), &error)
    }
}
