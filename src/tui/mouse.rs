//! What clicks, drags and the wheel do.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use mazestep_view::{Guess, Pane, Pick};
use ratatui::layout::Position;

use crate::tui::app::{App, Front};
use crate::tui::keys::Context;
use crate::tui::screens::session::{Mode, Session};
use crate::tui::way::Way;
use crate::tui::{layout, panes};

/// Returns whether the screen may have changed.
pub(super) fn handle(app: &mut App, event: MouseEvent) -> bool {
    let at = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::ScrollDown => wheel(app, at, Way::Forward),
        MouseEventKind::ScrollUp => wheel(app, at, Way::Back),
        _ if app.popup.is_some() || app.shows_only_text() => return false,
        MouseEventKind::Down(MouseButton::Left) => {
            app.begin_input();
            click(app, at);
        }
        MouseEventKind::Drag(MouseButton::Left) => drag(app, at),
        MouseEventKind::Up(_) => {
            app.is_scrubbing = false;
            app.on_session(Session::end_stroke);
        }
        _ => return false,
    }
    true
}

fn wheel(app: &mut App, at: Position, way: Way) {
    let sides = app.body().map(|body| body.sides).unwrap_or_default();
    let is_over =
        |pane: Pane| sides.iter().filter_map(|side| side.room(pane)).any(|room| room.contains(at));
    app.begin_input();
    match app.context() {
        Context::Prompt | Context::Confirm => {}
        Context::Help => app.scroll_help(way, 1),
        Context::Picker => app.move_in_picker(way),
        Context::MazeList => app.list.select_next(way),
        Context::Import => app.on_import(|import| import.choose_next(way)),
        context if context != Context::Score && is_over(Pane::Board) => {
            let zoom = if way == Way::Back { Way::Forward } else { Way::Back };
            app.on_session(|session| session.zoom(zoom));
        }
        Context::Score | Context::GuessEntry | Context::GuessChoice => {
            app.on_session(|session| session.on_quiz(|quiz, _| quiz.point(way)));
        }
        Context::Edit
        | Context::Compare
        | Context::TextPage
        | Context::YourTurn
        | Context::GuessMove => {}
        Context::Tree => app.on_session(|session| session.select_node(way)),
        _ if is_over(Pane::Container) => app.on_session(|session| session.select_entry(way)),
        _ => app.on_session(|session| session.select_path(way)),
    }
}

fn click(app: &mut App, at: Position) {
    let frame = app.frame();
    if matches!(app.front, Front::Import(_)) {
        return app.answer_question(|import| import.answer_at(frame.body, at));
    }
    let Some(session) = app.shown_session_mut() else {
        match panes::list_row_at(&app.list, frame.body, at) {
            Some(row) if row == app.list.selected => app.open_from_list(),
            Some(row) => app.list.select(row),
            None => {}
        }
        return;
    };
    let is_watching = matches!(session.mode, Mode::Watch | Mode::Cursor);
    if frame.timeline.contains(at) && is_watching {
        app.is_scrubbing = true;
        return drag(app, at);
    }
    for (index, side) in layout::body(session, frame.body).sides.iter().enumerate() {
        let clicked = |pane: Pane| side.room(pane).filter(|room| room.contains(at));
        if let Some(window) = clicked(Pane::Board).map(|room| session.window(index, room))
            && let Some(square) = window.coord_at(at)
        {
            match &session.mode {
                Mode::Predict(asking) => {
                    let guess =
                        asking.quiz.question().and_then(|question| question.guess_at(square));
                    if let Some(guess) = guess {
                        session.guess(guess);
                    }
                    return;
                }
                Mode::Compare(_) => return,
                Mode::Edit => {
                    if let Some(editor) = session.editor.as_mut() {
                        editor.begin_stroke(square);
                    }
                }
                Mode::Watch | Mode::Cursor => session.mode = Mode::Cursor,
            }
            session.cursor = square;
            session.viewport.reveal(&window, square);
        } else if let Some(room) = clicked(Pane::Container)
            && let Some(position) = panes::entry_at(session, index, room, at)
        {
            if is_watching {
                session.selection.0 = Some(Pick::Entry(position));
            } else {
                session.guess(Guess::Entry(position));
            }
        } else if is_watching
            && let Some(room) = clicked(Pane::Paths)
            && let Some(path) = panes::path_at(session, index, room, at)
        {
            session.selection.0 = Some(Pick::Path(path));
        } else if is_watching
            && let Some(room) = clicked(Pane::Tree)
            && let Some(step) = session.tree.click(session.player.view(index), room, at)
        {
            session.go_to(step);
        } else if let Some(room) = clicked(Pane::Code)
            && let Some(number) = panes::line_at(session, room, at)
        {
            return app.on_session(|session| session.go_to_line(number));
        }
    }
}

fn drag(app: &mut App, at: Position) {
    let timeline = app.frame().timeline;
    let room = app.board_room();
    let is_scrubbing = app.is_scrubbing;
    let Some(session) = app.shown_session_mut() else { return };
    if is_scrubbing {
        session.go_to(panes::step_at(&session.player, timeline, at.x));
    } else if matches!(session.mode, Mode::Edit)
        && let Some(square) = session.window(0, room).coord_at(at)
        && let Some(editor) = session.editor.as_mut()
    {
        editor.continue_stroke(&mut session.cursor, square);
    }
}
