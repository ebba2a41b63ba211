//! The mazes of a lesson. Large files are read on another thread, when they are wanted.

use std::iter::successors;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use super::action::Way;
use super::session::Bookmark;
use crate::format::{ReadError, ReadOptions};
use crate::lesson::built_in::{INVALID, PUZZLES_TOPIC};
use crate::lesson::source::Source;
use crate::lesson::subject::Subject;

/// Files up to this size are read at once, so that the list can say which are invalid.
const SMALL_FILE: u64 = 64 << 10;
const MOST_READ_AHEAD: usize = 256;

pub(super) enum Loaded {
    NotYet,
    Loading(Receiver<Result<Subject, ReadError>>),
    Ready(Subject),
    Failed(ReadError),
}

pub(super) struct Item {
    pub source: Source,
    /// How it is read.
    pub options: ReadOptions,
    pub loaded: Loaded,
    /// Where the viewer left it.
    pub bookmark: Option<Bookmark>,
}

/// A line of the list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Row {
    Heading(&'static str),
    Item(usize),
    /// The invalid examples, by the first of them, until one is selected.
    Folded(usize),
}

impl Item {
    pub fn new(source: Source, options: ReadOptions, loaded: Loaded) -> Self {
        Self { source, options, loaded, bookmark: None }
    }

    fn topic(&self) -> &'static str {
        match self.source {
            Source::BuiltIn(maze) => maze.topic,
            Source::Puzzle(_) => PUZZLES_TOPIC,
            _ => "Your mazes",
        }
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
        if self.is_small() {
            self.loaded =
                self.source.open(&self.options).map_or_else(Loaded::Failed, Loaded::Ready);
        } else {
            let (sender, receiver) = mpsc::channel();
            let (source, options) = (self.source.clone(), self.options.clone());
            thread::spawn(move || sender.send(source.open(&options)).is_ok());
            self.loaded = Loaded::Loading(receiver);
        }
    }
}

pub(super) struct Shelf {
    /// Never empty.
    pub items: Vec<Item>,
    pub selected: usize,
}

impl Shelf {
    pub fn new(sources: Vec<Source>, first: Option<Subject>, options: &ReadOptions) -> Self {
        let mut items: Vec<Item> = sources
            .into_iter()
            .map(|source| Item::new(source, options.clone(), Loaded::NotYet))
            .collect();
        if let Some(subject) = first {
            items[0].loaded = Loaded::Ready(subject);
        }
        for item in items
            .iter_mut()
            .take(MOST_READ_AHEAD)
            .filter(|item| matches!(item.loaded, Loaded::NotYet) && item.is_small())
        {
            item.load();
        }
        let selected =
            items.iter().position(|item| !matches!(item.loaded, Loaded::Failed(_))).unwrap_or(0);
        let mut shelf = Self { items, selected };
        (0..shelf.items.len()).rev().for_each(|index| shelf.split(index));
        shelf
    }

    /// Gives each further maze or puzzle of a file an item of its own.
    fn split(&mut self, index: usize) {
        let item = &mut self.items[index];
        let Loaded::Ready(subject) = &item.loaded else { return };
        if subject.parts() == 1 || item.options.part.is_some() || item.source.is_read_once() {
            return;
        }
        item.options.part = Some(1);
        let (source, options, parts) = (item.source.clone(), item.options.clone(), subject.parts());
        let rest = (2..=parts).map(|part| {
            Item::new(
                source.clone(),
                ReadOptions { part: Some(part), ..options.clone() },
                Loaded::NotYet,
            )
        });
        self.items.splice(index + 1..index + 1, rest);
        self.selected += if self.selected > index { parts - 1 } else { 0 };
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

    /// Only one large maze is held at a time.
    pub fn select(&mut self, index: usize) {
        if index != self.selected && !self.item().is_small() {
            self.items[self.selected].loaded = Loaded::NotYet;
        }
        self.selected = index;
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
        let next = onward.skip(1).take(count).find(|&index| self.items[index].topic() != INVALID);
        self.select(next.unwrap_or(way.cycle(self.selected, count)));
    }

    pub fn rows(&self) -> Vec<Row> {
        let (mut rows, mut first) = (Vec::new(), 0);
        for group in self.items.chunk_by(|one, next| one.topic() == next.topic()) {
            let (topic, indexes) = (group[0].topic(), first..first + group.len());
            first = indexes.end;
            if topic == INVALID && !indexes.contains(&self.selected) {
                rows.push(Row::Folded(indexes.start));
                continue;
            }
            rows.extend((group.len() < self.items.len()).then_some(Row::Heading(topic)));
            rows.extend(indexes.map(Row::Item));
        }
        rows
    }

    pub fn add(&mut self, source: Source, subject: Subject) {
        self.items.push(Item::new(source, ReadOptions::default(), Loaded::Ready(subject)));
        self.select(self.items.len() - 1);
    }

    pub fn load(&mut self) {
        if matches!(self.item().loaded, Loaded::NotYet) {
            self.items[self.selected].load();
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
            Ok(result) => result.map_or_else(Loaded::Failed, Loaded::Ready),
            Err(TryRecvError::Empty) => return false,
            Err(TryRecvError::Disconnected) => Loaded::NotYet,
        };
        true
    }
}
