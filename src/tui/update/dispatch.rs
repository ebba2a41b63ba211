//! Hands an action to the screen in front, and does what that screen cannot do by itself.

use mazestep_core::maze::{Coord, Goal, Grid, Maze, Order, Size};
use mazestep_core::printable::printable;
use mazestep_core::puzzle;
use mazestep_core::words::listed;
use mazestep_formats::{Document, Format, ReadOptions};
use mazestep_view::job::Job;

use super::{capture, saving};
use crate::source::Source;
use crate::tui::action::Action;
use crate::tui::app::{App, Front, Request};
use crate::tui::panes;
use crate::tui::screens::popup::{Command, Popup, Purpose, Reply};
use crate::tui::screens::session::Session;

pub(super) fn apply(app: &mut App, action: Action) {
    // A key ends any drag first, so that its action sees every edit.
    app.notice = app.session.as_mut().and_then(Session::end_stroke);
    let reply = reply_to(app, action);
    follow(app, reply);
}

fn reply_to(app: &mut App, action: Action) -> Reply {
    let refusal = app.shown_session().and_then(|session| session.lineup.refusal(action));
    match action {
        Action::Quit => ask_to_quit(app),
        Action::Suspend => {
            app.request = Some(Request::Suspend);
            Reply::Nothing
        }
        Action::ToggleMouse => {
            app.has_mouse = !app.has_mouse;
            Reply::say(if app.has_mouse {
                "The mouse works in the stepper again."
            } else {
                "The mouse now selects text. M takes it back."
            })
        }
        Action::Blank => {
            app.is_blank = true;
            Reply::Nothing
        }
        Action::NextTheme => {
            app.theme = app.theme.next();
            Reply::Say(format!("Theme: {}", <&str>::from(app.theme.name)))
        }
        _ if refusal.is_some() => refusal.map(String::from).into(),
        _ => match (app.popup.take(), &mut app.front, &mut app.session) {
            (Some(Popup::Picker { row }), _, Some(session)) if action != Action::Escape => {
                session.pick_search(row, action)
            }
            (Some(popup), ..) => popup.press(action, panes::help_extent(app)),
            _ if action == Action::Help => Reply::Open(Popup::Help { scroll: 0 }),
            (_, Front::Import(import), _) => import.press(action),
            _ if action == Action::Import => Reply::Leave(Command::Import),
            (_, Front::List, _) => app.list.press(action),
            (_, Front::Session, _) => in_session(app, action),
        },
    }
}

fn ask_to_quit(app: &App) -> Reply {
    if !app.list.items.iter().any(|item| item.is_unsaved) {
        return Reply::Leave(Command::Quit);
    }
    let names = listed(app.all_unsaved().iter().map(|maze| printable(&maze.name)));
    let question = format!(
        "Quit without saving {names}? To save a maze, answer n, open it from the list (m), and press e and then w."
    );
    Reply::Open(Popup::Confirm { question, on_yes: Command::Quit })
}

/// Handles the keys that affect more than the open maze, and passes the rest to the session.
fn in_session(app: &mut App, action: Action) -> Reply {
    let (pane, room, is_in_lesson) =
        (app.frame().lesson, app.board_room(), app.shown_lesson().is_some());
    let Some(session) = &mut app.session else { return Reply::Nothing };
    match (action, &mut app.lesson_player) {
        (Action::MazeList, _) => Reply::Do(Command::ShowList),
        (Action::Maze(_), _) => app.list.press(action),
        (Action::SavePicture, _) => saving::ask_where(app.list.opened(), session, Purpose::Picture),
        (Action::SaveMaze, _) => saving::ask_where(app.list.opened(), session, Purpose::Maze),
        (Action::AppendPage, _) => {
            Reply::Open(Popup::prompt(Purpose::Page, app.lesson_file.clone()))
        }
        (Action::Clicker(way), Some(lesson)) if is_in_lesson => {
            lesson.click(way, session, pane, room)
        }
        (Action::ReturnToLesson, Some(_)) if is_in_lesson => Reply::Do(Command::ShowPage),
        (Action::ReturnToLesson, Some(_)) => Reply::Leave(Command::ShowPage),
        (Action::ReturnToLesson, None) => {
            Reply::say("No lesson is open. `mazestep teach` lists them.")
        }
        _ => session.press(action, room),
    }
}

