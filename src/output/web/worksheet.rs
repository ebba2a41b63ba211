//! A worksheet to print, and its key: the board, and a row for each whole move.

use std::io::{self, Write};

use crate::job::{Job, Steps};
use crate::output::image::markup;
use crate::printable::{markup_text, printable};
use crate::search::{ContainerKind, EventKind};
use crate::view::View;
use crate::words::capitalised;

/// The rows of a blank sheet, whatever the length of the search, unless another number is chosen.
pub(crate) const USUAL_ROWS: usize = 20;
pub(crate) const MOST_ROWS: usize = 5000;
/// Rows of a blank sheet that are filled in as an example.
const WORKED_ROWS: usize = 2;
const SHOWN_ENTRIES: usize = 40;

#[derive(Default)]
pub(crate) struct Row {
    taken: Vec<String>,
    put: Vec<String>,
    /// The container afterwards, from its next entry on.
    held: Vec<String>,
    is_found: bool,
}

pub(crate) struct Worksheet {
    moves: Vec<Row>,
    /// The search goes on after these moves.
    pub goes_on: bool,
}

pub(crate) struct Heading<'h> {
    pub title: &'h str,
    pub student: &'h str,
    pub task: &'h str,
}

pub(crate) fn write_head(out: &mut dyn Write, title: &str) -> io::Result<()> {
    super::write_head(out, title, include_str!("worksheet.css"))
}

impl Worksheet {
    /// A backtracker's move is a push or a pop. Any other's is a pop, with the pushes that it leads to.
    pub fn of(job: &Job, most: usize) -> Self {
        let (mut steps, is_backtracker) =
            (Steps::new(job.clone(), u64::MAX), job.about().holds_route);
        let mut moves: Vec<Row> = Vec::new();
        loop {
            let next_out = steps.whole_entries(0..1);
            let Some((kind, item)) = steps.next() else { return Self { moves, goes_on: false } };
            if kind == EventKind::Pop
                || (kind == EventKind::Push && is_backtracker)
                || moves.is_empty()
            {
                if moves.len() == most {
                    return Self { moves, goes_on: true };
                }
                moves.push(Row::default());
            }
            let (last, held) = (moves.len() - 1, steps.held());
            let row = &mut moves[last];
            match (kind, job.about().container) {
                (EventKind::Push, ContainerKind::Stack) => {
                    row.put.extend(steps.whole_entries(0..1))
                }
                (EventKind::Push, ContainerKind::Queue) => {
                    row.put.extend(steps.whole_entries(held - 1..held))
                }
                (EventKind::Push, ContainerKind::PriorityQueue) => row.put.push(item.bracketed()),
                (EventKind::Pop, _) => row.taken = next_out,
                (EventKind::Found, _) => row.is_found = true,
                (EventKind::Visit, _) => {}
            }
            row.held = steps.whole_entries(0..SHOWN_ENTRIES);
            row.held.extend(
                (held > SHOWN_ENTRIES).then(|| format!("and {} more", held - SHOWN_ENTRIES)),
            );
        }
    }

    pub fn has_found(&self) -> bool {
        self.moves.iter().any(|row| row.is_found)
    }

    /// The move, from 1, at which it first takes something out.
    pub fn first_pop(&self) -> Option<usize> {
        self.moves.iter().position(|row| !row.taken.is_empty()).map(|index| index + 1)
    }

    /// With `blank_rows`, it has so many rows and only the first are filled in. `view` is at step 0.
    pub fn write(
        &self,
        out: &mut dyn Write,
        heading: &Heading,
        view: &dyn View,
        blank_rows: Option<usize>,
    ) -> io::Result<()> {
        let [title, student, task] = [heading.title, heading.student, heading.task]
            .map(|text| markup_text(&printable(text)));
        let (kind, advice) = match blank_rows {
            Some(rows) => (
                "worksheet",
                format!(
                    " Fill in a row for each move. Stop when the search ends, or after move {rows}."
                ),
            ),
            None => ("key", String::new()),
        };
        let [taken, put] = [view.verbs().popped, view.verbs().pushed].map(capitalised);
        let (container, outlet) = (view.container_title(), view.container().first_end());
        writeln!(
            out,
            "<section class=\"{kind}\">\n<header><h1>{title}: {kind}</h1><p class=\"name\">Name: <span>{student}</span></p></header>"
        )?;
        let rules: String = view.code().lines.iter().map(|line| markup_text(line) + "\n").collect();
        let board = markup::bare(&*view.board(None, None));
        writeln!(out, "<p>{task}{advice}</p>\n<figure>{board}<pre>{rules}</pre></figure>")?;
        writeln!(
            out,
            "<table>\n<thead><tr><th>Move</th><th>{taken}</th><th>{put}</th><th>{container} afterwards, {outlet} first</th><th>Found</th></tr></thead>"
        )?;
        let (empty, filled) =
            (Row::default(), if blank_rows.is_some() { WORKED_ROWS } else { usize::MAX });
        for index in 0..blank_rows.unwrap_or(self.moves.len()) {
            let row = self.moves.get(index).filter(|_| index < filled).unwrap_or(&empty);
            let cell = |entries: &Vec<String>| {
                entries
                    .iter()
                    .map(|entry| format!("<span>{}</span> ", markup_text(entry)))
                    .collect::<String>()
            };
            let ([taken, put, held], found) =
                ([&row.taken, &row.put, &row.held].map(cell), if row.is_found { "✓" } else { "" });
            writeln!(
                out,
                "<tr><th>{}</th><td>{taken}</td><td>{put}</td><td>{held}</td><td>{found}</td></tr>",
                index + 1
            )?;
        }
        let onward =
            if self.goes_on && blank_rows.is_none() { "<p>The search goes on.</p>" } else { "" };
        writeln!(out, "</table>\n{onward}</section>")
    }
}
