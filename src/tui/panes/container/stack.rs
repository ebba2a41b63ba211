//! A stack is a well: open at the top, with boxes piled on its floor.
//!
//! ```text
//! Stack · 2
//!   <1,2>   ↑ pop
//! ┃       ┃
//! ┃ <1,1> ┃ ◂ top
//! ┠───────┨
//! ┃ <1,0> ┃
//! ┗━━━━━━━┛
//! ```

use mazestep_view::{Row, rows_at_both_ends};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::boxes::{Contents, draw_entry};
use crate::tui::panes::pen::Pen;
use crate::tui::theme::Tone;

/// The width of the words beside the well.
const LABEL_WIDTH: u16 = 9;
const WIDEST: u16 = 48;

struct Well {
    /// The area between the walls and above the floor.
    inside: Rect,
    /// `height` is the height of a box. `pitch` is the distance from one box to the next.
    height: u16,
    pitch: u16,
    has_words: bool,
}

impl Well {
    fn of(contents: &Contents<'_>, area: Rect) -> Self {
        let widths = contents.view.entry_widths();
        let least = widths.least.max(widths.name);
        let has_words = usize::from(area.width) >= least + 14;
        let beside = 2 + if has_words { LABEL_WIDTH } else { 2 };
        let width = area.width.saturating_sub(beside).min(WIDEST);
        let peak = contents.most.min(999) as u16;
        let fits = |&(height, pitch): &(u16, u16)| {
            peak.saturating_mul(pitch).saturating_add(height + 1) <= area.height
        };
        let (height, pitch) = [(3, 4), (1, 2)].into_iter().find(fits).unwrap_or((1, 1));
        let x = area.x + 1 + area.width.saturating_sub(width + beside) / 2;
        let inside =
            Rect::new(x, area.y + 1 + height, width, area.height.saturating_sub(2 + height));
        Self { inside, height, pitch, has_words }
    }

    fn place(&self, contents: &Contents<'_>) -> Vec<(Rect, Row)> {
        let room = (self.inside.height + self.pitch - self.height) / self.pitch;
        let from_floor = rows_at_both_ends(contents.view, room.into(), contents.picked)
            .into_iter()
            .rev()
            .zip(0..);
        let placed = |(slot, index): (Row, u16)| {
            let y = self.inside.bottom() - index * self.pitch - self.height;
            (Rect { y, height: self.height, ..self.inside }, slot)
        };
        from_floor.map(placed).collect()
    }

    fn label(&self, pen: &mut Pen<'_>, area: Rect, beside: Rect, text: &str) {
        let text = if self.has_words { format!(" {text}") } else { text.chars().take(1).collect() };
        let y = beside.y + beside.height / 2;
        pen.put(area, beside.right() + 1, y, &text, Style::new().bold());
    }
}

pub(super) fn place(contents: &Contents<'_>, area: Rect) -> Vec<(Rect, Row)> {
    Well::of(contents, area).place(contents)
}

pub(super) fn draw(pen: &mut Pen<'_>, contents: &Contents<'_>, area: Rect) {
    let well = Well::of(contents, area);
    let wall = Style::new().bold();
    let inside = well.inside;
    let left = well.inside.x - 1;
    let verbs = contents.view.verbs();
    pen.put(area, left, area.y, &contents.title(area.right().saturating_sub(left)), wall);
    let across = |ends: [char; 2], middle: &str| {
        format!("{}{}{}", ends[0], middle.repeat(inside.width.into()), ends[1])
    };
    (inside.y..inside.bottom()).for_each(|y| pen.put(area, left, y, &across(['┃'; 2], " "), wall));
    pen.put(area, left, inside.bottom(), &across(['┗', '┛'], "━"), wall);
    for (index, (room, slot)) in well.place(contents).into_iter().enumerate() {
        contents.draw_box(pen, &slot, room);
        if index > 0 && well.pitch > well.height {
            pen.put(area, left, room.bottom(), &across(['┠', '┨'], "─"), wall);
        } else if index > 0 {
            // There is no spare line between boxes, so an underline and notches separate them.
            let last_line = Rect { y: room.bottom() - 1, height: 1, ..room };
            pen.buffer.set_style(last_line, Style::new().underlined());
            for (x, notch) in [(left, '┠'), (inside.right(), '┨')] {
                pen.set(Position::new(x, last_line.y), notch, wall);
            }
        }
        match slot {
            _ if contents.is_asked => {}
            Row::Entry(entry) if entry.is_new => {
                well.label(pen, area, room, &format!("↓ {}", verbs.push))
            }
            Row::Entry(entry) if entry.position == 0 => well.label(pen, area, room, "◂ top"),
            _ => {}
        }
    }
    if contents.view.held() == 0 && !inside.is_empty() {
        pen.centre(inside, inside.height - 1, "empty", pen.theme.style(Tone::Faint));
    }
    if let Some(entry) = contents.departed().filter(|_| !inside.is_empty()) {
        let mouth = Rect { y: area.y + 1, height: well.height, ..inside };
        draw_entry(pen, &entry, entry.state, mouth);
        well.label(pen, area, mouth, &format!("↑ {}", verbs.pop));
    }
}
