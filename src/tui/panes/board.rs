//! The board. Only the squares in view are looked at.

mod cells;
mod layers;
mod overview;
mod tile;
mod trials;

use num_bigint::BigUint;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

pub(super) use tile::mark;
pub(super) use trials::badge;

use super::pen::Pen;
use crate::maze::Coord;
use crate::tui::screens::session::{Mode, Session};
use crate::tui::theme::Tone;
use crate::tui::viewport::{Scale, Viewport, Window};
use crate::view::{Board, View};
use crate::words::grouped;
use layers::Layers;

fn draw_edge(pen: &mut Pen<'_>, window: &Window) {
    if window.framed != window.area {
        let edge = Block::bordered().border_type(BorderType::Thick);
        edge.border_style(pen.theme.style(Tone::Faint)).render(window.framed, pen.buffer);
    }
}

fn draw_squares(pen: &mut Pen<'_>, layers: &Layers<'_>, window: &Window, room: Rect) {
    match window.scale {
        Scale::Cells { .. } => cells::draw(pen, layers, window, room),
        Scale::Pixels { stride } => overview::draw(pen, layers, window, stride),
    }
}

pub(super) fn draw_preview(pen: &mut Pen<'_>, board: &dyn Board, room: Rect) {
    let window = Viewport::default().window(board.extent(), room, Coord::default());
    draw_still(pen, board, &window, room, None);
}

/// A board that no search runs on.
pub(super) fn draw_still(
    pen: &mut Pen<'_>,
    board: &dyn Board,
    window: &Window,
    room: Rect,
    pointer: Option<Coord>,
) {
    let layers =
        Layers { board, trials: Vec::new(), has_numbers: false, pointer, breakpoints: &[] };
    draw_edge(pen, window);
    draw_squares(pen, &layers, window, room);
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, side: usize, room: Rect) {
    let (board, window) = (session.board(side), session.window(side, room));
    let is_watched = matches!(session.mode, Mode::Watch | Mode::Cursor);
    let layers = Layers {
        board: &*board,
        trials: if is_watched && session.overlay.is_none() { board.trials() } else { Vec::new() },
        has_numbers: session.overlay.is_some(),
        pointer: session.pointer(side),
        breakpoints: &session.player.breakpoints,
    };
    draw_edge(pen, &window);
    let path = is_watched.then(|| path_caption(session, session.player.view(side))).flatten();
    let overlay = session.overlay.map(|overlay| overlay.title().to_owned());
    let notes: Vec<String> = [path.or(board.caption()), overlay, zoom_caption(&window, &layers)]
        .into_iter()
        .flatten()
        .collect();
    if !notes.is_empty() && window.framed != window.area {
        let line = window.framed.bottom() - 1 - room.y;
        pen.centre(room, line, &format!(" {} ", notes.join(" · ")), Style::new().bold());
    }
    draw_squares(pen, &layers, &window, room);
}

/// Which of the paths is the one highlighted.
fn path_caption(session: &Session, view: &dyn View) -> Option<String> {
    let (paths, first) = (view.paths(), BigUint::ZERO);
    let is_first_shown = session.pick().is_none() && view.run().is_last() && !paths.are_foreseen;
    let index = session.selection.path().or(is_first_shown.then_some(&first));
    let index = index.filter(|&index| *index < paths.listed && paths.count.bits() < 40)?;
    let among = if paths.count > 1u8.into() {
        format!(" of {}", grouped(&paths.count))
    } else {
        String::new()
    };
    // A long solution is on the board itself.
    let detail =
        Some(view.path_detail(index)).filter(|detail| detail.len() <= 20).unwrap_or_default();
    Some(format!("{} {}{among}  {detail}", paths.noun, grouped(index + 1u8)).trim_end().to_owned())
}

fn zoom_caption(window: &Window, layers: &Layers<'_>) -> Option<String> {
    let (shows_all, origin) = (window.shows_all(layers.board.size()), window.origin.bracketed());
    match window.scale {
        Scale::Pixels { stride: 1 } if shows_all => Some("z zooms in".to_owned()),
        Scale::Pixels { stride } if shows_all => Some(format!("1:{stride} · z zooms in")),
        Scale::Pixels { stride: stride @ 2.. } => {
            Some(format!("1:{stride} from {origin} · 0 shows all"))
        }
        Scale::Cells { width: ..4, .. } if shows_all && layers.has_numbers => {
            Some("z zooms in".to_owned())
        }
        _ if shows_all => None,
        _ => Some(format!("from {origin} · 0 shows all")),
    }
}
