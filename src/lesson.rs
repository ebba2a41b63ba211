//! A lesson whose pages have been opened and checked.

mod append;
mod html;
pub(crate) mod reading;
mod web;

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

pub(crate) use append::NewPage;
use mazestep_core::failure::Failure;
use mazestep_formats::{ReadError, ReadOptions};
use mazestep_view::View;
use mazestep_view::job::{Job, Opening, Setup};
use mazestep_view::lesson::markdown::Words;
use mazestep_view::lesson::prose::Prose;
use mazestep_view::listing::Language;
use reading::read_with;
pub(crate) use web::write_web_page;

use crate::source::Source;

pub(crate) struct Lesson {
    /// The lesson's name or path, as it was typed.
    pub name: String,
    pub title: String,
    /// There is always at least one page.
    pub pages: Vec<Page>,
    is_file: bool,
    manner: Manner,
    answers: Vec<Answer>,
}

/// How the teacher has asked for a whole lesson to be played.
#[derive(Clone, Copy, Default)]
pub(crate) struct Manner {
    /// Whether every page that has steps asks the student to predict them.
    pub asks: bool,
    pub language: Option<Language>,
}

/// When a file was last saved, and its length.
pub(crate) type Stamp = (SystemTime, u64);

impl Lesson {
    /// The stamp that the lesson's file has now.
    pub fn stamp(&self) -> Option<Stamp> {
        let file =
            Path::new(&self.name).metadata().ok().filter(|file| self.is_file && file.is_file())?;
        Some((file.modified().ok()?, file.len()))
    }

    pub fn read_again(&self) -> Result<Self, Failure> {
        read_with(self.name.as_ref(), self.manner, self.answers.clone())
    }

    /// Reads the lesson again, with these options for a maze that could not be read.
    pub fn with_answer(&self, unread: &Unread, options: &ReadOptions) -> Result<Self, Failure> {
        let answer =
            Answer { bytes: unread.error.origin().bytes.clone(), options: options.clone() };
        read_with(self.name.as_ref(), self.manner, [&self.answers[..], &[answer]].concat())
    }
}

pub(crate) struct Page {
    pub heading: String,
    pub words: Words,
    /// The same words, laid out for a terminal.
    pub prose: Prose,
    pub cue: Cue,
}

/// What a page shows: a view, and the step at which the page ends.
#[derive(Clone)]
pub(crate) struct Cue {
    pub source: Source,
    pub job: Job,
    pub setup: Setup,
    pub opening: Opening,
    pub until: u64,
    /// The view is not shown, and is kept only for the pages that follow.
    pub is_text: bool,
    /// If this is set, the page is only text until its maze has been asked about.
    pub unread: Option<Arc<Unread>>,
}

impl Cue {
    pub fn job(&self) -> Job {
        self.setup.job(self.job.clone())
    }

    pub fn views(&self) -> Vec<Box<dyn View>> {
        self.opening.views(&self.job(), self.setup.max_steps)
    }
}

/// A page's maze that cannot be read until the teacher has answered questions about it.
pub(crate) struct Unread {
    pub title: String,
    pub error: ReadError,
    pub options: ReadOptions,
    /// The message for a command that cannot ask.
    pub message: String,
}

/// What the teacher answered about the maze that has these bytes.
#[derive(Clone)]
struct Answer {
    bytes: Option<Arc<[u8]>>,
    options: ReadOptions,
}
