//! The mazes of the list. Large files are read on another thread, when they are wanted.

use std::iter::successors;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use super::action::Way;
use super::session::Bookmark;
use crate::format::{Document, Origin, ReadError, ReadOptions, Survey};
use crate::lesson::built_in::{INVALID, LESSONS_TOPIC, PUZZLES_TOPIC};
use crate::lesson::source::Source;
use crate::lesson::subject::Subject;
use crate::words::capitalised;

/// Files up to this size are read at once, so that the list can say which are invalid.
const SMALL_FILE: u64 = 64 << 10;
const MOST_READ_AHEAD: usize = 256;

pub(super) enum Loaded {
    NotYet,
    Loading(Receiver<Result<Subject, ReadError>>),
    Ready(Subject),
    Failed(ReadError),
}

impl From<Result<Subject, ReadError>> for Loaded {
    fn from(read: Result<Subject, ReadError>) -> Self {
        read.map_or_else(Self::Failed, Self::Ready)
    }
}

pub(super) struct Item {
    pub source: Source,
    /// How it is read.
    pub options: ReadOptions,
    pub loaded: Loaded,
    /// Where the viewer left it.
    pub bookmark: Option<Bookmark>,
    /// Its options were chosen in the stepper.
    pub is_corrected: bool,
    /// Its file as it was first read, where it is to be read again.
    bytes: Option<Arc<[u8]>>,
}

/// A line of the list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ListRow {
    Heading(&'static str),
    Item(usize),
    /// The invalid examples, by the first of them, until one is selected.
    Folded(usize),
}

impl Item {
    pub fn new(source: Source, options: ReadOptions, loaded: Loaded) -> Self {
        Self { source, options, loaded, bookmark: None, is_corrected: false, bytes: None }
    }

    pub fn origin(&self) -> Option<&Origin> {
        match &self.loaded {
            Loaded::Ready(Subject::Maze(document)) => Some(document.origin()),
            Loaded::Failed(error) => Some(error.origin()),
            _ => None,
        }
    }

    pub fn survey(&self) -> Option<Survey> {
        self.origin()?.survey(&self.options)
    }

    /// Why it could not be read, as a sentence.
    pub fn refusal(&self) -> Option<String> {
        let Loaded::Failed(error) = &self.loaded else { return None };
        Some(capitalised(error.cause()) + ".")
    }

    /// The same file, to be read with other options.
    fn unread(&self, options: ReadOptions) -> Self {
        let bytes = self.origin().and_then(|origin| origin.bytes.clone());
        Self { bytes, ..Self::new(self.source.clone(), options, Loaded::NotYet) }
    }

    pub fn with_options(&self, options: ReadOptions) -> Self {
        let mut item = Self { is_corrected: true, ..self.unread(options) };
        item.load();
        item
    }

    fn parts(&self) -> usize {
        match &self.loaded {
            Loaded::Ready(subject) => subject.parts(),
            _ => self.origin().map_or(1, |origin| origin.others + 1),
        }
    }

    fn topic(&self) -> &'static str {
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

    fn is_small(&self) -> bool {
        match &self.source {
            Source::File(path) => path
                .metadata()
                .map_or(true, |file| file.is_dir() || (file.is_file() && file.len() <= SMALL_FILE)),
            _ => true,
        }
    }

    fn load(&mut self) {
        if let Some(bytes) = &self.bytes {
            let document = Document::read(&bytes[..], &self.options);
            self.loaded = document.map(Subject::Maze).into();
        } else if self.is_small() {
            self.loaded = self.source.open(&self.options).into();
        } else {
            let (sender, receiver) = mpsc::channel();
            let (source, options) = (self.source.clone(), self.options.clone());
            thread::spawn(move || sender.send(source.open(&options)).is_ok());
            self.loaded = Loaded::Loading(receiver);
        }
    }
}

pub(super) struct MazeList {
    /// Never empty.
    pub items: Vec<Item>,
    pub selected: usize,
    /// That of the session.
    opened: usize,
}

impl MazeList {
    pub fn new(
        sources: Vec<Source>,
        first: Option<Result<Subject, ReadError>>,
        options: &ReadOptions,
    ) -> Self {
        let mut items: Vec<Item> = sources
            .into_iter()
            .map(|source| Item::new(source, options.clone(), Loaded::NotYet))
            .collect();
        if let Some(read) = first {
            items[0].loaded = read.into();
        }
        for item in items
            .iter_mut()
            .take(MOST_READ_AHEAD)
            .filter(|item| matches!(item.loaded, Loaded::NotYet) && item.is_small())
        {
            item.load();
        }
        let selected = items
            .iter()
            .position(|item| !item.is_lesson() && !matches!(item.loaded, Loaded::Failed(_)))
            .unwrap_or(0);
        let mut list = Self { items, selected, opened: 0 };
        (0..list.items.len()).rev().for_each(|index| list.split(index));
        list
    }

