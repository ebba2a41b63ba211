//! The cell under the cursor: how it stands, and what has happened to it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Pen, wrapped};
use crate::replay::{Replay, Standing};
use crate::tui::session::Session;
use crate::tui::theme::Role;

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, replay: &Replay, area: Rect) {
    let room = pen.pane(area, &format!("Cell {}", session.cursor.bracketed()));
    let Some(cell) = replay.maze().grid().cell(session.cursor) else { return };
    let mut state = match replay.standing(cell) {
        Standing::Wall => {
            return pen.lines(room, [Line::from(format!(" It is {}.", replay.wall_word()))]);
        }
        Standing::Open => "unmarked",
        Standing::Visited => "visited",
        Standing::Abandoned => "a dead end",
        Standing::Waiting => "waiting",
        Standing::Popped => "just popped",
        Standing::OnRoute => "on the current path",
        Standing::Current => "current",
    }
    .to_owned();
    if let cost @ 2.. = replay.maze().grid().cost_at(cell) {
        state += &format!(", cost {cost}");
    }
    if session.breakpoints.contains(&session.cursor) {
        state += ", breakpoint";
    }
    let (events, is_complete) = replay.history(cell);
    let rows = usize::from(room.height).saturating_sub(1);
    let latest = &events[events.len().saturating_sub(rows * 4)..];
    let told: Vec<String> =
        latest.iter().map(|(step, event)| format!("{}\u{a0}{step}", event.kind)).collect();
    let history = match (told.is_empty(), is_complete) {
        (true, true) => "Nothing has happened here yet.".to_owned(),
        (true, false) => "Nothing lately. Backspace finds its last event.".to_owned(),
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
        [pen.styled(format!(" {state}"), Role::Picked).into()].into_iter().chain(last_lines),
    );
}
