//! The line that shows how far the search has come, and can be dragged.

use mazestep_view::RecordingView;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::pen::Pen;
use crate::tui::screens::session::Player;
use crate::tui::theme::Tone;

/// The distance in columns from the first step to the last step.
fn span(area: Rect) -> u64 {
    u64::from(area.width.saturating_sub(3)).max(1)
}

pub(in crate::tui) fn step_at(player: &Player, area: Rect, x: u16) -> u64 {
    let column = u64::from(x.saturating_sub(area.x + 1)).min(span(area));
    (column * player.counted() + span(area) / 2) / span(area)
}

pub(super) fn draw(pen: &mut Pen<'_>, player: &Player, area: Rect) {
    let done = (player.clock() * span(area) / player.counted().max(1)) as usize;
    let ahead = span(area) as usize - done;
    let end = if ahead == 0 {
        ""
    } else if player.total().is_some() {
        "◆"
    } else {
        "…"
    };
    let behind = pen.styled(format!(" {}●", "━".repeat(done)), Tone::Accent);
    pen.lines(
        area,
        [Line::from(vec![
            behind,
            pen.styled("─".repeat(ahead.saturating_sub(1)) + end, Tone::Faint),
        ])],
    );
    for (step, _) in player.program().map(RecordingView::stops).unwrap_or_default() {
        let column = u64::from(step) * span(area) / player.counted().max(1);
        if column != done as u64 {
            pen.put(area, area.x + 1 + column as u16, area.y, "!", pen.theme.badge(Tone::Picked));
        }
    }
}
