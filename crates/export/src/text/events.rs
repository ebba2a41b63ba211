//! A search's steps as lines, JSON lines or a worksheet.

use std::io::{self, Write};

use mazestep_core::maze::Coord;
use mazestep_core::search::Label;
use mazestep_view::job::Steps;
use serde::Serialize;

use super::json;
use super::table::{self, TableStyle};

/// This many entries are shown, and the rest are only counted.
const SHOWN_ENTRIES: usize = 8;
/// Rows of a blank worksheet that are filled in as an example.
const WORKED_ROWS: u64 = 4;

pub fn write_lines(out: &mut impl Write, steps: &mut Steps) -> io::Result<()> {
    steps.try_for_each(|(kind, label)| writeln!(out, "{} {label}", kind.name()))
}

pub fn write_json_lines(out: &mut impl Write, steps: &mut Steps) -> io::Result<()> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Line {
        Cell { step: u64, event: &'static str, row: usize, col: usize },
        Choice { step: u64, event: &'static str, choice: String },
    }
    (1..).zip(steps).try_for_each(|(step, (kind, label))| {
        let event = kind.name();
        json::write(
            out,
            match label {
                Label::Cell(Coord { row, col }) => Line::Cell { step, event, row, col },
                Label::Words(choice) => Line::Choice { step, event, choice },
            },
        )
    })
}

/// With `blank`, only the first rows are filled in.
pub fn write_table(
    out: &mut impl Write,
    steps: &mut Steps,
    style: TableStyle,
    blank: bool,
) -> io::Result<()> {
    let container = steps.job.about().container;
    let held = match style {
        TableStyle::Csv => "container".to_owned(),
        _ => format!(
            "{}: up to {SHOWN_ENTRIES} from the {}",
            container.name(),
            container.first_end()
        ),
    };
    let own: &[&str] = if steps.job.document().is_some() { &["row", "col"] } else { &["choice"] };
    let header: Vec<String> =
        [&["step", "event"], own, &[&held]].concat().into_iter().map(String::from).collect();
    let columns = header.len();
    let mut rows = std::iter::from_fn(|| {
        let (kind, label) = steps.next()?;
        let mut cells = vec![steps.taken.to_string()];
        if !blank || steps.taken <= WORKED_ROWS {
            let mut names: Vec<String> =
                steps.entries(SHOWN_ENTRIES).iter().map(Label::bracketed).collect();
            let more = steps.held() - names.len();
            names.extend((more > 0).then(|| format!("and {more} more")));
            cells.push(kind.name().to_owned());
            match label {
                Label::Cell(Coord { row, col }) => cells.extend([row.to_string(), col.to_string()]),
                Label::Words(choice) => cells.push(choice),
            }
            cells.push(names.join(" "));
        }
        cells.resize(columns, String::new());
        Some(cells)
    });
    table::write(out, style, header, &mut rows)
}
