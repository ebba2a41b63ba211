//! Chooses the codec for a text. A codec reads and writes one format.

mod circuit;
pub mod east_south;
mod matrix;
mod movingai;
mod picture;
pub mod png;
mod posts;
mod pyamaze;
mod rock;
pub mod sudoku;
mod underscores;

use mazestep_core::maze::{Coord, Goal, Grid, Maze};

use super::grid::list;
use super::text::census::Census;
use super::text::{decoration, frame};
use super::{Format, ReadOptions};
use crate::error::{Fault, Span};
use crate::grid::sheet::Sheet;
use crate::reader::Reader;
use crate::style::Style;

/// Tests whether a text is meant to be in a format, even if the text has mistakes.
type Claims = fn(&Census<'_>, &ReadOptions) -> bool;

/// The formats are tested in this order. A text that fits none of them is read as a `Picture`.
const CLAIMANTS: [(Format, Claims); 6] = [
    (Format::MovingAi, movingai::claims),
    (Format::Pyamaze, pyamaze::claims),
    (Format::EastSouth, east_south::claims),
    (Format::Posts, posts::claims),
    (Format::Rock, rock::claims),
    (Format::Circuit, circuit::claims),
];

pub(super) fn of(format: Format) -> &'static Codec {
    match format {
        Format::MovingAi => &movingai::CODEC,
        Format::EastSouth => &east_south::CODEC,
        Format::Posts => &posts::CODEC,
        Format::Rock => &rock::CODEC,
        Format::Circuit => &circuit::CODEC,
        Format::Matrix => &matrix::CODEC,
        Format::Picture => &picture::CODEC,
        Format::Png => &png::CODEC,
        Format::Pyamaze => &pyamaze::CODEC,
    }
}

fn detect(text: &str, options: &ReadOptions) -> Format {
    let claimed = || {
        let census = Census::of(text);
        CLAIMANTS.into_iter().find(|(_, claims)| claims(&census, options)).map(|(format, _)| format)
    };
    let is_list = || list::all(text).iter().any(|list| list.is_nested);
    options.format.or_else(|| claimed().filter(|_| !is_list())).unwrap_or(Format::Picture)
}

/// Detects the format of one maze's text, and reads the text in that format.
pub(super) fn find(text: &str, reader: &mut Reader<'_>) -> Result<Found, Fault> {
    let text = decoration::strip(frame::unfence(text, reader)?, reader)?;
    if text.trim().is_empty() {
        return Err(Fault::new("the file is empty"));
    }
    let format = detect(text, reader.options);
    reader.remarks.origin.format = Some(format);
    (of(format).read)(text, reader)
}

/// What a format finds in a file.
pub enum Found {
    /// A maze in a course format, where every symbol has one meaning.
    Sketch(Sketch),
    /// A grid of symbols that do not have their roles yet.
    Sheet(Box<Sheet>),
}

/// How one format is read and written.
pub struct Codec {
    pub read: fn(&str, &mut Reader<'_>) -> Result<Found, Fault>,
    /// Draws as much of the maze as the format can. The caller checks it by reading it back.
    pub write: fn(&Maze, &Style) -> Result<String, &'static str>,
    pub symbol: fn(&Maze, &Style, Coord) -> char,
}

pub struct Sketch {
    pub grid: Grid,
    /// The start, and where the file gives it.
    pub start: Option<(Coord, Span)>,
    pub goal: Option<Goal>,
    pub style: Style,
}

impl Sketch {
    pub fn unmarked(grid: Grid) -> Self {
        Self { grid, start: None, goal: None, style: Style::default() }
    }
}
