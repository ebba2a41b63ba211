//! What the stepper is given when it opens, and what it leaves behind.

use crate::format::ReadError;
use crate::lesson::checked::Lesson;
use crate::lesson::opening::Opening;
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::lesson::subject::Subject;

/// What the stepper opens with.
#[derive(Default)]
pub(crate) struct Launch {
    /// The mazes of the list, in order.
    pub sources: Vec<Source>,
    /// The first of them, already read, to open at once in place of the list.
    pub first: Option<Result<Subject, ReadError>>,
    pub setup: Setup,
    pub opening: Opening,
    pub teaching: Teaching,
    /// Reads a built-in lesson of the list.
    pub lesson_named: Option<fn(&str) -> Option<Lesson>>,
}

impl Launch {
    /// Of one maze or puzzle that has been read.
    pub fn of(source: Source, subject: Subject, setup: Setup, opening: Opening) -> Self {
        Self { sources: vec![source], first: Some(Ok(subject)), setup, opening, ..Self::default() }
    }
}

#[derive(Default)]
pub(crate) enum Teaching {
    #[default]
    No,
    /// The list opens on its lessons.
    Choose,
    /// From this page.
    Play(Lesson, usize),
}

/// What is left to do once the terminal is restored.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Exit {
    pub message: Option<String>,
    /// The signal that ended the stepper.
    pub signal: Option<i32>,
}
