//! What one cell looks like. Every state has a glyph of its own as well as a colour.

use super::layers::Layers;
use crate::maze::{Coord, Direction};
use crate::tui::theme::Role;
use crate::view::{Links, State};

pub(super) struct Glyphs {
    pub ground: Option<Role>,
    pub text: String,
    /// `None` is the terminal's own colour.
    pub ink: Option<Role>,
    pub links: Links,
    /// The colour of a highlighted path, whose lines are heavy.
    pub highlight: Option<Role>,
    pub is_current: bool,
}

pub(super) fn line_glyph(links: Links, is_heavy: bool) -> char {
    let has = |direction: Direction| usize::from(links.has(direction));
    let straight = has(Direction::North)
        | has(Direction::East) << 1
        | has(Direction::South) << 2
        | has(Direction::West) << 3;
    match (
        has(Direction::NorthEast) + has(Direction::SouthWest),
        has(Direction::NorthWest) + has(Direction::SouthEast),
    ) {
        (0, 0) => if is_heavy {
            "◆┃━┗┃┃┏┣━┛━┻┓┫┳╋"
        } else {
            "•│─└││┌├─┘─┴┐┤┬┼"
        }
        .chars()
        .nth(straight)
        .unwrap_or('•'),
        (2, 0) if !is_heavy => '╱',
        (0, 2) if !is_heavy => '╲',
        _ if is_heavy => '◆',
        _ => '•',
    }
}

/// Lines cannot turn a diagonal corner, so a cell with one shows the way that the path leaves it.
fn path_glyph(links: Links, is_heavy: bool) -> char {
    let onward = links.onward.filter(|_| links.directions().any(Direction::is_diagonal));
    let arrow = onward.and_then(|direction| "↑↗→↘↓↙←↖".chars().nth(direction as usize));
    arrow.unwrap_or_else(|| line_glyph(links, is_heavy))
}

/// `width` is the room for its text.
pub(super) fn of(layers: &Layers<'_>, at: Coord, width: usize) -> Glyphs {
    let face = layers.board.face(at);
    let roomy_value = face.value.filter(|_| width > 2);
    let (mut glyph, ink) = match face.state {
        State::Wall => (face.value, None),
        State::Open => (face.value, Some(Role::Faint)),
        State::Visited => (face.value.or(Some('·')), None),
        State::DeadEnd => (Some('×'), Some(Role::Bad)),
        State::Waiting => (Some('○'), Some(Role::Waiting)),
        State::Popped => (Some('▲'), Some(Role::Waiting)),
        State::OnRoute => (roomy_value.or(Some(path_glyph(face.route, false))), Some(Role::Accent)),
        State::Current => (roomy_value.or(Some('●')), None),
    };
    let mut glyphs = Glyphs {
        ground: (face.state == State::Wall).then_some(Role::Wall),
        text: String::new(),
        ink,
        links: face.route,
        highlight: None,
        is_current: face.state == State::Current,
    };
    if let Some(links) = face.highlight {
        let role = layers.highlight();
        let kept = face.path_letter.or(roomy_value.filter(|_| face.state == State::Visited));
        glyph = Some(if face.state == State::Wall {
            '!'
        } else {
            kept.unwrap_or(path_glyph(links, true))
        });
        (glyphs.links, glyphs.highlight, glyphs.ink) = (links, Some(role), Some(role));
        glyphs.ground = glyphs.ground.or((role == Role::Good).then_some(Role::Glow));
    }
    if glyphs.is_current {
        glyphs.ground = Some(Role::Current);
    }
    glyphs.text = match (face.number, face.letter, face.cost) {
        (Some(number), ..) => fitted(number, width),
        (None, Some(letter), _) => {
            glyphs.ink = glyphs.highlight.or(Some(Role::Picked));
            letter.to_string()
        }
        (None, None, Some(cost)) if !layers.has_numbers => {
            let mark = glyph.filter(|_| {
                glyphs.links.directions().next().is_none() && face.state != State::Open
            });
            glyphs.ink = glyphs.ink.filter(|_| face.state != State::Open);
            cost.to_string().chars().chain(mark).collect()
        }
        (None, None, _) => glyph.into_iter().collect(),
    };
    glyphs
}

/// With one decimal, without it, or as pluses where even that does not fit.
fn fitted(number: f64, width: usize) -> String {
    let decimals = usize::from(number.fract() != 0.0);
    let forms = [format!("{number:.decimals$}"), format!("{number:.0}")];
    forms.into_iter().find(|text| text.len() <= width).unwrap_or_else(|| "+".repeat(width.min(3)))
}
