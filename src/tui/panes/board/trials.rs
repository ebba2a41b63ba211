//! The looks of the last step: a numbered badge on each square, at the side that it was seen from.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::layers::Layers;
use crate::maze::{Coord, Direction};
use crate::tui::panes::pen::Pen;
use crate::tui::panes::pixels::Pixels;
use crate::tui::theme::{Theme, Tone};
use crate::tui::viewport::Window;
use crate::view::{State, Trial};

/// From this height of a square, a badge is written in pixels.
const LARGE: u16 = 6;

/// A look's number and its sign, and their style.
pub(in crate::tui::panes) fn badge(theme: Theme, number: usize, is_taken: bool) -> (String, Style) {
    let (sign, tone) = if is_taken { ('✓', Tone::Good) } else { ('✗', Tone::Bad) };
    (format!("{number}{sign}"), theme.badge(tone))
}

pub(super) fn draw(pen: &mut Pen<'_>, layers: &Layers<'_>, window: &Window) {
    let size = layers.board.size();
    let within = |index: isize, count: usize| index.clamp(0, count as isize - 1);
    for &Trial { number, row, col, direction, is_taken } in &layers.trials {
        let nearest = (within(row, size.rows), within(col, size.cols));
        let at = Coord::new(nearest.0 as usize, nearest.1 as usize);
        if !window.contains(at) {
            continue;
        }
        let ((text, style), tile) = (badge(pen.theme, number, is_taken), window.tile(at));
        let is_large = tile.height >= LARGE && !pen.theme.is_ascii();
        let is_on_board = nearest == (row, col);
        let (width, height) = match text.chars().count() as u16 {
            length if is_large => (length * 4 + 2, 3),
            length if tile.width >= 7 && is_on_board => (length + 2, 1),
            length if tile.width == 3 && is_on_board => (length.max(3), 1),
            length => (length, 1),
        };
        // One that came from no neighbour is marked at the top.
        let (down, right) = direction.unwrap_or(Direction::South).delta();
        // A look off the board is marked across its edge.
        let along =
            |start: u16, length: u16, own: u16, way: isize, beyond: isize| match (beyond, way) {
                (..0, _) => start.saturating_sub(own.min(2).max(own / 2)),
                (1.., _) => start + length - (own - 1) / 2,
                (0, ..0) => start + length.saturating_sub(own),
                (0, 0) => start + length.saturating_sub(own) / 2,
                (0, 1..) => start,
            };
        let x = along(tile.x, tile.width, width, right, col - nearest.1);
        let y = along(tile.y, tile.height, height, down, row - nearest.0);
        let area = Rect::new(x, y, width, height);
        // It may cover a small square, and the current one must not be lost from sight.
        let is_current = is_on_board && tile.height == 1 && layers.board.current() == Some(at);
        let style = if is_current { pen.theme.area(State::Current) } else { style };
        pen.fill(area, ' ', style);
        if is_large {
            let mut pixels = Pixels::new(area);
            pixels.write(&text, 0);
            pixels.draw(pen, style);
        } else {
            pen.centre(area, 0, &text, style);
        }
    }
}
