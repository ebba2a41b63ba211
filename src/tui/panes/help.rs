//! The help: the available keys, the meaning of the signs on the board, and the searches.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::pen::{Pen, wrapped};
use super::{legend, picker};
use crate::tui::app::App;
use crate::tui::theme::Tone;
use crate::tui::{keys, layout};

const COLUMN_WIDTH: u16 = 78;
const KEYS_WIDTH: u16 = 19;

fn content(pen: &Pen<'_>, app: &App) -> Vec<Line<'static>> {
    let context = app.context_behind_popup();
    let width = COLUMN_WIDTH.min(app.area.width.saturating_sub(2));
    let mut lines: Vec<Line<'static>> = Vec::new();
    let session = app.shown_session().filter(|_| !app.shows_only_text());
    for (index, group) in keys::groups(context).enumerate() {
        let bindings = group.offered(context, app);
        if bindings.is_empty() {
            continue;
        }
        lines.push(format!(" {}", group.title).bold().into());
        for binding in bindings {
            let mut keys = pen.theme.key(binding.label);
            for words in wrapped(binding.help, width.saturating_sub(KEYS_WIDTH)) {
                let keys = format!("   {:<16}", std::mem::take(&mut keys));
                lines.push(Line::from(vec![pen.styled(keys, Tone::Accent), words.into()]));
            }
        }
        if let Some(session) = session.filter(|_| index == 0) {
            lines.push(" On the board".bold().into());
            lines.extend(legend::whole(pen.theme, session, width));
            let signs = session
                .view()
                .entry_signs()
                .iter()
                .map(|(sign, meaning)| format!("   {sign} {meaning}"));
            let signs: String = signs.collect();
            if !signs.is_empty() {
                lines.extend([
                    format!(" In the {}", session.view().container_title().to_lowercase())
                        .bold()
                        .into(),
                    signs.into(),
                ]);
            }
        }
    }
    lines.extend(
        session
            .into_iter()
            .filter(|session| !session.view().is_program())
            .flat_map(|session| picker::searches(pen, session, None, width).0),
    );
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
    let title = if has_more { "Help · space for more" } else { "Help" };
    let room = pen.popup(layout::frame(app.area).body, title, columns * COLUMN_WIDTH, rows);
    let mut lines = lines.into_iter().skip(scroll);
    for &column in Layout::horizontal(vec![Constraint::Fill(1); columns.into()]).split(room).iter()
    {
        pen.lines(column, lines.by_ref());
    }
}
