//! The running search's pseudocode, with the line of the last event marked.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use crate::view::View;

use crate::tui::layout::scrolled;

pub(super) fn draw(pen: &mut Pen<'_>, view: &dyn View, area: Rect) {
    let room = pen.pane(area, "Code");
    let (code, marked) = (view.code().lines, view.code().marked);
    let first = scrolled(marked.unwrap_or(0), code.len(), room.height.into());
    let line = |(index, text): (usize, String)| match marked {
        Some(marked) if marked == index => {
            Line::from(Span::styled(format!("▸ {text} "), Style::new().bold().reversed()))
        }
        _ => Line::from(format!("  {text}")),
    };
    let lines: Vec<Line<'_>> = code.into_iter().enumerate().skip(first).map(line).collect();
    pen.lines(room, lines);
}
