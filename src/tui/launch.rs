//! What the stepper is given when it opens, and what it leaves behind.

use std::sync::Arc;

use super::pane::Pane;
use super::speed::Speed;
use super::theme::ThemeName;
use crate::check::Verdict;
use crate::format::ReadError;
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::lesson::subject::Subject;
use crate::replay::Script;
use crate::view::Notation;

/// What the stepper opens with.
#[derive(Default)]
pub(crate) struct Launch {
    /// The mazes of the lesson, in order.
    pub sources: Vec<Source>,
    /// The first of them, already read, to open at once in place of the list.
    pub first: Option<Result<Subject, ReadError>>,
    pub setup: Setup,
    pub opening: Opening,
}

/// The view that a maze opens in.
#[derive(Clone, Default)]
pub(crate) struct Opening {
    pub step: u64,
    pub speed: Speed,
    pub panes: Vec<Pane>,
    pub notation: Notation,
    pub theme: Option<ThemeName>,
    pub predict: bool,
    /// List every shortest path from the start, as the circuit course's GUI does.
    pub list_all_paths: bool,
    /// A student's mistake to show.
    pub verdict: Option<Verdict>,
    /// Their own steps, to play beside the search.
    pub script: Option<Arc<Script>>,
}

/// What is left to do once the terminal is restored.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Exit {
    pub message: Option<String>,
    /// The signal that ended the stepper.
    pub signal: Option<i32>,
}
