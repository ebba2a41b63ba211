//! A popup that asks the user to type something, or to answer yes or no.

use mazestep_core::printable::printable;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::pen::{Pen, wrapped};
use crate::tui::screens::popup::{Popup, Purpose};
use crate::tui::theme::Tone;

const PAGE_HELP: &str = "After the name, add --until 16 for a page that goes from here to step 16, or --step 4 for one that goes from step 4 to here.";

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
            if *purpose == Purpose::Page && complaint.is_none() {
                lines.extend(
                    wrapped(PAGE_HELP, width)
                        .into_iter()
                        .map(|line| pen.styled(line, Tone::Faint).into()),
                );
            }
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
