//! The stages from a file's bytes to what its format finds there.

use super::Format;
use super::codecs::codec::Found;
use super::codecs::{self, png};
use super::error::{Fault, ReadError, Whole};
use super::reader::Reader;
use super::reading::several::{mazes_in, take_part};
use super::text::{self, frame};

/// Runs the stages, and passes the result to `finish`. Any fault gets its line and column here.
pub(super) fn read<T>(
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
