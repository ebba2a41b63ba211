//! Popups, and the replies that a screen can give to a key.

use std::path::PathBuf;

use mazestep_core::maze::Maze;
use mazestep_formats::{Document, ReadOptions, Redrawn};
use mazestep_view::job::Job;

use crate::tui::action::{Action, Way};
use crate::tui::keys::Context;

pub(in crate::tui) enum Popup {
    Help { scroll: usize },
    Picker { row: usize },
    Prompt { purpose: Purpose, text: String, complaint: Option<String> },
    Confirm { question: String, on_yes: Command },
}

impl Popup {
    pub fn prompt(purpose: Purpose, text: String) -> Self {
        Self::Prompt { purpose, text, complaint: None }
    }

    /// Handles a key. The help scrolls by one line or by `page` lines, as far as `last`.
    pub fn press(mut self, action: Action, (last, page): (usize, usize)) -> Reply {
        match (&mut self, action) {
            (_, Action::Escape) => return Reply::Nothing,
            (Self::Help { scroll }, Action::Select(way)) => {
                *scroll = last.min(way.moved(*scroll as u64, 1) as usize)
            }
            (Self::Help { scroll }, Action::Scroll(way)) => {
                *scroll = last.min(way.moved(*scroll as u64, page as u64) as usize)
            }
            (Self::Prompt { purpose, text, .. }, Action::Choose) => {
                return Reply::Do(Command::Accept(*purpose, text.clone()));
            }
            (Self::Prompt { text, complaint, .. }, _) => {
                *complaint = None;
                match action {
                    Action::Type(letter) => text.push(letter),
                    Action::Erase => drop(text.pop()),
                    Action::EraseAll => text.clear(),
                    _ => {}
                }
            }
            _ => {}
        }
        match self {
            Self::Confirm { on_yes, .. } if action == Action::Choose => Reply::Do(on_yes),
            popup => Reply::Open(popup),
        }
    }

    /// Pastes the first line into a prompt, without submitting it. Returns false for other popups.
    pub fn paste(&mut self, pasted: &str) -> bool {
        /// No file path is longer than this.
        const LONGEST: usize = 4096;
        let Self::Prompt { text, complaint, .. } = self else { return false };
        let line =
            pasted.trim_start_matches(['\r', '\n']).split(['\r', '\n']).next().unwrap_or_default();
        text.extend(line.chars().filter(|symbol| !symbol.is_control()).take(LONGEST));
        *complaint = None;
        true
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
pub(in crate::tui) enum Purpose {
    Step,
    Order,
    BlankSize,
    Puzzle,
    Picture,
    Page,
    Maze,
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
        }
    }
}

/// Something that a screen cannot do by itself, and asks the app to do.
pub(in crate::tui) enum Command {
    Quit,
    /// Opens what is selected in the list.
    Open,
    ShowSession,
    ShowList,
    ShowPage,
    Import,
    Turn(Way),
    DrawOn(Maze),
    /// Opens the file that was asked about, with these options.
    Reread(ReadOptions),
    PutPuzzle(String, Box<Job>),
    /// Submits the text that was typed at a prompt.
    Accept(Purpose, String),
    /// Saves, but asks first if that would overwrite a file.
    Save(PathBuf, Draft),
    Overwrite(PathBuf, Draft),
}

/// A screen's reply to a key.
pub(in crate::tui) enum Reply {
    Nothing,
    Say(String),
    Open(Popup),
    /// Runs the command, but asks first if there are unsaved edits.
    Leave(Command),
    Do(Command),
}

impl Reply {
    pub fn say(text: &str) -> Self {
        Self::Say(text.to_owned())
    }
}

impl From<Option<String>> for Reply {
    fn from(notice: Option<String>) -> Self {
        notice.map_or(Self::Nothing, Self::Say)
    }
}

/// Data that is ready to be written to a file.
pub(in crate::tui) enum Draft {
    Picture {
        bytes: Vec<u8>,
        left_out: String,
    },
    Maze(Box<Redrawn>),
    /// The open file's bytes with only the edited cells changed, and the maze that they describe.
    InPlace(Vec<u8>, Box<Document>),
}
