//! The running search's pseudocode, with the line of the last event marked.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Pen;
use crate::replay::Replay;
use crate::search;
use crate::tui::layout::scrolled;
use crate::tui::theme::Role;

pub(super) fn draw(pen: &mut Pen<'_>, replay: &Replay, area: Rect) {
    let room = pen.pane(area, "Code");
    let code = replay.plan().pseudocode();
    let candidates = replay
        .event()
        .zip(replay.cause())
        .map(|(event, cause)| search::Line::candidates(event, cause));
    let marked = candidates
        .into_iter()
        .flatten()
        .find_map(|wanted| code.iter().position(|(line, _)| *line == wanted));
    let first = scrolled(marked.unwrap_or(0), code.len(), room.height.into());
    let line = |(index, (_, text)): (usize, (search::Line, String))| match marked {
        Some(marked) if marked == index => {
            Line::from(Span::styled(format!("▸ {text} "), pen.theme.badge(Role::Current)))
        }
        _ => Line::from(format!("  {text}")),
    };
    let lines: Vec<Line<'_>> = code.into_iter().enumerate().skip(first).map(line).collect();
    pen.lines(room, lines);
}
