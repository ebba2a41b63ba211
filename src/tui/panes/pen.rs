//! What every pane draws with.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

use crate::tui::layout;
use crate::tui::theme::{Theme, Tone};

/// The screen, with the theme to draw on it in.
pub(super) struct Pen<'b> {
    pub buffer: &'b mut Buffer,
    pub theme: Theme,
}

impl Pen<'_> {
    pub fn styled(&self, text: impl Into<String>, tone: Tone) -> Span<'static> {
        Span::styled(text.into(), self.theme.style(tone))
    }

    /// Draws a border with a title, and returns what it encloses.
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

    /// Clears the middle of `area` for a pane whose content has this size.
    pub fn popup(&mut self, area: Rect, title: &str, width: u16, height: usize) -> Rect {
        // A sliver of what lies behind would only be clutter.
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

    /// Replaces one character, with all of its style.
    pub fn set(&mut self, place: Position, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(place) {
            cell.reset();
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, glyph: char, style: Style) {
        area.positions().for_each(|place| self.set(place, glyph, style));
    }

    /// Writes in the middle of one of an area's lines, counted from its top.
    pub fn centre(&mut self, area: Rect, line: u16, text: &str, style: Style) {
        let indent = area.width.saturating_sub(text.width() as u16) / 2;
        self.put(area, area.x + indent, area.y + line, text, style);
    }

    /// Writes from a position, if that is in `area`, and no further than its edge.
    pub fn put(&mut self, area: Rect, x: u16, y: u16, text: &str, style: Style) {
        if area.intersection(self.buffer.area).contains(Position::new(x, y)) {
            let room = usize::from(area.right() - x);
            self.buffer.set_stringn(x, y, text, room, Style::reset().patch(style));
        }
    }
}

/// Lines of at most `width`, each with a space before it.
pub(super) fn wrapped(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(usize::from(width).saturating_sub(1).max(2))
        .initial_indent(" ")
        .subsequent_indent(" ");
    textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
        .into_iter()
        .map(String::from)
        .collect()
}
