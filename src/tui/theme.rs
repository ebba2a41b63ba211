//! Colours and glyphs. The colours come from the 256 that every terminal has, and are those that
//! colour-blind viewers tell apart: blue, orange, yellow and bluish green.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ThemeName {
    Dark,
    Light,
    Projector,
    Mono,
    Ascii,
}

impl ThemeName {
    pub const ALL: &[Self] = &[Self::Dark, Self::Light, Self::Projector, Self::Mono, Self::Ascii];

    pub fn name(self) -> &'static str {
        ["dark", "light", "projector", "mono", "ascii"][self as usize]
    }
}

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Wall,
    Faint,
    Accent,
    Waiting,
    Bad,
    Good,
    Current,
    Picked,
    /// A visited cell in the overview.
    Trodden,
    /// Behind a cell of a path found.
    Glow,
    OnGlow,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Theme {
    pub name: ThemeName,
    pub has_colour: bool,
    /// `NO_COLOR` is set, so the ASCII theme has no colours either.
    no_color: bool,
}

impl Theme {
    pub fn new(name: ThemeName, no_color: bool) -> Self {
        let has_colour = name != ThemeName::Mono && !(no_color && name == ThemeName::Ascii);
        Self { name, has_colour, no_color }
    }

    /// The chosen theme, or the one that the environment suggests.
    pub fn from_environment(
        chosen: Option<ThemeName>,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Self {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let no_color = variable("NO_COLOR").is_some();
        let is_light = variable("COLORFGBG")
            .is_some_and(|colours| colours.ends_with(";15") || colours.ends_with(";7"));
        let suggested = if no_color {
            ThemeName::Mono
        } else if is_light {
            ThemeName::Light
        } else {
            ThemeName::Dark
        };
        Self::new(chosen.unwrap_or(suggested), no_color)
    }

    pub fn next(self) -> Self {
        Self::new(ThemeName::ALL[(self.name as usize + 1) % ThemeName::ALL.len()], self.no_color)
    }

    pub fn is_ascii(self) -> bool {
        self.name == ThemeName::Ascii
    }

    /// Whether cells may be told apart by the colour behind them.
    pub fn paints(self) -> bool {
        self.has_colour && !self.is_ascii()
    }

    pub fn colour(self, role: Role) -> Color {
        // In the order of `Role`. The dark theme stays legible on a light terminal too.
        let palette: [u8; 11] = match self.name {
            _ if !self.has_colour => return Color::Reset,
            ThemeName::Light => [240, 243, 25, 130, 160, 29, 220, 127, 224, 158, 22],
            ThemeName::Projector => [16, 238, 19, 130, 124, 22, 226, 90, 217, 121, 16],
            _ => [242, 244, 33, 172, 167, 36, 220, 170, 52, 23, 158],
        };
        Color::Indexed(palette[role as usize])
    }

    pub fn style(self, role: Role) -> Style {
        let style = Style::new().fg(self.colour(role));
        if matches!(role, Role::Wall | Role::Faint) { style } else { style.bold() }
    }

    /// A label that stands out as a block.
    pub fn badge(self, role: Role) -> Style {
        match role {
            _ if !self.has_colour => Style::new().bold().reversed(),
            Role::Current => Style::new().bold().fg(Color::Indexed(16)).bg(self.colour(role)),
            _ => Style::new().bold().fg(Color::Indexed(231)).bg(self.colour(role)),
        }
    }

    /// A key's name. In ASCII an arrow would become `<` or `>`, which are keys themselves.
    pub fn key(self, label: &str) -> String {
        let words = [('←', "Left"), ('→', "Right"), ('↑', "Up"), ('↓', "Down")]
            .into_iter()
            .filter(|_| self.is_ascii());
        words.fold(label.to_owned(), |label, (arrow, word)| label.replace(arrow, word))
    }

    /// Applies what holds for the whole screen, after everything is drawn.
    pub fn finish(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if self.is_ascii() && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().map_or('?', plain));
            }
            if self.name == ThemeName::Projector {
                cell.fg = if cell.fg == Color::Reset { Color::Indexed(16) } else { cell.fg };
                cell.bg = if cell.bg == Color::Reset { Color::Indexed(231) } else { cell.bg };
                cell.modifier |= Modifier::BOLD;
            }
        }
    }
}

fn plain(glyph: char) -> char {
    const STAND_INS: [(&str, char); 20] = [
        ("─╌", '-'),
        ("━", '='),
        ("│╎", '|'),
        ("┃", 'H'),
        ("╭╮╰╯┌┐└┘├┤┬┴┼", '+'),
        ("┏┓┗┛┣┫┳┻╋█▆▇", '#'),
        ("▀", '"'),
        ("▄▃▅", 'm'),
        ("▁▂", '_'),
        ("·…░", '.'),
        ("×", 'x'),
        ("○", 'o'),
        ("●", '@'),
        ("◆•", '*'),
        ("▸→", '>'),
        ("←", '<'),
        ("↑▲", '^'),
        ("↓", 'v'),
        ("╱↗↙", '/'),
        ("╲↘↖", '\\'),
    ];
    STAND_INS.iter().find(|(glyphs, _)| glyphs.contains(glyph)).map_or('?', |&(_, plain)| plain)
}
