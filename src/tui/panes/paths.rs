//! The list of paths.

use num_bigint::BigUint;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::Pen;
use crate::replay::Replay;
use crate::tui::layout::inside;
use crate::tui::session::{Mode, Selection, Session};
use crate::tui::theme::Role;
use crate::words::{counted, grouped};

/// The paths in view: the page that holds the selected one.
fn visible(session: &Session, replay: &Replay, room: u16) -> Vec<BigUint> {
    let count = session.path_count(replay);
    let first = match &session.selection {
        Selection::Path(index) => index - index % room.max(1),
        _ => BigUint::ZERO,
    };
    (0..room).map(|row| &first + row).take_while(|index| *index < count).collect()
}

pub(in crate::tui) fn path_at(
    session: &Session,
    run: usize,
    area: Rect,
    at: Position,
) -> Option<BigUint> {
    let area = Some(inside(area)).filter(|area| area.contains(at))?;
    visible(session, &session.runs[run].replay, area.height).into_iter().nth((at.y - area.y).into())
}

/// A number that would not fit is given by its first digits and its power of ten.
fn abridged(number: &BigUint, room: usize) -> String {
    let digits = number.to_string();
    if grouped(&digits).len() <= room || digits.len() < 4 {
        return grouped(digits);
    }
    format!("{}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1)
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, replay: &Replay, area: Rect) {
    if matches!(session.mode, Mode::Predict(_)) && !replay.is_last() {
        let room = pen.pane(area, "Paths");
        return pen.lines(room, [pen.styled(" hidden", Role::Faint).into()]);
    }
    let listed = session.path_count(replay);
    let count = listed.clone().max(replay.best_paths().count().into());
    let title = if count > 1u8.into() {
        format!("Paths · {}", abridged(&count, usize::from(area.width).saturating_sub(12)))
    } else {
        "Paths".to_owned()
    };
    let room = pen.pane(area, &title);
    let shown = visible(session, replay, room.height);
    let line = |index: &BigUint| {
        let mut number = (index + 1u8).to_string();
        // Neighbours in the list differ in their last digits.
        let fits = usize::from(room.width).saturating_sub(8).max(2);
        if number.len() > fits {
            number.replace_range(..number.len() + 1 - fits, "…");
        }
        let moves = pen.styled(
            format!("  {}", counted(session.path_moves(replay, index).unwrap_or(0), "move")),
            Role::Faint,
        );
        if session.selection == Selection::Path(index.clone()) {
            Line::from(vec![
                pen.styled("▸ ", Role::Good),
                Span::styled(format!("Path {number}"), pen.theme.badge(Role::Good)),
                moves,
            ])
        } else {
            Line::from(vec![format!("  Path {number}").into(), moves])
        }
    };
    let mut lines: Vec<Line<'_>> = shown.iter().map(line).collect();
    if listed == BigUint::ZERO {
        let is_certain = session.all_paths.is_some() || replay.has_ended();
        lines.push(
            if is_certain {
                pen.styled(" There is no path", Role::Bad)
            } else {
                pen.styled(" none yet", Role::Faint)
            }
            .into(),
        );
    }
    pen.lines(room, lines);
    if count > listed {
        pen.footnote(area, &format!("first {} kept", grouped(listed)));
    } else if listed > 1u8.into() || (session.all_paths.is_some() && !shown.is_empty()) {
        pen.footnote(area, "↑ ↓ select");
    }
}
