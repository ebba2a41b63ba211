//! The maze pane. Only the cells in view are looked at.

mod cells;
mod glyphs;
mod layers;
mod overview;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::pen::Pen;
use crate::maze::Coord;
use crate::tui::layout::inside;
use crate::tui::session::{Mode, Session};
use crate::tui::theme::Role;
use crate::tui::viewport::{Scale, Viewport, Window};
use crate::view::Board;
use layers::Layers;

fn draw_layers(pen: &mut Pen<'_>, layers: &Layers<'_>, window: &Window, room: Rect) {
    match window.scale {
        Scale::Cells { width, height } => cells::draw(pen, layers, window, room, (width, height)),
        Scale::Pixels { stride } => overview::draw(pen, layers, window, room, stride),
    }
}

pub(super) fn draw_preview(pen: &mut Pen<'_>, title: &str, board: &dyn Board, area: Rect) {
    let room = pen.pane(area, title);
    let layers = Layers { board, has_numbers: false, pointer: None, breakpoints: &[] };
    draw_layers(
        pen,
        &layers,
        &Viewport::default().window(board.size(), room, Coord::default()),
        room,
    );
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, side: usize, area: Rect) {
    let (board, window) = (session.board(side), session.window(side, inside(area)));
    let size = board.size();
    let layers = Layers {
        board: &*board,
        has_numbers: session.overlay.is_some(),
        pointer: session.pointer(side),
        breakpoints: &session.transport.breakpoints,
    };
    let mut title = format!("Maze {} × {}", size.rows, size.cols);
    if matches!(session.mode, Mode::Compare(_)) {
        title = ["The answer's path", "A right path"][side].to_owned();
    } else if session.transport.is_race() {
        let view = session.transport.view(side);
        title = view.name();
        if view.run().is_last() {
            let how = if view.run().has_ended() { "ended" } else { "stopped" };
            title += &format!(" · {how} at {}", view.run().step());
        }
    }
    title.extend(session.overlay.map(|overlay| format!(" · {}", overlay.title())));
    let room = pen.pane(area, &title);
    draw_layers(pen, &layers, &window, room);
    match window.scale {
        Scale::Pixels { stride: 1 } if window.shows_all(size) => pen.footnote(area, "z zooms in"),
        Scale::Pixels { stride } if window.shows_all(size) => {
            pen.footnote(area, &format!("1:{stride} · z zooms in"))
        }
        Scale::Pixels { stride: stride @ 2.. } => pen.footnote(
            area,
            &format!("1:{stride} from {} · 0 shows all", window.origin.bracketed()),
        ),
        Scale::Cells { width: ..4, .. } if window.shows_all(size) && layers.has_numbers => {
            pen.footnote(area, "z makes room for long numbers")
        }
        _ if window.shows_all(size) => {}
        _ => pen.footnote(area, &format!("from {} · 0 shows all", window.origin.bracketed())),
    }
}

/// What the marks mean, for the help.
pub(super) fn legend(pen: &Pen<'_>) -> [Line<'static>; 3] {
    let entry = |(mark, role, meaning): (&str, Role, &str)| {
        [pen.styled(format!("   {mark}"), role), format!(" {meaning:<15}").into()]
    };
    [
        [
            ("[●]", Role::Waiting, "current"),
            ("───", Role::Accent, "current path"),
            ("━━━", Role::Good, "path found"),
        ],
        [
            (" ○ ", Role::Waiting, "waiting"),
            (" · ", Role::Faint, "visited"),
            (" × ", Role::Bad, "dead end"),
        ],
        [
            (" ▲ ", Role::Waiting, "just popped"),
            ("> <", Role::Picked, "cursor"),
            (" ! ", Role::Picked, "breakpoint"),
        ],
    ]
    .map(|entries| entries.into_iter().flat_map(entry).collect())
}
