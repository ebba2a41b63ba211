//! Reading a document.

use std::io::Read;
use std::str::FromStr;

use super::codecs::codec::Found;
use super::error::{Fault, ReadError};
use super::origin::{LARGEST_KEPT, Origin};
use super::reader::Reader;
use super::reading::questions::Interview;
use super::reading::{conventions, ends, legend, unknown};
use super::{Document, Format, ReadOptions, stages, text};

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
                stages::read(self.bytes.as_ref()?, &mut Reader::new(options), |found, _| Ok(found));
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
    match stages::read(bytes, reader, finish) {
        Ok((style, maze)) => {
            Ok(Document::as_read(maze, style, std::mem::take(&mut reader.remarks)))
        }
        Err(mut error) => {
            error.origin = std::mem::take(&mut reader.remarks.origin);
            Err(error)
        }
    }
}
