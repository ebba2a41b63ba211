//! The drawing helpers that every pane uses.

use mazestep_view::code_and_words;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

use crate::tui::layout;
use crate::tui::theme::{Theme, Tone};

/// The screen, and the theme to draw with.
pub(super) struct Pen<'b> {
    pub buffer: &'b mut Buffer,
    pub theme: Theme,
}

impl Pen<'_> {
    pub fn styled(&self, text: impl Into<String>, tone: Tone) -> Span<'static> {
        Span::styled(text.into(), self.theme.style(tone))
    }

    /// Wraps a program's sentence, and shows the code in it as code, without its backticks.
    pub fn coded(&self, text: &str, width: u16) -> Vec<Line<'static>> {
        let plain: String = code_and_words(text).map(|(part, _)| part).collect();
        // Wrapping only adds and drops spaces, so the other characters keep their order.
        let mut are_code = code_and_words(text).flat_map(|(part, is_code)| {
            part.chars().filter(|&symbol| symbol != ' ').map(move |_| is_code)
        });
        let mut lines = Vec::new();
        for row in wrapped(&plain, width) {
            let mut runs: Vec<(String, bool)> = Vec::new();
            for symbol in row.chars() {
                let is_code = symbol != ' ' && are_code.next() == Some(true);
                match runs.last_mut().filter(|(_, was_code)| *was_code == is_code) {
                    Some((run, _)) => run.push(symbol),
                    None => runs.push((symbol.into(), is_code)),
                }
            }
            let span = |(run, is_code)| {
                if is_code { self.styled(run, Tone::Accent) } else { Span::raw(run) }
            };
            lines.push(runs.into_iter().map(span).collect());
        }
        lines
    }

    /// Draws a border with a title, and returns the area inside it.
    pub fn pane(&mut self, area: Rect, title: &str) -> Rect {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.style(Tone::Faint))
            .render(area, self.buffer);
        self.title(area, title);
        layout::inside(area)
    }

    pub fn title(&mut self, area: Rect, title: &str) {
        let border = Rect {
            height: area.height.min(1),
            x: area.x + 1,
            width: area.width.saturating_sub(2),
            ..area
        };
        self.lines(border, [Span::styled(format!(" {title} "), Style::reset().bold()).into()]);
    }

    /// Writes on a pane's bottom border.
    pub fn footnote(&mut self, area: Rect, text: &str) {
        let border = Rect {
            y: area.bottom().saturating_sub(1),
            height: area.height.min(1),
            x: area.x + 1,
            width: area.width.saturating_sub(2),
        };
        self.lines(
            border,
            [Line::from(Span::styled(format!(" {text} "), Style::reset())).right_aligned()],
        );
    }

    /// Draws an empty pane in the middle of `area`, for content of this size.
    pub fn popup(&mut self, area: Rect, title: &str, width: u16, height: usize) -> Rect {
        // Use the full width, rather than leave a thin strip of the screen showing at each side.
        let width = if area.width < width + 16 { area.width } else { width + 2 };
        let area = area
            .centered(Constraint::Length(width), Constraint::Length(height.min(1000) as u16 + 2));
        Clear.render(area, self.buffer);
        self.pane(area, title)
    }

    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        Paragraph::new(lines.into_iter().take(area.height.into()).collect::<Vec<_>>())
            .render(area, self.buffer);
    }

    /// Replaces one character and its whole style.
    pub fn set(&mut self, place: Position, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(place) {
            cell.reset();
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, glyph: char, style: Style) {
        area.positions().for_each(|place| self.set(place, glyph, style));
    }

    /// Centres text on one line of `area`. `line` counts from the top of the area.
    pub fn centre(&mut self, area: Rect, line: u16, text: &str, style: Style) {
        let indent = area.width.saturating_sub(text.width() as u16) / 2;
        self.put(area, area.x + indent, area.y + line, text, style);
    }

    /// Writes text at a position inside `area`, and cuts it off at the area's edge.
    pub fn put(&mut self, area: Rect, x: u16, y: u16, text: &str, style: Style) {
        if area.intersection(self.buffer.area).contains(Position::new(x, y)) {
            let room = usize::from(area.right() - x);
            self.buffer.set_stringn(x, y, text, room, Style::reset().patch(style));
        }
    }
}

/// Wraps text into lines that fit in `width`. Each line starts with a space.
pub(super) fn wrapped(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(usize::from(width).saturating_sub(1).max(2))
        .initial_indent(" ")
        .subsequent_indent(" ");
    textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
        .into_iter()
        .map(String::from)
        .collect()
}
