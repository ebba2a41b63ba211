//! The maze as labelled cells of several characters each.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::glyphs::{self, Glyphs, line_glyph};
use super::layers::Layers;
use crate::maze::Coord;
use crate::tui::panes::pen::Pen;
use crate::tui::theme::{Role, Theme};
use crate::tui::viewport::Window;
use crate::view::Links;

/// A cell's place on the screen.
#[derive(Clone, Copy)]
struct Tile {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

impl Tile {
    fn middle(self) -> (usize, usize) {
        (self.left + (self.width - 1) / 2, self.top + self.height / 2)
    }
}

pub(super) fn draw(
    pen: &mut Pen<'_>,
    layers: &Layers<'_>,
    window: &Window,
    room: Rect,
    (width, height): (usize, usize),
) {
    let area = window.area;
    let coord =
        |row: usize, col: usize| Coord::new(window.origin.row + row, window.origin.col + col);
    let tile = |row: usize, col: usize| Tile {
        left: usize::from(area.x) + col * width,
        top: usize::from(area.y) + row * height,
        width,
        height,
    };
    let places = || (0..window.rows).flat_map(|row| (0..window.cols).map(move |col| (row, col)));
    let faces: Vec<Glyphs> =
        places().map(|(row, col)| glyphs::of(layers, coord(row, col), width)).collect();

    // Each line has two halves. Cells of even height start half a line down, to be centred on one.
    let shift = 1 - height % 2;
    for line in 0..usize::from(area.height) {
        for col in 0..window.cols {
            let ground = |half: usize| {
                faces
                    .get((line * 2 + half).checked_sub(shift)? / (height * 2) * window.cols + col)?
                    .ground
            };
            let lower = if pen.theme.is_ascii() { ground(0) } else { ground(1) };
            let (glyph, style) = halves(pen.theme, ground(0), lower);
            pen.put(
                area,
                tile(0, col).left,
                usize::from(area.y) + line,
                &glyph.repeat(width),
                style,
            );
        }
    }
    // Neighbours share a line, and the current cell has the last word on it.
    for is_current in [false, true] {
        for ((row, col), face) in
            places().zip(&faces).filter(|(_, face)| face.is_current == is_current)
        {
            draw_links(pen, area, tile(row, col), face);
        }
    }
    for ((row, col), face) in places().zip(&faces) {
        draw_text(pen, area, tile(row, col), face, layers, coord(row, col));
    }
    if window.gutter > 0 {
        let faint = pen.theme.style(Role::Faint);
        for row in 0..window.rows {
            let label = format!("{:>1$}", coord(row, 0).row, usize::from(window.gutter) - 1);
            pen.put(
                room,
                usize::from(area.x - window.gutter),
                tile(row, 0).middle().1,
                &label,
                faint,
            );
        }
        let digits = (window.origin.col + window.cols).saturating_sub(1).to_string().len();
        let every = [1, 2, 5].into_iter().find(|every| every * width > digits).unwrap_or(10);
        for col in (0..window.cols).filter(|&col| coord(0, col).col % every == 0) {
            let label = coord(0, col).col.to_string();
            pen.put(
                room,
                tile(0, col).middle().0 - (label.len() - 1).min(width - 1) / 2,
                usize::from(area.y - 1),
                &label,
                faint,
            );
        }
    }
}

/// One character whose upper and lower halves have these grounds. A wall is a glyph in every theme.
pub(super) fn halves(
    theme: Theme,
    upper: Option<Role>,
    lower: Option<Role>,
) -> (&'static str, Style) {
    let [upper, lower] =
        [upper, lower].map(|ground| ground.filter(|&role| role == Role::Wall || theme.paints()));
    let colours = |front: Option<Role>, back: Option<Role>| {
        let [front, back] =
            [front, back].map(|role| role.map_or(Color::Reset, |role| theme.colour(role)));
        Style::new().fg(front).bg(back)
    };
    match (upper, lower) {
        (Some(Role::Wall), Some(Role::Wall)) => ("█", colours(upper, None)),
        _ if upper == lower => (" ", colours(None, upper)),
        (None, _) | (_, Some(Role::Wall)) => ("▄", colours(lower, upper)),
        _ => ("▀", colours(upper, lower)),
    }
}

/// The style of what is drawn on a cell's ground.
fn ink(theme: Theme, face: &Glyphs, role: Option<Role>) -> Style {
    match face.ground {
        Some(Role::Current) => theme.badge(Role::Current),
        Some(Role::Wall) => theme.badge(Role::Wall).not_bold(),
        Some(Role::Glow) if theme.paints() => {
            theme.style(Role::OnGlow).bg(theme.colour(Role::Glow))
        }
        _ => role.map_or(Style::new().fg(Color::Reset).bold(), |role| theme.style(role)),
    }
}

fn draw_links(pen: &mut Pen<'_>, area: Rect, tile: Tile, face: &Glyphs) {
    let (x, y) = tile.middle();
    let role = face.highlight.unwrap_or(Role::Accent);
    let style = if face.ground.is_some() && pen.theme.paints() {
        ink(pen.theme, face, Some(role))
    } else {
        pen.theme.style(role)
    };
    for direction in face.links.directions() {
        let (down, right) = direction.delta();
        let glyph = line_glyph(
            Links::of([direction, direction.turned(4)], None),
            face.highlight.is_some() && !direction.is_diagonal(),
        );
        // Each cell draws its half of the way to the next one's middle.
        let across = if right > 0 { tile.width / 2 } else { (tile.width - 1) / 2 };
        for along in 1..=if down == 0 { across } else { tile.height / 2 } {
            let sideways = if down == 0 {
                along
            } else {
                (along * tile.width + usize::from(right * down > 0) * (tile.height - 1))
                    / tile.height
            };
            let sideways = if direction.is_diagonal() && along * 2 == tile.height {
                (tile.width + usize::from(right > 0)) / 2
            } else {
                sideways
            };
            let (x, y) = (
                x.saturating_add_signed(right * sideways as isize),
                y.saturating_add_signed(down * along as isize),
            );
            pen.put(area, x, y, &glyph.to_string(), style);
        }
    }
}

fn draw_text(
    pen: &mut Pen<'_>,
    area: Rect,
    tile: Tile,
    face: &Glyphs,
    layers: &Layers<'_>,
    coord: Coord,
) {
    let is_pointed = layers.pointer == Some(coord);
    let mut style =
        if is_pointed { pen.theme.badge(Role::Picked) } else { ink(pen.theme, face, face.ink) };
    let has_breakpoint = layers.breakpoints.contains(&coord);
    let length = face.text.chars().count();
    let inner = if length == 0 { " " } else { &face.text };
    let text = match (is_pointed, face.is_current, has_breakpoint) {
        (false, false, false) if length == 0 => return,
        (.., true) if length < tile.width && !(is_pointed && tile.width > 4) => {
            format!("{}!", face.text)
        }
        (true, ..) if length.max(1) + 2 <= tile.width => {
            format!(">{inner}{}", if has_breakpoint { '!' } else { '<' })
        }
        (true, ..) if length < 2 => format!("{inner}<"),
        (_, true, _) if length + 2 <= tile.width => format!("[{inner}]"),
        _ => face.text.clone(),
    };
    if has_breakpoint {
        style = style.underlined();
    } else if length == tile.width && (coord.row + coord.col) % 2 == 1 && layers.has_numbers {
        // Numbers that fill their cells would otherwise run together.
        style = style.reversed();
    }
    let (x, y) = tile.middle();
    pen.put(area, x - (text.chars().count() - 1) / 2, y, &text, style);
}
