//! The room that each pane asks for.

use ratatui::layout::Rect;

use crate::tui::screens::session::{Mode, Session};
use crate::view::{ContainerKind, Pane, View};

pub(in crate::tui) const LEGEND_WIDTH: u16 = 18;
/// The lines of an entry whose name is written large.
pub(in crate::tui) const LARGE_BOX: u16 = 4;
/// From this height of a side, the container has room for such entries.
const TALL: u16 = 38;

#[derive(Clone, Copy)]
pub(super) struct Need {
    pub pane: Pane,
    pub width: u16,
    /// The tree takes what the others leave, so it asks only for a fair part.
    pub height: u16,
}

/// The panes that are open beside the board and the container, in order. The tree has its
/// usual room, or up to the `most` where that shows it whole.
pub(super) fn of_open_panes(
    session: &Session,
    view: &dyn View,
    [tree_room, most]: [u16; 2],
) -> Vec<Need> {
    let need = |pane: Pane| match pane {
        Pane::Code => {
            let lines = view.code().lines;
            let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
            Need { pane, width: longest as u16 + 5, height: lines.len() as u16 + 2 }
        }
        Pane::Tree => {
            let whole =
                view.tree_width().map_or(tree_room * 2 / 3, |width| width.min(999) as u16 + 4);
            // On a large screen a wide tree spreads out, where the board would only swell.
            let spread = (whole * 2).min(tree_room * 2 / 3);
            Need {
                pane,
                width: if whole <= most { whole.max(spread) } else { tree_room }.max(24),
                height: 7,
            }
        }
        _ => Need { pane, width: 34, height: 7 },
    };
    let is_open = |pane: &Pane| match pane {
        Pane::Cell => matches!(session.mode, Mode::Cursor),
        _ => session.panes.has(*pane),
    };
    [Pane::Cell, Pane::Code, Pane::Counters, Pane::Tree]
        .into_iter()
        .filter(is_open)
        .map(need)
        .collect()
}

/// The width of a container that stands upright: with room for everything, and with the least.
pub(super) fn column_widths(view: &dyn View, side: Rect) -> [u16; 2] {
    let widths = view.entry_widths();
    let [full, least, large] =
        [widths.name + widths.detail, widths.least, 4 * widths.label + 3].map(|width| width as u16);
    if view.container() == ContainerKind::PriorityQueue {
        return [full + 16, least + 5];
    }
    [(full + 3).max(if side.height >= TALL { large.max(11) } else { 11 }) + 11, (least + 4).max(11)]
}

/// The height of a queue, which lies on its side.
pub(super) fn queue_height(view: &dyn View, side: Rect) -> u16 {
    match side.height {
        TALL.. => LARGE_BOX + 2,
        24.. if view.entry_widths().detail > 0 => 4,
        8.. => 3,
        _ => 0,
    }
}
