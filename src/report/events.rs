//! A search's steps as lines, JSON lines or a worksheet.

use std::io::{self, Write};

use serde::Serialize;

use super::json;
use super::stream::Stream;
use super::table::{self, TableStyle};
use crate::search::EventKind;

/// Entries shown before the rest are only counted.
const SHOWN_ENTRIES: usize = 8;
/// Rows of a blank worksheet that are filled in as an example.
const WORKED_ROWS: u64 = 4;

/// The steps of one run, up to a limit.
pub(crate) struct Steps<S> {
    stream: S,
    limit: u64,
    pub taken: u64,
    pub found: bool,
    pub cut_short: bool,
}

impl<S: Stream> Steps<S> {
    pub fn new(stream: S, limit: u64) -> Self {
        Self { stream, limit, taken: 0, found: false, cut_short: false }
    }

    fn advance(&mut self) -> Option<(EventKind, S::Item)> {
        let (kind, item) = self.stream.step()?;
        self.cut_short = self.taken == self.limit;
        if self.cut_short {
            return None;
        }
        self.taken += 1;
        self.found |= kind == EventKind::Found;
        Some((kind, item))
    }

    pub fn write_lines(&mut self, out: &mut impl Write) -> io::Result<()> {
        while let Some((kind, item)) = self.advance() {
            writeln!(out, "{} {item}", kind.name())?;
        }
        Ok(())
    }

    pub fn write_json_lines(&mut self, out: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line<T> {
            step: u64,
            event: &'static str,
            #[serde(flatten)]
            item: T,
        }
        while let Some((kind, item)) = self.advance() {
            json::write(out, Line { step: self.taken, event: kind.name(), item })?;
        }
        Ok(())
    }

    /// With `blank`, only the first rows are filled in.
    pub fn write_table(
        &mut self,
        out: &mut impl Write,
        style: TableStyle,
        blank: bool,
    ) -> io::Result<()> {
        let container = self.stream.container();
        let held = match style {
            TableStyle::Csv => "container".to_owned(),
            _ => format!(
                "{}: up to {SHOWN_ENTRIES} from the {}",
                container.name(),
                container.first_end()
            ),
        };
        let header: Vec<String> = [&["step", "event"], S::COLUMNS, &[&held]]
            .concat()
            .into_iter()
            .map(String::from)
            .collect();
        let columns = header.len();
        let rows = std::iter::from_fn(|| {
            let (kind, item) = self.advance()?;
            let mut cells = vec![self.taken.to_string()];
            if !blank || self.taken <= WORKED_ROWS {
                let (mut names, held) = self.stream.entries(SHOWN_ENTRIES);
                names.extend(
                    (held > names.len()).then(|| format!("and {} more", held - SHOWN_ENTRIES)),
                );
                cells.extend(
                    [kind.name().to_owned()]
                        .into_iter()
                        .chain(S::cells(item))
                        .chain([names.join(" ")]),
                );
            }
            cells.resize(columns, String::new());
            Some(cells)
        });
        table::write(out, style, header, rows)
    }
}
