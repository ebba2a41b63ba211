//! Bytes to text: the one step that knows of encodings, line ends and invisible characters.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::Fault;
use super::reading::Reading;
use super::{Format, ReadError, ReadOptions};

/// Enough to tell text from binary data before the rest is read.
const SNIFFED: u64 = 8192;
const CHUNK: u64 = 1 << 20;
const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

pub(super) enum Content {
    /// Lines end in `\n` alone.
    Text(String),
    Png(Vec<u8>),
}

fn refusal(fault: Fault<'_>) -> ReadError {
    ReadError::locate(fault, "")
}

pub(super) fn too_long(limit: u64) -> ReadError {
    let gib = limit as f64 / f64::from(1 << 30);
    refusal(Fault::new(format!(
        "the input is over the limit of {gib:.0} GiB (--max-cells raises it)"
    )))
}

/// Decodes any saved text, such as a student's answer.
pub(crate) fn decode_text(input: impl Read) -> Result<String, ReadError> {
    match decode(input, &mut Reading::new(&ReadOptions::default()))? {
        Content::Text(text) => Ok(text),
        Content::Png(_) => Err(refusal(Fault::new("this is a picture, not text"))),
    }
}

pub(super) fn decode(input: impl Read, reading: &mut Reading<'_>) -> Result<Content, ReadError> {
    let limit = reading.options.max_bytes();
    let mut input = input.take(limit);
    let mut bytes = Vec::new();
    input.by_ref().take(SNIFFED).read_to_end(&mut bytes)?;
    let is_png = bytes.starts_with(PNG_SIGNATURE)
        && reading.options.format.is_none_or(|format| format == Format::Png);
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((unmarked_encoding(&bytes), 0));
    if !is_png && is_binary(&bytes, encoding) {
        let cure = "save the maze as plain text, CSV or PNG";
        return Err(refusal(Fault::new("this is binary data, not text").cure(cure)));
    }
    // Counting as it arrives refuses a maze of too many cells before any of it is parsed.
    let (mut counted, mut symbols) = (0, 0);
    while input.by_ref().take(CHUNK).read_to_end(&mut bytes)? > 0 {
        symbols += if is_png { 0 } else { count_symbols(&bytes[counted..]) };
        counted = bytes.len();
        if let Some(cause) = reading.options.too_many_symbols(symbols) {
            return Err(refusal(Fault::new(cause)));
        }
    }
    if input.limit() == 0 && input.into_inner().read(&mut [0])? > 0 {
        return Err(too_long(limit));
    }
    if is_png {
        return Ok(Content::Png(bytes));
    }
    let liberty =
        if encoding == UTF_8 { (mark > 0).then_some("a byte-order mark") } else { Some("UTF-16") };
    if let Some(what) = liberty {
        reading.forgive(what, "").map_err(refusal)?;
    }
    bytes.drain(..mark);
    let text = if encoding == UTF_8 {
        String::from_utf8(bytes).or_else(|error| with_windows_1252(error.as_bytes(), limit))?
    } else {
        let text = encoding.decode_without_bom_handling(&bytes).0.into_owned();
        drop(bytes);
        text
    };
    normalise(text, reading).map(Content::Text)
}

/// The bytes that, outside a title, can only be a cell each.
fn count_symbols(bytes: &[u8]) -> usize {
    let is_symbol = |byte: u8| matches!(byte, b'#' | b'%' | b'*' | b'+' | b'.'..=b'9' | b'@'..=b'Z' | b'_'..=b'z' | b'|');
    // Sums of bytes are quick, and 255 of them cannot overflow.
    bytes
        .chunks(255)
        .map(|chunk| usize::from(chunk.iter().map(|&byte| u8::from(is_symbol(byte))).sum::<u8>()))
        .sum()
}

/// UTF-16 without a byte-order mark shows as a zero in every other byte.
fn unmarked_encoding(head: &[u8]) -> &'static Encoding {
    let zeros = |from: usize| head.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (0, odd) if odd * 4 > head.len() => UTF_16LE,
        (even, 0) if even * 4 > head.len() => UTF_16BE,
        _ => UTF_8,
    }
}

fn is_binary(head: &[u8], encoding: &'static Encoding) -> bool {
    encoding.decode_without_bom_handling(head).0.contains('\0')
}

/// Keeps what is valid UTF-8, and reads the other bytes as Notepad once saved them.
fn with_windows_1252(bytes: &[u8], limit: u64) -> Result<String, ReadError> {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        let other = WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
        if (text.len() + chunk.valid().len() + other.len()) as u64 > limit {
            return Err(too_long(limit));
        }
        text += chunk.valid();
        text += &other;
    }
    Ok(text)
}

fn normalise(text: String, reading: &mut Reading<'_>) -> Result<String, ReadError> {
    if text.is_ascii() && !text.contains('\r') && !text.contains('\x1a') && !text.contains('\x0c') {
        return Ok(text);
    }
    let mut plain = String::with_capacity(text.len());
    let mut previous = '\n';
    for symbol in text.chars() {
        let (replacement, liberty) = match symbol {
            '\n' if previous == '\r' => (None, None),
            '\r' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => (Some('\n'), None),
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => {
                (Some(' '), Some("no-break spaces"))
            }
            '\x1a' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => {
                (None, Some("invisible characters"))
            }
            _ => (Some(symbol), None),
        };
        if let Some(what) = liberty {
            let place = &plain[plain.len()..];
            reading.forgive(what, place).map_err(|fault| ReadError::locate(fault, &plain))?;
        }
        plain.extend(replacement);
        previous = symbol;
    }
    Ok(plain)
}
