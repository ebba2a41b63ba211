//! What opens in front of the maze, and the questions that need typing or a yes.

use std::path::PathBuf;

use super::saving::Draft;
use super::{App, Request};
use crate::maze::{Maze, Order};
use crate::tui::action::{Action, Way};
use crate::tui::keys::Context;

/// No path is longer.
const LONGEST_PASTE: usize = 4096;

pub(in crate::tui) enum Popup {
    Help { scroll: usize },
    Picker { row: usize },
    Prompt { purpose: Purpose, text: String, complaint: Option<String> },
    Confirm { question: String, deed: Deed },
}

impl Popup {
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
    Picture,
    Maze,
}

impl Purpose {
    pub fn question(self) -> &'static str {
        match self {
            Self::Step => "Go to which step?",
            Self::Order => "Neighbour order, such as NESW, SENW or ES",
            Self::BlankSize => "Size, as ROWSxCOLS",
            Self::Picture => "Save this step as (.png or .svg)",
            Self::Maze => "Save the maze as",
        }
    }
}

/// What a yes does.
pub(in crate::tui) enum Deed {
    Quit,
    Open,
    Turn(Way),
    DrawOn(Maze),
    /// Goes on to ask, if it would overwrite a file.
    Save(PathBuf, Draft),
    Overwrite(PathBuf, Draft),
}

impl App {
    pub(super) fn ask(&mut self, purpose: Purpose, text: String) {
        self.popup = Some(Popup::Prompt { purpose, text, complaint: None });
    }

    pub(super) fn after_asking_about_edits(&mut self, deed: Deed) {
        match self.session.as_ref().filter(|session| session.editor.is_dirty) {
            Some(session) => {
                let question = format!(
                    "Drop the unsaved edits to {}? To save them, answer n, then press w in the editor.",
                    session.source.title()
                );
                self.popup = Some(Popup::Confirm { question, deed });
            }
            None => self.perform(deed),
        }
    }

    pub(super) fn perform(&mut self, deed: Deed) {
        match deed {
            Deed::Quit => self.request = Some(Request::Quit),
            Deed::Open => self.open_selected(),
            Deed::Turn(way) => {
                self.shelf.select(way.cycle(self.shelf.selected, self.shelf.items.len()));
                self.open_selected();
            }
            Deed::DrawOn(maze) => self.draw_on(maze),
            Deed::Save(path, draft) => self.save_after_asking(path, draft),
            Deed::Overwrite(path, draft) => self.save(&path, draft),
        }
    }

    pub(super) fn update_dialog(&mut self, popup: Popup, action: Action) {
        let (purpose, mut text) = match popup {
            Popup::Prompt { purpose, text, .. } => (purpose, text),
            Popup::Confirm { deed, .. } if action == Action::Choose => return self.perform(deed),
            other => return self.popup = Some(other),
        };
        match action {
            Action::Type(letter) => text.push(letter),
            Action::Erase => drop(text.pop()),
            Action::EraseAll => text.clear(),
            Action::Choose => {
                if let Err(complaint) = self.accept(purpose, text.trim()) {
                    self.popup = Some(Popup::Prompt { purpose, text, complaint: Some(complaint) });
                }
                return;
            }
            _ => {}
        }
        self.ask(purpose, text);
    }

    /// Only a prompt takes pasted text, and only a key accepts it. Says whether it was taken.
    pub(super) fn paste(&mut self, pasted: &str) -> bool {
        let Some(Popup::Prompt { text, complaint, .. }) = &mut self.popup else { return false };
        let line =
            pasted.trim_start_matches(['\r', '\n']).split(['\r', '\n']).next().unwrap_or_default();
        text.extend(line.chars().filter(|symbol| !symbol.is_control()).take(LONGEST_PASTE));
        *complaint = None;
        true
    }

    fn accept(&mut self, purpose: Purpose, text: &str) -> Result<(), String> {
        match (purpose, self.stage_mut()) {
            (Purpose::BlankSize, _) => {
                self.after_asking_about_edits(Deed::DrawOn(Self::blank_maze(text)?))
            }
            (_, None) => {}
            (Purpose::Step, Some(session)) => {
                session.go_to(text.replace(',', "").parse().map_err(|_| "expected a whole number")?)
            }
            (Purpose::Order, Some(session)) => {
                session.set_order(text.parse::<Order>().map_err(|error| error.to_string())?)
            }
            _ if text.is_empty() => return Err("expected a file name".to_owned()),
            (Purpose::Picture, _) => self.prepare_picture(self.typed_path(text)?)?,
            (Purpose::Maze, _) => self.prepare_maze(self.typed_path(text)?)?,
        }
        Ok(())
    }
}
