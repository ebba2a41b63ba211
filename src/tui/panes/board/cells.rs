//! The board as squares of several characters each, with its rows and columns numbered.

use mazestep_core::maze::Coord;
use mazestep_view::Face;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::tile::Tile;
use super::{Layers, trials};
use crate::tui::panes::font;
use crate::tui::panes::pen::Pen;
use crate::tui::theme::Tone;
use crate::tui::viewport::Window;

pub(super) fn draw(pen: &mut Pen<'_>, layers: &Layers<'_>, window: &Window, room: Rect) {
    if window.area.is_empty() {
        return;
    }
    if window.framed != window.area && layers.board.extent().is_numbered {
        draw_labels(pen, window, room);
    }
    draw_block_lines(pen, window);
    let faces: Vec<(Coord, Face)> = window.coords().map(|at| (at, layers.board.face(at))).collect();
    // All labels are drawn at the same size.
    let labels = faces
        .iter()
        .filter_map(|(at, face)| Some(font::scale(face.label.as_ref()?, window.tile(*at))));
    let scale = labels.min().filter(|_| !pen.theme.is_ascii()).unwrap_or(0);
    let is_chequered = layers.board.extent().is_chequered;
    for (at, face) in faces {
        let has_badge = layers
            .trials
            .iter()
            .any(|trial| (trial.row, trial.col) == (at.row as isize, at.col as isize));
        let is_odd = (at.row + at.col) % 2 == 1;
        let scale = if has_badge { 0 } else { scale };
        Tile { area: window.tile(at), face, is_odd, is_chequered, scale }.draw(pen);
    }
    trials::draw(pen, layers, window);
    let picked = pen.theme.badge(Tone::Picked);
    if let Some(tile) = layers.pointer.filter(|&at| window.contains(at)).map(|at| window.tile(at)) {
        if tile.width > 2 {
            pen.fill(Rect { width: 1, ..tile }, '>', picked);
        }
        pen.fill(Rect { x: tile.right() - 1, width: 1, ..tile }, '<', picked);
    }
    for tile in
        layers.breakpoints.iter().filter(|&&at| window.contains(at)).map(|&at| window.tile(at))
    {
        pen.set(Position::new(tile.right() - 1, tile.y), '!', picked);
    }
}

/// Draws lines in the gaps that the window leaves between blocks of squares.
fn draw_block_lines(pen: &mut Pen<'_>, window: &Window) {
    let area = window.area;
    let origin = window.origin;
    let style = Style::new().bold();
    let down =
        (origin.row..origin.row + window.rows).map(|row| window.tile(Coord::new(row, origin.col)));
    let ys: Vec<u16> = down
        .clone()
        .zip(down.skip(1))
        .filter(|(one, next)| one.bottom() < next.y)
        .map(|(one, _)| one.bottom())
        .collect();
    ys.iter().for_each(|&y| pen.fill(Rect { y, height: 1, ..area }, '━', style));
    let across =
        (origin.col..origin.col + window.cols).map(|col| window.tile(Coord::new(origin.row, col)));
    for (one, _) in across.clone().zip(across.skip(1)).filter(|(one, next)| one.right() < next.x) {
        pen.fill(Rect { x: one.right(), width: 1, ..area }, '┃', style);
        ys.iter().for_each(|&y| pen.set(Position::new(one.right(), y), '╋', style));
    }
}

fn draw_labels(pen: &mut Pen<'_>, window: &Window, room: Rect) {
    let style = pen.theme.style(Tone::Faint);
    let Window { origin, framed, .. } = *window;

    let digits = |last: usize| last.to_string().len() as u16;
    for row in origin.row..origin.row + window.rows {
        let tile = window.tile(Coord::new(row, origin.col));
        let label = row.to_string();
        pen.put(
            room,
            framed.x.saturating_sub(digits(row)),
            tile.y + (tile.height - 1) / 2,
            &label,
            style,
        );
    }
    let width = window.tile(origin).width;
    let longest = digits(origin.col + window.cols - 1);
    let every = [1, 2, 5].into_iter().find(|every| every * width > longest).unwrap_or(10);
    for col in (origin.col..origin.col + window.cols).filter(|col| col % usize::from(every) == 0) {
        let tile = window.tile(Coord::new(origin.row, col));
        let label = col.to_string();

        let label = if width > longest + 2 { format!(" {label} ") } else { label };
        let x = tile.x + width.saturating_sub(label.len() as u16) / 2;
        pen.put(framed, x, framed.y, &label, style);
    }
}
