//! Draws the screen from the state, one file for each pane.

mod cell;
mod code;
mod container;
mod counters;
mod dialog;
mod footer;
mod gallery;
mod help;
mod maze;
mod paths;
mod picker;
mod score;
mod sentence;
mod status;
mod timeline;
mod tree;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, Widget};

pub(super) use container::entry_at;
pub(super) use gallery::row_at as gallery_row_at;
pub(super) use help::extent as help_extent;
pub(super) use paths::path_at;
pub(super) use timeline::step_at;

use super::app::{App, Popup};
use super::layout;
use super::session::{Mode, Session};
use super::theme::{Role, Theme};

/// The screen, with the theme to draw on it in.
struct Pen<'b> {
    buffer: &'b mut Buffer,
    theme: Theme,
}

impl Pen<'_> {
    fn styled(&self, text: impl Into<String>, role: Role) -> Span<'static> {
        Span::styled(text.into(), self.theme.style(role))
    }

    /// Draws a border with a title, and returns what it encloses.
    fn pane(&mut self, area: Rect, title: &str) -> Rect {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.style(Role::Faint))
            .render(area, self.buffer);
        self.title(area, title);
        layout::inside(area)
    }

    fn title(&mut self, area: Rect, title: &str) {
        let border = Rect {
            height: area.height.min(1),
            x: area.x + 1,
            width: area.width.saturating_sub(2),
            ..area
        };
        self.lines(border, [Span::styled(format!(" {title} "), Style::reset().bold()).into()]);
    }

    /// Writes on a pane's bottom border.
    fn footnote(&mut self, area: Rect, text: &str) {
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
    fn popup(&mut self, area: Rect, title: &str, width: u16, height: usize) -> Rect {
        // A sliver of what lies behind would only be clutter.
        let width = if area.width < width + 16 { area.width } else { width + 2 };
        let area = area
            .centered(Constraint::Length(width), Constraint::Length(height.min(1000) as u16 + 2));
        Clear.render(area, self.buffer);
        self.pane(area, title)
    }

    fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        Paragraph::new(lines.into_iter().take(area.height.into()).collect::<Vec<_>>())
            .render(area, self.buffer);
    }

    /// Writes at a position that may be outside `area`, which clips it.
    fn put(&mut self, area: Rect, x: usize, y: usize, text: &str, style: Style) {
        let columns = usize::from(area.left())..usize::from(area.right());
        if (usize::from(area.top())..usize::from(area.bottom())).contains(&y) {
            for (x, glyph) in (x..).zip(text.chars()).filter(|(x, _)| columns.contains(x)) {
                if let Some(cell) = self.buffer.cell_mut((x as u16, y as u16)) {
                    cell.set_char(glyph).set_style(style);
                }
            }
        }
    }
}

/// Lines of at most `width`, each with a space before it.
fn wrapped(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(usize::from(width).saturating_sub(1).max(2))
        .initial_indent(" ")
        .subsequent_indent(" ");
    textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
        .into_iter()
        .map(String::from)
        .collect()
}

pub(super) fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let (pen, frame) = (&mut Pen { buffer, theme: app.theme }, layout::frame(area));
    match app.stage() {
        Some(session) => draw_session(pen, session, &frame),
        None => gallery::draw(pen, app, &frame),
    }
    if let Some(notice) =
        app.notice.as_ref().or(app.stage().and_then(|session| session.notice.as_ref()))
    {
        draw_notice(pen, notice, frame.body.union(frame.timeline));
    }
    match &app.popup {
        Some(Popup::Help { scroll }) => help::draw(pen, app, *scroll),
        Some(Popup::Picker { row }) => {
            app.stage().into_iter().for_each(|session| picker::draw(pen, session, *row, frame.body))
        }
        Some(popup) => dialog::draw(pen, popup, frame.body),
        None => {}
    }
    footer::draw(pen, app.context(), frame.footer);
    app.theme.finish(buffer);
}

fn draw_session(pen: &mut Pen<'_>, session: &Session, frame: &layout::Frame) {
    status::draw(pen, session, frame.status);
    let sides = layout::sides(session, frame.body);
    for (run, side) in sides.iter().enumerate() {
        maze::draw(pen, session, run, side.maze);
        let Some(replay) = session.runs.get(run).map(|run| &run.replay) else { continue };
        sentence::draw(pen, session, replay, side.sentence);
        let shown = |area: Rect| Some(area).filter(|area| !area.is_empty()).into_iter();
        shown(side.container).for_each(|area| container::draw(pen, session, replay, area));
        shown(side.paths).for_each(|area| paths::draw(pen, session, replay, area));
        shown(side.tree).for_each(|area| tree::draw(pen, replay, area));
        shown(side.code).for_each(|area| code::draw(pen, replay, area));
        shown(side.counters).for_each(|area| counters::draw(pen, replay, area));
        shown(side.cell).for_each(|area| cell::draw(pen, session, replay, area));
    }
    match &session.mode {
        Mode::Predict(asking) if asking.quiz.question.is_none() => {
            score::draw(pen, asking, frame.body)
        }
        Mode::Predict(_) | Mode::Compare(_) => {}
        _ => timeline::draw(pen, session, frame.timeline),
    }
}

/// A notice covers the bottom of `area`, so that nothing else moves.
fn draw_notice(pen: &mut Pen<'_>, notice: &str, area: Rect) {
    let lines = wrapped(notice, area.width);
    let height = area.height.min(lines.len().min(8) as u16);
    let area = Rect { y: area.bottom() - height, height, ..area };
    Clear.render(area, pen.buffer);
    let style = pen.theme.style(Role::Waiting);
    pen.lines(area, lines.into_iter().map(|line| line.italic().patch_style(style).into()));
}
