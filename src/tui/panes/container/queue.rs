//! A queue is a tube, open at both ends. Entries join on the right and leave on the left.
//!
//! ```text
//! Queue · 2  ━━━━━━━┯━━━━━━━┯━━━━━━━━
//!  <4,3>  ◂─  <4,4> │ <3,3> │         ◂─ in
//!            ━━━━━━━┷━━━━━━━┷━━━━━━━━
//! ```

use mazestep_view::{Row, rows_at_both_ends};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::boxes::{Contents, draw_entry};
use crate::tui::panes::pen::Pen;
use crate::tui::theme::Tone;

struct Tube {
    /// The area between the two walls.
    inside: Rect,
    box_width: u16,
    has_words: bool,
}

impl Tube {
    fn of(contents: &Contents<'_>, area: Rect) -> Self {
        let mut widths = contents.view.entry_widths();
        // A few entries with short names say more than one with its whole name.
        if contents.view.variable().is_some() && 5 * (widths.name + 2) > area.width.into() {
            widths.name = widths.least;
        }
        let height = area.height.saturating_sub(2).min(3);
        // The words and the padding give way to entries that would otherwise be left out.
        let roomy = (contents.view.held() + 2) * (widths.name + 3) + 4;
        let is_crowded = height == 1 && widths.brief == 0 && roomy > area.width.into();
        let has_words = area.width >= 60 && !is_crowded;
        let box_width = match height {
            3 => widths.name + widths.brief + 3,
            2 => widths.name.max(widths.detail) + 2,
            _ if !has_words => widths.name,
            _ if widths.brief > 0 => widths.name + widths.brief + 3,
            _ => widths.name + 2,
        } as u16;
        let (before, after) =
            if has_words { ((box_width + 5).max(13), 7) } else { (box_width + 3, 2) };
        let y = area.y + 1 + area.height.saturating_sub(height + 2) / 2;
        let inside =
            Rect::new(area.x + before, y, area.width.saturating_sub(before + after), height);
        Self { inside, box_width, has_words }
    }

    fn place(&self, contents: &Contents<'_>) -> Vec<(Rect, Row)> {
        let pitch = self.box_width + 1;
        let slots = rows_at_both_ends(
            contents.view,
            ((self.inside.width + 1) / pitch).into(),
            contents.picked,
        )
        .into_iter()
        .zip(0..);
        let placed = |(slot, index): (Row, u16)| {
            (Rect { x: self.inside.x + index * pitch, width: self.box_width, ..self.inside }, slot)
        };
        slots.map(placed).collect()
    }
}

pub(super) fn place(contents: &Contents<'_>, area: Rect) -> Vec<(Rect, Row)> {
    Tube::of(contents, area).place(contents)
}

pub(super) fn draw(pen: &mut Pen<'_>, contents: &Contents<'_>, area: Rect) {
    let tube = Tube::of(contents, area);
    let wall = Style::new().bold();
    let inside = tube.inside;
    if inside.is_empty() {
        return;
    }
    let above = inside.y - 1;
    let middle = inside.y + (inside.height - 1) / 2;
    let below = inside.bottom();
    for y in [above, below] {
        pen.fill(Rect { y, height: 1, ..inside }, '━', wall);
    }
    let mut labels = Vec::new();
    for (room, slot) in tube.place(contents) {
        contents.draw_box(pen, &slot, room);
        if room.right() < inside.right() {
            pen.fill(Rect { x: room.right(), width: 1, ..room }, '│', wall);
            pen.set(Position::new(room.right(), above), '┯', wall);
            pen.set(Position::new(room.right(), below), '┷', wall);
        }
        match slot {
            _ if contents.is_asked => {}
            Row::Entry(entry) if entry.is_new => {
                labels.push((room, if room.width < 7 { "new" } else { "enqueue" }))
            }
            Row::Entry(entry) if entry.position == 0 => labels.push((room, "front")),
            _ => {}
        }
    }
    pen.put(
        area,
        area.x + 1,
        above,
        &format!("{} ", contents.title(area.width.saturating_sub(1))),
        wall,
    );
    pen.put(area, inside.right(), middle, if tube.has_words { " ◂─ in" } else { "◂" }, wall);
    if contents.view.held() == 0 {
        pen.put(inside, inside.x + 1, middle, "empty", pen.theme.style(Tone::Faint));
    }
    if !contents.is_asked {
        let arrow = if tube.has_words { "◂─ " } else { "◂" };
        let x = inside.x - arrow.chars().count() as u16;
        pen.put(area, x, middle, arrow, wall);
        let mouth = Rect { x: x - 1 - tube.box_width, width: tube.box_width, ..inside };
        match contents.departed() {
            Some(entry) => {
                draw_entry(pen, &entry, entry.state, mouth);
                labels.push((Rect { x: mouth.x - 1, width: mouth.width + 2, ..mouth }, "dequeue"));
            }
            None => pen.put(area, x - 4, middle, "out", wall),
        }
    }
    for (room, word) in labels {
        pen.centre(Rect { y: below, height: 1, ..room }, 0, word, wall);
    }
}
