//! One maze of the list. A large file is read on another thread when it is needed.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use mazestep_formats::{Document, Origin, ReadError, ReadOptions};
use mazestep_view::job::Job;
use mazestep_view::job::built_in::{LESSONS_TOPIC, PUZZLES_TOPIC};

use super::session::Bookmark;
use crate::source::Source;

/// Files up to this size are read at once, so that the list can say which are invalid.
const SMALL_FILE: u64 = 64 << 10;

pub(in crate::tui) enum Loaded {
    NotYet,
    Loading(Receiver<Result<Job, ReadError>>),
    Ready(Job),
    Failed(ReadError),
}

impl From<Result<Job, ReadError>> for Loaded {
    fn from(read: Result<Job, ReadError>) -> Self {
        read.map_or_else(Self::Failed, Self::Ready)
    }
}

pub(in crate::tui) struct Item {
    pub source: Source,
    pub options: ReadOptions,
    pub loaded: Loaded,
    /// Where the viewer was when they left this maze.
    pub bookmark: Option<Bookmark>,
    /// Whether the user chose its options in the stepper.
    pub is_corrected: bool,
    /// It is a lesson's maze that the user has edited, and it is in no file yet.
    pub is_unsaved: bool,
    /// The file's bytes from the first read, kept so that it can be read with other options.
    bytes: Option<Arc<[u8]>>,
}

impl Item {
    pub fn new(source: Source, options: ReadOptions, loaded: Loaded) -> Self {
        Self {
            source,
            options,
            loaded,
            bookmark: None,
            is_corrected: false,
            is_unsaved: false,
            bytes: None,
        }
    }

    pub fn origin(&self) -> Option<&Origin> {
        match &self.loaded {
            Loaded::Ready(job) => job.document().map(Document::origin),
            Loaded::Failed(error) => Some(error.origin()),
            _ => None,
        }
    }

    /// Returns a new item for the same file, with other options and not yet loaded.
    pub fn unread(&self, options: ReadOptions) -> Self {
        let bytes = self.origin().and_then(|origin| origin.bytes.clone());
        Self { bytes, ..Self::new(self.source.clone(), options, Loaded::NotYet) }
    }

    pub fn with_options(&self, options: ReadOptions) -> Self {
        let mut item = Self { is_corrected: true, ..self.unread(options) };
        item.load();
        item
    }

    pub fn parts(&self) -> usize {
        match &self.loaded {
            Loaded::Ready(job) => job.parts(),
            _ => self.origin().map_or(1, |origin| origin.others + 1),
        }
    }

    pub fn topic(&self) -> &'static str {
        match self.source {
            Source::BuiltIn(maze) => maze.topic,
            Source::Puzzle(_) => PUZZLES_TOPIC,
            _ => "Your mazes",
        }
    }

    pub fn is_lesson(&self) -> bool {
        self.topic() == LESSONS_TOPIC
    }

    /// A short name that is safe to show.
    pub fn title(&self) -> String {
        self.source.title() + &self.options.part.map(|part| format!(" #{part}")).unwrap_or_default()
    }

    pub fn is_small(&self) -> bool {
        match &self.source {
            Source::File(path) => path
                .metadata()
                .map_or(true, |file| file.is_dir() || (file.is_file() && file.len() <= SMALL_FILE)),
            _ => true,
        }
    }

    pub fn load(&mut self) {
        if let Some(bytes) = &self.bytes {
            let document = Document::read(&bytes[..], &self.options);
            self.loaded = document.map(Job::of_maze).into();
        } else if self.is_small() {
            self.loaded = self.source.open(&self.options).into();
        } else {
            let (sender, receiver) = mpsc::channel();
            let source = self.source.clone();
            let options = self.options.clone();
            thread::spawn(move || sender.send(source.open(&options)).is_ok());
            self.loaded = Loaded::Loading(receiver);
        }
    }
}
