//! The code that all containers share: their contents, and how an entry is drawn.

use mazestep_core::words::{grouped, in_whole_words, shortened};
use mazestep_view::{Container, Entry, Pick, Row, State, View};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::tui::panes::pen::Pen;
use crate::tui::screens::session::Session;
use crate::tui::theme::Tone;

pub(super) struct Contents<'v> {
    pub view: &'v dyn Container,
    pub picked: Option<usize>,
    /// Whether a quiz is running. If so, nothing may reveal which entry comes out next.
    pub is_asked: bool,
    /// The number of entries that the container should have room for.
    pub most: usize,
}

impl<'v> Contents<'v> {
    pub fn of(session: &Session, view: &'v dyn View) -> Self {
        let picked = session.pick().as_ref().and_then(Pick::entry);
        // Two stacks side by side use the same entry size, so that their heights can be compared.
        let alike = session.player.views().filter(|other| other.container() == view.container());
        let peak = alike.map(|view| view.most_held().unwrap_or(usize::MAX)).max().unwrap_or(0);
        // An enlarged container is sized for its current entries, to make them easy to read.
        let most = if session.panes.enlarged.is_some() { view.held() } else { peak };
        Self { view, picked, is_asked: session.asking().is_some(), most }
    }

    /// A count that does not fit is left out, because a cut one would be a wrong number.
    pub fn title(&self, room: u16) -> String {
        let name = self.view.container_title();
        let title = format!("{name} · {}", grouped(self.view.held()));
        if title.chars().count() <= room.into() { title } else { name.to_string() }
    }

    pub fn departed(&self) -> Option<Entry> {
        self.view.departed().filter(|_| !self.is_asked)
    }

    /// Fills `area` with an entry, or with the number of entries that are left out.
    pub fn draw_box(&self, pen: &mut Pen<'_>, slot: &Row, area: Rect) {
        let entry = match slot {
            Row::Entry(entry) => entry,
            Row::Gap(count) => {
                let forms = [format!("… {} more …", grouped(count)), format!("+{count}")];
                let text = forms.iter().find(|text| text.width() <= area.width.into());
                let style = pen.theme.style(Tone::Faint);
                return pen.centre(area, area.height / 2, text.map_or("…", String::as_str), style);
            }
        };
        let state = if self.picked == Some(entry.position) { State::Picked } else { entry.state };
        draw_entry(pen, entry, state, area);
    }
}

pub(super) fn draw_entry(pen: &mut Pen<'_>, entry: &Entry, state: State, area: Rect) {
    let style = pen.theme.area(state);
    pen.fill(area, ' ', style);
    let Entry { name, short, detail, brief, .. } = entry;
    let (detail, brief) = if entry.is_stale { ("stale", "~") } else { (&**detail, &**brief) };
    let fitting = |forms: Vec<String>| {
        forms
            .into_iter()
            .map(|text| text.trim().to_owned())
            .find(|text| text.width() <= area.width.into())
    };
    if area.height == 2 {
        pen.centre(area, 0, name, style);
        let text = fitting(vec![detail.to_owned(), brief.to_owned()]).unwrap_or_default();
        return pen.centre(area, 1, &text, style);
    }

    let text = fitting(vec![format!("{name} {detail}"), format!("{name} {brief}")]);
    let shortest =
        if short.is_empty() { name.clone() } else { in_whole_words(short, area.width.into()) };
    let text = &text.unwrap_or_else(|| shortened(shortest, area.width.into()));
    if entry.detail.is_empty() || area.height > 1 {
        pen.centre(area, area.height / 2, text, style);
    } else {
        // Align left, so that the names line up even though the details differ in length.
        pen.put(area, area.x + u16::from(text.width() < area.width.into()), area.y, text, style);
    }
}
