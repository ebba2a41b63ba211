//! Draws a large board as pixels, two per character. Each pixel shows a block of squares.

use mazestep_core::maze::Size;
use mazestep_view::{Overview, State};
use ratatui::style::Style;

use super::Layers;
use crate::tui::panes::pen::Pen;
use crate::tui::theme::{Theme, Tone};
use crate::tui::viewport::Window;

/// At most this many squares of each path are plotted in one frame.
const MOST_PLOTTED: usize = 1 << 17;

fn glyph(theme: Theme, upper: State, lower: State) -> (char, Style) {
    let foremost = upper.max(lower);
    match (upper, lower) {
        (State::Wall, State::Wall) if theme.paints() => ('█', Style::new().fg(theme.ground(upper))),
        _ if theme.paints() => {
            let glyph = if upper == lower { ' ' } else { '▀' };
            (glyph, Style::new().fg(theme.ground(upper)).bg(theme.ground(lower)))
        }
        (State::Wall, State::Open) => ('▀', theme.area(upper)),
        (State::Open, State::Wall) => ('▄', theme.area(lower)),
        _ => match theme.texture(foremost) {
            '►' => ('•', theme.area(foremost)),
            ' ' if foremost == State::Current => ('●', theme.area(foremost)),
            texture => (texture, theme.area(foremost)),
        },
    }
}

pub(super) fn draw(pen: &mut Pen<'_>, layers: &Layers<'_>, window: &Window, stride: usize) {
    let board = layers.board;
    let area = window.area;
    let width = usize::from(area.width);
    // Each pixel samples 2 × 2 squares, so that it sees both the open cells and the walls.
    let overview = Overview {
        origin: window.origin,
        pixels: Size { rows: usize::from(area.height) * 2, cols: width },
        stride,
        sampled: stride.min(2),
    };
    let states = overview.states(board, MOST_PLOTTED);
    for (index, place) in area.positions().enumerate() {
        let upper = index / width * 2 * width + index % width;
        let (glyph, style) = glyph(pen.theme, states[upper], states[upper + width]);
        pen.set(place, glyph, style);
    }
    let letters = board.letters().into_iter().map(|(at, letter)| (at, letter, Tone::Picked));
    let current = board.current().map(|at| (at, '●', Tone::Current));
    let pointer = layers.pointer.map(|at| (at, '+', Tone::Picked));
    for (at, glyph, tone) in letters.chain(current).chain(pointer) {
        if window.contains(at) {
            pen.fill(window.tile(at), glyph, pen.theme.badge(tone));
        }
    }
}
