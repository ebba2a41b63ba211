//! The cell under the cursor: its state, and what has happened to it.

use mazestep_view::View;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::pen::{Pen, wrapped};
use crate::tui::screens::session::Session;
use crate::tui::theme::Tone;

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, view: &dyn View, area: Rect) {
    let room = pen.pane(area, &format!("Cell {}", session.cursor.bracketed()));
    let mut story = view.story(session.cursor);
    let Some(events) = story.events else {
        return pen.lines(room, [Line::from(format!(" {}", story.state))]);
    };
    if session.player.breakpoints.contains(&session.cursor) {
        story.state += ", breakpoint";
    }
    let is_complete = story.is_complete;
    let rows = usize::from(room.height).saturating_sub(1);
    let latest = &events[events.len().saturating_sub(rows * 4)..];
    let told: Vec<String> =
        latest.iter().map(|(step, kind)| format!("{kind}\u{a0}{step}")).collect();
    let history = match (told.is_empty(), is_complete) {
        (true, true) => "Nothing has happened here yet.".to_owned(),
        (true, false) => {
            "Nothing has happened here recently. Press Backspace to find its last event.".to_owned()
        }
        (false, _) => format!(
            "{} {}",
            if is_complete && latest.len() == events.len() { "Steps:" } else { "Lately:" },
            told.join(", ")
        ),
    };
    let history = wrapped(&history, room.width);
    let last_lines = history
        .iter()
        .skip(history.len().saturating_sub(rows))
        .map(|line| Line::from(line.replace('\u{a0}', " ")));
    pen.lines(
        room,
        [pen.styled(format!(" {}", story.state), Tone::Picked).into()]
            .into_iter()
            .chain(last_lines),
    );
}
