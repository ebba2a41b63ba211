//! Chooses which entries of a container to show when they do not all fit.

use super::step::{Entry, View};

pub enum Row {
    Entry(Entry),
    /// The number of entries that are left out here.
    Gap(usize),
}

/// Returns at most `room` rows, in the order that the entries come out. `hides_order` hides a
/// priority queue's order, because it is the answer to a question.
pub fn first_rows(view: &dyn View, room: usize, hides_order: bool) -> Vec<Row> {
    let held = view.held();
    let shown = if held > room { room.saturating_sub(1) } else { room };
    let entries = if hides_order { view.unranked_entries() } else { view.entries(0..shown) };
    let gap = (held > shown).then(|| Row::Gap(held - shown));
    entries.into_iter().take(shown).map(Row::Entry).chain(gap).collect()
}

/// Returns at most `room` rows, which show both ends and the picked entry.
pub fn rows_at_both_ends(view: &dyn View, room: usize, picked: Option<usize>) -> Vec<Row> {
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
