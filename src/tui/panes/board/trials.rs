//! Draws a badge for each move that the last step tried, on its square or on the board's edge.

use mazestep_core::maze::Coord;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::Layers;
use crate::tui::panes::pen::Pen;
use crate::tui::theme::{Theme, Tone};
use crate::tui::viewport::Window;

/// The text and style of a badge: the name of the move, then a tick or a cross.
pub(in crate::tui::panes) fn badge(theme: Theme, name: &str, is_taken: bool) -> (String, Style) {
    let (sign, tone) = if is_taken { ('✓', Tone::Good) } else { ('✗', Tone::Bad) };
    (format!("{name}{sign}"), theme.badge(tone))
}

pub(super) fn draw(pen: &mut Pen<'_>, layers: &Layers<'_>, window: &Window) {
    let size = layers.board.size();
    let within = |index: isize, count: usize| index.clamp(0, count as isize - 1);
    for trial in &layers.trials {
        let (row, col) = (within(trial.row, size.rows), within(trial.col, size.cols));
        let at = Coord::new(row as usize, col as usize);
        if !window.contains(at) {
            continue;
        }
        let (text, style) = badge(pen.theme, &trial.name(layers.board), trial.is_taken);
        let tile = window.tile(at);
        let is_roomy = text.width() + 4 <= tile.width.into() && trial.col == col;
        let text = if is_roomy { format!(" {text} ") } else { text };
        let width = text.width() as u16;
        let x = match trial.col - col {
            ..0 => tile.x.saturating_sub(width),
            0 => tile.x + tile.width.saturating_sub(width) / 2,
            1.. => tile.right(),
        };
        let y = match trial.row - row {
            ..0 => tile.y.saturating_sub(1),
            0 => tile.y + (tile.height - 1) / 2,
            1.. => tile.bottom(),
        };
        pen.put(pen.buffer.area, x, y, &text, style);
    }
}
