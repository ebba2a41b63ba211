//! What can be in front of a screen.

use crate::tui::app::App;
use crate::tui::keys::Context;

pub(in crate::tui) enum Popup {
    /// It opens with the main keys alone.
    Help {
        scroll: usize,
        is_whole: bool,
    },
    Picker {
        row: usize,
    },
    Prompt(Prompt),
    Confirm {
        question: String,
        on_yes: Box<dyn FnOnce(&mut App)>,
    },
}

impl Popup {
    pub fn context(&self) -> Context {
        match self {
            Self::Help { .. } => Context::Help,
            Self::Picker { .. } => Context::Picker,
            Self::Prompt(_) => Context::Prompt,
            Self::Confirm { .. } => Context::Confirm,
        }
    }
}

/// Takes the typed text, or says what is wrong with it.
pub(in crate::tui) type Accept = fn(&mut App, &str) -> Result<(), String>;

pub(in crate::tui) struct Prompt {
    pub question: &'static str,
    pub help: Option<&'static str>,
    pub text: String,
    pub complaint: Option<String>,
    pub accept: Accept,
}

impl Prompt {
    pub fn add(&mut self, symbol: char) {
        self.text.push(symbol);
    }

    pub fn erase(&mut self) {
        self.text.pop();
    }

    pub fn erase_all(&mut self) {
        self.text.clear();
    }

    /// Takes the first line, without accepting it.
    pub fn paste(&mut self, pasted: &str) {
        /// No file path is longer than this.
        const LONGEST: usize = 4096;
        let line = pasted.split(['\r', '\n']).find(|line| !line.is_empty()).unwrap_or_default();
        self.text.extend(line.chars().filter(|symbol| !symbol.is_control()).take(LONGEST));
    }
}
