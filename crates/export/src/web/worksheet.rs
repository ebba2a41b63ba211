//! A worksheet to print, and its key: the board, and a row for what each move changes.

use std::io::{self, Write};

use mazestep_core::printable::{markup_text, printable};
use mazestep_core::words::capitalised;
use mazestep_view::View;
use mazestep_view::job::{HandMove, HandMoves};

use crate::image::markup;

/// Rows of a blank sheet that are filled in as an example.
const WORKED_ROWS: usize = 2;
/// What fits on A4 and on US Letter, in the sizes of `worksheet.css`.
const ROWS_ON_A_PAGE: usize = 33;
const ROWS_BELOW_THE_BOARD: usize = 20;
const LETTERS_IN_A_LINE: usize = 95;
const LINES_OF_TASK: usize = 4;
const LETTERS_IN_A_CELL: usize = 54;

pub struct Worksheet<'w> {
    pub title: &'w str,
    pub student: &'w str,
    pub task: String,
    pub moves: HandMoves,
    /// Whether each entry taken out is a whole path, which needs the wide column.
    pub holds_paths: bool,
}

pub fn write_head(out: &mut dyn Write, title: &str) -> io::Result<()> {
    super::write_head(out, &printable(title), include_str!("worksheet.css"))
}

fn cell<'e>(entries: impl IntoIterator<Item = &'e String>) -> String {
    entries.into_iter().map(|entry| format!("<span>{}</span> ", markup_text(entry))).collect()
}

impl Worksheet<'_> {
    /// Every row is as tall as the row with the most text.
    fn lines_in_a_row(&self) -> usize {
        let letters = |row: &HandMove| match &row.taken {
            Some(path) if self.holds_paths => path.len(),
            _ => row.put.iter().map(|entry| entry.len() + 2).sum(),
        };
        self.moves.made.iter().map(letters).max().unwrap_or(0).div_ceil(LETTERS_IN_A_CELL).max(1)
    }

    /// Returns how many rows fit on the first page, and on each later page.
    fn rows_on_pages(&self) -> (usize, usize) {
        // The advice takes a line, and a table of paths has two more at its top.
        let lines =
            self.task.len().div_ceil(LETTERS_IN_A_LINE) + 1 + 2 * usize::from(self.holds_paths);
        let more_lines = lines.saturating_sub(LINES_OF_TASK);
        let rows = |room: usize| (room / self.lines_in_a_row()).max(1);
        (rows(ROWS_BELOW_THE_BOARD.saturating_sub(more_lines)), rows(ROWS_ON_A_PAGE))
    }

    /// Returns enough rows for `moves`, rounded up to a full page to hide the number of moves.
    pub fn rows_to_hold(&self, moves: usize) -> usize {
        let (first, later) = self.rows_on_pages();
        first + (moves + 1).saturating_sub(first).next_multiple_of(later)
    }

    /// `blank_rows` makes a blank sheet with that many rows. Only its example rows are filled in.
    /// `view` must be at step 0.
    pub fn write(
        &self,
        out: &mut dyn Write,
        view: &dyn View,
        blank_rows: Option<usize>,
    ) -> io::Result<()> {
        let [title, student, task] =
            [self.title, self.student, &self.task].map(|text| markup_text(&printable(text)));
        let kind = if blank_rows.is_some() { "worksheet" } else { "key" };
        let advice = blank_rows.map_or(String::new(), |rows| {
            format!(" Use one row for each move, as in the first rows. Stop when the search ends, or after move {rows}.")
        });
        let [taken, put] = [view.verbs().popped, view.verbs().pushed].map(capitalised);
        let (wide, put) =
            if self.holds_paths { ("taken", put + ": the new last cells") } else { ("put", put) };
        let rows = blank_rows.unwrap_or(self.moves.made.len());
        let (first, later) = self.rows_on_pages();
        let pages = 1 + rows.saturating_sub(first).div_ceil(later);
        let empty = HandMove::default();
        let filled = blank_rows.map_or(rows, |_| WORKED_ROWS);
        let lines = self.lines_in_a_row();
        for page in 0..pages {
            writeln!(
                out,
                "<section class=\"{kind}\">\n<header><h1>{title}: {kind}</h1><p class=\"name\">Name: <span>{student}</span></p><p>Page {} of {pages}</p></header>",
                page + 1
            )?;
            if page == 0 {
                let rules: String =
                    view.code().lines.iter().map(|line| markup_text(line) + "\n").collect();
                let board = markup::bare(&*view.board(None, None));
                writeln!(out, "<p>{task}{advice}</p>\n<figure>{board}<pre>{rules}</pre></figure>")?;
            }
            writeln!(
                out,
                "<table class=\"wide-{wide}\" style=\"--lines: {lines}\">\n<thead><tr><th>Move</th><th>{taken}</th><th>{put}</th><th>Found</th></tr></thead>"
            )?;
            let start = if page == 0 { 0 } else { first + (page - 1) * later };
            for index in start..rows.min(first + page * later) {
                let row = self.moves.made.get(index).filter(|_| index < filled).unwrap_or(&empty);
                let taken = cell(&row.taken);
                let put = cell(&row.put);
                let found = if row.is_found { "✓" } else { "" };
                writeln!(
                    out,
                    "<tr><th>{}</th><td>{taken}</td><td>{put}</td><td>{found}</td></tr>",
                    index + 1
                )?;
            }
            let is_cut = self.moves.goes_on && blank_rows.is_none() && page + 1 == pages;
            writeln!(
                out,
                "</table>\n{}</section>",
                if is_cut { "<p>The search goes on.</p>" } else { "" }
            )?;
        }
        Ok(())
    }
}
