//! The live stack or queue. A stack grows upward from a fixed floor; a queue's front is at the top.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::Pen;
use crate::lesson::predict::Question;
use crate::replay::Replay;
use crate::search::{ContainerKind, Family, Waiting};
use crate::tui::layout::{inside, scrolled};
use crate::tui::session::{Mode, Selection, Session};
use crate::tui::theme::Role;
use crate::words::{counted, grouped};

/// A pane with less room than this lists its entries along one line.
const LEAST_ROWS: u16 = 3;

/// The entries in view from the top of the pane down, each with its true position, and the row of the first.
fn visible(session: &Session, replay: &Replay, room: usize) -> (usize, Vec<(usize, Waiting)>) {
    let (search, kind) = (replay.search(), replay.plan().about().container);
    let selected =
        if let Selection::Entry(position) = session.selection { Some(position) } else { None };
    if let Mode::Predict(asking) = &session.mode
        && kind == ContainerKind::PriorityQueue
    {
        let entries = Question::entries(replay);
        let first = scrolled(asking.pointed.unwrap_or(0), entries.len(), room);
        return (0, entries.into_iter().skip(first).take(room).collect());
    }
    let first = scrolled(selected.unwrap_or(0), search.held(), room);
    let entries: Vec<_> = (first..).zip(search.entries(first..first + room)).collect();
    (if kind == ContainerKind::Stack { room - entries.len() } else { 0 }, entries)
}

pub(in crate::tui) fn entry_at(
    session: &Session,
    run: usize,
    area: Rect,
    at: Position,
) -> Option<usize> {
    let area = Some(inside(area)).filter(|area| area.contains(at) && area.height >= LEAST_ROWS)?;
    let (top, entries) = visible(session, &session.runs[run].replay, area.height.into());
    entries.get(usize::from(at.y - area.y).checked_sub(top)?).map(|(position, _)| *position)
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, replay: &Replay, area: Rect) {
    let (kind, held) = (replay.plan().about().container, replay.search().held());
    let room = pen.pane(area, &format!("{} · {}", kind.title(), grouped(held)));
    if room.height < LEAST_ROWS {
        let run = replay.measurements();
        if let Some((moves, visit)) = run.first_found_moves().zip(run.first_found_visit()) {
            pen.footnote(
                area,
                &format!("first path: {}, visit {}", counted(moves, "move"), grouped(visit)),
            );
        }
        return draw_strip(pen, session, replay, room);
    }
    let (top, entries) = visible(session, replay, room.height.into());
    let mut lines = vec![Line::default(); top];
    for &(position, entry) in &entries {
        let mut spans =
            vec![outlet(pen, session, kind, position), name(pen, session, replay, position, entry)];
        spans.push(match entry.scores {
            Some(scores) => format!(" g{} h{} f{}", scores.g, scores.h, scores.f).into(),
            None if replay.plan().about().family == Family::PartialPaths => {
                pen.styled(format!(" {}", counted(entry.depth, "move")), Role::Faint)
            }
            None => "".into(),
        });
        if entry.stale {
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

fn name(
    pen: &Pen<'_>,
    session: &Session,
    replay: &Replay,
    position: usize,
    entry: Waiting,
) -> Span<'static> {
    let name = replay.maze().coord(entry.cell).bracketed();
    if session.selection == Selection::Entry(position) {
        Span::styled(name, pen.theme.badge(Role::Picked))
    } else {
        name.into()
    }
}

/// For a narrow window or a race: the entries on one line, and the totals under them.
fn draw_strip(pen: &mut Pen<'_>, session: &Session, replay: &Replay, room: Rect) {
    let (_, entries) = visible(session, replay, usize::from(room.width / 9).max(2));
    let first = entries.first().map_or(1, |(position, _)| *position);
    let mut spans = vec![outlet(pen, session, replay.plan().about().container, first)];
    for &(position, entry) in &entries {
        spans.extend([name(pen, session, replay, position, entry), " ".into()]);
    }
    if entries.len() < replay.search().held() {
        spans.push("…".into());
    }
    let run = replay.measurements();
    let result = match run.best_moves().zip(run.cost()) {
        Some((_, cost)) if replay.maze().has_costs() => format!(" · cost {cost}"),
        Some((moves, _)) => format!(" · {}", counted(moves, "move")),
        None => String::new(),
    };
    let totals = Line::from(vec![
        format!(" {} · peak {}", counted(run.visits(), "visit"), grouped(run.peak())).into(),
        pen.styled(result, Role::Good),
    ]);
    pen.lines(room, [spans.into(), totals]);
}
