//! The colours and symbols. Colour-blind viewers can tell the main colours apart: blue, orange,
//! yellow and bluish green.

mod states;

use mazestep_view::job::ThemeName;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use strum::VariantArray;

use super::abilities::{Abilities, Colours};

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Wall,
    Faint,
    Accent,
    Waiting,
    Bad,
    Good,
    Current,
    Picked,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Theme {
    pub name: ThemeName,
    abilities: Abilities,
}

impl Theme {
    pub fn named(self, name: ThemeName) -> Self {
        Self { name, ..self }
    }

    /// The chosen theme, or the one that suits the terminal.
    pub fn new(chosen: Option<ThemeName>, abilities: Abilities) -> Self {
        let suited = match abilities {
            Abilities { has_glyphs: false, .. } => ThemeName::Ascii,
            Abilities { colours: Colours::None, .. } => ThemeName::Mono,
            Abilities { is_light: true, .. } => ThemeName::Light,
            _ => ThemeName::Dark,
        };
        Self { name: chosen.unwrap_or(suited), abilities }
    }

    pub fn next(self) -> Self {
        Self {
            name: ThemeName::VARIANTS[(self.name as usize + 1) % ThemeName::VARIANTS.len()],
            ..self
        }
    }

    /// Choosing a colour theme turns colours on, even if the environment says to use none.
    fn colours(self) -> Colours {
        match (self.name, self.abilities.colours) {
            (ThemeName::Mono, _) | (ThemeName::Ascii, Colours::None) => Colours::None,
            (_, Colours::Eight) => Colours::Eight,
            _ => Colours::Many,
        }
    }

    fn black_and_white(self) -> [Color; 2] {
        if self.colours() == Colours::Eight { [0, 7] } else { [16, 231] }.map(Color::Indexed)
    }

    pub fn is_ascii(self) -> bool {
        self.name == ThemeName::Ascii
    }

    /// Whether cells can be told apart by their background colour.
    pub fn paints(self) -> bool {
        self.colours() == Colours::Many && !self.is_ascii()
    }

    pub fn colour(self, tone: Tone) -> Color {
        // The columns are for eight colours, then the dark, light and projector themes. The dark
        // theme is readable on a light terminal too.
        let (basic, dark, light, projector) = match tone {
            Tone::Wall => (None, 242, 240, 16),
            Tone::Faint => (None, 244, 243, 238),
            Tone::Accent => (Some(6), 33, 25, 19),
            Tone::Waiting => (Some(3), 172, 130, 130),
            Tone::Bad => (Some(1), 167, 160, 124),
            Tone::Good => (Some(2), 36, 29, 22),
            Tone::Current => (Some(3), 220, 220, 226),
            Tone::Picked => (Some(5), 170, 127, 90),
        };
        match self.colours() {
            Colours::None => Color::Reset,
            Colours::Eight => basic.map_or(Color::Reset, Color::Indexed),
            Colours::Many => self.pick([dark, light, projector]),
        }
    }

    pub fn style(self, tone: Tone) -> Style {
        let style = Style::new().fg(self.colour(tone));
        if matches!(tone, Tone::Wall | Tone::Faint) { style } else { style.bold() }
    }

    /// The style of a label that stands out as a solid block.
    pub fn badge(self, tone: Tone) -> Style {
        let [black, white] = self.black_and_white();
        match (self.colours(), tone) {
            (Colours::None, _) => Style::new().bold().reversed(),
            (Colours::Eight, _) => Style::new().fg(self.colour(tone)).reversed(),
            (Colours::Many, Tone::Current) => Style::new().bold().fg(black).bg(self.colour(tone)),
            (Colours::Many, _) => Style::new().bold().fg(white).bg(self.colour(tone)),
        }
    }

    /// A key's name. In ASCII, arrows become words, because `<` and `>` are keys themselves.
    pub fn key(self, label: &str) -> String {
        let words = [('←', "Left"), ('→', "Right"), ('↑', "Up"), ('↓', "Down")]
            .into_iter()
            .filter(|_| self.is_ascii());
        words.fold(label.to_owned(), |label, (arrow, word)| label.replace(arrow, word))
    }

    /// Applies the ASCII and projector themes to the whole screen, after everything is drawn.
    pub fn finish(self, buffer: &mut Buffer) {
        let [black, white] = self.black_and_white();
        for cell in &mut buffer.content {
            if self.is_ascii() && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().map_or('?', plain));
            }
            if self.name == ThemeName::Projector {
                cell.fg = if cell.fg == Color::Reset { black } else { cell.fg };
                cell.bg = if cell.bg == Color::Reset { white } else { cell.bg };
                cell.modifier |= Modifier::BOLD;
            }
        }
    }
}

const STAND_INS: [(&str, char); 22] = [
    ("─╌", '-'),
    ("━", '='),
    ("│┃", '|'),
    ("╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋┠┨┯┷✓", '+'),
    ("█▆▇", '#'),
    ("▀", '"'),
    ("▄▃▅", 'm'),
    ("▁▂", '_'),
    ("·…", '.'),
    ("░┊", ':'),
    ("▓□", 'o'),
    ("■", '%'),
    ("×✗", 'x'),
    ("●", '@'),
    ("◆•", '*'),
    ("◇", '~'),
    ("▸→►", '>'),
    ("◂←◄", '<'),
    ("↑▲", '^'),
    ("↓▼", 'v'),
    ("↗↙", '/'),
    ("↘↖", '\\'),
];

fn plain(glyph: char) -> char {
    STAND_INS.iter().find(|(glyphs, _)| glyphs.contains(glyph)).map_or('?', |&(_, plain)| plain)
}
