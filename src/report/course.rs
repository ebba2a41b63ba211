//! Each format's own report.

mod circuit;
mod east_south;
mod rock;

use std::io::{self, Write};

use crate::format::{Document, Format};
use crate::maze::Cell;
use crate::search::{Algorithm, Answer, Distances};

/// The search that a format's course asks for.
pub(crate) fn default_algorithm(format: Format) -> Algorithm {
    if format == Format::Circuit { Algorithm::AllStack } else { Algorithm::Backtrack }
}

/// Prints paths in a format's own report.
pub(crate) enum Reporter<'d> {
    Rock(&'d Document),
    Circuit(circuit::Traces<'d>),
    EastSouth { document: &'d Document, visits: usize },
}

impl<'d> Reporter<'d> {
    /// `visits` gives the cells that the search visited, for a report that says so.
    pub fn new(document: &'d Document, visits: impl FnOnce() -> usize) -> Self {
        match document.format() {
            Format::Circuit => Self::Circuit(circuit::Traces::new(document)),
            Format::EastSouth => Self::EastSouth { document, visits: visits() },
            _ => Self::Rock(document),
        }
    }

    pub fn write(&mut self, out: &mut impl Write, path: &[Cell]) -> io::Result<()> {
        match self {
            Self::Rock(document) => rock::write(out, document.maze(), path),
            Self::Circuit(board) => board.write(out, path),
            Self::EastSouth { document, visits } => east_south::write(out, document, path, *visits),
        }
    }
}

/// How many distinct cells a search visits on its way to an answer.
pub(crate) fn cells_visited(document: &Document, answer: &Answer) -> usize {
    match answer {
        Answer::First { visits, .. } => *visits,
        Answer::Shortest(_) => Distances::of(document.maze()).reachable_cells(),
    }
}

/// Prints a search's whole answer, and says whether there was any.
pub(crate) fn write_answer(
    out: &mut impl Write,
    document: &Document,
    answer: &Answer,
) -> io::Result<bool> {
    let mut reporter = Reporter::new(document, || cells_visited(document, answer));
    match answer {
        Answer::First { path: None, .. } => Ok(false),
        Answer::First { path: Some(path), .. } => reporter.write(out, path).map(|()| true),
        Answer::Shortest(paths) => {
            let mut list = paths.list();
            while let Some(path) = list.advance() {
                reporter.write(out, path)?;
            }
            Ok(paths.moves().is_some())
        }
    }
}
