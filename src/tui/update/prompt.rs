//! The questions that need typing.

use strum::VariantArray;

use super::{capture, confirm, maze_list, saving};
use crate::format::ReadOptions;
use crate::lesson::source::Source;
use crate::maze::{Coord, Goal, Grid, Maze, Order, Size};
use crate::puzzle;
use crate::tui::action::Action;
use crate::tui::app::App;
use crate::tui::popup::{OnYes, Popup, Purpose};
use crate::words::listed;

/// No path is longer.
const LONGEST_PASTE: usize = 4096;
const LARGEST_BLANK_SIDE: usize = 4096;

pub(super) fn update(app: &mut App, purpose: Purpose, mut text: String, action: Action) {
    match action {
        Action::Type(letter) => text.push(letter),
        Action::Erase => drop(text.pop()),
        Action::EraseAll => text.clear(),
        Action::Choose => {
            if let Err(complaint) = accept(app, purpose, text.trim()) {
                app.popup = Some(Popup::Prompt { purpose, text, complaint: Some(complaint) });
            }
            return;
        }
        _ => {}
    }
    app.popup = Some(Popup::prompt(purpose, text));
}

/// Only a prompt takes pasted text, and only a key accepts it. Says whether it was taken.
pub(super) fn paste(app: &mut App, pasted: &str) -> bool {
    let Some(Popup::Prompt { text, complaint, .. }) = &mut app.popup else { return false };
    let line =
        pasted.trim_start_matches(['\r', '\n']).split(['\r', '\n']).next().unwrap_or_default();
    text.extend(line.chars().filter(|symbol| !symbol.is_control()).take(LONGEST_PASTE));
    *complaint = None;
    true
}

fn accept(app: &mut App, purpose: Purpose, text: &str) -> Result<(), String> {
    match (purpose, app.shown_session_mut()) {
        (Purpose::BlankSize, _) => {
            confirm::after_asking_about_edits(app, OnYes::DrawOn(blank_maze(text)?))
        }
        (Purpose::Puzzle, _) => {
            let source = Source::Puzzle(text.to_owned());
            if puzzle::parse(text).is_none() || source.is_read_once() {
                return Err(format!(
                    "begin with one of {}, and a colon",
                    listed(puzzle::Kind::VARIANTS)
                ));
            }
            let subject =
                source.open(&ReadOptions::default()).map_err(|error| error.to_string())?;
            maze_list::put_puzzle(app, text.to_owned(), subject);
        }
        (_, None) => {}
        (Purpose::Step, Some(session)) => {
            session.go_to(text.replace(',', "").parse().map_err(|_| "expected a whole number")?)
        }
        (Purpose::Order, Some(session)) => {
            session.set_order(text.parse::<Order>().map_err(|error| error.to_string())?)
        }
        _ if text.is_empty() => return Err("expected a file name".to_owned()),
        (Purpose::Picture, _) => capture::prepare_picture(app, text)?,
        (Purpose::Page, _) => capture::append_page(app, text)?,
        (Purpose::PlainMaze, _) => saving::prepare_plain_maze(app, text)?,
        (Purpose::Maze, _) => saving::prepare_maze(app, text)?,
    }
    Ok(())
}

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
