//! What differs from one course to another.

use mazestep_core::board::State;
use mazestep_core::maze::{Coord, Direction};
use mazestep_core::search::Algorithm;

use crate::{Document, Format};

pub struct Course {
    /// The search that the course asks for.
    pub search: Algorithm,
    /// The words for a wall in the sentences "north is ..." and "north and east are ...".
    pub wall_words: [&'static str; 2],
    pub report: Report,
    /// Whether only the search's own path is right. Its clockwise order may begin at any direction.
    pub wants_own_path: bool,
    /// The letter that a student's array or report has for a cell. The direction is the one in
    /// which the route leaves the cell.
    pub letter: fn(&Document, Coord, State, Option<Direction>) -> Option<char>,
    /// Whether the report draws a path with letters only, and does not show its direction.
    pub hides_lines: bool,
}

/// How an answer is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Report {
    Cells,
    /// One board is printed for each trace, so nothing is printed if there is no path.
    Boards,
    /// The maze with its path, and lines of statistics.
    Drawing,
}

/// The rules for a maze that belongs to no course.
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
