//! The cell under the cursor: its state, and what has happened to it.

use mazestep_core::words::{counted, shortened};
use mazestep_view::{RecordingView, View};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::pen::{Pen, wrapped};
use crate::tui::screens::session::Session;
use crate::tui::theme::Tone;

/// Lists the lines that read or change the cell, from the latest one on, with earlier ones if
/// there is room.
fn draw_uses(
    pen: &mut Pen<'_>,
    session: &Session,
    program: &RecordingView,
    area: Rect,
    room: Rect,
) {
    let (so_far, total) = program.count_uses(session.cursor);
    if total == 0 {
        return pen
            .lines(room, wrapped(program.why_unused(), room.width).into_iter().map(Line::from));
    }
    let height = usize::from(room.height);
    // The latest line is shown whole, which may take three rows.
    let first = so_far.saturating_sub(1 + height.saturating_sub(3) / 2);
    let mut lines: Vec<Line<'_>> = Vec::new();
    for (index, words) in (first..).zip(program.tell_uses(session.cursor, first..first + height)) {
        let words = words.replace('`', "");
        if index + 1 == so_far {
            let rows = wrapped(&words, room.width).into_iter();
            lines.extend(rows.map(|row| Line::from(pen.styled(row, Tone::Picked))));
        } else {
            lines.push(shortened(format!(" {words}"), room.width.into()).into());
        }
    }
    pen.lines(room, lines);
    let has_breakpoint = session.player.breakpoints.contains(&session.cursor);
    let breakpoint = if has_breakpoint { ", breakpoint" } else { "" };
    pen.footnote(area, &format!("{so_far} of {}{breakpoint}", counted(total, "line")));
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, view: &dyn View, area: Rect) {
    let room = pen.pane(area, &format!("Cell {}", session.cursor.bracketed()));
    if let Some(program) = view.program().filter(|program| program.has_lines()) {
        return draw_uses(pen, session, program, area, room);
    }
    let mut story = view.story(session.cursor);
    let Some(events) = story.events else {
        return pen.lines(room, [Line::from(format!(" {}", story.state))]);
    };
    if session.player.breakpoints.contains(&session.cursor) {
        story.state += ", breakpoint";
    }
    let is_complete = story.is_complete;
    let rows = usize::from(room.height).saturating_sub(1);
    let latest = &events[events.len().saturating_sub(rows * 4)..];
    let told: Vec<String> =
        latest.iter().map(|(step, kind)| format!("{kind}\u{a0}{step}")).collect();
    let history = match (told.is_empty(), is_complete) {
        (true, true) => "Nothing has happened here yet.".to_owned(),
        (true, false) => {
            "Nothing has happened here recently. Press Backspace to find its last event.".to_owned()
        }
        (false, _) => format!(
            "{} {}",
            if is_complete && latest.len() == events.len() { "Steps:" } else { "Lately:" },
            told.join(", ")
        ),
    };
    let history = wrapped(&history, room.width);
    let last_lines = history
        .iter()
        .skip(history.len().saturating_sub(rows))
        .map(|line| Line::from(line.replace('\u{a0}', " ")));
    pen.lines(
        room,
        [pen.styled(format!(" {}", story.state), Tone::Picked).into()]
            .into_iter()
            .chain(last_lines),
    );
}
