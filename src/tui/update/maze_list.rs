//! The list of mazes: opening one, and making a new one.

use super::confirm::after_asking_about_edits;
use crate::format::{Document, Format};
use crate::generate::{Kind, Recipe};
use crate::lesson::seed::fresh_seed;
use crate::lesson::source::Source;
use crate::lesson::subject::Subject;
use crate::maze::Size;
use crate::tui::action::{Action, Way};
use crate::tui::app::App;
use crate::tui::maze_list::{Loaded, MazeList};
use crate::tui::popup::{OnYes, Popup, Purpose};

/// It fits an 80 × 24 window.
const FRESH_SIZE: Size = Size { rows: 15, cols: 25 };
const FRESH_LOOPS: u8 = 8;
const BLANK_SIZE: Size = Size { rows: 7, cols: 10 };

pub(super) fn update(app: &mut App, action: Action) {
    match action {
        Action::Select(way) => app.list.select_next(way),
        Action::Choose => after_asking_about_edits(app, OnYes::Open),
        Action::Maze(way) => turn(app, way),
        Action::FreshMaze => add_fresh_maze(&mut app.list),
        Action::BlankMaze => {
            app.popup = Some(Popup::prompt(Purpose::BlankSize, BLANK_SIZE.to_string()))
        }
        Action::Resize(way) => resize(app, way),
        Action::AskPuzzle => {
            let text =
                if let Source::Puzzle(text) = &app.list.item().source { text } else { "queens:8" };
            app.popup = Some(Popup::prompt(Purpose::Puzzle, text.to_owned()));
        }
        Action::Escape if app.list.is_loading() => app.list.abandon(),
        Action::Escape if app.session.is_some() => {
            app.list.select_opened();
            app.shows_list = false;
        }
        _ => {}
    }
}

/// Opens the next maze, or the one before.
pub(super) fn turn(app: &mut App, way: Way) {
    if app.list.items.len() == 1 {
        app.notice = Some(
            "This is the only maze. Open a folder, or several files, to have more.".to_owned(),
        );
    } else {
        after_asking_about_edits(app, OnYes::Turn(way));
    }
}

fn resize(app: &mut App, way: Way) {
    match &app.list.item().loaded {
        Loaded::Ready(Subject::Puzzle(instance, _)) => {
            match instance.resized(way == Way::Forward) {
                Some(resized) => put_puzzle(app, resized.to_string(), Subject::Puzzle(resized, 1)),
                None => {
                    app.notice = Some(
                        "That is not a size that it can have. Press e to type another.".to_owned(),
                    )
                }
            }
        }
        _ => app.notice = Some("Only a puzzle has a size to change.".to_owned()),
    }
}

/// A session of the puzzle that is replaced goes with it.
pub(super) fn put_puzzle(app: &mut App, text: String, subject: Subject) {
    app.list.put_puzzle(text, subject);
    if app.list.is_selected_open() {
        app.close_session();
    }
}

fn add_fresh_maze(list: &mut MazeList) {
    let (seed, Size { rows, cols }) = (fresh_seed(), FRESH_SIZE);
    if let Ok(maze) = Recipe::new(Kind::Backtracker, rows, cols).with_loops(FRESH_LOOPS).make(seed)
    {
        let command =
            format!("mazestep generate {rows} {cols} --loops {FRESH_LOOPS} --seed {seed}");
        list.add(
            Source::Made { name: format!("maze-{seed}"), command: Some(command) },
            Subject::Maze(Document::new(maze, Format::Picture)),
        );
    }
}
