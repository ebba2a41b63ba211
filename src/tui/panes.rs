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
mod pen;
mod picker;
mod score;
mod sentence;
mod status;
mod timeline;
mod tree;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::widgets::{Clear, Widget};

pub(super) use container::entry_at;
pub(super) use gallery::row_at as gallery_row_at;
pub(super) use help::extent as help_extent;
pub(super) use paths::path_at;
pub(super) use timeline::step_at;

use super::app::App;
use super::layout;
use super::popup::Popup;
use super::session::{Mode, Session};
use super::theme::Role;
use pen::{Pen, wrapped};

pub(super) fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let (pen, frame) = (&mut Pen { buffer, theme: app.theme }, layout::frame(area));
    match app.shown_session() {
        Some(session) => {
            status::draw(pen, &app.source().title(), session, frame.status);
            draw_session(pen, session, &frame);
        }
        None => gallery::draw(pen, app, &frame),
    }
    if let Some(notice) = &app.notice {
        draw_notice(pen, notice, frame.body.union(frame.timeline));
    }
    match &app.popup {
        Some(Popup::Help { scroll }) => help::draw(pen, app, *scroll),
        Some(Popup::Picker { row }) => app
            .shown_session()
            .into_iter()
            .for_each(|session| picker::draw(pen, session, *row, frame.body)),
        Some(popup) => dialog::draw(pen, popup, frame.body),
        None => {}
    }
    footer::draw(pen, app.context(), frame.footer);
    app.theme.finish(buffer);
}

fn draw_session(pen: &mut Pen<'_>, session: &Session, frame: &layout::Frame) {
    let sides = layout::sides(session, frame.body);
    for (run, side) in sides.iter().enumerate() {
        maze::draw(pen, session, run, side.maze);
        let Some(view) = session.transport.views().nth(run) else { continue };
        sentence::draw(pen, session, view, side.sentence);
        let shown = |area: Rect| Some(area).filter(|area| !area.is_empty()).into_iter();
        shown(side.container).for_each(|area| container::draw(pen, session, view, area));
        shown(side.paths).for_each(|area| paths::draw(pen, session, view, area));
        shown(side.tree).for_each(|area| tree::draw(pen, view, area));
        shown(side.code).for_each(|area| code::draw(pen, view, area));
        shown(side.counters).for_each(|area| counters::draw(pen, view, area));
        shown(side.cell).for_each(|area| cell::draw(pen, session, view, area));
    }
    match &session.mode {
        Mode::Predict(asking) if asking.asks().is_none() => score::draw(pen, asking, frame.body),
        Mode::Predict(_) | Mode::Compare(_) => {}
        _ => timeline::draw(pen, &session.transport, frame.timeline),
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
