//! Where a maze comes from.

use std::io;
use std::path::{Path, PathBuf};

use super::built_in::{self, BuiltIn};
use crate::files::{file_name, stem};
use crate::format::{Document, ReadError, ReadOptions};
use crate::printable::printable;

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Stdin,
    File(PathBuf),
    BuiltIn(&'static BuiltIn),
    /// Made in the stepper, with the command that writes it if there is one.
    Made {
        name: String,
        command: Option<String>,
    },
}

impl Source {
    /// A path, `-`, or, where no such path exists, a built-in maze.
    pub fn named(argument: &Path) -> Self {
        if argument == Path::new("-") {
            return Self::Stdin;
        }
        let built_in = argument.to_str().filter(|_| !argument.exists()).and_then(built_in::named);
        built_in.map_or_else(|| Self::File(argument.to_owned()), Self::BuiltIn)
    }

    /// As it is typed on the command line. It may hold control characters.
    pub fn argument(&self) -> String {
        match self {
            Self::Stdin | Self::Made { .. } => "-".to_owned(),
            Self::File(path) => path.to_string_lossy().into_owned(),
            Self::BuiltIn(maze) => maze.name.to_owned(),
        }
    }

    /// A short name that is safe to show.
    pub fn title(&self) -> String {
        match self {
            Self::Stdin => "stdin".to_owned(),
            Self::File(path) => printable(&file_name(path)),
            Self::BuiltIn(maze) => maze.name.to_owned(),
            Self::Made { name, .. } => name.clone(),
        }
    }

    /// The title, to start the name of a new file.
    pub fn stem(&self) -> String {
        stem(Path::new(&self.title()))
    }

    /// The name in a message about the file.
    pub fn location(&self) -> String {
        if matches!(self, Self::File(_)) { self.argument() } else { self.title() }
    }

    pub fn read(&self, options: &ReadOptions) -> Result<Document, ReadError> {
        match self {
            Self::Stdin => Document::read(io::stdin().lock(), options),
            Self::File(path) => Document::open(path, options),
            Self::BuiltIn(maze) => Document::read(maze.text.as_bytes(), options),
            Self::Made { .. } => Err(io::Error::other("it was never saved").into()),
        }
    }
}
