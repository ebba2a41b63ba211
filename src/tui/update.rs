//! What each event does to the state.

mod capture;
mod dispatch;
mod mouse;
mod saving;

use crossterm::event::{Event, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::Rect;

use super::action::Action;
use super::app::{App, Front};
use super::keys;

/// Returns whether the screen may have changed.
pub(super) fn handle(app: &mut App, event: &Event) -> bool {
    let has_changed = match *event {
        Event::Key(key) if app.is_blank => {
            app.is_blank = key.kind == KeyEventKind::Release;
            true
        }
        Event::Key(key) => {
            let action = typed_answer(app, key).or(keys::action(app.context(), key));
            action.map(|action| dispatch::apply(app, action)).is_some()
        }
        Event::Paste(ref text) => app.popup.as_mut().is_some_and(|popup| popup.paste(text)),
        Event::Mouse(event) if !app.is_blank => mouse::handle(app, event),
        Event::Resize(width, height) => {
            app.area = Rect::new(0, 0, width, height);
            true
        }
        _ => false,
    };
    if let Some((lesson, session)) = app.lesson_player.as_mut().zip(app.session.as_mut()) {
        app.notice = lesson.end_finished_quiz(session).or(app.notice.take());
    }
    has_changed
}

/// While a file is asked about, typing one of the offered symbols answers with it.
fn typed_answer(app: &App, key: KeyEvent) -> Option<Action> {
    let Front::Import(import) = &app.front else { return None };
    let is_typed = key.kind != KeyEventKind::Release && key.modifiers != KeyModifiers::CONTROL;
    let symbol = key.code.as_char().filter(|_| is_typed && app.popup.is_none())?;
    import.typed(symbol).map(|_| Action::Type(symbol))
}
