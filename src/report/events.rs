//! A search's steps as lines, JSON lines or a worksheet.

use std::io::{self, Write};

use serde::Serialize;

use super::json;
use super::stream::Stream;
use super::table::{self, Style};
use crate::format::Document;
use crate::maze::{Coord, Size};
use crate::search::{EventKind, Plan};
use crate::view::{PuzzleView, View};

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
        style: Style,
        blank: bool,
    ) -> io::Result<()> {
        let container = self.stream.container();
        let held = match style {
            Style::Csv => "container".to_owned(),
            _ => format!(
                "{}: up to {SHOWN_ENTRIES} from the {}",
                container.name(),
                container.outlet().replace("next", "front")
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

pub(crate) fn task(document: &Document, plan: Plan) -> String {
    let maze = document.maze();
    format!(
        "Search with {plan} from {}, looking in the order {}.",
        maze.start().bracketed(),
        maze.order()
    )
}

pub(crate) fn puzzle_task(view: &PuzzleView) -> String {
    let strategy = view.name().replace(", all", ", and it goes on after a solution");
    format!("{} The strategy is {strategy}.", view.task())
}

/// What a blank worksheet starts with: the task, and the maze with its row and column numbers.
pub(crate) fn write_task(
    out: &mut impl Write,
    style: Style,
    document: &Document,
    plan: Plan,
) -> io::Result<()> {
    let task = task(document, plan) + " Fill in each step.";
    write_grid(out, style, task, document.maze().grid().size(), |row, col| {
        document.symbol(Coord::new(row, col)).to_string()
    })
}

/// The same for a puzzle: the task, and any grid that it has.
pub(crate) fn write_puzzle_task(
    out: &mut impl Write,
    style: Style,
    view: &PuzzleView,
) -> io::Result<()> {
    let task = puzzle_task(view) + " Fill in each step.";
    let board = view.board(None, None);
    let symbol =
        |row: usize, col: usize| board.face(Coord::new(row, col)).label.unwrap_or(".".to_owned());
    write_grid(out, style, task, board.size(), symbol)
}

fn write_grid(
    out: &mut impl Write,
    style: Style,
    task: String,
    size: Size,
    symbol: impl Fn(usize, usize) -> String,
) -> io::Result<()> {
    let labels =
        std::iter::once(String::new()).chain((0..size.cols).map(|col| col.to_string())).collect();
    let rows = (0..size.rows).map(|row| {
        std::iter::once(row.to_string()).chain((0..size.cols).map(|col| symbol(row, col))).collect()
    });
    if style == Style::Csv {
        table::write_csv(out, [vec![task], labels].into_iter().chain(rows))?;
        return writeln!(out);
    }
    writeln!(out, "{}\n\n```text", table::markdown_text(&task))?;
    table::write(out, Style::Text, labels, rows)?;
    writeln!(out, "```\n")
}
