//! What the stepper is given when it opens, and what it returns when it ends.

use mazestep_formats::ReadError;
use mazestep_view::job::{Job, Opening, Setup, built_in};

use crate::lesson::Lesson;
use crate::source::Source;

/// What the stepper opens with.
#[derive(Default)]
pub(crate) struct Launch {
    /// The mazes of the list, in order.
    pub sources: Vec<Source>,
    /// The first maze, already read. If it is given, it opens at once instead of the list.
    pub first: Option<Result<Job, ReadError>>,
    pub setup: Setup,
    pub opening: Opening,
    pub teaching: Teaching,
}

impl Launch {
    /// Opens the list of built-in lessons, mazes and puzzles.
    pub fn of_built_ins() -> Self {
        let lessons = built_in::LESSONS.iter().map(|(lesson, _)| Source::BuiltIn(lesson));
        Self { sources: lessons.chain(Source::built_ins()).collect(), ..Self::default() }
    }

    /// Opens one maze or puzzle that has already been read.
    pub fn of(source: Source, job: Job, setup: Setup, opening: Opening) -> Self {
        Self { sources: vec![source], first: Some(Ok(job)), setup, opening, ..Self::default() }
    }
}

#[derive(Default)]
pub(crate) enum Teaching {
    #[default]
    No,
    /// Opens the list with the first lesson selected.
    Choose,
    /// Plays the lesson, starting at this page.
    Play(Lesson, usize),
}

/// What is left to do once the terminal is restored.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Exit {
    pub message: Option<String>,
    /// The signal that ended the stepper.
    pub signal: Option<i32>,
}
