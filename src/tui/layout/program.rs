//! The panes of a recording. Their sizes ignore the code shown, which changes from step to step.
//!
//! ```text
//! board   │stack│  ╭ code ──────╮
//!         ╰─────╯  │            │
//! ╭ tree ───────╮  ├ variables ─┤
//! ╰─────────────╯  ╰ output ────╯
//! ```

use std::cmp::Reverse;

use mazestep_view::{ContainerKind, Pane, View};
use ratatui::layout::Rect;

use super::needs;
use super::side::{Place, Side, cut};
use crate::tui::screens::session::Session;
use crate::tui::viewport::Viewport;

/// The smallest width and height for the board and the container together.
const LEAST_BOARD: (u16, u16) = (38, 12);
const LEAST_CODE: u16 = 8;
const LEAST_TREE: u16 = 7;
/// The container needs this width for its title.
const LEAST_STACK: u16 = 16;

impl Side {
    pub(super) fn of_program(session: &Session, view: &dyn View, area: Rect) -> Self {
        let mut side = Self::default();
        let mut room = area;
        let mut listed: Vec<Pane> =
            [Pane::Code, Pane::Cell, Pane::Counters, Pane::Variables, Pane::Output]
                .into_iter()
                .filter(|&pane| session.is_open(pane))
                .collect();
        let width = (area.width * 9 / 20).min(80).min(area.width.saturating_sub(LEAST_BOARD.0));
        let height = |pane: Pane| {
            if matches!(pane, Pane::Cell | Pane::Counters) { 7 } else { (area.height / 5).max(4) }
        };
        while !listed.is_empty()
            && (width < 24
                || LEAST_CODE + listed.iter().skip(1).map(|&pane| height(pane)).sum::<u16>()
                    > area.height)
        {
            side.dropped.extend(listed.pop());
        }
        if let [first, ref others @ ..] = listed[..] {
            let mut column = cut(&mut room, Place::Beside, width);
            side.panes.extend(
                others
                    .iter()
                    .rev()
                    .map(|&pane| (pane, cut(&mut column, Place::Below, height(pane)))),
            );
            side.panes.push((first, column));
        }

        let queue = (view.container() == ContainerKind::Queue)
            .then(|| needs::queue_height(view, Rect { height: room.height.min(20), ..room }));
        // The tree gets the height that the board does not need.
        let tall =
            |lines: u16| view.extent().size.rows.min(99) as u16 * lines + 2 + queue.unwrap_or(0);
        let board_height = if tall(2) + LEAST_TREE <= room.height { tall(2) } else { tall(1) }
            .max(LEAST_BOARD.1)
            .max(room.height / 2);
        if session.is_open(Pane::Tree) && view.has_board() {
            match room.height.saturating_sub(board_height) {
                height @ LEAST_TREE.. => {
                    side.panes.push((Pane::Tree, cut(&mut room, Place::Below, height)))
                }
                _ => side.dropped.push(Pane::Tree),
            }
        }
        let [roomy, least] = needs::column_widths(view);
        let container = match queue {
            Some(height) => cut(&mut room, Place::Below, height),
            None => {
                let width = if room.width >= roomy + 44 {
                    roomy
                } else {
                    least.max(LEAST_STACK).min(room.width * 2 / 5 + 1)
                };
                cut(&mut room, Place::Beside, width)
            }
        };
        side.panes.push((Pane::Container, container));
        side.panes.extend(if view.has_board() {
            Some((Pane::Board, room))
        } else {
            session.is_open(Pane::Tree).then_some((Pane::Tree, room))
        });
        side.worth =
            (Reverse(side.dropped.len()), [true; 2], Some(Viewport::fitting(view.extent(), room)));
        side
    }
}