    /// Gives each further maze or puzzle of a file an item of its own.
    fn split(&mut self, index: usize) {
        let (item, parts) = (&self.items[index], self.items[index].parts());
        let is_kept = item.origin().is_some_and(|origin| origin.bytes.is_some());
        if parts == 1 || item.options.part.is_some() || (item.source.is_read_once() && !is_kept) {
            return;
        }
        let each = (1..=parts)
            .map(|part| item.unread(ReadOptions { part: Some(part), ..item.options.clone() }));
        let each: Vec<Item> = each.collect();
        self.items.splice(index..=index, each);
        self.items[index].load();
        for later in [&mut self.selected, &mut self.opened].into_iter().filter(|at| **at > index) {
            *later += parts - 1;
        }
    }

    /// Puts a puzzle in place of the selected one, or else at the end.
    pub fn put_puzzle(&mut self, text: String, subject: Subject) {
        if matches!(self.item().source, Source::Puzzle(_))
            && self.item().options.part.is_none()
            && subject.parts() == 1
        {
            self.items[self.selected] =
                Item::new(Source::Puzzle(text), ReadOptions::default(), Loaded::Ready(subject));
        } else {
            self.add(Source::Puzzle(text), subject);
            self.split(self.selected);
        }
    }

    pub fn item(&self) -> &Item {
        &self.items[self.selected]
    }

    pub fn opened(&self) -> &Item {
        &self.items[self.opened]
    }

    pub fn opened_mut(&mut self) -> &mut Item {
        &mut self.items[self.opened]
    }

    pub fn is_selected_open(&self) -> bool {
        self.selected == self.opened
    }

    pub fn select_opened(&mut self) {
        self.select(self.opened);
    }

    pub fn mark_selected_as_open(&mut self) {
        let before = std::mem::replace(&mut self.opened, self.selected);
        self.let_go(before);
    }

    /// A large maze is held only while it is selected or open.
    fn let_go(&mut self, index: usize) {
        if ![self.selected, self.opened].contains(&index) && !self.items[index].is_small() {
            self.items[index].loaded = Loaded::NotYet;
        }
    }

    pub fn select(&mut self, index: usize) {
        let before = std::mem::replace(&mut self.selected, index);
        self.let_go(before);
        if matches!(self.item().loaded, Loaded::NotYet) && self.item().is_small() {
            self.load();
        }
    }

    pub fn select_next(&mut self, way: Way) {
        self.select(way.cycle(self.selected, self.items.len()));
    }

    /// Selects the next maze that is meant to be opened.
    pub fn turn(&mut self, way: Way) {
        let count = self.items.len();
        let onward = successors(Some(self.selected), |&index| Some(way.cycle(index, count)));
        let next = onward
            .skip(1)
            .take(count)
            .find(|&index| ![INVALID, LESSONS_TOPIC].contains(&self.items[index].topic()));
        self.select(next.unwrap_or(way.cycle(self.selected, count)));
    }

    pub fn rows(&self) -> Vec<ListRow> {
        let (mut rows, mut first) = (Vec::new(), 0);
        for group in self.items.chunk_by(|one, next| one.topic() == next.topic()) {
            let (topic, indexes) = (group[0].topic(), first..first + group.len());
            first = indexes.end;
            if topic == INVALID && !indexes.contains(&self.selected) {
                rows.push(ListRow::Folded(indexes.start));
                continue;
            }
            rows.extend((group.len() < self.items.len()).then_some(ListRow::Heading(topic)));
            rows.extend(indexes.map(ListRow::Item));
        }
        rows
    }

    pub fn add(&mut self, source: Source, subject: Subject) {
        self.items.push(Item::new(source, ReadOptions::default(), Loaded::Ready(subject)));
        self.select(self.items.len() - 1);
    }

    /// Selects the item that is read in this very way, and adds it if there is none.
    pub fn present(&mut self, source: &Source, options: &ReadOptions, subject: &Subject) {
        let item = Item::new(source.clone(), options.clone(), Loaded::Ready(subject.clone()));
        let key = |item: &Item| {
            (item.is_lesson(), item.source.argument(), item.title(), item.options.flags())
        };
        let index = self
            .items
            .iter()
            .position(|known| key(known) == key(&item))
            .unwrap_or(self.items.len());
        self.items.splice(index..self.items.len().min(index + 1), [item]);
        self.select(index);
    }

    pub fn load(&mut self) {
        if matches!(self.item().loaded, Loaded::NotYet) {
            self.items[self.selected].load();
            self.split(self.selected);
        }
    }

    pub fn is_loading(&self) -> bool {
        matches!(self.item().loaded, Loaded::Loading(_))
    }

    pub fn abandon(&mut self) {
        self.items[self.selected].loaded = Loaded::NotYet;
    }

    /// Says whether loading has just ended.
    pub fn poll(&mut self) -> bool {
        let Loaded::Loading(receiver) = &self.item().loaded else { return false };
        self.items[self.selected].loaded = match receiver.try_recv() {
            Ok(result) => result.into(),
            Err(TryRecvError::Empty) => return false,
            Err(TryRecvError::Disconnected) => Loaded::NotYet,
        };
        self.split(self.selected);
        true
    }
}
