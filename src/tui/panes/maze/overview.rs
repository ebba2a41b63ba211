//! A large maze as pixels, two to a character, each sampled from a square of cells.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, Widget};

use super::cells::halves;
use super::layers::Layers;
use crate::maze::Size;
use crate::tui::panes::pen::Pen;
use crate::tui::theme::Role;
use crate::tui::viewport::Window;
use crate::view::{Overview, Shade};

/// At most this many cells of the paths are plotted in one frame.
const MOST_PLOTTED: usize = 1 << 17;

/// From the least to the most important, each with its glyph.
const MARKS: [(Role, &str); 5] = [
    (Role::Trodden, "·"),
    (Role::Waiting, "○"),
    (Role::Accent, "•"),
    (Role::Picked, "◆"),
    (Role::Good, "◆"),
];

pub(super) fn draw(
    pen: &mut Pen<'_>,
    layers: &Layers<'_>,
    window: &Window,
    room: Rect,
    stride: usize,
) {
    let (board, area) = (layers.board, window.area);
    // Without labels, the edge of an open maze would not show.
    let outline = area.outer(Margin::new(1, 1));
    if outline.intersection(room) == outline {
        Block::bordered().border_style(pen.theme.style(Role::Faint)).render(outline, pen.buffer);
    }
    let (width, height) = (usize::from(area.width), usize::from(area.height) * 2);
    // Four cells of a pixel are looked at, so that a maze's rooms and its walls are both met.
    let overview = Overview {
        origin: window.origin,
        pixels: Size { rows: height, cols: width },
        stride,
        sampled: stride.min(2),
    };
    let role = |shade: Shade| match shade {
        Shade::Open => None,
        Shade::Wall => Some(Role::Wall),
        Shade::Visited => Some(Role::Trodden),
        Shade::Waiting => Some(Role::Waiting),
        Shade::Route => Some(Role::Accent),
        Shade::Highlight => Some(layers.highlight()),
    };
    let pixels: Vec<Option<Role>> =
        overview.shades(board, MOST_PLOTTED).into_iter().map(role).collect();
    for (x, y) in (0..height / 2).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let (upper, lower) = (pixels[y * 2 * width + x], pixels[(y * 2 + 1) * width + x]);
        // Where colour is painted, a visited cell gives way to the wall beside it.
        let gives_way = |role| role == Role::Trodden && pen.theme.paints() && upper != lower;
        let mark = MARKS
            .into_iter()
            .rfind(|&(role, _)| [upper, lower].contains(&Some(role)) && !gives_way(role));
        let (glyph, style) = match mark {
            Some((role, glyph)) if pen.theme.paints() => {
                (glyph, Style::reset().bg(pen.theme.colour(role)))
            }
            Some((Role::Trodden, glyph)) => (glyph, pen.theme.style(Role::Bad)),
            Some((role, glyph)) => (glyph, pen.theme.style(role)),
            None => halves(pen.theme, upper, lower),
        };
        pen.put(area, usize::from(area.x) + x, usize::from(area.y) + y, glyph, style);
    }

    let letters = board.letters().into_iter().map(|(at, letter)| (at, letter, Role::Picked));
    let current = board.current().map(|at| (at, '●', Role::Current));
    for (at, glyph, role) in
        letters.chain(current).chain(layers.pointer.map(|at| (at, '+', Role::Picked)))
    {
        if let Some(pixel) = overview.pixel_of(at) {
            pen.put(
                area,
                usize::from(area.x) + pixel.col,
                usize::from(area.y) + pixel.row / 2,
                &glyph.to_string(),
                pen.theme.badge(role),
            );
        }
    }
}
