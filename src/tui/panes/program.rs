//! A recorded program's other variables, and its output so far. A pane that fills the screen shows
//! them in full, and scrolls.

use mazestep_core::words::shortened;
use mazestep_view::{Pane, RecordingView};
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::code;
use super::pen::{Pen, wrapped};
use crate::tui::screens::session::Session;
use crate::tui::theme::Tone;

const MOST_OUTPUT_LINES: usize = 2000;

fn callers(session: &Session, program: &RecordingView, width: u16) -> Vec<String> {
    let callers = if session.selection.entry().is_none() {
        program.variables_of_callers()
    } else {
        Vec::new()
    };
    callers.iter().flat_map(|caller| wrapped(caller, width)).collect()
}

/// Each variable on as many rows as it needs.
fn in_full(variables: &[String], width: u16) -> Vec<String> {
    let rows = variables
        .iter()
        .flat_map(|variable| wrapped(variable, width.saturating_sub(2)).into_iter().enumerate());
    rows.map(|(index, row)| format!("{}{row}", if index == 0 { " " } else { "  " })).collect()
}

/// How many rows a pane of a recording has to show at this width.
pub(in crate::tui) fn rows_wanted(session: &Session, pane: Pane, width: u16) -> usize {
    let Some(program) = session.player.program() else { return 0 };
    match pane {
        Pane::Code => code::rows_wanted(session, width),
        Pane::Variables => {
            in_full(&program.variables_of(session.selection.entry(), false), width).len()
                + callers(session, program, width).len()
        }
        Pane::Output => program.output(60).len(),
        _ => 5,
    }
}

/// The rows of the variables or of the output, if that pane fills the screen.
pub(in crate::tui) fn whole_text(session: &Session, width: u16) -> Option<Vec<String>> {
    let program = session.player.program()?;
    let lines = match session.panes.enlarged? {
        Pane::Variables => program.variables_of(session.selection.entry(), true),
        Pane::Output => program.output(MOST_OUTPUT_LINES),
        _ => return None,
    };
    Some(lines.iter().flat_map(|line| wrapped(line, width)).collect())
}

/// Returns whether the pane fills the screen. The output scrolls from its end.
fn draw_whole(pen: &mut Pen<'_>, session: &Session, area: Rect, room: Rect) -> bool {
    let Some(rows) = whole_text(session, room.width) else { return false };
    let hidden = rows.len().saturating_sub(room.height.into());
    let scroll = session.panes.scroll.min(hidden);
    let first = if session.panes.enlarged == Some(Pane::Output) { hidden - scroll } else { scroll };
    pen.lines(room, rows.into_iter().skip(first).map(Line::from));
    if hidden > 0 {
        pen.footnote(area, "Shift-↑ and Shift-↓ scroll");
    }
    true
}

/// Short variables share a line if there are not enough lines.
pub(super) fn draw_variables(pen: &mut Pen<'_>, session: &Session, area: Rect) {
    let Some(program) = session.player.program() else { return };
    let picked = session.selection.entry();
    let function = program.function_of(picked).map(|name| format!(" · {name}"));
    let room = pen.pane(area, &format!("Variables{}", function.unwrap_or_default()));
    if draw_whole(pen, session, area, room) {
        return;
    }
    let variables = program.variables_of(picked, false);
    let whole = in_full(&variables, room.width);
    let is_crowded = variables.len() > room.height.into();
    let width = usize::from(room.width);
    let mut lines: Vec<String> = Vec::new();
    for variable in variables {
        match lines
            .last_mut()
            .filter(|line| is_crowded && line.width() + variable.width() + 3 < width)
        {
            Some(line) => *line += &format!("   {variable}"),
            None => lines.push(shortened(format!(" {variable}"), width)),
        }
    }
    if whole.len() <= room.height.into() {
        lines = whole;
    }
    if lines.len() > room.height.into() || lines.iter().any(|line| line.contains('…')) {
        pen.footnote(area, "press 8 for all");
    }
    let callers = callers(session, program, room.width).into_iter();
    let callers: Vec<Line<'_>> = callers.map(|row| pen.styled(row, Tone::Faint).into()).collect();
    pen.lines(room, lines.into_iter().map(Line::from).chain(callers));
}

pub(super) fn draw_output(pen: &mut Pen<'_>, session: &Session, area: Rect) {
    let Some(program) = session.player.program() else { return };
    let room = pen.pane(area, "Output");
    if draw_whole(pen, session, area, room) {
        return;
    }
    let output = program.output(usize::from(room.height) + 1);
    let last = &output[output.len().saturating_sub(room.height.into())..];
    if last.len() < output.len() || last.iter().any(|line| line.width() >= room.width.into()) {
        pen.footnote(area, "press 9 for all");
    }
    pen.lines(
        room,
        last.iter().map(|line| Line::from(shortened(format!(" {line}"), room.width.into()))),
    );
}
