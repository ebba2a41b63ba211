//! One square. Its state fills it, and what is written on it grows with it.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use crate::maze::Direction;
use crate::tui::panes::pen::Pen;
use crate::tui::panes::pixels::Pixels;
use crate::tui::theme::Theme;
use crate::view::{Face, Links, State};

/// From this height, lines and marks are drawn in pixels, and letters too where they fit.
const LARGE: u16 = 3;

pub(super) struct Tile {
    pub area: Rect,
    pub face: Face,
    /// It is a dark square of a chessboard.
    pub is_odd: bool,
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

/// The sign of a state, which tells it from the others without its colour.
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

/// With one decimal, without it, or as pluses where even that does not fit.
fn fitted(number: f64, width: usize) -> String {
    let decimals = usize::from(number.fract() != 0.0);
    let forms = [format!("{number:.decimals$}"), format!("{number:.0}")];
    forms.into_iter().find(|text| text.len() <= width).unwrap_or_else(|| "+".repeat(width.min(3)))
}

impl Tile {
    pub fn draw(&self, pen: &mut Pen<'_>) {
        let (theme, &Face { state, links, .. }) = (pen.theme, &self.face);
        let style = self.style(theme);
        match theme.texture(state) {
            '█' if theme.paints() => {
                pen.fill(self.area, '█', Style::new().fg(theme.ground(state)))
            }
            '█' => pen.fill(self.area, '█', theme.area(state)),
            '►' => pen.fill(self.area, links.onward.map_or('◆', arrow), style),
            texture => pen.fill(self.area, texture, style),
        }
        let (middle, corner) = self.writing(theme);
        let is_large = self.area.height >= LARGE && !theme.is_ascii();
        if is_large && self.draw_large(pen, middle.as_deref()) {
            // What is drawn in pixels stays as text too, for whoever reads the screen as text.
            let initial =
                self.initial().filter(|_| self.face.note.is_empty() && self.area.height > LARGE);
            self.draw_corner(pen, initial.or(self.face.path_letter).or(self.value()));
            return self.draw_note(pen);
        }
        if theme.paints() && !is_large {
            self.draw_lines(pen);
        }
        let line = (self.area.height - 1) / 2;
        if let Some(text) = middle {
            let length = text.width();
            let is_roomy = length + 2 <= self.area.width.into();
            let text = match state {
                State::Current if is_roomy && (self.area.width < 5 || !theme.paints()) => {
                    format!("[{text}]")
                }
                _ if (is_large || !theme.paints()) && is_roomy && self.area.width >= 5 => {
                    format!(" {text} ")
                }
                _ => text,
            };
            // Numbers that fill their squares would otherwise run together.
            let is_apart =
                self.face.number.is_some() && length == usize::from(self.area.width) && self.is_odd;
            pen.centre(self.area, line, &text, if is_apart { style.reversed() } else { style });
        }
        self.draw_corner(pen, corner);
        self.draw_note(pen);
    }

    /// The label, where it is one symbol.
    fn initial(&self) -> Option<char> {
        self.face.label.as_ref()?.parse().ok().filter(char::is_ascii)
    }

    /// Under a label, or in place of one. Where it does not fit it is left out, and never cut.
    fn draw_note(&self, pen: &mut Pen<'_>) {
        let (note, Rect { width, height, .. }) = (self.face.note.as_bytes(), self.area);
        let (across, room) = if self.face.label.is_some() {
            (width.max(4), height.min(2) - 1)
        } else {
            (width.min(5), height)
        };
        let lines: Vec<&[u8]> = note.chunks(across.into()).collect();
        // In a row of single lines, candidates would pass for digits.
        let is_apart = height > 1 || self.face.state != State::Open;
        if lines.len() as u16 <= room && across <= width && is_apart {
            let top = if self.face.label.is_some() {
                height - 1
            } else {
                (height - lines.len() as u16) / 2
            };
            for (line, text) in (top..).zip(lines) {
                pen.centre(self.area, line, &String::from_utf8_lossy(text), self.style(pen.theme));
            }
        }
    }

