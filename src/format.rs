//! Reading and writing maze files. The format is recognised from the content.
//!
//! ```
//! use mazestep::format::{Document, Format};
//!
//! let document: Document = "2 3\n1 O O\nX X 2\n".parse()?;
//! assert_eq!(document.format(), Format::Circuit);
//! assert_eq!(document.maze().grid().cols(), 3);
//! # Ok::<(), mazestep::format::ReadError>(())
//! ```

mod census;
mod decode;
mod decoration;
mod drawing;
mod ends;
mod error;
mod frame;
mod options;
mod reading;
mod table;
#[cfg(test)]
mod tests;
mod write;

mod circuit;
mod east_south;
mod matrix;
mod movingai;
mod picture;
mod png;
mod posts;
mod rock;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

pub(crate) use decode::decode_text;
pub use error::ReadError;
pub(crate) use error::{Blame, printable, printable_path};
pub use options::ReadOptions;
pub(crate) use options::Size;
pub(crate) use write::Redrawn;
pub use write::WriteError;

use crate::maze::{Coord, Goal, Maze, Order};
use crate::words::listed;
use census::Census;
use decode::Content;
use error::Fault;
use reading::{Reading, Sketch};

/// Builds [`Format`] from a table. Detection asks the formats in this order.
macro_rules! formats {
    ($($(#[$doc:meta])* $name:ident = $codec:path,)*) => {
        /// A kind of maze file. Parses from, and displays as, its name on the command line.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format {
            $($(#[$doc])* $name,)*
        }

        impl Format {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            fn codec(self) -> &'static Codec {
                match self {
                    $(Self::$name => &$codec,)*
                }
            }
        }
    };
}

formats! {
    /// `movingai`: a Moving AI benchmark map.
    MovingAi = movingai::CODEC,
    /// `east-south`: a drawing from `@` to `#`, solved by east and south moves.
    EastSouth = east_south::CODEC,
    /// `posts`: rooms between `+---+` walls.
    Posts = posts::CODEC,
    /// `rock`: 5 is rock and 0 is open, between a size line and an entry line.
    Rock = rock::CODEC,
    /// `circuit`: a board of `O` and `X` with the components `1` and `2`.
    Circuit = circuit::CODEC,
    /// `matrix`: 0 is open and 1 is a wall.
    Matrix = matrix::CODEC,
    /// `picture`: one character per cell.
    Picture = picture::CODEC,
    /// `png`: light is open and dark is wall. It is read, never written.
    Png = png::CODEC,
}

/// All that one format knows.
struct Codec {
    name: &'static str,
    /// Whether text with this census is meant as this format, however broken.
    claims: fn(&Census<'_>, &ReadOptions) -> bool,
    read: for<'t> fn(&'t str, &mut Reading<'_>) -> Result<Sketch<'t>, Fault<'t>>,
    /// Draws as much of the maze as the format can. The caller checks it by reading it back.
    write: fn(&Maze, &Legend) -> Result<String, &'static str>,
    symbol: fn(&Maze, &Legend, Coord) -> char,
    order: Order,
}

impl Format {
    pub(crate) fn name(self) -> &'static str {
        self.codec().name
    }

    /// The moves that a maze of this format allows.
    pub(crate) fn order(self) -> Order {
        self.codec().order
    }

    fn detect(text: &str, options: &ReadOptions) -> Option<Self> {
        let census = Census::of(text);
        Self::ALL.iter().copied().find(|format| (format.codec().claims)(&census, options))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The name is not that of a [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no format of that name")]
#[non_exhaustive]
pub struct ParseFormatError;

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(name: &str) -> Result<Self, ParseFormatError> {
        Self::ALL.iter().copied().find(|format| format.name() == name).ok_or(ParseFormatError)
    }
}

/// The symbols that a file used, so that an edited maze is saved in the same style.
#[derive(Clone, Debug)]
struct Legend {
    wall: char,
    open: char,
    start: char,
    goal: char,
    /// Each cell's own symbol in reading order, where the report repeats the file's drawing.
    drawn: Option<Arc<[u8]>>,
    /// Where a circuit's `2` stands, even if the goal is set elsewhere.
    component: Option<Coord>,
}

impl Default for Legend {
    fn default() -> Self {
        Self { wall: '#', open: '.', start: 'S', goal: 'G', drawn: None, component: None }
    }
}

/// A maze, with what is known of the file that it came from.
#[derive(Clone, Debug)]
pub struct Document {
    maze: Maze,
    format: Format,
    legend: Legend,
    inferred: Vec<String>,
    forgiven: Vec<&'static str>,
}

impl Document {
    /// A document for a maze that came from no file.
    pub fn new(maze: Maze, format: Format) -> Self {
        Self { maze, format, legend: Legend::default(), inferred: vec![], forgiven: vec![] }
    }

    /// Reads a file.
    ///
    /// # Errors
    /// If it cannot be read, is invalid or is over a limit.
    pub fn open(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self, ReadError> {
        let file = File::open(path)?;
        if file.metadata()?.len() > options.max_bytes() {
            return Err(decode::too_long(options.max_bytes()));
        }
        Self::read(file, options)
    }

    /// Reads a stream to its end.
    ///
    /// # Errors
    /// If it cannot be read, is invalid or is over a limit.
    pub fn read(input: impl Read, options: &ReadOptions) -> Result<Self, ReadError> {
        let mut reading = Reading::new(options);
        match decode::decode(input, &mut reading)? {
            Content::Png(bytes) => png::read(&bytes, &mut reading)
                .and_then(|sketch| Self::finish(sketch, Format::Png, reading))
                .map_err(|fault| ReadError::locate(fault, "")),
            Content::Text(text) => {
                Self::from_text(&text, reading).map_err(|fault| ReadError::locate(fault, &text))
            }
        }
    }

    fn from_text<'t>(text: &'t str, mut reading: Reading<'_>) -> Result<Self, Fault<'t>> {
        let text = decoration::strip(frame::unfence(text, &mut reading)?, &mut reading)?;
        if text.trim().is_empty() {
            return Err(Fault::new("the file is empty"));
        }
        let format = reading.options.format.or_else(|| Format::detect(text, reading.options));
        let format = format.ok_or_else(frame::no_maze)?;
        let sketch = (format.codec().read)(text, &mut reading)?;
        Self::finish(sketch, format, reading)
    }

    fn finish<'t>(
        mut sketch: Sketch<'t>,
        format: Format,
        mut reading: Reading<'_>,
    ) -> Result<Self, Fault<'t>> {
        let legend = std::mem::take(&mut sketch.legend);
        let maze = ends::settle(sketch, &mut reading)?.with_order(format.order());
        Ok(Self { maze, format, legend, inferred: reading.inferred, forgiven: reading.forgiven })
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The format that it was read as.
    pub fn format(&self) -> Format {
        self.format
    }

    /// What the file left unsaid and was guessed, such as the start and the goal.
    pub fn inferred(&self) -> impl Iterator<Item = &str> {
        self.inferred.iter().map(String::as_str)
    }

    /// What a strict reading would have refused, such as a title.
    pub fn forgiven(&self) -> impl Iterator<Item = &str> {
        self.forgiven.iter().copied()
    }

    /// One line on what was forgiven, if anything was.
    pub(crate) fn forgiven_line(&self) -> Option<String> {
        (!self.forgiven.is_empty())
            .then(|| format!("the file has {}, which is forgiven", listed(&self.forgiven)))
    }

    pub(crate) fn with_order(mut self, order: Order) -> Self {
        self.maze = self.maze.with_order(order);
        self
    }

    /// The same file style around an edited maze.
    pub(crate) fn edited(&self, maze: Maze) -> Self {
        let legend = Legend { drawn: None, component: None, ..self.legend.clone() };
        Self { legend, ..Self::new(maze, self.format) }
    }

    /// The letter that marks a start or a goal on a drawing, in the symbols of the course.
    pub(crate) fn end_letter(&self, coord: Coord) -> Option<char> {
        let maze = &self.maze;
        let (start, goal) = match self.format {
            Format::Circuit => ('1', 'G'),
            Format::EastSouth => ('@', '#'),
            _ if self.legend.start == 'A' => ('A', 'B'),
            _ => ('S', 'G'),
        };
        match maze.goal() {
            _ if coord == maze.start() => Some(start),
            Goal::Beside(target) => (coord == *target).then_some('2'),
            Goal::Cells(_) => maze.is_goal_at(coord).then_some(goal),
            Goal::Border => None,
        }
    }

    /// A cell as its format draws it.
    pub(crate) fn symbol(&self, coord: Coord) -> char {
        (self.format.codec().symbol)(&self.maze, &self.legend, coord)
    }
}

impl FromStr for Document {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes(), &ReadOptions::default())
    }
}
