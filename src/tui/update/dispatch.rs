//! Hands an action to whatever is in front.

use super::{clicker, confirm, import, maze_list, prompt, saving};
use crate::tui::action::{Action, SearchChange, Way};
use crate::tui::app::{App, Request};
use crate::tui::panes;
use crate::tui::popup::{OnYes, Popup, Purpose};
use crate::tui::session::Session;

pub(super) fn apply(app: &mut App, action: Action) {
    // A key ends a drag, so that whatever it does sees every edit.
    app.notice = app.session.as_mut().and_then(Session::end_stroke);
    let refusal = app.shown_session().and_then(|session| session.problem.refusal(action));
    match action {
        Action::Quit => confirm::after_asking_about_edits(app, OnYes::Quit),
        Action::Suspend => app.request = Some(Request::Suspend),
        Action::ToggleMouse => {
            app.has_mouse = !app.has_mouse;
            app.notice = Some(String::from(if app.has_mouse {
                "The mouse works in the stepper again."
            } else {
                "The mouse now selects text. M takes it back."
            }));
        }
        Action::NextTheme => {
            app.theme = app.theme.next();
            app.notice = Some(format!("Theme: {}", <&str>::from(app.theme.name)));
        }
        _ if refusal.is_some() => app.notice = refusal.map(String::from),
        _ => match app.popup.take() {
            Some(popup) => in_popup(app, popup, action),
            None if action == Action::Help => app.popup = Some(Popup::Help { scroll: 0 }),
            None if app.import.is_some() => import::update(app, action),
            None if action == Action::Import => {
                confirm::after_asking_about_edits(app, OnYes::Import)
            }
            None if app.shown_session().is_none() => maze_list::update(app, action),
            None => in_session(app, action),
        },
    }
}

fn in_session(app: &mut App, action: Action) {
    let (room, is_in_lesson) = (app.board_room(), app.shown_lectern().is_some());
    let Some(session) = &mut app.session else { return };
    match action {
        Action::MazeList => app.shows_list = true,
        Action::Maze(way) => maze_list::turn(app, way),
        Action::Picker => app.popup = Some(Popup::Picker { row: session.problem.running_row() }),
        Action::AskStep => app.popup = Some(Popup::prompt(Purpose::Step, String::new())),
        Action::SavePicture => saving::ask_where(app, Purpose::Picture),
        Action::SaveMaze => saving::ask_where(app, Purpose::Maze),
        Action::AppendPage => {
            app.popup = Some(Popup::prompt(Purpose::Page, app.lesson_file.clone()))
        }
        Action::Clicker(way) if is_in_lesson => clicker::press(app, way),
        Action::ReturnToLesson if app.lectern.is_some() => {
            confirm::after_asking_about_edits(app, OnYes::ShowPage)
        }
        Action::ReturnToLesson => {
            app.notice = Some("No lesson is open. `mazestep teach` lists them.".into())
        }
        _ => app.notice = session.update(action, room),
    }
}

fn in_popup(app: &mut App, popup: Popup, action: Action) {
    match (popup, action) {
        (_, Action::Escape) => {}
        (Popup::Help { scroll }, _) => {
            let (last, page) = panes::help_extent(app);
            let scroll = match action {
                Action::Select(Way::Forward) => scroll + 1,
                Action::Select(Way::Back) => scroll.saturating_sub(1),
                Action::Scroll(Way::Forward) => scroll + page,
                Action::Scroll(Way::Back) => scroll.saturating_sub(page),
                _ => scroll,
            };
            app.popup = Some(Popup::Help { scroll: scroll.min(last) });
        }
        (Popup::Picker { row }, _) => in_picker(app, row, action),
        (Popup::Prompt { purpose, text, .. }, _) => prompt::update(app, purpose, text, action),
        (Popup::Confirm { on_yes, .. }, Action::Choose) => confirm::perform(app, on_yes),
        (popup @ Popup::Confirm { .. }, _) => app.popup = Some(popup),
    }
}

fn in_picker(app: &mut App, row: usize, action: Action) {
    let Some(session) = &mut app.session else { return };
    match action {
        Action::Choose => session.change_problem(|problem| problem.choose(row)),
        Action::Search(SearchChange::Race) => {
            session.change_problem(|problem| problem.race_against(row))
        }
        Action::AskOrder => app.popup = Some(Popup::prompt(Purpose::Order, String::new())),
        Action::Select(way) => {
            app.popup =
                Some(Popup::Picker { row: way.cycle(row, session.problem.picker_rows().len()) })
        }
        _ => {
            in_session(app, action);
            app.popup = Some(Popup::Picker { row });
        }
    }
}
