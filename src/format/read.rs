//! Reading a document, and finding the flags that open one that is refused.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use super::codec::Found;
use super::error::{Fault, ReadError};
use super::input::{self, Input};
use super::options::End;
use super::origin::{LARGEST_KEPT, Origin};
use super::reading::Reading;
use super::survey::Survey;
use super::{
    Document, Format, ReadOptions, conventions, east_south, ends, interpret, stages, text,
};
use crate::maze::Grid;

impl Document {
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
        let input = input::read(input, options)?;
        let mut reading = Reading::new(options);
        reading.remarks.origin.bytes =
            (input.bytes.len() <= LARGEST_KEPT).then(|| input.bytes[..].into());
        document(&input, reading).map_err(|error| {
            let advice = advice(&input, options, &error);
            error.with_advice(advice)
        })
    }
}

impl FromStr for Document {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes(), &ReadOptions::default())
    }
}

impl Origin {
    pub(crate) fn survey(&self, options: &ReadOptions) -> Option<Survey> {
        Survey::of(&input::read(&self.bytes.as_ref()?[..], options).ok()?, options)
    }
}

fn document(input: &Input, mut reading: Reading<'_>) -> Result<Document, ReadError> {
    let options = reading.options;
    let finish = |found: Found, reading: &mut Reading<'_>| -> Result<_, Fault> {
        match found {
            Found::Sketch(sketch) => Ok((sketch.style.clone(), ends::settle(sketch, reading)?)),
            Found::Sheet(sheet) => {
                reading.remarks.origin.format = Some(conventions::format(&sheet, options));
                let (legend, maze) = interpret::maze(&sheet, reading)?;
                Ok((legend.style(&sheet), maze))
            }
        }
    };
    match stages::read(input, &mut reading, finish) {
        Ok((style, maze)) => Ok(Document::as_read(maze, style, reading.remarks)),
        Err(mut error) => {
            error.origin = reading.remarks.origin;
            Err(error)
        }
    }
}

/// The likeliest options that do open the file. Each is tried, so advice never fails.
fn advice(input: &Input, given: &ReadOptions, error: &ReadError) -> Option<ReadOptions> {
    let opens = |options: &ReadOptions| document(input, Reading::new(options)).is_ok();
    let surveyed = || Survey::of(input, given).map(|survey| survey.options().clone()).filter(opens);
    let is_course = error.origin.format.is_some_and(Format::is_course);
    let asked = || {
        let text = text::decode(&input.bytes, &mut Reading::new(given)).unwrap_or_default();
        let size = east_south::likely_size(&text)
            .filter(|_| error.origin.format == Some(Format::EastSouth));
        let given = &ReadOptions { size, ..given.clone() };
        [(false, false), (true, false), (false, true), (true, true)]
            .into_iter()
            .map(|(start, goal)| {
                let ask = |is_asked: bool, end: &Option<End>| {
                    if is_asked { Some(End::Unknown) } else { end.clone() }
                };
                ReadOptions {
                    start: ask(start, &given.start),
                    goal: ask(goal, &given.goal),
                    ..given.clone()
                }
            })
            .find(opens)
    };
    let larger = || {
        let options = given.clone().with_max_cells(Grid::MAX_CELLS);
        error.cause().contains("--max-cells").then_some(options)
    };
    let is_whole =
        |options: &ReadOptions| ![&options.start, &options.goal].contains(&&Some(End::Unknown));
    let has_ends_to_ask = is_course || (input.is_png && error.reason().contains("both ends"));
    larger().or_else(|| match surveyed() {
        Some(options) if is_whole(&options) && error.origin.format != Some(Format::EastSouth) => {
            Some(options)
        }
        surveyed => has_ends_to_ask.then(asked).flatten().or(surveyed),
    })
}
