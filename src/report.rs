//! What is printed or drawn for a search: the courses' reports, tables, JSON and pictures.

pub(crate) mod compare;
pub(crate) mod events;
pub(crate) mod json;
pub(crate) mod picture;
pub(crate) mod table;

mod board;
mod labelled;
mod line;

use std::io::{self, Write};

pub(crate) use labelled::move_symbol;

use crate::format::{Document, Format};
use crate::maze::Cell;
use crate::replay::Replay;
use crate::search::{Algorithm, Answer, Plan, distances};

/// The search that a format's course asks for.
pub(crate) fn default_algorithm(format: Format) -> Algorithm {
    if format == Format::Circuit { Algorithm::AllStack } else { Algorithm::Backtrack }
}

/// A replay whose sentences use the words of the document's course.
pub(crate) fn replay(document: &Document, plan: Plan, max_steps: u64) -> Replay {
    Replay::with_max_steps(document.maze(), plan, max_steps)
        .calling_walls(wall_word(document.format()))
}

/// What follows "north is".
pub(crate) fn wall_word(format: Format) -> &'static str {
    match format {
        Format::Rock => "rock",
        Format::Circuit => "occupied",
        _ => "a wall",
    }
}

/// Prints paths in a format's own report.
pub(crate) enum Reporter<'d> {
    Line(&'d Document),
    Board(board::Board<'d>),
    Labelled { document: &'d Document, visits: usize },
}

impl<'d> Reporter<'d> {
    /// `visits` gives the cells that the search visited, for a report that says so.
    pub fn new(document: &'d Document, visits: impl FnOnce() -> usize) -> Self {
        match document.format() {
            Format::Circuit => Self::Board(board::Board::new(document)),
            Format::EastSouth => Self::Labelled { document, visits: visits() },
            _ => Self::Line(document),
        }
    }

    pub fn write(&mut self, out: &mut impl Write, path: &[Cell]) -> io::Result<()> {
        match self {
            Self::Line(document) => line::write(out, document.maze(), path),
            Self::Board(board) => board.write(out, path),
            Self::Labelled { document, visits } => labelled::write(out, document, path, *visits),
        }
    }
}

/// How many distinct cells a search visits on its way to an answer.
pub(crate) fn cells_visited(document: &Document, answer: &Answer) -> usize {
    match answer {
        Answer::First { visits, .. } => *visits,
        Answer::Shortest(_) => {
            distances(document.maze()).iter().filter(|&&distance| distance != u32::MAX).count()
        }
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
