//! What opens in front of the maze.

use std::path::PathBuf;

use super::action::Way;
use super::keys::Context;
use crate::format::Redrawn;
use crate::maze::Maze;

pub(super) enum Popup {
    Help { scroll: usize },
    Picker { row: usize },
    Prompt { purpose: Purpose, text: String, complaint: Option<String> },
    Confirm { question: String, on_yes: OnYes },
}

impl Popup {
    pub fn prompt(purpose: Purpose, text: String) -> Self {
        Self::Prompt { purpose, text, complaint: None }
    }

    pub fn context(&self) -> Context {
        match self {
            Self::Help { .. } => Context::Help,
            Self::Picker { .. } => Context::Picker,
            Self::Prompt { .. } => Context::Prompt,
            Self::Confirm { .. } => Context::Confirm,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Step,
    Order,
    BlankSize,
    Puzzle,
    Picture,
    Page,
    Maze,
    /// As a `picture` in the usual symbols, which any reading takes rightly.
    PlainMaze,
}

impl Purpose {
    pub fn question(self) -> &'static str {
        match self {
            Self::Step => "Go to which step?",
            Self::Order => "Neighbour order, such as NESW, SENW or ES",
            Self::BlankSize => "Size, as ROWSxCOLS",
            Self::Puzzle => "A puzzle, such as queens:8 or sudoku:FILE",
            Self::Picture => "Save this step as (.png or .svg)",
            Self::Page => "Add this view as a page to the lesson",
            Self::Maze => "Save the maze as",
            Self::PlainMaze => "Save it in # . S G as",
        }
    }
}

pub(super) enum OnYes {
    Quit,
    Open,
    ShowPage,
    Import,
    Turn(Way),
    DrawOn(Maze),
    /// Goes on to ask, if it would overwrite a file.
    Save(PathBuf, Draft),
    Overwrite(PathBuf, Draft),
}

/// What is ready to be written.
pub(super) enum Draft {
    Picture { bytes: Vec<u8>, left_out: String },
    Maze(Box<Redrawn>),
}
