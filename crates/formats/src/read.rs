//! Reading a document.

use std::io::Read;
use std::str::FromStr;

use super::codecs::{self, Found, png};
use super::error::{Fault, ReadError, Whole};
use super::reader::{LARGEST_KEPT, Origin, Reader};
use super::reading::questions::Interview;
use super::reading::several::{mazes_in, take_part};
use super::reading::{conventions, ends, legend, unknown};
use super::text::{self, frame};
use super::{Document, Format, ReadOptions};

impl Document {
    /// Reads a stream to its end.
    ///
    /// # Errors
    /// Fails if the stream cannot be read, is invalid or is over a limit.
    pub fn read(input: impl Read, options: &ReadOptions) -> Result<Self, ReadError> {
        let bytes = text::read_bytes(input, options)?;
        let mut reader = Reader::new(options);
        reader.remarks.origin.bytes = (bytes.len() <= LARGEST_KEPT).then(|| bytes[..].into());
        document(&bytes, &mut reader)
    }
}

impl FromStr for Document {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes(), &ReadOptions::default())
    }
}

impl Origin {
    /// The questions about this file, if it was kept and has a grid of symbols.
    pub fn interview(&self, options: &ReadOptions, asks_everything: bool) -> Option<Interview> {
        let sheet = |options: &ReadOptions| {
            let found =
                run_stages(self.bytes.as_ref()?, &mut Reader::new(options), |found, _| Ok(found));
            if let Ok(Found::Sheet(sheet)) = found { Some(*sheet) } else { None }
        };
        // A file that only looks like a course's can still be read as a plain grid.
        let sheet =
            sheet(options).or_else(|| sheet(&options.clone().with_format(Format::Picture)))?;
        Some(Interview::new(sheet, options, asks_everything))
    }
}

pub(super) fn document(bytes: &[u8], reader: &mut Reader<'_>) -> Result<Document, ReadError> {
    let options = reader.options;
    let finish = |found: Found, reader: &mut Reader<'_>| -> Result<_, Fault> {
        match found {
            Found::Sketch(sketch) => Ok((sketch.style.clone(), ends::settle(sketch, reader)?)),
            Found::Sheet(sheet) => {
                reader.remarks.origin.format = Some(conventions::format(&sheet, options));
                legend::read(&sheet, reader)
                    .map_err(|fault| fault.asking(|| unknown::describe(&sheet, options)))
            }
        }
    };
    match run_stages(bytes, reader, finish) {
        Ok((style, maze)) => {
            Ok(Document::as_read(maze, style, std::mem::take(&mut reader.remarks)))
        }
        Err(mut error) => {
            error.origin = std::mem::take(&mut reader.remarks.origin);
            Err(error)
        }
    }
}

/// Runs the stages, and passes the result to `finish`. Any fault gets its line and column here.
fn run_stages<T>(
    bytes: &[u8],
    reader: &mut Reader<'_>,
    finish: impl FnOnce(Found, &mut Reader<'_>) -> Result<T, Fault>,
) -> Result<T, ReadError> {
    if bytes.starts_with(png::SIGNATURE) {
        reader.remarks.origin.format = Some(Format::Png);
        let found = take_part(&[()], reader).and_then(|()| png::read(bytes, reader));
        return Ok(found.and_then(|sheet| finish(Found::Sheet(sheet.into()), reader))?);
    }
    let text = text::decode(bytes, reader)?;
    reader.whole = Whole::of(&text);
    let found = frame::without_sep_line(&text, reader)
        .and_then(|text| take_part(&mazes_in(text, reader), reader))
        .and_then(|part| codecs::find(part, reader));
    found.and_then(|found| finish(found, reader)).map_err(|fault| ReadError::locate(fault, &text))
}
