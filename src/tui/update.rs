//! What each event does to the state.

use crossterm::event::{Event, KeyEventKind};
use ratatui::layout::Rect;

use super::app::{App, Front};
use super::keys::{Context, Key};
use super::{keys, mouse};

/// Returns whether the screen may have changed.
pub(super) fn handle(app: &mut App, event: &Event) -> bool {
    let has_changed = match *event {
        Event::Key(key) if app.is_blank => {
            app.is_blank = key.kind == KeyEventKind::Release;
            true
        }
        Event::Key(key) => Key::of(key).is_some_and(|key| press(app, key)),
        Event::Paste(ref text) => {
            app.on_prompt(|prompt| prompt.paste(text));
            true
        }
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

/// Returns whether the key means anything here.
fn press(app: &mut App, key: Key) -> bool {
    if let Key::Char(symbol) = key {
        match (app.context(), &app.front) {
            (Context::Prompt, _) => {
                app.begin_input();
                app.on_prompt(|prompt| prompt.add(symbol));
                return true;
            }
            (Context::Import, Front::Import(import)) if import.typed(symbol).is_some() => {
                app.begin_input();
                app.answer_question(|import| import.typed(symbol));
                return true;
            }
            _ => {}
        }
    }
    let Some((binding, call)) = keys::lookup(app.context(), key) else { return false };
    app.begin_input();
    match app.refusal(binding.needs) {
        Some(why) => app.say(why),
        None => call(app),
    }
    true
}
