//! What may need a yes first.

use super::{import, saving};
use crate::format::{Document, Format};
use crate::lesson::source::Source;
use crate::lesson::subject::Subject;
use crate::tui::action::Action;
use crate::tui::app::{App, Request};
use crate::tui::popup::{OnYes, Popup};

pub(super) fn after_asking_about_edits(app: &mut App, on_yes: OnYes) {
    if app.unsaved().is_none() {
        return perform(app, on_yes);
    }
    let question = format!(
        "Drop the unsaved edits to {}? To save them, answer n, then press w in the editor.",
        app.source().title()
    );
    app.popup = Some(Popup::Confirm { question, on_yes });
}

pub(super) fn perform(app: &mut App, on_yes: OnYes) {
    match on_yes {
        OnYes::Quit => app.request = Some(Request::Quit),
        OnYes::Open => app.open_selected(),
        OnYes::ShowPage => app.show_page(),
        OnYes::Import => import::begin(app),
        OnYes::Turn(way) => {
            app.list.turn(way);
            app.open_selected();
        }
        OnYes::DrawOn(maze) => {
            app.list.add(
                Source::Made { name: "blank".to_owned(), command: None },
                Subject::Maze(Document::new(maze, Format::Picture)),
            );
            app.open_selected();
            let room = app.board_room();
            if let Some(session) = &mut app.session {
                session.update(Action::Editor, room);
            }
        }
        OnYes::Save(path, draft) => saving::save_after_asking(app, path, draft),
        OnYes::Overwrite(path, draft) => saving::save(app, &path, draft),
    }
}
