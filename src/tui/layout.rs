//! Where each pane goes. Drawing and the mouse both ask here.
//!
//! ```text
//! status
//! ╭ maze ────────╮╭ code ─────╮╭ container ╮
//! │              │├ counters ─┤│           │
//! │              │├ cell ─────┤├ paths ────┤
//! ╰──────────────╯╰ tree ─────╯╰───────────╯
//! sentence
//! timeline
//! footer
//! ```
//!
//! In a narrow window the last two columns become one, and the tree shares the maze's room. A race
//! has two sides, each with its panes under its maze.

use ratatui::layout::Constraint::{Fill, Length, Max, Min};
use ratatui::layout::{Layout, Rect};

use super::pane::Pane;
use super::session::{Mode, Session};
use crate::view::{ContainerKind, View};

const CODE_WIDTH: u16 = 38;
const COUNTERS_HEIGHT: u16 = 7;
const CELL_HEIGHT: u16 = 7;
/// The container on one line, with the totals under it.
const STRIP_HEIGHT: u16 = 4;

pub(super) struct Frame {
    pub status: Rect,
    pub body: Rect,
    pub timeline: Rect,
    pub footer: Rect,
}

/// The panes of one search. One that is not shown is empty.
#[derive(Default)]
pub(super) struct Side {
    pub maze: Rect,
    pub container: Rect,
    pub paths: Rect,
    pub tree: Rect,
    pub code: Rect,
    pub counters: Rect,
    pub cell: Rect,
    pub sentence: Rect,
}

pub(super) fn frame(area: Rect) -> Frame {
    let line = |least: u16| Length(u16::from(area.height >= least));
    let [status, body, timeline, footer] =
        Layout::vertical([line(1), Fill(1), line(12), line(6)]).areas(area);
    Frame { status, body, timeline, footer }
}

pub(super) fn sides(session: &Session, body: Rect) -> Vec<Side> {
    if matches!(session.mode, Mode::Compare(_)) {
        let [mazes, sentence] =
            Layout::vertical([Fill(1), Length((body.height / 3).min(5))]).areas(body);
        let [theirs, right] = Layout::horizontal([Fill(1); 2]).areas(mazes);
        return vec![
            Side { maze: theirs, sentence, ..Side::default() },
            Side { maze: right, ..Side::default() },
        ];
    }
    let areas = Layout::horizontal(vec![Fill(1); session.transport.views().count()]).split(body);
    session
        .transport
        .views()
        .zip(areas.iter())
        .map(|(view, &area)| side(session, view, area))
        .collect()
}

/// The room of the first board, which keys refer to.
pub(super) fn board_room(session: &Session, screen: Rect) -> Rect {
    inside(sides(session, frame(screen).body)[0].maze)
}

fn side(session: &Session, view: &dyn View, area: Rect) -> Side {
    let lines = if area.width >= 110 {
        2
    } else if area.width >= 60 {
        3
    } else {
        4
    };
    let [top, sentence] =
        Layout::vertical([Fill(1), Length(lines.min(area.height / 4))]).areas(area);
    let shows = |pane| session.panes.contains(&pane);
    let size = |shown: bool, size: u16| if shown { size } else { 0 };
    let heights = [
        size(shows(Pane::Code), view.code().lines.len() as u16 + 2),
        size(shows(Pane::Counters), COUNTERS_HEIGHT),
        size(matches!(session.mode, Mode::Cursor), CELL_HEIGHT),
    ];
    let extras_height: u16 = heights.iter().sum();
    let mut side = Side { sentence, ..Side::default() };
    let (extras, mut lists);

    if area.width < 60 || session.transport.is_race() {
        let strip = Length(size(top.height >= 10, STRIP_HEIGHT));
        [side.maze, extras, side.container] =
            Layout::vertical([Fill(1), Length(extras_height.min(top.height / 2)), strip])
                .areas(top);
    } else {
        let is_ranked = view.container() == ContainerKind::PriorityQueue;
        let width = if is_ranked { 34 } else { 24 } + size(area.width >= 140, 6);
        if area.width >= 120 {
            let middle = if shows(Pane::Tree) {
                CODE_WIDTH.max(area.width / 3)
            } else {
                size(extras_height > 0, CODE_WIDTH)
            };
            let beside;
            [side.maze, beside, lists] =
                Layout::horizontal([Fill(1), Length(middle), Length(width)]).areas(top);
            let most = if shows(Pane::Tree) { beside.height * 2 / 3 } else { beside.height };
            [extras, side.tree] =
                Layout::vertical([Length(extras_height.min(most)), Fill(1)]).areas(beside);
        } else {
            [side.maze, lists] = Layout::horizontal([
                Fill(1),
                Length(if extras_height > 0 { CODE_WIDTH } else { width }),
            ])
            .areas(top);
            [lists, extras] = Layout::vertical([Min(5), Max(extras_height)]).areas(lists);
        }
        let share = if view.paths().may_be_many { lists.height * 2 / 5 } else { 4 };
        [side.container, side.paths] =
            Layout::vertical([Fill(1), Length(size(lists.height >= 10, share))]).areas(lists);
    }
    [side.code, side.counters, side.cell] =
        Layout::vertical(heights.map(|height| Fill(height * 8))).areas(extras);
    if !shows(Pane::Tree) {
        side.tree = Rect::ZERO;
    } else if side.tree.is_empty() {
        let parts = [Fill(3), Fill(2)];
        let split =
            if side.maze.width >= 54 { Layout::horizontal(parts) } else { Layout::vertical(parts) };
        [side.maze, side.tree] = split.areas(side.maze);
    }
    side
}

/// What lies within a pane's border.
pub(super) fn inside(pane: Rect) -> Rect {
    pane.inner(ratatui::layout::Margin::new(1, 1))
}

/// The first row to show so that `selected` is in view, with a row to spare on each side.
pub(super) fn scrolled(selected: usize, count: usize, room: usize) -> usize {
    (selected + 2.min(room)).saturating_sub(room).min(count.saturating_sub(room)).min(selected)
}

/// The list of mazes, and the preview beside it.
pub(super) fn gallery(body: Rect) -> [Rect; 2] {
    Layout::horizontal([Length((body.width / 3).clamp(26, 44)), Fill(1)]).areas(body)
}
