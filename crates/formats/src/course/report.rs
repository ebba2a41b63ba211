//! Which course a maze belongs to, and its report.

use std::io::{self, Write};

use mazestep_core::maze::Cell;
use mazestep_core::search::{Answer, Distances};

use super::rules::{ANY_OTHER, Course, Report};
use super::{circuit, east_south, rock};
use crate::{Document, Format};

pub fn of(format: Format) -> &'static Course {
    match format {
        Format::Rock => &rock::COURSE,
        Format::Circuit => &circuit::COURSE,
        Format::EastSouth => &east_south::COURSE,
        _ => &ANY_OTHER,
    }
}

/// Prints paths in a format's own report.
pub enum Reporter<'d> {
    Rock(&'d Document),
    Circuit(circuit::Traces<'d>),
    EastSouth { document: &'d Document, visits: usize },
}

impl<'d> Reporter<'d> {
    /// `visits` counts the cells that the search visited.
    /// It is called only if the report shows that.
    pub fn new(document: &'d Document, visits: impl FnOnce() -> usize) -> Self {
        match of(document.format()).report {
            Report::Boards => Self::Circuit(circuit::Traces::new(document)),
            Report::Drawing => Self::EastSouth { document, visits: visits() },
            Report::Cells => Self::Rock(document),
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
pub fn cells_visited(document: &Document, answer: &Answer) -> usize {
    match answer {
        Answer::First { visits, .. } => *visits,
        Answer::Shortest(_) => Distances::of(document.maze()).reachable_cells(),
    }
}

/// Prints a search's whole answer, and returns whether there was a path.
pub fn write_answer(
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
