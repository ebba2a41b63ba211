//! The panes of a recording. The code gets the width that its lines need, and an empty pane gets
//! no room.
//!
//! ```text
//! board   │stack│  ╭ code ──────╮
//!         ╰─────╯  │            │
//! ╭ tree ───────╮  ├ variables ─┤
//! ╰─────────────╯  ╰ output ────╯
//! ```

use std::cmp::Reverse;

use mazestep_view::{Container, ContainerKind, Pane, RecordingView, View};
use ratatui::layout::Rect;

use super::needs;
use super::side::{Place, Side, cut};
use crate::tui::panes;
use crate::tui::screens::session::Session;
use crate::tui::viewport::Viewport;

/// The smallest width and height for the board and the containers together.
const LEAST_LEFT: (u16, u16) = (30, 9);
const LEAST_CODE: (u16, u16) = (24, 7);
const LEAST_TREE: (u16, u16) = (32, 7);
const LEAST_STACK: u16 = 14;
/// A queue needs this width for a few entries and its two ends.
const LEAST_QUEUE: u16 = 40;
/// The border, the mark of the running line, and the counts.
const AROUND_CODE: u16 = 9;

fn is_upright(container: &dyn Container) -> bool {
    container.container() != ContainerKind::Queue
}

/// The widths of an upright container: with words beside it, with whole names, and the least.
fn widths(container: &dyn Container) -> [u16; 3] {
    let title = container.container_title().chars().count() as u16
        + if container.container() == ContainerKind::Stack { 6 } else { 9 };
    let [roomy, least] = needs::column_widths(container);
    let whole = least.max(container.entry_widths().name as u16 + 5);
    [roomy, whole, least].map(|width| width.max(title.min(30)))
}

/// The width that the board needs. Only a small board gets larger squares. Without a board, the tree takes its place.
fn picture_width(session: &Session, view: &dyn View) -> u16 {
    let extent = view.extent();
    match view.has_board() {
        true => {
            let with_squares = |width: usize| extent.size.cols.min(200) * width + 6;
            with_squares(extent.least_width.max(2)).max(with_squares(4).min(26)) as u16
        }
        false if view.has_tree() && session.is_open(Pane::Tree) => LEAST_TREE.0,
        false => 0,
    }
}

impl Side {
    pub(super) fn of_program(session: &Session, program: &RecordingView, area: Rect) -> Self {
        let view: &dyn View = program;
        let mut side = Self::default();
        let mut room = area;
        let picture = picture_width(session, view);
        view.with_containers(|containers| {
            let upright = containers.iter().filter(|each| is_upright(**each));
            let has_queue = upright.clone().count() < containers.len();
            let left = picture
                + upright
                    .map(|each| match widths(*each) {
                        [_, whole @ ..=30, _] => whole,
                        [.., least] => least.min(25),
                    })
                    .sum::<u16>();
            let left = left.max(if has_queue { LEAST_QUEUE } else { 0 });
            let wanted = program.code_width().min(100) as u16 + AROUND_CODE;
            let wanted = wanted.max(if picture == 0 { area.width * 3 / 5 } else { 0 });
            let width = wanted.min(area.width.saturating_sub(left)).max(area.width * 2 / 5);
            let width = if left == 0 {
                area.width
            } else {
                width.min(area.width.saturating_sub(LEAST_LEFT.0))
            };
            side.add_texts(session, &mut room, width);
            side.add_pictures(session, view, containers, room);
        });
        side
    }

