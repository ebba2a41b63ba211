//! A recording as text: its summary, and its steps.

use std::io::{self, Write};

use mazestep_record::{Explainer, Heap, Recording};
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
        .advice.hints
        .iter()
        .map(|hint| json!({ "kind": hint.kind, "step": hint.step, "line": hint.line.number(), "text": hint.words }));
    let summary = json!({
        "language": <&str>::from(recording.choices.language),
        "function": recording.function(),
        "container": recording.container(),
        "containers": recording.container_names(),
        "board": board,
        "grid": recording.grid_name(),
        "pushes": pushes,
        "pops": pushes - held,
        "peak": peak,
        "steps": recording.trace.steps.len(),
        "status": recording.choices.status,
        "exit_status": exit_status,
        "error_line": recording.program.crash.as_ref().map(|crash| crash.line.number()).filter(|&line| line > 0),
        "output": String::from_utf8_lossy(output),
        "observation": recording.advice.observation.as_ref().map(|observation| &observation.words),
        "hints": hints.collect::<Vec<_>>(),
    });
    json::write(out, summary)
}

/// A step, or a line that comes after the step with that number.
struct Event {
    step: u32,
    kind: &'static str,
    line: usize,
    text: String,
}

const LINE: &str = "line";

/// A line comes before the steps that it takes.
fn events(recording: &Recording, with_lines: bool) -> impl Iterator<Item = Event> {
    let moments = if with_lines { &recording.trace.lines.moments[..] } else { &[] };
    let mut heap = Heap::default();
    let mut told_steps = 0;
    let mut told_moments = 0;
    std::iter::from_fn(move || {
        let step = recording.trace.step(told_steps + 1);
        let first_of_moment = match told_moments {
            0 => step.filter(|step| step.moment.is_none()).map_or(0, |_| u32::MAX),
            _ => moments[told_moments as usize - 1].steps,
        };
        if (told_moments as usize) < moments.len() && told_steps >= first_of_moment {
            let index = told_moments;
            told_moments += 1;
            recording.seek_moment(&mut heap, index);
            let explainer = Explainer { recording, heap: &heap };
            let line = explainer.line(index).number();
            return Some(Event {
                step: told_steps,
                kind: LINE,
                line,
                text: explainer.sentence(index),
            });
        }
        let step = step?;
        told_steps += 1;
        recording.seek(&mut heap, told_steps);
        let text = recording.event(&heap, told_steps);
        Some(Event { step: told_steps, kind: step.kind.into(), line: step.line.number(), text })
    })
}

pub fn write_lines(
    out: &mut impl Write,
    recording: &Recording,
    with_lines: bool,
) -> io::Result<()> {
    events(recording, with_lines).try_for_each(|Event { kind, line, text, .. }| match kind {
        LINE => writeln!(out, "  line {line}: {text}"),
        _ => writeln!(out, "{kind} {text}"),
    })
}

pub fn write_json_lines(
    out: &mut impl Write,
    recording: &Recording,
    with_lines: bool,
) -> io::Result<()> {
    events(recording, with_lines).try_for_each(|Event { step, kind, line, text }| {
        json::write(out, json!({ "step": step, "event": kind, "line": line, "text": text }))
    })
}

pub fn write_table(
    out: &mut impl Write,
    recording: &Recording,
    with_lines: bool,
    style: TableStyle,
) -> io::Result<()> {
    let mut rows = events(recording, with_lines).map(|Event { step, kind, line, text }| {
        vec![step.to_string(), kind.to_owned(), line.to_string(), text]
    });
    table::write(out, style, ["step", "event", "line", "text"].map(String::from).into(), &mut rows)
}
