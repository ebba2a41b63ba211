//! The options and notes that all stages of reading share.

use std::sync::Arc;

use mazestep_core::maze::{Grid, Size};

use super::ReadOptions;
use super::error::{Fault, Span, Whole};
use super::name::Format;
use super::options::End;

pub(super) const TITLE: &str = "a title";
pub(super) const NOTE: &str = "a note";

/// What reading finds out about a file, besides its maze.
#[derive(Clone, Debug, Default)]
pub struct Remarks {
    pub inferred: Vec<String>,
    pub forgiven: Vec<&'static str>,
    /// The words around the maze.
    pub caption: Vec<String>,
    /// It is a grid of 0s and 1s, and no flag said that 1 is the wall.
    pub may_be_inverted: bool,
    /// How flags would name the start and the only goal. This is `None` in a course format.
    pub ends: Option<[End; 2]>,
    pub origin: Origin,
}

/// One file being read.
pub struct Reader<'o> {
    pub options: &'o ReadOptions,
    pub remarks: Remarks,
    pub whole: Whole,
    /// The place of each cell in the text, row by row, if the caller asked for it.
    /// A short row has fewer places.
    pub places: Option<Vec<Vec<Span>>>,
}

impl<'o> Reader<'o> {
    pub fn new(options: &'o ReadOptions) -> Self {
        Self { options, remarks: Remarks::default(), whole: Whole::default(), places: None }
    }

    pub fn locate<'t>(&mut self, rows: impl Iterator<Item = impl Iterator<Item = &'t str>>) {
        if let Some(places) = &mut self.places {
            *places = rows.map(|row| row.map(|cell| self.whole.span(cell)).collect()).collect();
        }
    }

    /// Notes what was assumed about something that the file does not say.
    pub fn infer(&mut self, note: impl Into<String>) {
        self.remarks.inferred.push(note.into());
    }

    /// Notes how the file differs from a clean one, or refuses it in a strict reading.
    pub fn forgive(&mut self, what: &'static str, part: &str) -> Result<(), Fault> {
        self.forgive_at(what, self.whole.span(part))
    }

    pub fn forgive_at(&mut self, what: &'static str, place: Span) -> Result<(), Fault> {
        if self.options.strict {
            return Err(Fault::at(place, format!("--strict does not allow {what}")));
        }
        if !self.remarks.forgiven.contains(&what) {
            self.remarks.forgiven.push(what);
        }
        Ok(())
    }

    /// Keeps the first of these lines that has a letter, without the comment symbols around it.
    pub fn keep_caption<'t>(&mut self, mut lines: impl Iterator<Item = &'t str>) {
        const LONGEST: usize = 60;
        let is_mark = |symbol: char| symbol.is_whitespace() || "#/*=-_,;:\"`".contains(symbol);
        let line = lines.find(|line| line.contains(char::is_alphabetic));
        self.remarks
            .caption
            .extend(line.map(|line| line.trim_matches(is_mark).chars().take(LONGEST).collect()));
    }

    /// Refuses a size that is over the limit, or is not the one given.
    pub fn check_size(&self, found: Size) -> Result<(), Fault> {
        if let Some(cause) = self.options.over_limit(found.rows, found.cols) {
            return Err(Fault::new(cause));
        }
        match self.options.size.filter(|&size| size != found) {
            Some(size) => {
                Err(Fault::new(format!("the maze is {found}, but the size given is {size}")))
            }
            None => Ok(()),
        }
    }

    /// Makes an open grid, if the limits allow it.
    /// Call it only after the data has confirmed the size.
    pub fn grid(&self, rows: usize, cols: usize) -> Result<Grid, Fault> {
        self.check_size(Size { rows, cols })?;
        Grid::open(rows, cols).map_err(|error| Fault::new(error.to_string()))
    }
}

/// The largest file that is kept, in bytes.
/// A larger one is too slow to read again at each key press.
pub const LARGEST_KEPT: usize = 4 << 20;

#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// The whole file, kept so that it can be read again. Standard input can be read only once.
    pub bytes: Option<Arc<[u8]>>,
    /// The format that was detected, if reading got that far.
    pub format: Option<Format>,
    /// How many other mazes the file holds.
    pub others: usize,
}
