//! A popup that asks the user to type something, or to answer yes or no.

use mazestep_core::printable::printable;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::pen::{Pen, wrapped};
use crate::tui::screens::popup::{Popup, Prompt};
use crate::tui::theme::Tone;

pub(super) fn draw(pen: &mut Pen<'_>, popup: &Popup, area: Rect) {
    let width = area.width.saturating_sub(2).min(60);
    let (title, lines): (&str, Vec<Line<'_>>) = match popup {
        Popup::Prompt(Prompt { question, help, text, complaint, .. }) => {
            let typed: Vec<char> = printable(text).chars().collect();
            let end: String = typed
                [typed.len().saturating_sub(usize::from(width).saturating_sub(3))..]
                .iter()
                .collect();
            let mut lines =
                vec![Line::from(vec![format!(" {end}").into(), pen.styled("█", Tone::Accent)])];
            let (below, tone) = match complaint {
                Some(complaint) => (Some(printable(complaint)), Tone::Bad),
                None => (help.map(String::from), Tone::Faint),
            };
            for line in below.iter().flat_map(|text| wrapped(text, width)) {
                lines.push(pen.styled(line, tone).into());
            }
            (question, lines)
        }
        Popup::Confirm { question, .. } => {
            ("y or n", wrapped(question, width).into_iter().map(Line::from).collect())
        }
        Popup::Help { .. } | Popup::Picker { .. } => return,
    };
    let room = pen.popup(area, title, width, lines.len());
    pen.lines(room, lines);
}
