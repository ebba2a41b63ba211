//! Reading a document.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use super::codecs::codec::Found;
use super::error::{Fault, ReadError};
use super::origin::{LARGEST_KEPT, Origin};
use super::reader::Reader;
use super::reading::adjustable::Reading;
use super::reading::{advice, conventions, ends, interpret};
use super::text::input::{self, Input};
use super::{Document, ReadOptions, stages};

impl Document {
    /// Reads a file.
    ///
    /// # Errors
    /// Fails if the file cannot be read, is invalid or is over a limit.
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
    /// Fails if the stream cannot be read, is invalid or is over a limit.
    pub fn read(mut input: impl Read, options: &ReadOptions) -> Result<Self, ReadError> {
        let input = input::read(&mut input, options)?;
        let mut reader = Reader::new(options);
        reader.remarks.origin.bytes =
            (input.bytes.len() <= LARGEST_KEPT).then(|| input.bytes[..].into());
        document(&input, &mut reader).map_err(|error| {
            let opens = |options: &ReadOptions| document(&input, &mut Reader::new(options)).is_ok();
            advice::add(error, &input, options, opens)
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
    pub(crate) fn survey(&self, options: &ReadOptions) -> Option<Reading> {
        Reading::of(&input::read(&mut &self.bytes.as_ref()?[..], options).ok()?, options)
    }
}

pub(super) fn document(input: &Input, reader: &mut Reader<'_>) -> Result<Document, ReadError> {
    let options = reader.options;
    let finish = |found: Found, reader: &mut Reader<'_>| -> Result<_, Fault> {
        match found {
            Found::Sketch(sketch) => Ok((sketch.style.clone(), ends::settle(sketch, reader)?)),
            Found::Sheet(sheet) => {
                reader.remarks.origin.has_symbols = true;
                reader.remarks.origin.format = Some(conventions::format(&sheet, options));
                let (legend, maze) = interpret::maze(&sheet, reader)?;
                Ok((legend.style(&sheet), maze))
            }
        }
    };
    match stages::read(input, reader, finish) {
        Ok((style, maze)) => {
            Ok(Document::as_read(maze, style, std::mem::take(&mut reader.remarks)))
        }
        Err(mut error) => {
            error.origin = std::mem::take(&mut reader.remarks.origin);
            Err(error)
        }
    }
}
