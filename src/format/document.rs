use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use super::error::{Fault, ReadError};
use super::input::{self, Input};
use super::legend::Legend;
use super::reading::{Reading, Sketch};
use super::{Format, ReadOptions, codecs, decoration, ends, frame, png, text};
use crate::maze::{Coord, Goal, Maze, Order};
use crate::words::listed;

/// A maze, with what is known of the file that it came from.
#[derive(Clone, Debug)]
pub struct Document {
    maze: Maze,
    format: Format,
    pub(super) legend: Legend,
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
            return Err(input::too_long(options.max_bytes()));
        }
        Self::read(file, options)
    }

    /// Reads a stream to its end.
    ///
    /// # Errors
    /// If it cannot be read, is invalid or is over a limit.
    pub fn read(input: impl Read, options: &ReadOptions) -> Result<Self, ReadError> {
        let mut reading = Reading::new(options);
        match input::read(input, options)? {
            Input::Png(bytes) => png::read(&bytes, &mut reading)
                .and_then(|sketch| Self::finish(sketch, Format::Png, reading))
                .map_err(ReadError::from),
            Input::Text(bytes) => {
                let text = text::decode(&bytes, &mut reading)?;
                Self::from_text(&text, reading).map_err(|fault| ReadError::locate(fault, &text))
            }
        }
    }

    fn from_text<'t>(text: &'t str, mut reading: Reading<'_>) -> Result<Self, Fault<'t>> {
        let text = decoration::strip(frame::unfence(text, &mut reading)?, &mut reading)?;
        if text.trim().is_empty() {
            return Err(Fault::new("the file is empty"));
        }
        let format = reading.options.format.or_else(|| codecs::detect(text, reading.options));
        let format = format.ok_or_else(frame::no_maze)?;
        let sketch = (codecs::of(format).read)(text, &mut reading)?;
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
        (codecs::of(self.format).symbol)(&self.maze, &self.legend, coord)
    }
}

impl FromStr for Document {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes(), &ReadOptions::default())
    }
}
