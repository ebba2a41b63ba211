//! The JSON outputs. Fields may be added, never renamed or removed.

use std::io::{self, Write};

use mazestep_core::maze::{Cell, Cost, Maze};
use mazestep_core::printable::is_unprintable;
use mazestep_core::puzzle::{Choice, Instance, Method};
use mazestep_core::search::Plan;
use mazestep_formats::Document;
use serde::{Serialize, Serializer};
use serde_json::Number;

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    fields: T,
}

/// Also escapes characters that JSON allows in a string but that would control a terminal.
struct Printable;

impl serde_json::ser::Formatter for Printable {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut from = 0;
        for (at, symbol) in text.char_indices().filter(|&(_, symbol)| is_unprintable(symbol)) {
            write!(out, "{}\\u{:04x}", &text[from..at], symbol as u32)?;
            from = at + symbol.len_utf8();
        }
        out.write_all(&text.as_bytes()[from..])
    }
}

/// Prints one object on one line, with the version first.
pub fn write(out: &mut impl Write, fields: impl Serialize) -> io::Result<()> {
    let mut serializer = serde_json::Serializer::with_formatter(&mut *out, Printable);
    Versioned { version: 1, fields }.serialize(&mut serializer)?;
    out.write_all(b"\n")
}

/// A cost is a whole number unless a diagonal move is part of it.
pub(super) fn cost(cost: Cost) -> Option<Number> {
    cost.whole().map(Number::from).or_else(|| Number::from_f64(cost.to_f64()))
}

/// Streams a path as `[[row, col], ...]`.
struct Path<'a>(&'a Maze, &'a [Cell]);

impl Serialize for Path<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let coords = self.1.iter().map(|&cell| self.0.coord(cell));
        serializer.collect_seq(coords.map(|coord| [coord.row, coord.col]))
    }
}

#[derive(Serialize)]
struct Solution<'a> {
    format: &'static str,
    algorithm: &'static str,
    rows: usize,
    cols: usize,
    found: bool,
    moves: Option<usize>,
    cost: Option<Number>,
    path: Option<Path<'a>>,
    /// The maze's file, if the solutions for a whole folder go into one output.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

pub fn write_solution(
    out: &mut impl Write,
    document: &Document,
    plan: Plan,
    path: Option<&[Cell]>,
    file: Option<String>,
) -> io::Result<()> {
    let maze = document.maze();
    let solution = Solution {
        format: document.format().name(),
        algorithm: plan.about().name,
        rows: maze.grid().rows(),
        cols: maze.grid().cols(),
        found: path.is_some(),
        moves: path.map(|path| path.len() - 1),
        cost: path.and_then(|path| cost(maze.cost_of(path))),
        path: path.map(|path| Path(maze, path)),
        file,
    };
    write(out, solution)
}

pub fn write_puzzle_solution(
    out: &mut impl Write,
    instance: &Instance,
    method: Method,
    solution: Option<&[Choice]>,
) -> io::Result<()> {
    let fields = serde_json::json!({
        "puzzle": instance.to_string(),
        "algorithm": method.algorithm().to_string(),
        "strategy": method.strategy.name(),
        "found": solution.is_some(),
        "solution": solution.map(|choices| instance.choices(choices)),
    });
    write(out, fields)
}
