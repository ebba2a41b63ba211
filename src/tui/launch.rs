//! What the stepper is given when it opens, and what it leaves behind.

use std::sync::Arc;

use super::speed::Speed;
use super::theme::ThemeName;
use crate::check::Verdict;
use crate::format::ReadError;
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::lesson::subject::{Job, Rival, Subject};
use crate::prose::Prose;
use crate::replay::Script;
use crate::view::Pane;
use crate::view::{Notation, Overlay, ScriptView, View};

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
    pub lecture_named: Option<fn(&str) -> Option<Lecture>>,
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
    Play(Lecture, usize),
}

/// A lesson whose every page has been checked.
pub(crate) struct Lecture {
    /// As it is typed.
    pub name: String,
    pub title: String,
    /// Never empty.
    pub slides: Vec<Slide>,
}

pub(crate) struct Slide {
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

/// The view that a maze opens in.
#[derive(Clone, Default)]
pub(crate) struct Opening {
    pub step: u64,
    pub speed: Speed,
    pub panes: Vec<Pane>,
    pub notation: Notation,
    pub rival: Option<Rival>,
    pub overlay: Option<Overlay>,
    pub theme: Option<ThemeName>,
    pub predict: bool,
    /// List every shortest path from the start, as the circuit course's GUI does.
    pub list_all_paths: bool,
    /// A student's mistake to show.
    pub verdict: Option<Verdict>,
    /// Their own steps, to play beside the search.
    pub script: Option<Arc<Script>>,
}

impl Opening {
    /// The runs that it shows, at step 0, for what is not the stepper.
    pub fn views(&self, job: &Job, max_steps: u64) -> Vec<Box<dyn View>> {
        let theirs = self
            .script
            .clone()
            .map(|script| Box::new(ScriptView::new(script, job.view(1))) as Box<dyn View>);
        let rival = self.rival.and_then(|rival| job.with(rival));
        let mut views: Vec<_> = theirs
            .into_iter()
            .chain([job].into_iter().chain(&rival).map(|job| job.view(max_steps)))
            .collect();
        views.iter_mut().for_each(|view| view.set_notation(self.notation));
        views
    }
}

/// What is left to do once the terminal is restored.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Exit {
    pub message: Option<String>,
    /// The signal that ended the stepper.
    pub signal: Option<i32>,
}
