//! The list of searches, and their options.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::pen::{Pen, wrapped};
use crate::tui::layout::scrolled;
use crate::tui::screens::session::{PickerRow, Session};
use crate::tui::theme::Tone;

/// Returns the lines that list the searches, and the index of the selected line.
pub(super) fn searches(
    pen: &Pen<'_>,
    session: &Session,
    selected: Option<usize>,
    width: u16,
) -> (Vec<Line<'static>>, usize) {
    let mut lines = Vec::new();
    let mut selected_line = 0;
    let offers = session.lineup.picker_rows();
    for (row, &PickerRow { heading, name, summary }) in offers.iter().enumerate() {
        if row == 0 || heading != offers[row - 1].heading {
            lines.push(format!(" {heading}").bold().into());
        }
        let mut name = if selected == Some(row) {
            selected_line = lines.len();
            Span::styled(format!(" ▸ {name:<14}"), pen.theme.badge(Tone::Accent))
        } else {
            pen.styled(format!("   {name:<14}"), Tone::Accent)
        };
        for words in wrapped(summary, width.saturating_sub(18)) {
            let name = std::mem::replace(&mut name, " ".repeat(17).into());
            lines.push(Line::from(vec![name, format!(" {words}").into()]));
        }
    }
    (lines, selected_line)
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, row: usize, area: Rect) {
    let (mut lines, selected_line) =
        searches(pen, session, Some(row), area.width.saturating_sub(2));
    lines.push(" Options".bold().into());
    for (key, name, value, scope) in session.lineup.switches() {
        lines.push(Line::from(vec![
            pen.styled(format!("   {key}"), Tone::Accent),
            format!(" {name:<16}").into(),
            format!("{value:<10}").bold(),
            pen.styled(scope, Tone::Faint),
        ]));
    }
    let room = pen.popup(area, "Search", 67, lines.len());
    let first = scrolled(selected_line, lines.len(), room.height.into());
    pen.lines(room, lines.into_iter().skip(first));
}
