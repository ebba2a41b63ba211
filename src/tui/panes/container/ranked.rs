//! A priority queue is drawn as a list in priority order. The top entry comes out next.

use mazestep_view::Row;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::boxes::{Contents, draw_entry};
use crate::tui::layout::{inside, scrolled};
use crate::tui::panes::pen::Pen;
use crate::tui::theme::Tone;

/// Returns the area of the entries and the width of their labels. The line above that area is kept
/// for the entry that has just left.
fn parts(contents: &Contents<'_>, area: Rect) -> (Rect, u16) {
    let room = inside(area);
    let widths = contents.view.entry_widths();
    let labels = if usize::from(room.width) >= widths.name + widths.detail + 12 { 11 } else { 2 };
    let list = Rect {
        x: room.x + labels,
        y: room.y + 1,
        width: room.width.saturating_sub(labels + 1).min(36),
        height: room.height.saturating_sub(1),
    };
    (list, labels)
}

pub(super) fn place(contents: &Contents<'_>, area: Rect) -> Vec<(Rect, Row)> {
    let (list, _) = parts(contents, area);
    let view = contents.view;
    let room = usize::from(list.height);
    let slots: Vec<Row> = if contents.is_asked {
        let entries = view.unranked_entries();
        let pointed = entries.iter().position(|entry| Some(entry.position) == contents.picked);
        let first = scrolled(pointed.unwrap_or(0), entries.len(), room);
        entries.into_iter().skip(first).take(room).map(Row::Entry).collect()
    } else {
        // The far end is not shown, because putting the whole queue in order would be slow.
        let shown = if view.held() > room { room.saturating_sub(1) } else { room };
        let first = scrolled(contents.picked.unwrap_or(0), view.held(), shown);
        let rest = (view.held() > room).then(|| Row::Gap(view.held() - shown));
        view.entries(first..first + shown).into_iter().map(Row::Entry).chain(rest).collect()
    };
    list.rows().zip(slots).collect()
}

pub(super) fn draw(pen: &mut Pen<'_>, contents: &Contents<'_>, area: Rect) {
    let room = pen.pane(area, &contents.title(area.width.saturating_sub(3)));
    let (list, labels) = parts(contents, area);
    let label = |pen: &mut Pen<'_>, y: u16, word: &str, sign: char| {
        let text = if labels > 2 { format!("{word:>8} {sign}") } else { sign.to_string() };
        pen.put(room, room.x, y, &text, Style::new().bold());
    };
    for (row, slot) in place(contents, area) {
        contents.draw_box(pen, &slot, row);
        match slot {
            _ if contents.is_asked => {}
            Row::Entry(entry) if entry.position == 0 => label(pen, row.y, "next", '▸'),
            Row::Entry(entry) if entry.is_new => label(pen, row.y, "enqueue", '→'),
            _ => {}
        }
    }
    if contents.view.held() == 0 {
        pen.centre(list, 0, "empty", pen.theme.style(Tone::Faint));
    }
    if let Some(entry) = contents.departed().filter(|_| !list.is_empty()) {
        draw_entry(pen, &entry, entry.state, Rect { y: room.y, height: 1, ..list });
        label(pen, room.y, "dequeue", '↑');
    }
}
