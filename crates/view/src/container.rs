//! A stack or a queue, and which of its entries to show when they do not all fit.

use std::ops::Range;

use mazestep_core::search::{ContainerKind, Verbs};

use super::step::{Entry, EntryWidths};

/// "Which comes out?" offers at most this many entries. The right one is always among them.
const OFFERED_ENTRIES: usize = 200;

pub trait Container {
    fn container(&self) -> ContainerKind;

    fn verbs(&self) -> Verbs;

    fn held(&self) -> usize;

    /// Returns entries in the order that they will come out. Position 0 is next.
    fn entries(&self, positions: Range<usize>) -> Vec<Entry>;

    /// The entry that the last step took out.
    fn departed(&self) -> Option<Entry>;

    /// The widths that the text of the entries needs.
    fn entry_widths(&self) -> EntryWidths;

    /// The name that a recorded program has for it.
    fn variable(&self) -> Option<&str> {
        None
    }

    fn container_title(&self) -> String {
        match self.variable() {
            _ if self.verbs() == Verbs::CALLS => "Call stack".to_owned(),
            Some(name) if name.eq_ignore_ascii_case(self.container().name()) => name.to_owned(),
            Some(name) => format!("{}: {name}", self.container().title()),
            None => self.container().title(),
        }
    }

    /// The first entries, in an order that does not show their priority.
    fn unranked_entries(&self) -> Vec<Entry> {
        let mut entries = self.entries(0..OFFERED_ENTRIES);
        if self.container() == ContainerKind::PriorityQueue {
            entries.sort_by_key(|entry| (entry.square, entry.depth));
        }
        entries
    }
}

pub enum Row {
    Entry(Entry),
    /// The number of entries that are left out here.
    Gap(usize),
}

/// Returns at most `room` rows, in the order that the entries come out. `hides_order` hides a
/// priority queue's order, because it is the answer to a question.
pub fn first_rows(view: &dyn Container, room: usize, hides_order: bool) -> Vec<Row> {
    let held = view.held();
    let shown = if held > room { room.saturating_sub(1) } else { room };
    let entries = if hides_order { view.unranked_entries() } else { view.entries(0..shown) };
    let gap = (held > shown).then(|| Row::Gap(held - shown));
    entries.into_iter().take(shown).map(Row::Entry).chain(gap).collect()
}

/// Returns at most `room` rows, which show both ends and the picked entry.
pub fn rows_at_both_ends(view: &dyn Container, room: usize, picked: Option<usize>) -> Vec<Row> {
    let held = view.held();
    let tail = if room < 3 { 0 } else { (room / 3).max(1) };
    let head = room.saturating_sub(tail + 1).max(1);
    let stretches = match picked.filter(|&picked| picked >= head && picked + tail < held) {
        _ if held <= room => vec![(0, held)],
        Some(picked) => {
            vec![((picked + 2).saturating_sub(head.max(2)), picked + 1), (held - tail, held)]
        }
        None => vec![(0, head), (held - tail, held)],
    };
    let mut rows = Vec::new();
    let mut next = 0;
    for (start, end) in stretches {
        rows.extend((start > next).then(|| Row::Gap(start - next)));
        rows.extend(view.entries(start..end).into_iter().map(Row::Entry));
        next = end;
    }
    rows.truncate(room);
    rows
}
