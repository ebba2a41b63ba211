//! Draws the screen from the state. Each pane has its own file.

pub(crate) mod board;
mod cell;
mod code;
mod container;
mod counters;
mod dialog;
mod font;
mod footer;
mod help;
mod import;
mod legend;
mod lesson;
mod maze_list;
mod paths;
mod pen;
mod picker;
mod program;
mod score;
mod sentence;
mod status;
mod timeline;
mod tree;

pub(super) use code::line_at;
pub(super) use container::entry_at;
pub(super) use help::extent as help_extent;
pub(super) use maze_list::row_at as list_row_at;
use mazestep_core::words::listed;
use mazestep_view::Pane;
pub(super) use paths::path_at;
use pen::{Pen, wrapped};
pub(super) use program::{rows_wanted, whole_text};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};
pub(super) use timeline::step_at;

use super::app::{App, Front};
use super::layout;
use super::screens::popup::Popup;
use super::screens::session::{Mode, Session};
use super::theme::Tone;

pub(super) fn draw(app: &App, buffer: &mut Buffer) {
    let pen = &mut Pen { buffer, theme: app.theme };
    let frame = app.frame();
    if app.is_blank {
        pen.lines(frame.footer, [pen.styled(" Press any key to go on.", Tone::Faint).into()]);
        return app.theme.finish(buffer);
    }
    match (app.shown_session(), &app.front) {
        (Some(session), _) => {
            if let Some(lesson_player) = app.shown_lesson() {
                lesson::draw(pen, lesson_player, session, frame.lesson);
            }
            if !app.shows_only_text() {
                status::draw(pen, &app.list.opened().title(), session, frame.status);
                draw_session(pen, session, &frame);
            }
        }
        (None, Front::Import(import)) => {
            import::draw(pen, import, &frame);
        }
        (None, _) => maze_list::draw(pen, app, &frame),
    }
    if let Some(notice) = &app.notice {
        draw_notice(pen, notice, frame.body.union(frame.timeline));
    }
    let whole = layout::frame(app.area).body;
    match &app.popup {
        Some(Popup::Help { scroll, .. }) => help::draw(pen, app, *scroll),
        Some(Popup::Picker { row }) => {
            if let Some(session) = app.shown_session() {
                picker::draw(pen, session, *row, whole);
            }
        }
        Some(popup) => dialog::draw(pen, popup, whole),
        None => {}
    }
    footer::draw(pen, app, frame.footer);
    app.theme.finish(buffer);
}

fn draw_session(pen: &mut Pen<'_>, session: &Session, frame: &layout::Frame) {
    let body = layout::body(session, frame.body);
    for (index, side) in body.sides.iter().enumerate() {
        status::draw_side_title(pen, session, index, side.title);
        for &(pane, area) in side.panes.iter().filter(|(_, area)| !area.is_empty()) {
            let view = || session.player.view(index);
            match pane {
                Pane::Board => board::draw(pen, session, index, area),
                Pane::Container => container::draw(pen, session, view(), area),
                Pane::Code => code::draw(pen, session, view(), area),
                Pane::Tree => tree::draw(pen, session, view(), area),
                Pane::Counters => counters::draw(pen, view(), area),
                Pane::Paths => paths::draw(pen, session, view(), area),
                Pane::Cell => cell::draw(pen, session, view(), area),
                Pane::Variables => program::draw_variables(pen, session, area),
                Pane::Output => program::draw_output(pen, session, area),
            }
        }
        container::draw_all(pen, session, &side.containers);
    }
    if !body.legend.is_empty() {
        legend::draw(pen, session, body.legend);
    }
    sentence::draw(pen, session, body.sentences);
    match &session.mode {
        Mode::Predict(asking) if asking.asks().is_none() => score::draw(pen, asking, frame.body),
        Mode::Predict(_) | Mode::Compare(_) => {}
        _ => timeline::draw(pen, &session.player, frame.timeline),
    }
    if let Some(note) = layout_note(session, &body, !frame.lesson.is_empty()) {
        let line = Line::from(pen.styled(format!(" {note} "), Tone::Waiting)).right_aligned();
        pen.lines(frame.timeline, [line]);
    }
}

/// A note that says which open panes are hidden, and which key shows them.
fn layout_note(session: &Session, body: &layout::Body, is_lesson: bool) -> Option<String> {
    if let Some(pane) = session.panes.enlarged {
        return Some(format!("{} shows every pane again", pane.digit()));
    }
    let mut dropped =
        body.sides.iter().map(|side| &side.dropped).max_by_key(|dropped| dropped.len())?.clone();
    // A lesson's page never asks for the list of paths, so do not report it as missing.
    dropped.retain(|&pane| !(is_lesson && pane == Pane::Paths));
    let names =
        dropped.iter().map(|&pane| format!("{} (key {})", <&str>::from(pane), pane.digit()));
    (!dropped.is_empty()).then(|| format!("No room for {}", listed(names)))
}

/// A notice covers the bottom of `area`, so that nothing else moves.
fn draw_notice(pen: &mut Pen<'_>, notice: &str, area: Rect) {
    let lines = wrapped(notice, area.width);
    let height = area.height.min(lines.len().min(8) as u16);
    let area = Rect { y: area.bottom() - height, height, ..area };
    Clear.render(area, pen.buffer);
    let style = pen.theme.style(Tone::Waiting);
    pen.lines(area, lines.into_iter().map(|line| line.italic().patch_style(style).into()));
}
