//! Draws the board. Only the squares in view are read.

mod cells;
mod overview;
mod tile;
mod trials;

use mazestep_core::board::Trial;
use mazestep_core::maze::{Coord, Size};
use mazestep_core::words::grouped;
use mazestep_view::{Board, View};
use num_bigint::BigUint;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};
pub(super) use tile::mark;
pub(super) use trials::badge;

use super::pen::{Pen, wrapped};
use crate::tui::screens::session::{Mode, Session};
use crate::tui::theme::Tone;
use crate::tui::viewport::{Scale, Viewport, Window};

/// Everything that may be drawn on the squares.
struct Layers<'a> {
    board: &'a dyn Board,
    trials: Vec<Trial>,
    pointer: Option<Coord>,
    breakpoints: &'a [Coord],
}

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

/// Draws a board without a search.
pub(super) fn draw_still(
    pen: &mut Pen<'_>,
    board: &dyn Board,
    window: &Window,
    room: Rect,
    pointer: Option<Coord>,
) {
    let layers = Layers { board, trials: Vec::new(), pointer, breakpoints: &[] };
    draw_edge(pen, window);
    draw_squares(pen, &layers, window, room);
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, side: usize, room: Rect) {
    let board = session.board(side);
    let window = session.window(side, room);
    let is_watched = matches!(session.mode, Mode::Watch | Mode::Cursor);
    let layers = Layers {
        board: &*board,
        trials: if is_watched && session.overlay.is_none() { board.trials() } else { Vec::new() },

        pointer: session.pointer(side),
        breakpoints: &session.player.breakpoints,
    };
    draw_edge(pen, &window);
    let path = is_watched.then(|| path_caption(session, session.player.view(side))).flatten();
    let overlay = session.overlay.map(|overlay| overlay.title().to_owned());
    let zoom = zoom_caption(&window, board.size(), overlay.is_some());
    let own = path.unwrap_or_else(|| board.caption().into_iter().collect());
    if window.framed != window.area {
        draw_caption(pen, own.into_iter().chain(overlay).chain(zoom).collect(), &window, room);
    }
    draw_squares(pen, &layers, &window, room);
}

/// Writes notes on and below the board's lower edge. If they do not fit, the first are dropped.
fn draw_caption(pen: &mut Pen<'_>, mut notes: Vec<String>, window: &Window, room: Rect) {
    let first = window.framed.bottom() - 1 - room.y;
    while !notes.is_empty() {
        let mut lines = wrapped(&notes.join(" · "), room.width);
        if lines.len() > 1 {
            lines = notes.iter().flat_map(|note| wrapped(note, room.width)).collect();
        }
        if lines.len() <= usize::from(room.height - first) {
            return (first..).zip(lines).for_each(|(line, text)| {
                pen.centre(room, line, &(text + " "), Style::new().bold())
            });
        }
        notes.remove(0);
    }
}

/// A caption that says which path is highlighted.
fn path_caption(session: &Session, view: &dyn View) -> Option<Vec<String>> {
    let paths = view.paths();
    let first = BigUint::ZERO;
    let is_first_shown = session.pick().is_none() && view.run().is_last() && !paths.are_foreseen;
    let index = session.selection.path().or(is_first_shown.then_some(&first));
    let index = index.filter(|&index| *index < paths.listed && paths.count.bits() < 40)?;
    let among = if paths.count > 1u8.into() {
        format!(" of {}", grouped(&paths.count))
    } else {
        String::new()
    };
    // A long solution is left out, because the board already shows it.
    let detail = Some(view.path_detail(index)).filter(|detail| detail.len() <= 20);
    Some(
        [format!("{} {}{among}", paths.noun, grouped(index + 1u8))]
            .into_iter()
            .chain(detail)
            .collect(),
    )
}

fn zoom_caption(window: &Window, size: Size, has_numbers: bool) -> Option<String> {
    let shows_all = window.shows_all(size);
    let origin = window.origin.bracketed();
    match window.scale {
        Scale::Pixels { stride: 1 } if shows_all => Some("z zooms in".to_owned()),
        Scale::Pixels { stride } if shows_all => Some(format!("1:{stride} · z zooms in")),
        Scale::Pixels { stride: stride @ 2.. } => {
            Some(format!("1:{stride} from {origin} · 0 shows all"))
        }
        Scale::Cells { width: ..4, .. } if shows_all && has_numbers => {
            Some("z zooms in".to_owned())
        }
        _ if shows_all => None,
        _ => Some(format!("from {origin} · 0 shows all")),
    }
}
