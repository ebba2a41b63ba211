//! Draws one square: a fill for its state, a thin line for a route, and one label or sign.

use mazestep_core::board::Content;
use mazestep_core::maze::Direction;
use mazestep_core::words::shortened;
use mazestep_view::{Face, Links, State};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use crate::tui::panes::font;
use crate::tui::panes::pen::Pen;
use crate::tui::theme::Theme;

pub(super) struct Tile {
    pub area: Rect,
    pub face: Face,
    /// Whether it would be a dark square on a chess board.
    pub is_odd: bool,
    pub is_chequered: bool,
    /// The scale of a label in large letters, or 0 for plain text.
    pub scale: usize,
}

fn arrow(direction: Direction) -> char {
    match direction {
        Direction::North => '▲',
        Direction::NorthEast => '↗',
        Direction::East => '►',
        Direction::SouthEast => '↘',
        Direction::South => '▼',
        Direction::SouthWest => '↙',
        Direction::West => '◄',
        Direction::NorthWest => '↖',
    }
}

/// The sign of a state, so that states can be told apart without colour.
pub(in crate::tui::panes) fn mark(state: State, links: Links) -> Option<char> {
    match state {
        State::Wall | State::Open => None,
        State::Visited => Some('·'),
        State::DeadEnd => Some('×'),
        State::Tied => Some('◇'),
        State::Waiting => Some('□'),
        State::Popped => Some('■'),
        State::OnRoute | State::Found | State::Picked => Some(links.onward.map_or('◆', arrow)),
        State::Current => Some('●'),
    }
}

/// Writes a number in `width` characters. It drops the decimal if needed, and then uses `+` signs.
fn fitted(number: f64, width: usize) -> String {
    let decimals = usize::from(number.fract() != 0.0);
    let forms = [format!("{number:.decimals$}"), format!("{number:.0}")];
    forms.into_iter().find(|text| text.len() <= width).unwrap_or_else(|| "+".repeat(width.min(3)))
}

impl Tile {
    pub fn draw(&self, pen: &mut Pen<'_>) {
        let theme = pen.theme;
        let &Face { state, links, .. } = &self.face;
        let style = self.style(theme);
        match theme.texture(state) {
            '█' if theme.paints() => {
                pen.fill(self.area, '█', Style::new().fg(theme.ground(state)))
            }
            '█' => pen.fill(self.area, '█', theme.area(state)),
            '►' => pen.fill(self.area, links.onward.map_or('◆', arrow), style),
            texture => pen.fill(self.area, texture, style),
        }
        if theme.paints() {
            self.draw_lines(pen);
        }
        match self.face.content() {
            Content::Label(label) if self.scale > 0 => {
                pen.fill(self.area, ' ', style);
                if theme.paints() {
                    self.draw_lines(pen);
                }
                font::write(pen, self.area, label, self.scale, style);
            }
            Content::Label(label) => {
                self.write(pen, &shortened(label.to_owned(), self.area.width.into()))
            }
            Content::Number(number) => self.write(pen, &fitted(number, self.area.width.into())),
            Content::Letter(letter) => self.write(pen, &letter.to_string()),
            _ if theme.texture(state) != ' ' => {}
            Content::Sign
                if state == State::Open && !theme.paints() && self.note_lines().is_empty() =>
            {
                self.write(pen, "·")
            }
            Content::Arrow(_) | Content::Sign => {
                self.write(pen, &String::from_iter(mark(state, links)))
            }
        }
        let lines = self.note_lines();
        let height = self.area.height;
        let top =
            if self.face.label.is_some() { height - 1 } else { (height - lines.len() as u16) / 2 };
        (top..).zip(lines).for_each(|(line, text)| pen.centre(self.area, line, text, style));
    }

    fn write(&self, pen: &mut Pen<'_>, text: &str) {
        let style = self.style(pen.theme);
        let paints = pen.theme.paints();
        let width = usize::from(self.area.width);
        let is_roomy = text.width() + 2 <= width;
        let text = match self.face.state {
            State::Current if is_roomy && !paints => format!("[{text}]"),
            _ if is_roomy && !paints && width >= 5 && !text.is_empty() => format!(" {text} "),
            _ => text.to_owned(),
        };
        // Reverse every other square, or numbers that fill their squares would run together.
        let is_apart = self.face.number.is_some() && text.width() == width && self.is_odd;
        pen.centre(
            self.area,
            (self.area.height - 1) / 2,
            &text,
            if is_apart { style.reversed() } else { style },
        );
    }

    /// The lines of the note, shown under the label or instead of it.
    /// It is left out if it cannot fit.
    fn note_lines(&self) -> Vec<&str> {
        let note = self.face.note.as_str();
        let Rect { width, height, .. } = self.area;
        match self.face.label {
            _ if note.is_empty() => Vec::new(),
            Some(_) if note.len() <= width.into() && height > 1 => vec![note],
            // In a shorter square, the candidates would look like a digit that was filled in.
            None if height >= 3 => (0..note.len())
                .step_by(3)
                .filter_map(|at| note.get(at..note.len().min(at + 3)))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn style(&self, theme: Theme) -> Style {
        let Face { state, ref label, number, cost, .. } = self.face;
        let style = theme.area(state);
        match state {
            State::Open if theme.paints() => {
                let style =
                    style.bg(theme.open_ground(self.is_odd && self.is_chequered, cost.is_some()));
                let is_plain = label.is_none() && number.is_none() && cost.is_none();
                if is_plain { style } else { style.fg(theme.strong_ink()).bold() }
            }
            State::Open if label.is_some() => Style::new().fg(Color::Reset).bold(),
            State::Wall if !theme.paints() => Style::new(),
            _ => style,
        }
    }

    /// Each square draws its half of the line to the middle of the next square.
    fn draw_lines(&self, pen: &mut Pen<'_>) {
        let area = self.area;
        let links = self.face.links;
        let style = self.style(pen.theme);
        let middle = Position::new(area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2);
        // If the middle holds something else, the arrow moves to the edge where the route leaves.
        let has_arrow =
            self.face.state == State::OnRoute && !matches!(self.face.content(), Content::Arrow(_));
        for place in area.positions() {
            let (direction, line, is_edge) =
                match (place.x.cmp(&middle.x) as i8, place.y.cmp(&middle.y) as i8) {
                    (0, -1) => (Direction::North, '┃', place.y == area.y),
                    (0, 1) => (Direction::South, '┃', place.y + 1 == area.bottom()),
                    (-1, 0) => (Direction::West, '━', place.x == area.x),
                    (1, 0) => (Direction::East, '━', place.x + 1 == area.right()),
                    _ => continue,
                };
            if links.has(direction) {
                let is_tip = has_arrow && is_edge && links.onward == Some(direction);
                pen.set(place, if is_tip { arrow(direction) } else { line }, style);
            }
        }
    }
}