    /// The code and the other panes of text, in a column on the right.
    fn add_texts(&mut self, session: &Session, room: &mut Rect, width: u16) {
        let mut panes: Vec<(Pane, u16)> = Vec::new();
        for pane in [Pane::Code, Pane::Cell, Pane::Counters, Pane::Variables, Pane::Output] {
            let rows = if session.is_open(pane) {
                panes::rows_wanted(session, pane, width.saturating_sub(2))
            } else {
                0
            };
            if rows > 0 {
                panes.push((pane, rows.min(999) as u16 + 2));
            }
        }
        let least = |&(pane, wanted): &(Pane, u16)| match pane {
            Pane::Code => wanted.min(LEAST_CODE.1),
            Pane::Cell | Pane::Counters => wanted,
            Pane::Variables => (room.height / 5).max(4),
            _ => wanted.min((room.height / 5).max(3)),
        };
        while !panes.is_empty()
            && (width < LEAST_CODE.0 || panes.iter().map(least).sum::<u16>() > room.height)
        {
            self.dropped.extend(panes.pop().map(|(pane, _)| pane));
        }
        let mut heights: Vec<u16> = panes.iter().map(least).collect();
        let mut spare = room.height.saturating_sub(heights.iter().sum());
        for (height, &(_, wanted)) in heights.iter_mut().zip(&panes) {
            let more = wanted.saturating_sub(*height).min(spare);
            *height += more;
            spare -= more;
        }
        if panes.is_empty() {
            return;
        }
        let mut column = cut(room, Place::Beside, width);
        cut(&mut column, Place::Below, spare);
        for (&(pane, _), height) in panes.iter().zip(heights).rev() {
            self.panes.push((pane, cut(&mut column, Place::Below, height)));
        }
    }

    fn add_pictures(
        &mut self,
        session: &Session,
        view: &dyn View,
        containers: &[&dyn Container],
        mut room: Rect,
    ) {
        let has_tree = view.has_tree() && session.is_open(Pane::Tree);
        let queue_height = needs::queue_height(view, Rect { height: room.height.min(20), ..room });
        let queues = containers.iter().filter(|each| !is_upright(**each)).count() as u16;
        if has_tree && view.has_board() {
            // The tree gets the height that the board does not need.
            let tall = |lines: u16| {
                view.extent().size.rows.min(99) as u16 * lines + 3 + queues * queue_height
            };
            let board = if tall(2) + LEAST_TREE.1 <= room.height { tall(2) } else { tall(1) };
            let height = room.height.saturating_sub(board.max(LEAST_LEFT.1).max(room.height / 2));
            if height >= LEAST_TREE.1 {
                self.panes.push((Pane::Tree, cut(&mut room, Place::Below, height)));
            } else {
                self.dropped.push(Pane::Tree);
            }
        }
        let picture = picture_width(session, view);
        let is_alone = picture == 0 && containers.len() == 1;
        let queue_height = if is_alone { room.height } else { queue_height };
        let comfortable = if picture > 0 { picture.max(36) } else { 0 };
        self.containers = share(containers, &mut room, [comfortable, picture], queue_height);
        if view.has_board() {
            self.panes.push((Pane::Board, room));
        } else if has_tree {
            self.panes.push((Pane::Tree, room));
        }
        self.worth =
            (Reverse(self.dropped.len()), [true; 2], Some(Viewport::fitting(view.extent(), room)));
    }
}

/// Cuts each container's area out of `room`. It tries to leave the first width of `kept`, and else
/// the second.
pub(super) fn share(
    containers: &[&dyn Container],
    room: &mut Rect,
    kept: [u16; 2],
    queue_height: u16,
) -> Vec<Rect> {
    let upright = || containers.iter().filter(|each| is_upright(**each));
    let total = |form: usize| upright().map(|each| widths(*each)[form]).sum::<u16>();
    let form = (0..2).find(|&form| total(form) + kept[form] <= room.width).unwrap_or(2);
    let count = upright().count().max(1) as u16;
    // What is left is shared: with no picture all of it, and else so that names are cut less.
    let widest = room.width.saturating_sub(kept[1]).max(LEAST_STACK.min(room.width / 2)) / count;
    let mut areas = vec![Rect::ZERO; containers.len()];
    for (area, _) in areas.iter_mut().zip(containers).rev().filter(|(_, each)| !is_upright(**each))
    {
        *area = cut(room, Place::Below, queue_height);
    }
    for (area, each) in
        areas.iter_mut().zip(containers).rev().filter(|(_, each)| is_upright(**each))
    {
        let width = if form == 2 || kept[1] == 0 { widest } else { widths(*each)[form] };
        *area = cut(room, Place::Beside, width);
    }
    areas
}
