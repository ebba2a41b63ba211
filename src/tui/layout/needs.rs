//! The room that each pane asks for.

use mazestep_view::{Container, ContainerKind, Pane, Room, View};
use ratatui::layout::Rect;

use crate::tui::screens::session::Session;

pub(in crate::tui) const LEGEND_WIDTH: u16 = 18;
/// If a side is at least this tall, its queue has tall entries.
const TALL: u16 = 38;

#[derive(Clone, Copy)]
pub(super) struct Need {
    pub pane: Pane,
    pub width: u16,
    /// The tree asks for only a little height, because it also gets whatever is left over.
    pub height: u16,
}

/// Lists the room that each optional open pane needs, in order. The tree may be `tree_room` wide,
/// or up to `most` if that lets the whole tree fit.
pub(super) fn of_open_panes(
    session: &Session,
    view: &dyn View,
    [tree_room, most]: [u16; 2],
    height: u16,
) -> Vec<Need> {
    let need = |pane: Pane| match pane {
        Pane::Code => {
            let lines = view.code().lines;
            let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
            Need { pane, width: longest as u16 + 5, height: lines.len() as u16 + 2 }
        }
        Pane::Tree => {
            let room = |width: u16| inside_tree_pane(width, height);
            let whole = view.final_shapes().map_or(Some(tree_room * 2 / 3), |shapes| {
                shapes
                    .width_in(room(tree_room))
                    .or(shapes.width_in(room(most)))
                    .map(|width| width as u16 + 4)
            });
            // On a large screen, spare room helps the tree more than it helps the board.
            let width =
                whole.map_or(tree_room, |whole| whole.max((whole * 2).min(tree_room * 2 / 3)));
            Need { pane, width: width.max(24), height: 7 }
        }
        _ => Need { pane, width: 34, height: 8 },
    };
    [Pane::Cell, Pane::Code, Pane::Counters, Pane::Tree]
        .into_iter()
        .filter(|&pane| session.is_open(pane))
        .map(need)
        .collect()
}

/// The room for the tree inside a pane of this size.
pub(super) fn inside_tree_pane(width: u16, height: u16) -> Room {
    Room {
        width: width.saturating_sub(4).into(),
        height: height.saturating_sub(2).into(),
        is_filled: true,
    }
}

/// The full width and the smallest width of a container that is drawn upright.
pub(super) fn column_widths(view: &dyn Container) -> [u16; 2] {
    let widths = view.entry_widths();
    let [full, least] = [widths.name + widths.detail, widths.least].map(|width| width as u16);
    if view.container() == ContainerKind::PriorityQueue {
        return [full + 16, least + 5];
    }
    [(full + 3).max(11) + 11, (least + 4).max(11)]
}

/// The height of a queue, which is drawn horizontally.
pub(super) fn queue_height(view: &dyn View, side: Rect) -> u16 {
    match side.height {
        24.. if view.entry_widths().detail > 0 => 4,
        TALL.. => 5,
        8.. => 3,
        _ => 0,
    }
}
