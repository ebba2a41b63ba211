//! Shares one run's room among its panes. It tries each arrangement, and keeps the best.

use std::cmp::Reverse;

use mazestep_core::maze::{Coord, Size};
use mazestep_view::{ContainerKind, Pane, View};
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;

use super::needs::{self, LEGEND_WIDTH, Need};
use super::program;
use crate::tui::screens::session::Session;
use crate::tui::viewport::{Viewport, Zoom};

/// The smallest width for a board with its container.
const LEAST_WIDTH: u16 = 22;
const LEAST_HEIGHT: u16 = 5;
const PATHS_WIDTH: u16 = 23;
/// The tree gets its own column if this much width is spare and it lacks room under the code.
const TREE_APART: u16 = 120;
const TREE_HEIGHT: u16 = 24;

/// Ranks an arrangement. The better one drops fewer panes. Ties go to the one that cuts no pane
/// short, then to the one that shows the whole tree, then to the one with the larger board.
type Worth = (Reverse<usize>, [bool; 2], Option<Zoom>);

#[derive(Clone, Default)]
pub(in crate::tui) struct Side {
    /// The line above the panes that names this side. It is empty if there is only one side.
    pub title: Rect,
    pub panes: Vec<(Pane, Rect)>,
    /// A recorded program's stacks and queues, which are not among `panes`.
    pub containers: Vec<Rect>,
    /// The panes that are open but do not fit.
    pub dropped: Vec<Pane>,
    pub(super) worth: Worth,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Beside,
    Below,
}

/// Cuts a strip off one edge of `room`, and returns it.
pub(super) fn cut(room: &mut Rect, place: Place, length: u16) -> Rect {
    if place == Place::Beside {
        let width = length.min(room.width);
        room.width -= width;
        Rect { x: room.right(), width, ..*room }
    } else {
        let height = length.min(room.height);
        room.height -= height;
        Rect { y: room.bottom(), height, ..*room }
    }
}

/// Cuts the first line off `area`, and returns it.
fn first_line(area: &mut Rect) -> Rect {
    let mut line = *area;
    *area = cut(&mut line, Place::Below, area.height.saturating_sub(1));
    line
}

impl Side {
    pub fn room(&self, pane: Pane) -> Option<Rect> {
        let first_container = self.containers.first().filter(|_| pane == Pane::Container);
        self.panes
            .iter()
            .find(|(shown, _)| *shown == pane)
            .map(|(_, room)| room)
            .or(first_container)
            .copied()
    }

