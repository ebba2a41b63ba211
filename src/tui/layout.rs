//! Decides where each pane goes. The drawing code and the mouse code both use it.
//!
//! ```text
//! status
//! board  legend   │stack│  ╭ code ─────╮
//!                 │     │  ├ counters ─┤
//!                 ╰─────╯  ╰ tree ─────╯
//! ───────────── or a queue ─────────────
//! sentence
//! timeline
//! footer
//! ```
//!
//! A race has two such sides.

mod needs;
mod program;
mod side;

use mazestep_view::Asks;
pub(super) use needs::LEGEND_WIDTH;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
pub(super) use side::Side;

use super::screens::session::{Mode, Session};

/// A body at least this tall has a spare line for the legend of a race.
const ROOMY_HEIGHT: u16 = 27;
/// The smallest width that comfortably fits a board, its container and its sentence.
const RUN_WIDTH: u16 = 44;
const LESSON_WIDTH: u16 = 32;
const TEXT_WIDTH: u16 = 80;

pub(super) struct Frame {
    pub status: Rect,
    /// The area for a lesson's text. It is empty if no lesson is shown.
    pub lesson: Rect,
    pub body: Rect,
    pub timeline: Rect,
    pub footer: Rect,
}

/// The body of the screen. A part that is not shown has an empty area.
pub(super) struct Body {
    pub sides: Vec<Side>,
    pub legend: Rect,
    pub sentences: Rect,
}

pub(super) fn frame(area: Rect) -> Frame {
    let line = |least: u16| Length(u16::from(area.height >= least));
    let [status, body, timeline, footer] =
        Layout::vertical([line(1), Fill(1), line(12), line(6)]).areas(area);
    Frame { status, lesson: Rect::ZERO, body, timeline, footer }
}

impl Frame {
    /// Keeps a text page narrow enough to read easily, unless its code or tables need more room.
    pub fn with_text_alone(self, unbroken: usize) -> Self {
        let area = self.status.union(self.body).union(self.timeline);
        let lesson =
            area.centered_horizontally(Length(TEXT_WIDTH.max(unbroken.min(999) as u16 + 4)));
        Self { lesson, ..self }
    }

    /// Makes room for a lesson's text beside the panes, or above them if they fit better that way.
    /// `lines` gives its height at a width. `unbroken` is the longest line that should not wrap.
    pub fn with_lesson(
        self,
        session: &Session,
        unbroken: usize,
        lines: impl Fn(u16) -> usize,
    ) -> Self {
        let area = self.body;
        let height = |width: u16| lines(width.saturating_sub(2)).min(999) as u16 + 2;
        let least = unbroken.min(999) as u16 + 4;
        let mut widths = (LESSON_WIDTH.max(area.width / 4).max(least)..=area.width / 2).step_by(2);
        let width = widths.find(|&width| height(width) <= area.height).unwrap_or(area.width / 2);
        let beside: [Rect; 2] = Layout::horizontal([Length(width), Fill(1)]).areas(area);
        let above = Layout::vertical([Length(height(area.width).min(area.height / 2)), Fill(1)])
            .areas(area);
        let rank = |[_, rest]: [Rect; 2]| body(session, rest).sides.iter().map(Side::rank).min();
        let for_panes = if session.view().is_program() {
            RUN_WIDTH
        } else if session.panes.optional.is_empty() {
            0
        } else {
            RUN_WIDTH / 2
        };
        let needed = RUN_WIDTH * session.player.views().count() as u16 + for_panes;
        let is_cramped =
            least > width || (beside[1].width < needed && height(area.width) <= area.height / 2);
        let [lesson, body] = if is_cramped || rank(above) > rank(beside) { above } else { beside };
        Self { lesson, body, ..self }
    }
}

pub(super) fn body(session: &Session, area: Rect) -> Body {
    if matches!(session.mode, Mode::Compare(_)) {
        let [boards, sentences] =
            Layout::vertical([Fill(1), Length((area.height / 3).min(5))]).areas(area);
        let sides = columns(boards, 2).into_iter().map(Side::titled_board).collect();
        return Body { sides, legend: Rect::ZERO, sentences };
    }
    let count = session.player.views().count();
    // A hint about a program is longer than a search's sentence.
    if session.view().is_program() {
        return with_sentences(session, area, if area.width < 100 { 4 } else { 3 });
    }
    let lines = if area.width / (count as u16) < 60 { 4 } else { 3 };
    // The sentence gives up one line if that improves the layout of the panes.
    let [usual, short] = [lines, lines - 1].map(|lines| with_sentences(session, area, lines));
    let worth = |body: &Body| body.sides.iter().map(|side| side.worth).min();
    let offers_choices = session.asking().is_some_and(|asking| asking.asks() == Some(Asks::Choice));
    if worth(&short) > worth(&usual) && !offers_choices { short } else { usual }
}

fn with_sentences(session: &Session, area: Rect, lines: u16) -> Body {
    let is_race = session.player.is_race();
    let has_legend = if session.view().is_program() {
        session.view().has_board() && area.height >= 20
    } else {
        is_race && area.height >= ROOMY_HEIGHT
    };
    let [top, mut legend, sentences] =
        Layout::vertical([Fill(1), Length(has_legend.into()), Length(lines.min(area.height / 4))])
            .areas(area);
    let areas = columns(top, session.player.views().count());
    let mut sides: Vec<Side> = session
        .player
        .views()
        .zip(areas)
        .map(|(view, area)| Side::of(session, view, area))
        .collect();
    match &mut sides[..] {
        [only] if !has_legend => legend = only.spare_for_legend(session),
        [left, right] => Side::level(left, right),
        _ => {}
    }
    Body { sides, legend, sentences }
}

pub(super) fn columns(area: Rect, count: usize) -> Vec<Rect> {
    Layout::horizontal(vec![Fill(1); count]).split(area).to_vec()
}

/// The area inside a pane's border.
pub(super) fn inside(pane: Rect) -> Rect {
    pane.inner(Margin::new(1, 1))
}

/// The first row to show so that `selected` is in view, with a row to spare on each side.
pub(super) fn scrolled(selected: usize, count: usize, room: usize) -> usize {
    (selected + 2.min(room)).saturating_sub(room).min(count.saturating_sub(room)).min(selected)
}

/// The areas of the list of mazes and of the preview beside it.
pub(super) fn maze_list(body: Rect) -> [Rect; 2] {
    Layout::horizontal([Length((body.width / 3).clamp(26, 44)), Fill(1)]).areas(body)
}
