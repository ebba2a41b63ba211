//! A lesson whose every page has been checked, and is ready to be shown.

use super::opening::Opening;
use super::setup::Setup;
use super::source::Source;
use super::subject::{Job, Subject};
use crate::prose::Prose;
use crate::view::View;

pub(crate) struct Lesson {
    /// As it is typed.
    pub name: String,
    pub title: String,
    /// Never empty.
    pub pages: Vec<Page>,
}

pub(crate) struct Page {
    pub heading: String,
    pub prose: Prose,
    pub cue: Cue,
}

/// What a page shows: a view, and the step to which the clicker takes it.
#[derive(Clone)]
pub(crate) struct Cue {
    pub source: Source,
    pub subject: Subject,
    pub setup: Setup,
    pub opening: Opening,
    pub until: u64,
}

impl Cue {
    pub fn job(&self) -> Job {
        self.setup.job(self.subject.clone())
    }

    pub fn views(&self) -> Vec<Box<dyn View>> {
        self.opening.views(&self.job(), self.setup.max_steps)
    }
}
