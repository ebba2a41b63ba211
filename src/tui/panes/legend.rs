//! What the colours and marks on the board mean.

use ratatui::layout::{Constraint, Rect, Size};
use ratatui::text::{Line, Span};

use super::board::{badge, mark};
use super::pen::Pen;
use crate::maze::Direction;
use crate::tui::layout::LEGEND_WIDTH;
use crate::tui::screens::session::Session;
use crate::tui::theme::Theme;
use crate::view::{Links, State};

fn swatch(theme: Theme, state: State, has_marks: bool) -> Span<'static> {
    let texture = Some(theme.texture(state)).filter(|_| !theme.paints()).unwrap_or(' ');
    let east = Links::of([], Some(Direction::East));
    let middle = mark(state, east).filter(|_| has_marks && texture == ' ').unwrap_or(texture);
    Span::styled(String::from_iter([texture, middle, texture]), theme.area(state))
}

/// Each state that a run on the screen can show, and then the looks.
fn entries(theme: Theme, session: &Session) -> Vec<Line<'static>> {
    let mut states: Vec<(State, String)> = Vec::new();
    for (state, name) in session.player.views().flat_map(|view| view.legend()) {
        match states.iter_mut().find(|(known, _)| *known == state) {
            Some((State::Waiting, known)) if *known != name => *known = "waiting".to_owned(),
            Some(_) => {}
            None => states.push((state, name)),
        }
    }
    let has_marks = !session.view().labels_its_squares();
    let states = states.into_iter().map(|(state, name)| (swatch(theme, state, has_marks), name));
    let looks = [(1, false, "refused"), (2, true, "taken")].map(|(number, is_taken, name)| {
        let (text, style) = badge(theme, number, is_taken);
        (Span::styled(text + " ", style), name.to_owned())
    });
    states
        .chain(looks.into_iter().take(if has_marks { 2 } else { 1 }))
        .map(|(swatch, name)| vec![" ".into(), swatch, format!(" {name} ").into()].into())
        .collect()
}

/// The entries side by side: in columns, unless one line holds them or is all that there is.
pub(super) fn lines(
    theme: Theme,
    session: &Session,
    Size { width, height }: Size,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    let entries = entries(theme, session);
    let is_one_line = height == 1 || entries.iter().map(Line::width).sum::<usize>() <= width.into();
    for mut entry in entries {
        if !is_one_line {
            entry.push_span(" ".repeat(usize::from(LEGEND_WIDTH).saturating_sub(entry.width())));
        }
        match lines.last_mut().filter(|line| line.width() + entry.width() <= width.into()) {
            Some(line) => line.extend(entry),
            None => lines.push(entry),
        }
    }
    lines
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, area: Rect) {
    if area.width > LEGEND_WIDTH || area.height < 5 {
        let lines = lines(pen.theme, session, area.as_size());
        let width = lines.first().map_or(0, Line::width) as u16;
        return pen.lines(area.centered_horizontally(Constraint::Length(width)), lines);
    }
    let entries = entries(pen.theme, session);
    let pitch = if usize::from(area.height) >= 2 * entries.len() { 2 } else { 1 };
    let top = area.y + area.height.saturating_sub(entries.len() as u16 * pitch + 1 - pitch) / 2;
    for (y, entry) in (top..area.bottom()).step_by(pitch.into()).zip(entries) {
        pen.lines(Rect { y, height: 1, ..area }, [entry]);
    }
}
