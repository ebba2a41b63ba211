//! Decodes bytes to text with one kind of line end, plain spaces and no invisible characters.

pub mod census;
pub mod decoration;
pub mod frame;
pub mod parts;
pub mod slices;
pub mod tokens;

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

use super::error::{Fault, ReadError, Span};
use super::options::ReadOptions;
use super::reader::Reader;

pub(super) fn read_bytes(input: impl Read, options: &ReadOptions) -> Result<Vec<u8>, ReadError> {
    let limit = options.max_bytes();
    let mut bytes = Vec::new();
    input.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let cause =
            format!("the input is over the limit of {} GiB (--max-cells raises it)", limit >> 30);
        return Err(Fault::new(cause).into());
    }
    Ok(bytes)
}

/// Decodes any text file, such as a student's answer, and calls `take` with the text.
pub fn with_text<T>(input: impl Read, take: impl FnOnce(&str) -> T) -> Result<T, ReadError> {
    let options = ReadOptions::default();
    Ok(take(&decode(&read_bytes(input, &options)?, &mut Reader::new(&options))?))
}

/// Like `with_text`, but keeps the joiners and the spaces that some languages need.
pub fn read_prose(input: impl Read) -> Result<String, ReadError> {
    const KEPT: [char; 5] = ['\u{200c}', '\u{200d}', '\u{fe0f}', '\u{202f}', '\u{3000}'];
    let text = as_saved(&read_bytes(input, &ReadOptions::default())?)?.replace("\r\n", "\n");
    let kept = |symbol: char| if KEPT.contains(&symbol) { Some(symbol) } else { plain(symbol) };
    Ok(text.chars().filter_map(kept).collect())
}

/// The number of the first line that was not valid UTF-8, counted from 1.
pub fn first_garbled_line(text: &str) -> Option<usize> {
    text.lines().position(|line| line.contains('\u{fffd}')).map(|index| index + 1)
}

/// Decodes UTF-8, or UTF-16 that begins with a byte-order mark.
fn as_saved(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    let (text, ..) = UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(Fault::new("this is not a plain text file")
            .cure("save it as plain text or CSV, in UTF-8"));
    }
    Ok(text)
}

pub(super) fn decode<'b>(
    bytes: &'b [u8],
    reader: &mut Reader<'_>,
) -> Result<Cow<'b, str>, ReadError> {
    let text = as_saved(bytes)?;
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        reader.forgive(if encoding == UTF_8 { "a byte-order mark" } else { "UTF-16" }, "")?;
    }
    if text.is_ascii() && !text.contains(['\r', '\x1a', '\x0c']) {
        return Ok(text);
    }
    let mut tidy = String::with_capacity(text.len());
    for symbol in text.replace("\r\n", "\n").chars() {
        let difference = match plain(symbol) {
            None => Some("invisible characters"),
            Some(' ') if symbol != ' ' => Some("no-break spaces"),
            Some(_) => None,
        };
        if let Some(what) = difference {
            let place = Span { offset: Some(tidy.len()), length: 0 };
            reader.forgive_at(what, place).map_err(|fault| ReadError::locate(fault, &tidy))?;
        }
        tidy.extend(plain(symbol));
    }
    Ok(tidy.into())
}

/// Encodes text as UTF-8 or UTF-16. `encoding_rs` cannot write UTF-16, so it is done here.
pub fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_8 {
        return text.as_bytes().to_vec();
    }
    let bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    text.encode_utf16().flat_map(bytes).collect()
}

/// What a character is read as, if it is not dropped.
pub(super) fn plain(symbol: char) -> Option<char> {
    match symbol {
        '\r' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\x1a' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => None,
        _ => Some(symbol),
    }
}
