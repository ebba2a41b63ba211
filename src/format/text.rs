//! Decodes bytes to text with one kind of line end, plain spaces and no invisible characters.

pub(crate) mod census;
pub(crate) mod decoration;
pub(crate) mod frame;
pub(crate) mod input;
pub(crate) mod parts;
pub(crate) mod slices;
pub(crate) mod tokens;

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

use super::error::{Fault, ReadError, Span};
use super::options::ReadOptions;
use super::reader::Reader;
use input::Input;

/// In every Western code page, this byte is a no-break space.
const NO_BREAK_BYTE: u8 = 0xa0;

/// Decodes any text file, such as a student's answer, and calls `take` with the text.
pub(crate) fn with_text<T>(input: impl Read, take: impl FnOnce(&str) -> T) -> Result<T, ReadError> {
    lend(input, false, take)
}

/// Like `with_text`, but keeps the joiners and wide spaces that some languages need.
pub(crate) fn with_prose<T>(
    input: impl Read,
    take: impl FnOnce(&str) -> T,
) -> Result<T, ReadError> {
    lend(input, true, take)
}

fn lend<T>(
    mut input: impl Read,
    is_prose: bool,
    take: impl FnOnce(&str) -> T,
) -> Result<T, ReadError> {
    let options = ReadOptions::default();
    match input::read(&mut input, &options)? {
        Input { bytes, is_png: false } => {
            Ok(take(&decode_as(&bytes, &mut Reader::new(&options), is_prose)?))
        }
        _ => Err(Fault::new("this is a picture, not text").into()),
    }
}

/// The number of the first line that was not valid UTF-8, counted from 1.
pub(crate) fn first_garbled_line(text: &str) -> Option<usize> {
    text.lines().position(|line| line.contains('\u{fffd}')).map(|index| index + 1)
}

pub(super) fn decode<'b>(
    bytes: &'b [u8],
    reader: &mut Reader<'_>,
) -> Result<Cow<'b, str>, ReadError> {
    decode_as(bytes, reader, false)
}

fn decode_as<'b>(
    bytes: &'b [u8],
    reader: &mut Reader<'_>,
    is_prose: bool,
) -> Result<Cow<'b, str>, ReadError> {
    let (mut text, encoding, is_garbled) = UTF_8.decode(bytes);
    if Encoding::for_bom(bytes).is_some() {
        reader.forgive(if encoding == UTF_8 { "a byte-order mark" } else { "UTF-16" }, "")?;
    }
    if text.is_ascii() && !text.contains(['\r', '\0', '\x1a', '\x0c']) {
        return Ok(text);
    }
    if is_garbled && encoding == UTF_8 {
        text = bytes.utf8_chunks().flat_map(|run| [run.valid(), stand_in(run.invalid())]).collect();
    }
    tidy(&text, reader, is_prose).map(Cow::Owned)
}

/// Encodes text as UTF-8 or UTF-16. `encoding_rs` cannot write UTF-16, so it is done here.
pub(crate) fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_8 {
        return text.as_bytes().to_vec();
    }
    let bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    text.encode_utf16().flat_map(bytes).collect()
}

/// The text that replaces bytes that are not UTF-8. A row with U+FFFD in it is refused later.
pub(super) fn stand_in(invalid: &[u8]) -> &'static str {
    match invalid {
        [] => "",
        [NO_BREAK_BYTE] => "\u{a0}",
        _ => "\u{fffd}",
    }
}

/// What a character is read as, if it is not dropped.
pub(super) fn plain(symbol: char) -> Option<char> {
    match symbol {
        '\r' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\0' | '\x1a' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => None,
        _ => Some(symbol),
    }
}

fn tidy(text: &str, reader: &mut Reader<'_>, is_prose: bool) -> Result<String, ReadError> {
    let has_nul = text.contains('\0');
    let mut plain = String::with_capacity(text.len());
    let mut previous = '\n';
    for (at, symbol) in text.char_indices() {
        // In UTF-16 without a byte-order mark, `█` is read as U+FFFD and `%`. The `%` is also a
        // wall, so only the U+FFFD is dropped.
        let is_half_a_wall =
            || has_nul && (text[..at].ends_with('%') || text[at..].starts_with("\u{fffd}%"));
        // After a non-ASCII character or in an emoji, an invisible character is intended.
        let is_meant = is_prose
            && !symbol.is_control()
            && (self::plain(previous).is_some_and(|read| !read.is_ascii())
                || [previous, symbol].contains(&'\u{fe0f}'));
        let (replacement, difference) = match (symbol, self::plain(symbol)) {
            _ if is_meant => (Some(symbol), None),
            ('\n', _) if previous == '\r' => (None, None),
            ('\u{fffd}', _) if is_half_a_wall() => (None, None),
            (_, None) => (None, Some("invisible characters")),
            (_, read) => (read, (read == Some(' ') && symbol != ' ').then_some("no-break spaces")),
        };
        if let Some(what) = difference {
            reader
                .forgive_at(what, Span { offset: Some(plain.len()), length: 0 })
                .map_err(|fault| ReadError::locate(fault, &plain))?;
        }
        plain.extend(replacement);
        previous = if symbol == '\0' { previous } else { symbol };
    }
    Ok(plain)
}
