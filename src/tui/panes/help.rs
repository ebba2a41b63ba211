//! The help: the available keys, the meaning of the signs on the board, and the searches.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::pen::{Pen, wrapped};
use super::{legend, picker};
use crate::tui::app::App;
use crate::tui::keys::Binding;
use crate::tui::screens::session::Session;
use crate::tui::theme::Tone;
use crate::tui::{keys, layout};

const COLUMN_WIDTH: u16 = 78;
const KEYS_WIDTH: u16 = 19;

/// The first screen has at most this many keys.
const MAIN_KEYS: usize = 12;

fn heading(title: &str) -> Line<'static> {
    format!(" {title}").bold().into()
}

fn key_lines(pen: &Pen<'_>, bindings: &[&Binding], width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for binding in bindings {
        let mut keys = pen.theme.key(binding.label);
        for words in wrapped(binding.help, width.saturating_sub(KEYS_WIDTH)) {
            let keys = format!("   {:<16}", std::mem::take(&mut keys));
            lines.push(Line::from(vec![pen.styled(keys, Tone::Accent), words.into()]));
        }
    }
    lines
}

fn sign_lines(pen: &Pen<'_>, session: &Session, width: u16) -> Vec<Line<'static>> {
    let view = session.view();
    let mut lines = vec![heading("On the board")];
    lines.extend(legend::whole(pen.theme, session, width));
    let signs = view.entry_signs().iter().map(|(sign, meaning)| format!("   {sign} {meaning}"));
    let signs: String = signs.collect();
    if !signs.is_empty() {
        lines.push(heading(&format!("In the {}", view.container_title().to_lowercase())));
        lines.push(signs.into());
    }
    lines
}

fn content(pen: &Pen<'_>, app: &App) -> Vec<Line<'static>> {
    let context = app.context_behind_popup();
    let width = COLUMN_WIDTH.min(app.area.width.saturating_sub(2));
    let session = app.shown_session().filter(|_| !app.shows_only_text());
    let groups = keys::groups(context).map(|group| (group.title, group.offered(context, app)));
    let mut lines = Vec::new();
    if app.is_help_whole() {
        for (title, bindings) in groups.filter(|(_, bindings)| !bindings.is_empty()) {
            lines.push(heading(title));
            lines.extend(key_lines(pen, &bindings, width));
        }
        let searching = session.filter(|session| !session.view().is_program());
        lines.extend(
            searching.into_iter().flat_map(|each| picker::searches(pen, each, None, width).0),
        );
    } else {
        // The main keys are those of the footer, in its order.
        let main = groups.flat_map(|(_, bindings)| bindings).filter(|each| each.hint.is_some());
        lines = key_lines(pen, &main.take(MAIN_KEYS).collect::<Vec<_>>(), width);
        lines.extend(session.into_iter().flat_map(|session| sign_lines(pen, session, width)));
    }
    lines
}

/// The number of columns, and the number of lines in each.
fn shape(app: &App, lines: usize) -> (u16, usize) {
    let body = layout::frame(app.area).body;
    let columns = (body.width.saturating_sub(2) / COLUMN_WIDTH).clamp(1, 2);
    (columns, lines.div_ceil(columns.into()).min(usize::from(body.height.saturating_sub(2))))
}

/// Returns how far the help can scroll, and the number of lines on one page.
pub(in crate::tui) fn extent(app: &App) -> (usize, usize) {
    let lines =
        content(&Pen { buffer: &mut Buffer::empty(Rect::ZERO), theme: app.theme }, app).len();
    let (columns, rows) = shape(app, lines);
    (lines.saturating_sub(rows * usize::from(columns)), rows)
}

pub(super) fn draw(pen: &mut Pen<'_>, app: &App, scroll: usize) {
    let lines = content(pen, app);
    let (columns, rows) = shape(app, lines.len());
    let has_more = scroll + rows * usize::from(columns) < lines.len();
    let title = match (app.is_help_whole(), has_more) {
        (false, _) => "Help · press ? again for all the keys",
        (true, true) => "All the keys · space for more",
        (true, false) => "All the keys",
    };
    let room = pen.popup(layout::frame(app.area).body, title, columns * COLUMN_WIDTH, rows);
    let mut lines = lines.into_iter().skip(scroll);
    for &column in Layout::horizontal(vec![Constraint::Fill(1); columns.into()]).split(room).iter()
    {
        pen.lines(column, lines.by_ref());
    }
}
