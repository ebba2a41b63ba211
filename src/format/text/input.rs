//! Reads a file's bytes, and refuses the file early if it is too large or is not text or PNG.

use std::io::Read;

use encoding_rs::Encoding;

use crate::format::error::{Fault, ReadError};
use crate::format::{Format, ReadOptions};

/// This many bytes are enough to recognise binary data before the rest is read.
const SNIFFED: u64 = 8192;
const CHUNK: u64 = 1 << 20;
const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const DOCUMENTS: [(&[u8], &str); 2] =
    [(b"%PDF-", "a PDF"), (b"PK\x03\x04", "binary data (a zip, or a Word or Excel file)")];

pub(crate) struct Input {
    pub bytes: Vec<u8>,
    pub is_png: bool,
}

pub(crate) fn too_long(limit: u64) -> ReadError {
    let gib = limit as f64 / f64::from(1 << 30);
    Fault::over_limit(format!(
        "the input is over the limit of {gib:.0} GiB (--max-cells raises it)"
    ))
    .into()
}

pub(crate) fn read(input: &mut dyn Read, options: &ReadOptions) -> Result<Input, ReadError> {
    let mut input = input.take(options.max_bytes());
    let mut bytes = Vec::new();
    input.by_ref().take(SNIFFED).read_to_end(&mut bytes)?;
    let is_png = bytes.starts_with(PNG_SIGNATURE)
        && options.format.is_none_or(|format| format == Format::Png);
    let known = DOCUMENTS.iter().find(|(signature, _)| bytes.starts_with(signature));
    if !is_png && (known.is_some() || is_binary(&bytes)) {
        let what = known.map_or("binary data", |(_, what)| what);
        let cure = "save the maze as plain text, CSV or PNG";
        return Err(Fault::new(format!("this is {what}, not text")).cure(cure).into());
    }
    // Symbols are counted as they arrive, so that too large a maze is refused before it is parsed.
    let (mut counted, mut symbols) = (0, 0);
    while input.by_ref().take(CHUNK).read_to_end(&mut bytes)? > 0 {
        symbols += if is_png { 0 } else { count_symbols(&bytes[counted..]) };
        counted = bytes.len();
        if let Some(cause) = options.too_many_symbols(symbols) {
            return Err(Fault::over_limit(cause).into());
        }
    }
    if input.limit() == 0 && input.into_inner().read(&mut [0])? > 0 {
        return Err(too_long(options.max_bytes()));
    }
    Ok(Input { bytes, is_png })
}

/// Counts the bytes that must each be a cell, unless they are in a title or a note.
fn count_symbols(bytes: &[u8]) -> usize {
    let is_symbol = |byte: u8| matches!(byte, b'#' | b'%' | b'*' | b'+' | b'.'..=b'9' | b'@'..=b'Z' | b'_'..=b'z' | b'|');
    // Adding in a `u8` is fast, and the count for 255 bytes cannot overflow it.
    bytes
        .chunks(255)
        .map(|chunk| usize::from(chunk.iter().map(|&byte| u8::from(is_symbol(byte))).sum::<u8>()))
        .sum()
}

/// UTF-16 text has zero bytes too, but never three in a row, and it has few control codes.
fn is_binary(head: &[u8]) -> bool {
    let controls = head.iter().filter(|byte| matches!(byte, 1..=8 | 14..=26 | 28..=31)).count();
    let is_noise =
        head.contains(&0) && controls * 16 > head.len() && Encoding::for_bom(head).is_none();
    is_noise || head.windows(3).any(|bytes| bytes == [0; 3])
}
