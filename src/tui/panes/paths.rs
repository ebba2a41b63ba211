//! The list of paths.

use mazestep_core::words::grouped;
use mazestep_view::{Paths, View};
use num_bigint::BigUint;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::pen::Pen;
use crate::tui::layout::inside;
use crate::tui::screens::session::{Mode, Session};
use crate::tui::theme::Tone;

/// The indexes of the paths in view, which are on the same page as the selected path.
fn visible(session: &Session, view: &dyn View, room: u16) -> Vec<BigUint> {
    let count = view.paths().listed;
    let first = session.selection.path().map_or(BigUint::ZERO, |index| index - index % room.max(1));
    (0..room).map(|row| &first + row).take_while(|index| *index < count).collect()
}

pub(in crate::tui) fn path_at(
    session: &Session,
    run: usize,
    area: Rect,
    at: Position,
) -> Option<BigUint> {
    let area = Some(inside(area)).filter(|area| area.contains(at))?;
    visible(session, session.player.view(run), area.height).into_iter().nth((at.y - area.y).into())
}

/// A number that does not fit is written with a power of ten, such as `1.23e45`.
fn abridged(number: &BigUint, room: usize) -> String {
    let digits = number.to_string();
    if grouped(&digits).len() <= room || digits.len() < 4 {
        return grouped(digits);
    }
    format!("{}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1)
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, view: &dyn View, area: Rect) {
    let Paths { noun, prefix, listed, count, are_foreseen } = view.paths();
    if matches!(session.mode, Mode::Predict(_)) && !view.run().is_last() {
        let room = pen.pane(area, &format!("{noun}s"));
        return pen.lines(room, [pen.styled(" hidden", Tone::Faint).into()]);
    }
    let title = if count > 1u8.into() {
        format!(
            "{noun}s · {}",
            abridged(&count, usize::from(area.width).saturating_sub(8 + noun.len()))
        )
    } else {
        format!("{noun}s")
    };
    let room = pen.pane(area, &title);
    let shown = visible(session, view, room.height);
    let line = |index: &BigUint| {
        let mut number = (index + 1u8).to_string();
        // Keep the last digits, because that is where neighbours in the list differ.
        let fits = usize::from(room.width).saturating_sub(8).max(2);
        if number.len() > fits {
            number.replace_range(..number.len() + 1 - fits, "…");
        }
        let moves = Span::from(format!("  {}", view.path_detail(index)));
        if session.selection.path() == Some(index) {
            Line::from(vec![
                pen.styled("▸ ", Tone::Good),
                Span::styled(format!("{prefix}{number}"), pen.theme.badge(Tone::Good)),
                moves,
            ])
        } else {
            Line::from(vec![format!("  {prefix}{number}").into(), moves])
        }
    };
    let mut lines: Vec<Line<'_>> = shown.iter().map(line).collect();
    if listed == BigUint::ZERO {
        let is_certain = are_foreseen || view.run().has_ended();
        lines.push(
            if is_certain {
                pen.styled(format!(" There is no {}", noun.to_lowercase()), Tone::Bad)
            } else {
                pen.styled(" none yet", Tone::Faint)
            }
            .into(),
        );
    }
    pen.lines(room, lines);
    if count > listed {
        pen.footnote(area, &format!("first {} kept", grouped(listed)));
    } else if listed > 1u8.into() || (are_foreseen && !shown.is_empty()) {
        pen.footnote(area, "j k select");
    }
}
