//! A recorded program's other variables, and its output so far.

use mazestep_core::words::shortened;
use mazestep_view::{Pane, View};
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::pen::Pen;

/// Short variables share a line if there are not enough lines.
pub(super) fn draw_variables(pen: &mut Pen<'_>, view: &dyn View, area: Rect) {
    let variables = view.listed_in(Pane::Variables);
    let room = pen.pane(area, "Variables");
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
    pen.lines(room, lines.into_iter().map(Line::from));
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
