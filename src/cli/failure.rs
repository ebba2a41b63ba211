//! Exit statuses, and the errors that lead to them.

use std::io;
use std::path::Path;

use super::stderr::say;
use crate::files;
use crate::format::{Blame, ReadError};
use crate::lesson::built_in;
use crate::lesson::source::Source;
use crate::printable::{printable, printable_path, reason};
use crate::save::SpoilsInput;
use crate::words::grouped;

pub(super) type CommandResult = Result<Status, Failure>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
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
pub(super) enum Failure {
    Usage(String),
    File(String),
    /// The reader of our output has gone, as `head` does.
    ClosedPipe,
}

impl Failure {
    pub fn usage(message: impl Into<String>) -> Self {
        Self::Usage(message.into())
    }

    pub fn reading(source: &Source, error: &ReadError) -> Self {
        let mut message = error.with_caret(&source.location());
        if let Source::File(path) = source
            && !path.exists()
        {
            message += &match (files::with_an_ending(path), built_in::resembling(&source.title())) {
                (Some(file), _) => format!("\nhelp: did you mean {}?", printable_path(&file)),
                (_, Some(name)) if name.contains(':') => {
                    format!("\nhelp: did you mean a puzzle, such as `{name}`?")
                }
                (_, Some(name)) => format!("\nhelp: did you mean the built-in maze `{name}`?"),
                _ => "\nhelp: `mazestep` alone lists the built-in mazes".to_owned(),
            };
        }
        if error.blame() == Blame::Option { Self::Usage(message) } else { Self::File(message) }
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

/// All that clap says, made safe to show.
pub(super) fn message_of(error: &clap::Error) -> String {
    let text = error.render().to_string();
    text.trim_start_matches("error: ")
        .trim_end()
        .lines()
        .map(printable)
        .collect::<Vec<_>>()
        .join("\n")
}

/// The same without clap's usage, which is not always ours.
pub(super) fn problem_in(error: &clap::Error) -> String {
    let message = message_of(error);
    let end = ["\nUsage:", "\nFor more"].iter().filter_map(|rest| message.find(rest)).min();
    message[..end.unwrap_or(message.len())].trim_end().to_owned()
}
