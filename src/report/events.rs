//! A search's steps as lines, JSON lines or a worksheet.

use std::io::{self, Write};

use serde::Serialize;

use super::json;
use super::table::{self, Style};
use crate::format::Document;
use crate::maze::{Coord, Maze};
use crate::search::{Event, EventKind, InspectMaze, Plan, Search};

/// Entries shown before the rest are only counted.
const SHOWN_ENTRIES: usize = 8;
/// Rows of a blank worksheet that are filled in as an example.
const WORKED_ROWS: u64 = 4;

/// The steps of one run, up to a limit.
pub(crate) struct Steps<'a> {
    maze: &'a Maze,
    plan: Plan,
    search: Search,
    limit: u64,
    pub taken: u64,
    pub found: bool,
    pub cut_short: bool,
}

impl<'a> Steps<'a> {
    pub fn new(maze: &'a Maze, plan: Plan, limit: u64) -> Self {
        Self {
            maze,
            plan,
            search: Search::new(maze, plan),
            limit,
            taken: 0,
            found: false,
            cut_short: false,
        }
    }

    fn advance(&mut self) -> Option<(EventKind, Coord)> {
        let Event { kind, cell } = self.search.next()?;
        self.cut_short = self.taken == self.limit;
        if self.cut_short {
            return None;
        }
        self.taken += 1;
        self.found |= kind == EventKind::Found;
        Some((kind, self.maze.coord(cell)))
    }

    pub fn write_lines(&mut self, out: &mut impl Write) -> io::Result<()> {
        while let Some((kind, coord)) = self.advance() {
            writeln!(out, "{} {coord}", kind.name())?;
        }
        Ok(())
    }

    pub fn write_json_lines(&mut self, out: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line {
            step: u64,
            event: &'static str,
            row: usize,
            col: usize,
        }
        while let Some((kind, Coord { row, col })) = self.advance() {
            json::write(out, Line { step: self.taken, event: kind.name(), row, col })?;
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
        let container = self.plan.about().container;
        let held = match style {
            Style::Csv => "container".to_owned(),
            _ => format!(
                "{}: up to {SHOWN_ENTRIES} from the {}",
                container.name(),
                container.outlet().replace("next", "front")
            ),
        };
        let header = ["step", "event", "row", "col", &held].map(String::from).to_vec();
        let rows = std::iter::from_fn(|| {
            let (kind, Coord { row, col }) = self.advance()?;
            let mut cells = vec![self.taken.to_string()];
            if !blank || self.taken <= WORKED_ROWS {
                let entries = entries(self.maze, self.search.state());
                cells.extend([kind.name().to_owned(), row.to_string(), col.to_string(), entries]);
            }
            cells.resize(5, String::new());
            Some(cells)
        });
        table::write(out, style, header, rows)
    }
}

fn entries(maze: &Maze, search: &dyn InspectMaze) -> String {
    let shown = search.entries(0..SHOWN_ENTRIES);
    let mut names: Vec<String> =
        shown.iter().map(|entry| maze.coord(entry.item).bracketed()).collect();
    if search.held() > shown.len() {
        names.push(format!("and {} more", search.held() - shown.len()));
    }
    names.join(" ")
}

/// What a blank worksheet starts with: the task, and the maze with its row and column numbers.
pub(crate) fn write_task(
    out: &mut impl Write,
    style: Style,
    document: &Document,
    plan: Plan,
) -> io::Result<()> {
    let (maze, grid) = (document.maze(), document.maze().grid());
    let task = format!(
        "Search with {plan} from {}, looking in the order {}. Fill in each step.",
        maze.start().bracketed(),
        maze.order()
    );
    let labels =
        std::iter::once(String::new()).chain((0..grid.cols()).map(|col| col.to_string())).collect();
    let rows = (0..grid.rows()).map(|row| {
        let cells = (0..grid.cols()).map(|col| document.symbol(Coord::new(row, col)).to_string());
        std::iter::once(row.to_string()).chain(cells).collect()
    });
    if style == Style::Csv {
        table::write_csv(out, [vec![task], labels].into_iter().chain(rows))?;
        return writeln!(out);
    }
    writeln!(out, "{task}\n\n```text")?;
    table::write(out, Style::Text, labels, rows)?;
    writeln!(out, "```\n")
}
