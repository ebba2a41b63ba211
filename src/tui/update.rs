//! What each event does to the state.

mod capture;
mod clicker;
mod confirm;
mod dispatch;
mod import;
mod maze_list;
mod mouse;
mod prompt;
mod saving;

use crossterm::event::Event;
use ratatui::layout::Rect;

use super::app::App;
use super::keys;

/// Says whether the screen may have changed.
pub(super) fn handle(app: &mut App, event: &Event) -> bool {
    let has_changed = match *event {
        Event::Key(key) => {
            keys::action(app.context(), key).map(|action| dispatch::apply(app, action)).is_some()
        }
        Event::Paste(ref text) => prompt::paste(app, text),
        Event::Mouse(event) => mouse::handle(app, event),
        Event::Resize(width, height) => {
            app.area = Rect::new(0, 0, width, height);
            true
        }
        _ => false,
    };
    clicker::end_finished_quiz(app);
    has_changed
}
