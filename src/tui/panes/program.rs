//! A recorded program's other variables, and its output so far.

use mazestep_core::words::shortened;
use mazestep_view::{Pane, View};
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::pen::{Pen, wrapped};
use crate::tui::screens::session::Session;
use crate::tui::theme::Tone;

/// Short variables share a line if there are not enough lines.
pub(super) fn draw_variables(pen: &mut Pen<'_>, session: &Session, area: Rect) {
    let Some(program) = session.player.program() else { return };
    let picked = session.selection.entry();
    let variables = program.variables_of(picked);
    let function = program.function_of(picked).map(|name| format!(" · {name}"));
    let room = pen.pane(area, &format!("Variables{}", function.unwrap_or_default()));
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
    if lines.len() > room.height.into() {
        pen.footnote(area, "press 8 for all");
    }
    let callers = if picked.is_none() { program.variables_of_callers() } else { Vec::new() };
    let callers: Vec<Line<'_>> = (callers.iter().flat_map(|caller| wrapped(caller, room.width)))
        .map(|row| pen.styled(row, Tone::Faint).into())
        .collect();
    pen.lines(room, lines.into_iter().map(Line::from).chain(callers));
}

pub(super) fn draw_output(pen: &mut Pen<'_>, view: &dyn View, area: Rect) {
    let output = view.listed_in(Pane::Output);
    let room = pen.pane(area, "Output");
    let last = &output[output.len().saturating_sub(room.height.into())..];
    pen.lines(
        room,
        last.iter().map(|line| Line::from(shortened(format!(" {line}"), room.width.into()))),
    );
}
