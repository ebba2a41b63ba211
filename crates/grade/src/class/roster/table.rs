//! The rows of a CSV file, each cell with its place in the text.

use std::ops::Range;

pub(super) const SEPARATORS: [u8; 3] = [b'\t', b';', b','];

pub(super) struct Row {
    /// The row's first line, counted from 1.
    pub line: usize,
    pub cells: Vec<String>,
    /// Where each cell is written, with its quotes.
    pub places: Vec<Range<usize>>,
    /// A quote is closed too late or never, so the row includes the lines after it.
    pub has_open_quote: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.trim().is_empty())
    }
}

pub(super) fn quoted(cell: &str) -> String {
    format!("\"{}\"", cell.replace('"', "\"\""))
}

/// The rows that are not blank. `first_line` is the number of the text's first line.
pub(super) fn rows(text: &str, separator: u8, first_line: usize) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(separator).flexible(true).has_headers(false);
    let row = move |record: csv::StringRecord| {
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte() as usize));
        // The position of a record includes the empty lines above it.
        let start = text.len() - text[byte..].trim_start_matches(['\r', '\n']).len();
        let line = first_line + line as usize - 1 + text[byte..start].matches('\n').count();
        let mut places = Vec::new();
        let mut at = start;
        let mut has_open_quote = false;
        for cell in &record {
            let rest = text.get(at..).unwrap_or_default();
            let written = if rest.starts_with('"') { quoted(cell) } else { cell.to_owned() };
            has_open_quote |= cell.contains('\n') && !rest.starts_with(&written);
            places.push(at..at + written.len());
            at += written.len() + 1;
        }
        Row { line, cells: record.iter().map(String::from).collect(), places, has_open_quote }
    };
    reader
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
        .map(row)
        .filter(|row| !row.is_blank())
}
