//! How each state fills its area: with a colour, or with a texture if there are too few colours.

use mazestep_view::State;
use mazestep_view::job::ThemeName;
use ratatui::style::{Color, Style};

use super::{Theme, Tone};

impl Theme {
    /// Chooses among the colours of the dark, the light and the projector's theme.
    pub(super) fn pick(self, [dark, light, projector]: [u8; 3]) -> Color {
        Color::Indexed(match self.name {
            ThemeName::Light => light,
            ThemeName::Projector => projector,
            _ => dark,
        })
    }

    /// The background colour of a state, in a theme that paints backgrounds.
    pub fn ground(self, state: State) -> Color {
        self.pick(match state {
            State::Wall => [242, 240, 16],
            State::Open => [233, 231, 231],
            State::Visited => [24, 153, 153],
            State::DeadEnd => [88, 217, 217],
            State::Tied => [22, 157, 157],
            State::Waiting => [208, 214, 214],
            State::Popped => [223, 166, 166],
            State::OnRoute => [33, 26, 26],
            State::Found => [35, 29, 29],
            State::Picked => [170, 127, 127],
            State::Current => [226, 226, 226],
        })
    }

    /// The background of an open square: plain, costly to enter, or shaded as on a chess board.
    pub fn open_ground(self, is_shaded: bool, is_dear: bool) -> Color {
        match (is_dear, is_shaded) {
            (true, _) => self.pick([58, 187, 187]),
            (false, true) => self.pick([238, 253, 252]),
            (false, false) => self.ground(State::Open),
        }
    }

    /// The colour for text that must stand out on an open square.
    pub fn strong_ink(self) -> Color {
        if self.paints() { self.pick([231, 16, 16]) } else { Color::Reset }
    }

    fn ink(self, state: State) -> Color {
        self.pick(match state {
            State::Wall => [252, 255, 231],
            State::Open => [243, 246, 242],
            State::Visited => [153, 24, 17],
            State::DeadEnd => [217, 124, 88],
            State::Tied => [157, 22, 22],
            State::OnRoute => [231, 231, 231],
            State::Popped | State::Found | State::Picked => [16, 231, 231],
            State::Waiting | State::Current => [16, 16, 16],
        })
    }

    /// The style of whatever is written in a state's area.
    pub fn area(self, state: State) -> Style {
        if self.paints() {
            let style = Style::new().fg(self.ink(state)).bg(self.ground(state));
            return if state == State::Open { style } else { style.bold() };
        }
        match state {
            State::Wall if self.name == ThemeName::Mono => Style::new().dim(),
            State::Wall => self.style(Tone::Wall),
            State::Open => self.style(Tone::Faint),
            State::Visited => self.style(Tone::Accent).not_bold(),
            State::DeadEnd => self.style(Tone::Bad),
            State::Tied => self.style(Tone::Good),
            State::Waiting | State::Popped => self.style(Tone::Waiting),
            State::OnRoute => self.style(Tone::Accent),
            State::Found => self.badge(Tone::Good),
            State::Picked => self.badge(Tone::Picked),
            State::Current => self.badge(Tone::Current),
        }
    }

    /// The glyph that covers a state's area. A wall is a glyph in every theme.
    pub fn texture(self, state: State) -> char {
        match state {
            State::Wall => '█',
            _ if self.paints() => ' ',
            State::Open => ' ',
            State::Visited => '░',
            State::DeadEnd => '×',
            State::Tied => '◇',
            State::Waiting => '▓',
            State::Popped => '■',
            State::OnRoute | State::Found => '►',
            State::Picked => '◆',
            State::Current if self.is_ascii() => '●',
            State::Current => ' ',
        }
    }
}
