//! A question that needs typing, or a yes.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::pen::{Pen, wrapped};
use crate::printable::printable;
use crate::tui::screens::popup::Popup;
use crate::tui::theme::Tone;

pub(super) fn draw(pen: &mut Pen<'_>, popup: &Popup, area: Rect) {
    let width = area.width.saturating_sub(2).min(60);
    let (title, lines): (&str, Vec<Line<'_>>) = match popup {
        Popup::Prompt { purpose, text, complaint } => {
            let typed: Vec<char> = printable(text).chars().collect();
            let end: String = typed
                [typed.len().saturating_sub(usize::from(width).saturating_sub(3))..]
                .iter()
                .collect();
            let mut lines =
                vec![Line::from(vec![format!(" {end}").into(), pen.styled("█", Tone::Accent)])];
            lines.extend(
                complaint
                    .iter()
                    .flat_map(|text| wrapped(&printable(text), width))
                    .map(|line| pen.styled(line, Tone::Bad).into()),
            );
            (purpose.question(), lines)
        }
        Popup::Confirm { question, .. } => {
            ("y or n", wrapped(question, width).into_iter().map(Line::from).collect())
        }
        Popup::Help { .. } | Popup::Picker { .. } => return,
    };
    let room = pen.popup(area, title, width, lines.len());
    pen.lines(room, lines);
}
