//! The program's stacks and queues, other than the one that is followed.

use std::ops::Range;

use mazestep_core::board::State;
use mazestep_core::search::{ContainerKind, Verbs};
use mazestep_record::{Followed, Value};

use super::position::Position;
use super::{RecordingView, WIDEST_ENTRY};
use crate::container::Container;
use crate::step::{Entry, EntryWidths};

/// No screen has room for more.
const MOST_CONTAINERS: usize = 5;

pub(super) struct Other<'v> {
    position: &'v Position,
    container: &'v mazestep_record::Container,
    values: Vec<Value>,
    /// What the step or the line that is shown has put in, and taken out.
    arrived: Option<Value>,
    departed: Option<Value>,
}

impl<'v> Other<'v> {
    fn new(position: &'v Position, container: &'v mazestep_record::Container) -> Self {
        let values = container.entries(position.naming().writer.memory);
        let mut other = Self { position, container, values, arrived: None, departed: None };
        let latest = position.latest_edits();
        for edit in
            latest.clone().rev().take(100).rev().map(|edit| position.trace().edits.get(edit))
        {
            // A heap moves its entries, so the one that comes or goes is not the one at the end.
            if edit.object == container.object
                && container.stays.is_none()
                && container.kind != ContainerKind::PriorityQueue
            {
                other.departed = edit.old.first().copied().filter(|_| edit.new.is_empty());
                other.arrived = edit.new.last().copied().filter(|_| edit.old.is_empty());
            }
        }
        let is_latest = |time: u32| latest.start < time && time <= latest.end;
        for stay in container.stays.iter().flatten() {
            other.arrived = other.arrived.or(is_latest(stay.from).then_some(stay.value));
            other.departed = other.departed.or(is_latest(stay.until).then_some(stay.value));
        }
        other
    }

    fn entry(&self, position: usize, value: Value, state: State) -> Entry {
        let texts = self.position.naming().entry(value);
        let newest = if self.container.kind == ContainerKind::Stack {
            0
        } else {
            self.held().saturating_sub(1)
        };
        Entry {
            position,
            name: texts.frame,
            short: texts.short,
            state,
            is_new: self.arrived == Some(value) && position == newest,
            square: None,
            depth: 0,
            detail: String::new(),
            brief: String::new(),
            is_stale: false,
        }
    }
}

impl Container for Other<'_> {
    fn container(&self) -> ContainerKind {
        self.container.kind
    }

    fn verbs(&self) -> Verbs {
        Verbs::of(self.container.kind)
    }

    fn held(&self) -> usize {
        self.values.len()
    }

    fn entries(&self, positions: Range<usize>) -> Vec<Entry> {
        let held = self.values.iter().enumerate().take(positions.end).skip(positions.start);
        held.map(|(position, &value)| self.entry(position, value, State::Waiting)).collect()
    }

    fn departed(&self) -> Option<Entry> {
        Some(self.entry(0, self.departed?, State::Popped))
    }

    fn entry_widths(&self) -> EntryWidths {
        let entries = self.entries(0..30).into_iter().chain(self.departed());
        let name = entries
            .map(|entry| entry.name.chars().count())
            .max()
            .unwrap_or(0)
            .clamp(5, WIDEST_ENTRY);
        EntryWidths { name, detail: 0, brief: 0, least: name }
    }

    fn variable(&self) -> Option<&str> {
        Some(&self.container.name)
    }
}

impl Position {
    /// For each name, the container that was made last.
    pub fn containers(&self) -> Vec<&mazestep_record::Container> {
        let mut latest: Vec<&mazestep_record::Container> = Vec::new();
        let all = &self.trace().containers;
        for container in
            &all[..all.partition_point(|container| container.made <= self.heap.applied())]
        {
            match latest.iter_mut().find(|known| known.name == container.name) {
                Some(known) => *known = container,
                None => latest.push(container),
            }
        }
        latest.truncate(MOST_CONTAINERS);
        latest
    }
}

impl RecordingView {
    /// What is followed comes first, unless another container has taken over its name.
    pub(crate) fn with_containers<T>(&self, look: impl FnOnce(&[&dyn Container]) -> T) -> T {
        let position = &self.position;
        let mut containers = position.containers();
        if let Followed::Container { object, .. } = position.recording.followed {
            containers.retain(|container| container.object != object);
        }
        let is_replaced =
            containers.iter().any(|other| Some(&*other.name) == position.recording.container());
        let others: Vec<Other<'_>> =
            containers.into_iter().map(|container| Other::new(position, container)).collect();
        let mut all: Vec<&dyn Container> =
            others.iter().map(|other| other as &dyn Container).collect();
        if !is_replaced && !position.trace().nodes.is_empty() {
            all.insert(0, self);
        }
        look(&all)
    }
}
