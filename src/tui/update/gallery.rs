//! The list of mazes: opening one, and making a new one.

use super::confirm::after_asking_about_edits;
use crate::format::{Document, Format};
use crate::generate::{Kind, Recipe};
use crate::lesson::seed::fresh_seed;
use crate::lesson::source::Source;
use crate::maze::Size;
use crate::tui::action::{Action, Way};
use crate::tui::app::App;
use crate::tui::popup::{OnYes, Popup, Purpose};
use crate::tui::shelf::Shelf;

/// It fits an 80 × 24 window.
const FRESH_SIZE: Size = Size { rows: 15, cols: 25 };
const FRESH_LOOPS: u8 = 8;
const BLANK_SIZE: Size = Size { rows: 7, cols: 10 };

pub(super) fn update(app: &mut App, action: Action) {
    match action {
        Action::Select(way) => app.shelf.select_next(way),
        Action::Choose => after_asking_about_edits(app, OnYes::Open),
        Action::Maze(way) => turn(app, way),
        Action::FreshMaze => add_fresh_maze(&mut app.shelf),
        Action::BlankMaze => {
            app.popup = Some(Popup::prompt(Purpose::BlankSize, BLANK_SIZE.to_string()))
        }
        Action::Escape if app.shelf.is_loading() => app.shelf.abandon(),
        Action::Escape if app.session.is_some() => {
            app.shelf.select(app.opened);
            app.shows_gallery = false;
        }
        _ => {}
    }
}

/// Opens the next maze, or the one before.
pub(super) fn turn(app: &mut App, way: Way) {
    if app.shelf.items.len() == 1 {
        app.notice =
            Some("This is the only maze. Open a folder or several files for a lesson.".to_owned());
    } else {
        after_asking_about_edits(app, OnYes::Turn(way));
    }
}

fn add_fresh_maze(shelf: &mut Shelf) {
    let (seed, Size { rows, cols }) = (fresh_seed(), FRESH_SIZE);
    if let Ok(maze) = Recipe::new(Kind::Backtracker, rows, cols).with_loops(FRESH_LOOPS).make(seed)
    {
        let command =
            format!("mazestep generate {rows} {cols} --loops {FRESH_LOOPS} --seed {seed}");
        shelf.add(
            Source::Made { name: format!("maze-{seed}"), command: Some(command) },
            Document::new(maze, Format::Picture),
        );
    }
}
