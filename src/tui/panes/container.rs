//! The live stack or queue. A stack grows upward from a fixed floor; a queue's front is at the top.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::pen::Pen;

use crate::tui::layout::{inside, scrolled};
use crate::tui::session::{Mode, Session};
use crate::tui::theme::Role;
use crate::view::View;
use crate::view::{ContainerKind, Entry, Pick};
use crate::words::{counted, grouped};

/// A pane with less room than this lists its entries along one line.
const LEAST_ROWS: u16 = 3;

/// The entries in view from the top of the pane down, and the row of the first.
fn visible(session: &Session, view: &dyn View, room: usize) -> (usize, Vec<Entry>) {
    let kind = view.container();
    let selected = if let Some(Pick::Entry(position)) = session.pick() { position } else { 0 };
    if let Some(asking) = session.asking().filter(|_| kind == ContainerKind::PriorityQueue) {
        let entries = view.unranked_entries();
        let first = scrolled(asking.pointed.unwrap_or(0), entries.len(), room);
        return (0, entries.into_iter().skip(first).take(room).collect());
    }
    let first = scrolled(selected, view.held(), room);
    let entries = view.entries(first..first + room);
    (if kind == ContainerKind::Stack { room - entries.len() } else { 0 }, entries)
}

pub(in crate::tui) fn entry_at(
    session: &Session,
    run: usize,
    area: Rect,
    at: Position,
) -> Option<usize> {
    let area = Some(inside(area)).filter(|area| area.contains(at) && area.height >= LEAST_ROWS)?;
    let (top, entries) = visible(session, session.transport.view(run), area.height.into());
    entries.get(usize::from(at.y - area.y).checked_sub(top)?).map(|entry| entry.position)
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, view: &dyn View, area: Rect) {
    let (kind, held) = (view.container(), view.held());
    let room = pen.pane(area, &format!("{} · {}", kind.title(), grouped(held)));
    if room.height < LEAST_ROWS {
        let run = view.run().measurements();
        if let Some((moves, visit)) = run.first_found_moves().zip(run.first_found_visit()) {
            pen.footnote(
                area,
                &format!("first path: {}, visit {}", counted(moves, "move"), grouped(visit)),
            );
        }
        return draw_strip(pen, session, view, room);
    }
    let (top, entries) = visible(session, view, room.height.into());
    let mut lines = vec![Line::default(); top];
    for entry in &entries {
        let mut spans = vec![outlet(pen, session, kind, entry.position), name(pen, session, entry)];
        let detail = format!(" {}", entry.detail);
        spans.push(if kind == ContainerKind::PriorityQueue {
            detail.into()
        } else {
            pen.styled(detail, Role::Faint)
        });
        if entry.is_stale {
            spans[0] = if spans[0].content.trim().is_empty() {
                pen.styled("stale   ", Role::Bad)
            } else {
                pen.styled("stale ▸ ", Role::Bad)
            };
        }
        lines.push(spans.into());
    }
    if held == 0 {
        lines.pop();
        lines.push(pen.styled(" empty", Role::Faint).into());
    }
    pen.lines(room, lines);
    if held > entries.len() {
        pen.footnote(area, &format!("{} more · J K", grouped(held - entries.len())));
    }
}

fn outlet(pen: &Pen<'_>, session: &Session, kind: ContainerKind, position: usize) -> Span<'static> {
    let is_marked = position == 0 && !matches!(session.mode, Mode::Predict(_));
    pen.styled(
        if is_marked { format!("{:>5} ▸ ", kind.outlet()) } else { " ".repeat(8) },
        Role::Waiting,
    )
}

fn name(pen: &Pen<'_>, session: &Session, entry: &Entry) -> Span<'static> {
    let name = entry.name.clone();
    if session.pick() == Some(Pick::Entry(entry.position)) {
        Span::styled(name, pen.theme.badge(Role::Picked))
    } else {
        name.into()
    }
}

/// For a narrow window or a race: the entries on one line, and the totals under them.
fn draw_strip(pen: &mut Pen<'_>, session: &Session, view: &dyn View, room: Rect) {
    let (_, entries) = visible(session, view, usize::from(room.width / 9).max(2));
    let first = entries.first().map_or(1, |entry| entry.position);
    let mut spans = vec![outlet(pen, session, view.container(), first)];
    for entry in &entries {
        spans.extend([name(pen, session, entry), " ".into()]);
    }
    if entries.len() < view.held() {
        spans.push("…".into());
    }
    let run = view.run().measurements();
    let result = view.best().map(|best| format!(" · {best}")).unwrap_or_default();
    let totals = Line::from(vec![
        format!(" {} · peak {}", counted(run.visits(), "visit"), grouped(run.peak())).into(),
        pen.styled(result, Role::Good),
    ]);
    pen.lines(room, [spans.into(), totals]);
}
