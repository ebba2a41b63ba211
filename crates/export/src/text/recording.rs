//! A recording as text: its summary, and its steps.

use std::io::{self, Write};

use mazestep_record::{Heap, Recording};
use serde_json::json;

use super::json;
use super::table::{self, TableStyle};

pub fn write_summary(
    out: &mut impl Write,
    recording: &Recording,
    output: &[u8],
    exit_status: Option<i32>,
) -> io::Result<()> {
    let (pushes, held, peak) =
        recording.trace.steps.last().map_or((0, 0, 0), |last| (last.pushes, last.held, last.peak));
    let board =
        recording.board_named(None).ok().flatten().map(|board| &recording.boards[board].name);
    let hints = recording
        .hints
        .iter()
        .map(|hint| json!({ "kind": hint.kind, "step": hint.step, "line": hint.line.number() }));
    let summary = json!({
        "language": <&str>::from(recording.choices.language),
        "function": recording.function(),
        "container": recording.container(),
        "board": board,
        "pushes": pushes,
        "pops": pushes - held,
        "peak": peak,
        "steps": recording.trace.steps.len(),
        "status": recording.choices.status,
        "exit_status": exit_status,
        "output": String::from_utf8_lossy(output),
        "hints": hints.collect::<Vec<_>>(),
    });
    json::write(out, summary)
}

/// Each step's number, kind, source line and text.
fn events(recording: &Recording) -> impl Iterator<Item = (u32, &'static str, usize, String)> {
    let mut heap = Heap::default();
    (1..).zip(&recording.trace.steps).map(move |(number, step)| {
        recording.seek(&mut heap, number);
        (number, step.kind.into(), step.line.number(), recording.event(&heap, number))
    })
}

pub fn write_lines(out: &mut impl Write, recording: &Recording) -> io::Result<()> {
    events(recording).try_for_each(|(_, kind, _, text)| writeln!(out, "{kind} {text}"))
}

pub fn write_json_lines(out: &mut impl Write, recording: &Recording) -> io::Result<()> {
    events(recording).try_for_each(|(step, event, line, text)| {
        json::write(out, json!({ "step": step, "event": event, "line": line, "text": text }))
    })
}

pub fn write_table(
    out: &mut impl Write,
    recording: &Recording,
    style: TableStyle,
) -> io::Result<()> {
    let mut rows = events(recording).map(|(step, kind, line, text)| {
        vec![step.to_string(), kind.to_owned(), line.to_string(), text]
    });
    table::write(out, style, ["step", "event", "line", "text"].map(String::from).into(), &mut rows)
}