    fn style(&self, theme: Theme) -> Style {
        let style = theme.area(self.face.state);
        match self.face.state {
            State::Open if theme.paints() => {
                let style = style.bg(theme.open_ground(self.is_odd, self.face.cost.is_some()));
                let is_plain = self.face.label.is_none()
                    && self.face.number.is_none()
                    && self.face.cost.is_none();
                if is_plain { style } else { style.fg(theme.strong_ink()).bold() }
            }
            State::Open if self.face.label.is_some() => Style::new().fg(Color::Reset).bold(),
            State::Wall if !theme.paints() => Style::new(),
            _ => style,
        }
    }

    /// What the square holds whatever the search does.
    fn value(&self) -> Option<char> {
        self.face.cost.map(|cost| char::from(b'0' + cost.min(9))).or(self.face.value)
    }

    /// What goes in the middle, and what is left for the corner.
    fn writing(&self, theme: Theme) -> (Option<String>, Option<char>) {
        let Face { state, links, ref label, path_letter, number, cost, .. } = self.face;
        if let Some(number) = number {
            return (
                Some(fitted(number, self.area.width.into())),
                self.initial().filter(|_| self.area.height > 1),
            );
        }
        if label.is_some() || !self.face.note.is_empty() {
            return (label.clone(), None);
        }
        let mark = match state {
            State::Open if !theme.paints() => Some('·'),
            _ => mark(state, links).filter(|_| theme.texture(state) == ' '),
        };
        let has_corner = self.area.height > 1;
        let value = self.value();
        let is_walked = matches!(state, State::OnRoute | State::Current) && self.area.width > 2;
        let is_value_first =
            state <= State::Visited || (!has_corner && (cost.is_some() || is_walked));
        let middle = path_letter.or(value.filter(|_| is_value_first)).or(mark);
        (middle.map(String::from), value.filter(|_| has_corner && middle != value))
    }

    fn draw_corner(&self, pen: &mut Pen<'_>, symbol: Option<char>) {
        if let Some(symbol) = symbol {
            let corner = Position::new(self.area.x, self.area.bottom() - 1);
            pen.set(corner, symbol, self.style(pen.theme));
        }
    }

    /// Says whether the text could be drawn too.
    fn draw_large(&self, pen: &mut Pen<'_>, text: Option<&str>) -> bool {
        let (mut pixels, links) = (Pixels::new(self.area), self.face.links);
        if pen.theme.paints() {
            links.directions().for_each(|direction| pixels.band(direction));
        }
        // What every square holds is written smaller than what only a few do.
        let height = self.area.height as isize;
        let margin = match self.face {
            // Only digits are narrow enough to stand in the lowest squares with no margin.
            Face { number: None, label: Some(_), .. }
                if self.initial().is_some_and(|symbol| symbol.is_ascii_digit())
                    && height == 3
                    && self.face.note.is_empty() =>
            {
                0
            }
            Face { number: None, label: Some(_), .. }
            | Face { number: None, path_letter: Some(_), .. } => (height / 3).max(1),
            _ => (height - 1) / 2,
        };
        let is_drawn = match (text, links.onward) {
            (Some(text), Some(onward)) if text.starts_with(arrow(onward)) => {
                pixels.arrow(onward);
                true
            }
            (Some(text), _) => {
                (self.face.label.is_none() && pixels.sign(text)) || pixels.write(text, margin)
            }
            (None, _) => true,
        };
        pixels.draw(pen, self.style(pen.theme));
        is_drawn
    }

    /// Each square draws its half of the way to the next one's middle.
    fn draw_lines(&self, pen: &mut Pen<'_>) {
        let (area, links, style) = (self.area, self.face.links, self.style(pen.theme));
        let middle = Position::new(area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2);
        for place in area.positions() {
            let (direction, glyph) =
                match (place.x.cmp(&middle.x) as i8, place.y.cmp(&middle.y) as i8) {
                    (0, 1) => (Direction::South, '┃'),
                    (-1, 0) => (Direction::West, '━'),
                    (1, 0) => (Direction::East, '━'),
                    _ => continue,
                };
            if links.has(direction) {
                pen.set(place, glyph, style);
            }
        }
    }
}