    /// Like `worth`, but boards that are equally easy to read count as equal.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (self.worth.0, self.worth.1, self.worth.2.map(Zoom::legibility))
    }

    pub(super) fn titled_board(mut area: Rect) -> Self {
        let title = first_line(&mut area);
        Self { title, panes: vec![(Pane::Board, area)], ..Self::default() }
    }

    pub(super) fn of(session: &Session, view: &dyn View, mut area: Rect) -> Self {
        let title = if session.player.is_race() { first_line(&mut area) } else { Rect::ZERO };
        match (session.panes.enlarged, view.program()) {
            (Some(Pane::Container), Some(_)) => {
                let containers =
                    view.with_containers(|all| program::share(all, &mut area, [0; 2], 5));
                return Self { containers, ..Self::default() };
            }
            (Some(pane), _) => return Self { title, panes: vec![(pane, area)], ..Self::default() },
            (None, Some(program)) => return Self::of_program(session, program, area),
            (None, None) => {}
        }
        let size = view.extent().size;
        let [roomy, least] = needs::column_widths(view);
        let board_width = (size.cols.min(999) as u16 * 2 + 4).clamp(26, 26.max(area.width / 2));
        let kept = board_width + if area.width >= 100 { roomy } else { 0 };
        let open = needs::of_open_panes(
            session,
            view,
            [kept, board_width.max(least)].map(|kept| area.width.saturating_sub(kept)),
            area.height,
        );
        let mut best: Option<Self> = None;
        for panes in [Place::Beside, Place::Below] {
            for container in [(Place::Beside, roomy), (Place::Beside, least), (Place::Below, roomy)]
            {
                let tried = Self::arranged(view, area, (&open, panes), container);
                best = best.filter(|best| best.rank() >= tried.rank()).or(Some(tried));
            }
        }
        let mut side = Self { title, ..best.unwrap_or_default() };
        let paths = view.paths();
        if !session.player.is_race() && (paths.are_foreseen || paths.count > 1u8.into()) {
            side.add_paths(u16::try_from(paths.listed).unwrap_or(u16::MAX).clamp(1, 99) + 2);
        }
        side
    }

    fn arranged(
        view: &dyn View,
        area: Rect,
        (open, place): (&[Need], Place),
        (container_place, container_width): (Place, u16),
    ) -> Self {
        let mut side = Self::default();
        let mut room = area;
        let extent = view.extent();
        let queue =
            (view.container() == ContainerKind::Queue).then(|| needs::queue_height(view, area));
        let mut container = queue
            .filter(|_| place == Place::Beside)
            .map(|height| cut(&mut room, Place::Below, height));
        let is_whole = side.add_open_panes(&mut room, open, place, extent.size);
        if container.is_none() {
            container = Some(match (queue, container_place) {
                (Some(height), _) => cut(&mut room, Place::Below, height),
                (None, Place::Beside) => cut(&mut room, Place::Beside, container_width),
                (None, Place::Below) => {
                    let most = Rect { height: room.height - room.height * 2 / 5, ..room };
                    let board = Viewport::default().window(extent, most, Coord::default());
                    let rest =
                        room.height.saturating_sub(board.framed.height).min(room.height * 3 / 5);
                    cut(&mut room, Place::Below, rest)
                        .centered_horizontally(Length(container_width))
                }
            });
        }
        side.panes.extend(
            [(Pane::Board, room)].into_iter().chain(container.map(|room| (Pane::Container, room))),
        );
        let least = needs::column_widths(view)[1];
        let is_cramped = room.width < LEAST_WIDTH - 2
            || (queue.is_none()
                && container.is_some_and(|room| room.height <= LEAST_HEIGHT || room.width < least));
        let has_whole_tree =
            side.room(Pane::Tree).zip(view.final_shapes()).is_none_or(|(pane, shapes)| {
                shapes.width_in(needs::inside_tree_pane(pane.width, pane.height)).is_some()
            });
        side.worth = (
            Reverse(side.dropped.len()),
            [is_whole && !is_cramped, has_whole_tree],
            Some(Viewport::fitting(extent, room)),
        );
        side
    }

    /// Places the open panes, and returns whether each placed pane got the height it asked for.
    fn add_open_panes(&mut self, room: &mut Rect, open: &[Need], place: Place, size: Size) -> bool {
        let mut open = open.to_vec();
        let mut is_whole = true;
        if place == Place::Beside {
            if let [first, .., last] = open[..]
                && last.pane == Pane::Tree
                && room.width >= first.width + TREE_APART
                && room.height < first.height + TREE_HEIGHT
            {
                let width = last.width.min((room.width - first.width) * 2 / 5);
                self.panes.push((Pane::Tree, cut(room, place, width)));
                open.pop();
            }
            let is_too_wide = |need: &mut Need| need.width + LEAST_WIDTH > room.width;
            self.dropped.extend(open.extract_if(.., is_too_wide).map(|need| need.pane));
        }
        let has_tree = open.last().is_some_and(|need| need.pane == Pane::Tree);
        let wanted = |open: &[Need]| open.iter().map(|need| need.height).sum::<u16>();
        let height = match place {
            Place::Beside => room.height,
            Place::Below => {
                let spare = room.height.saturating_sub(size.rows.min(7) as u16 + 5);
                spare.min(if has_tree { wanted(&open).max(room.height / 2) } else { wanted(&open) })
            }
        };
        let fitting = open.len().min(usize::from(height / LEAST_HEIGHT));
        self.dropped.extend(open.drain(fitting..).map(|need| need.pane));
        let Some(width) = open.iter().map(|need| need.width).max() else { return is_whole };
        let mut column = cut(room, place, if place == Place::Beside { width } else { height });
        // If the panes do not all fit, the tallest one shrinks first.
        while wanted(&open) > height
            && let Some(tallest) = open.iter_mut().max_by_key(|need| need.height)
        {
            tallest.height -= 1;
            is_whole = false;
        }
        // If the code is alone in a tall column, it gets blank lines between its lines.
        if let [only] = &mut open[..]
            && only.pane == Pane::Code
            && 2 * only.height <= column.height
        {
            only.height = 2 * only.height - 1;
            column = column.centered_vertically(Length(only.height));
        }
        for need in open {
            let mut pane = column;
            let rest = if need.pane == Pane::Tree { 0 } else { column.height - need.height };
            column = cut(&mut pane, Place::Below, rest);
            self.panes.push((need.pane, pane));
        }
        is_whole
    }

    fn room_mut(&mut self, pane: Pane) -> Option<&mut Rect> {
        self.panes.iter_mut().find(|(shown, _)| *shown == pane).map(|(_, room)| room)
    }

    /// Puts the list of paths under the container if it can, so the board keeps its size.
    fn add_paths(&mut self, height: u16) {
        let has_room = |room: &&mut Rect| room.height >= 12 && room.width >= PATHS_WIDTH - 2;
        if let Some(column) = self.room_mut(Pane::Container).filter(has_room) {
            let paths = cut(column, Place::Below, height.min(column.height * 2 / 5));
            self.panes.push((Pane::Paths, paths));
        } else if let Some(board) =
            self.room_mut(Pane::Board).filter(|room| room.width >= 2 * PATHS_WIDTH)
        {
            let column = cut(board, Place::Beside, PATHS_WIDTH);
            self.panes.push((Pane::Paths, Rect { height: height.min(column.height), ..column }));
        } else {
            self.dropped.push(Pane::Paths);
        }
    }

    /// Finds room for the legend, but only where the board does not have to shrink.
    pub(super) fn spare_for_legend(&mut self, session: &Session) -> Rect {
        let Some(board) = self.room_mut(Pane::Board).filter(|_| session.viewport.is_fitted())
        else {
            return Rect::ZERO;
        };
        let zoom = |room: Rect| Viewport::fitting(session.view().extent(), room);
        let entries = session.view().legend().len() as u16 + 2;
        let lines = entries.div_ceil((board.width / LEGEND_WIDTH).max(1));
        for (place, length, fits) in [
            (Place::Beside, LEGEND_WIDTH, board.height >= entries),
            (Place::Below, lines, lines <= 4),
        ] {
            let mut rest = *board;
            let legend = cut(&mut rest, place, length);
            if fits && !rest.is_empty() && zoom(rest) == zoom(*board) {
                *board = rest;
                return legend;
            }
        }
        Rect::ZERO
    }

    /// Gives two boards the same size, so that they can be compared.
    pub(super) fn level(left: &mut Self, right: &mut Self) {
        let Some((left, right)) = left.room_mut(Pane::Board).zip(right.room_mut(Pane::Board))
        else {
            return;
        };
        let (width, height) = (left.width.min(right.width), left.height.min(right.height));
        for room in [left, right] {
            *room = Rect { height, ..room.centered_horizontally(Length(width)) };
        }
    }
}
