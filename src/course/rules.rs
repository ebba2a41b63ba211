//! What differs from one course to another.

use crate::board::State;
use crate::format::{Document, Format};
use crate::maze::{Coord, Direction};
use crate::search::Algorithm;

pub(crate) struct Course {
    /// The search that it asks for.
    pub search: Algorithm,
    /// What follows "north is", and what follows "north and east are".
    pub wall_words: [&'static str; 2],
    pub report: Report,
    /// Only the search's own path is right, in a clockwise order that may begin anywhere.
    pub wants_own_path: bool,
    /// What a student's own array or report holds for a cell, from which a route may go on.
    pub letter: fn(&Document, Coord, State, Option<Direction>) -> Option<char>,
    /// Its report draws a path in letters alone, with no direction.
    pub hides_lines: bool,
}

/// How an answer is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Report {
    Cells,
    /// A board for each trace, and so nothing at all where there is no path.
    Boards,
    /// The maze with its path, and lines of statistics.
    Drawing,
}

/// For a maze of no course.
pub(super) const ANY_OTHER: Course = Course {
    search: Algorithm::Backtrack,
    wall_words: ["a wall", "walls"],
    report: Report::Cells,
    wants_own_path: false,
    letter: |document, at, state, _| {
        (document.format() == Format::Matrix && state == State::Open).then(|| document.symbol(at))
    },
    hides_lines: false,
};