pub(super) fn follow(app: &mut App, reply: Reply) {
    match reply {
        Reply::Nothing => {}
        Reply::Say(notice) => app.notice = Some(notice),
        Reply::Open(popup) => app.popup = Some(popup),
        Reply::Leave(on_yes) if app.unsaved().is_some() => {
            let question = format!(
                "Drop the unsaved edits to {}? To save them, answer n, then press w in the editor.",
                app.source().title()
            );
            app.popup = Some(Popup::Confirm { question, on_yes });
        }
        Reply::Leave(command) | Reply::Do(command) => {
            let reply = perform(app, command);
            follow(app, reply);
        }
    }
}

fn perform(app: &mut App, command: Command) -> Reply {
    match command {
        Command::Quit => app.request = Some(Request::Quit),
        Command::Open => app.open_selected(),
        Command::ShowList => app.front = Front::List,
        Command::ShowSession if app.session.is_some() => {
            app.list.select_opened();
            app.front = Front::Session;
        }
        Command::ShowSession => {}
        Command::ShowPage => app.show_page(),
        Command::Import => return app.begin_import(),
        Command::Turn(way) => {
            app.list.turn(way);
            app.open_selected();
        }
        Command::DrawOn(maze) => {
            let source = Source::Made { name: "blank".to_owned(), command: None };
            app.list.add(source, Job::of_maze(Document::new(maze, Format::Picture)));
            app.open_selected();
            return in_session(app, Action::Editor);
        }
        Command::Reread(options) => return app.reread(options).err().into(),
        Command::PutPuzzle(text, job) => {
            app.list.put_puzzle(text, *job);
            // If the replaced puzzle was open, its session is closed too.
            if app.list.is_selected_open() {
                app.close_session();
                app.list.opened_mut().bookmark = None;
            }
        }
        Command::Accept(purpose, text) => {
            let accepted = accept(app, purpose, text.trim());
            return accepted.unwrap_or_else(|why| {
                Reply::Open(Popup::Prompt { purpose, text, complaint: Some(why) })
            });
        }
        Command::Save(path, draft) => {
            return saving::ask_to_overwrite(app.list.opened(), path, draft);
        }
        Command::Overwrite(path, draft) => return saving::save(app, &path, draft),
    }
    Reply::Nothing
}

fn accept(app: &mut App, purpose: Purpose, text: &str) -> Result<Reply, String> {
    match (purpose, &mut app.session) {
        (Purpose::BlankSize, _) => return Ok(Reply::Leave(Command::DrawOn(blank_maze(text)?))),
        (Purpose::Puzzle, _) => {
            let source = Source::Puzzle(text.to_owned());
            if puzzle::parse(text).is_none() || source.is_read_once() {
                return Err(format!(
                    "begin with one of {}, and a colon",
                    listed(puzzle::KINDS.iter().map(|kind| kind.name))
                ));
            }
            let job = source.open(&ReadOptions::default()).map_err(|error| error.to_string())?;
            return Ok(Reply::Do(Command::PutPuzzle(text.to_owned(), job.into())));
        }
        (_, None) => {}
        (Purpose::Step, Some(session)) => {
            session.go_to(text.replace(',', "").parse().map_err(|_| "expected a whole number")?)
        }
        (Purpose::Order, Some(session)) => {
            let order = text.parse::<Order>().map_err(|error| error.to_string())?;
            session.change_lineup(|lineup| lineup.set_order(Some(order)));
        }
        _ if text.is_empty() => return Err("expected a file name".to_owned()),
        (Purpose::Picture, _) => return capture::prepare_picture(app, text),
        (Purpose::Page, _) => return capture::append_page(app, text),
        (Purpose::Maze, Some(session)) => {
            return saving::prepare_maze(app.list.opened(), session, text);
        }
    }
    Ok(Reply::Nothing)
}

const LARGEST_BLANK_SIDE: usize = 4096;

fn blank_maze(text: &str) -> Result<Maze, String> {
    let Size { rows, cols } = text.parse::<Size>()?;
    if rows.max(cols) > LARGEST_BLANK_SIDE || rows.min(cols) < 2 {
        return Err(format!("each side must be from 2 to {LARGEST_BLANK_SIDE}"));
    }
    let corner = Goal::at(Coord::new(rows - 1, cols - 1));
    Grid::open(rows, cols)
        .and_then(|grid| Maze::new(grid, Coord::new(0, 0), corner))
        .map_err(|error| error.to_string())
}
