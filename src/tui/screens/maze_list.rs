//! The list of lessons, mazes and puzzles.

use std::iter::successors;
use std::sync::mpsc::TryRecvError;

use mazestep_core::generate::{Kind, Recipe};
use mazestep_core::maze::Size;
use mazestep_formats::{Document, Format, ReadError, ReadOptions};
use mazestep_view::job::Job;
use mazestep_view::job::built_in::{INVALID, LESSONS_TOPIC};

use super::list_item::{Item, Loaded};
use crate::source::{Source, fresh_seed};
use crate::tui::way::Way;

const MOST_READ_AHEAD: usize = 256;
/// A maze of this size fits an 80 × 24 window.
const FRESH_SIZE: Size = Size { rows: 15, cols: 25 };
const FRESH_LOOPS: u8 = 8;

/// A line of the list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tui) enum ListRow {
    Heading(&'static str),
    Item(usize),
    /// One row for all the invalid examples, until one is selected. It holds the first one's index.
    Folded(usize),
}

pub(in crate::tui) struct MazeList {
    /// There is always at least one item.
    pub items: Vec<Item>,
    pub selected: usize,
    /// The index of the item that is open in the session.
    opened: usize,
}

impl MazeList {
    pub fn new(
        sources: Vec<Source>,
        first: Option<Result<Job, ReadError>>,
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

    pub fn select_next(&mut self, way: Way) {
        self.select(way.cycle(self.selected, self.items.len()));
    }

    pub fn stop_loading(&mut self) {
        self.items[self.selected].loaded = Loaded::NotYet;
    }

    pub fn add_fresh_maze(&mut self) {
        let seed = fresh_seed();
        let Size { rows, cols } = FRESH_SIZE;
        if let Ok(maze) =
            Recipe::new(Kind::Backtracker, rows, cols).with_loops(FRESH_LOOPS).make(seed)
        {
            let command =
                format!("mazestep generate {rows} {cols} --loops {FRESH_LOOPS} --seed {seed}");
            self.add(
                Source::Made { name: format!("maze-{seed}"), command: Some(command) },
                Job::of_maze(Document::new(maze, Format::Picture)),
            );
        }
    }

    /// If a file holds several mazes or puzzles, this gives each one its own item.
    fn split(&mut self, index: usize) {
        let item = &self.items[index];
        let parts = self.items[index].parts();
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

    /// Replaces the selected puzzle with this one, or else adds this one at the end.
    pub fn put_puzzle(&mut self, text: String, job: Job) {
        if matches!(self.item().source, Source::Puzzle(_))
            && self.item().options.part.is_none()
            && job.parts() == 1
        {
            self.items[self.selected] =
                Item::new(Source::Puzzle(text), ReadOptions::default(), Loaded::Ready(job));
        } else {
            self.add(Source::Puzzle(text), job);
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
        self.unload_if_large(before);
    }

    /// A large maze stays in memory only while it is selected or open.
    fn unload_if_large(&mut self, index: usize) {
        if ![self.selected, self.opened].contains(&index) && !self.items[index].is_small() {
            self.items[index].loaded = Loaded::NotYet;
        }
    }

    pub fn select(&mut self, index: usize) {
        let before = std::mem::replace(&mut self.selected, index);
        self.unload_if_large(before);
        if matches!(self.item().loaded, Loaded::NotYet) && self.item().is_small() {
            self.load();
        }
    }

    /// Selects the next or previous maze, skipping lessons and invalid examples.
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
        let mut rows = Vec::new();
        let mut first = 0;
        for group in self.items.chunk_by(|one, next| one.topic() == next.topic()) {
            let topic = group[0].topic();
            let indexes = first..first + group.len();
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

    pub fn add(&mut self, source: Source, job: Job) {
        self.items.push(Item::new(source, ReadOptions::default(), Loaded::Ready(job)));
        self.select(self.items.len() - 1);
    }

    /// Replaces the item with the same source and options, or adds a new one, and selects it.
    pub fn present(&mut self, source: &Source, options: &ReadOptions, job: &Job) {
        let item = Item::new(source.clone(), options.clone(), Loaded::Ready(job.clone()));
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

    /// Returns whether loading has just ended.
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
