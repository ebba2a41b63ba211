//! The types that the table of keys is made of.

use crossterm::event::KeyCode;

use crate::tui::action::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
    Shift(KeyCode),
}

impl Key {
    /// Shift and Caps Lock matter only where the table gives them a meaning.
    pub fn unshifted(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_ascii_lowercase()),
            Self::Ctrl(letter) => Self::Ctrl(letter.to_ascii_lowercase()),
            Self::Code(code) | Self::Shift(code) => Self::Code(code),
        }
    }
}

/// The screen or mode that is in front, which decides which keys apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Context {
    Watch,
    /// A page of a lesson. It has the keys of `Watch` too.
    Lesson,
    /// A lesson page that has only text.
    TextPage,
    /// The tree fills the screen.
    Tree,
    Cursor,
    Edit,
    GuessMove,
    GuessEntry,
    GuessChoice,
    Score,
    Compare,
    MazeList,
    Import,
    Picker,
    Help,
    Prompt,
    Confirm,
}

pub(in crate::tui) struct Binding {
    /// The names of the keys, as shown in the help.
    pub label: &'static str,
    pub help: &'static str,
    /// The key and the word to show in the footer. Only a few bindings have them.
    pub hint: Option<(&'static str, &'static str)>,
    pub keys: &'static [(Key, Action)],
}

pub(in crate::tui) struct Group {
    pub title: &'static str,
    pub contexts: &'static [Context],
    pub bindings: &'static [Binding],
}
