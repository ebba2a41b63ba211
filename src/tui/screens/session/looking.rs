//! Where the viewer looks: the cursor, the zoom and the panes.

use mazestep_core::board::State;
use mazestep_core::maze::{Coord, Direction};
use mazestep_view::{Asks, Notation, Pane};
use ratatui::layout::Rect;

use super::{Mode, Session, TreeWindow};
use crate::tui::viewport::{Scale, Viewport, Window};
use crate::tui::way::Way;
use crate::tui::{layout, panes};

impl Session {
    /// The square to point at: the cursor, a student's mistake, or the square of a question.
    pub fn pointer(&self, side: usize) -> Option<Coord> {
        match &self.mode {
            Mode::Cursor | Mode::Edit => Some(self.cursor),
            Mode::Compare(comparison) => comparison.fault.filter(|_| side == 0),
            Mode::Predict(asking) => match asking.asks() {
                Some(Asks::Move(from)) if self.board(side).current().is_none() => Some(from),
                Some(Asks::Choice) => asking.pointed_choice()?.square,
                _ => None,
            },
            Mode::Watch => None,
        }
    }

    pub fn window(&self, side: usize, room: Rect) -> Window {
        let board = self.board(side);
        let followed = match &self.mode {
            Mode::Compare(comparison) => comparison.fault.unwrap_or(board.focus()),
            Mode::Cursor | Mode::Edit => self.cursor,
            Mode::Watch | Mode::Predict(_) => board.focus(),
        };
        self.viewport.window(board.extent(), room, followed)
    }

    /// Enters a mode that has a cursor.
    pub(super) fn point(&mut self, mode: Mode) {
        self.mode = mode;
        self.viewport.show_cells(&self.window(0, self.room));
        self.viewport.follow();
    }

    /// Zooms in if the course format shows a path as letters, because an overview cannot show them.
    pub(super) fn show_path_letters(&mut self) {
        let window = self.window(0, self.room);
        let board = self.board(0);
        let mut path = board.paths(usize::MAX);
        path.retain(|&(_, state)| state == State::Found);
        let middle = path
            .get(path.len() / 2)
            .map(|&(at, _)| at)
            .filter(|&at| board.face(at).letter.is_some());
        drop(board);
        if let Some(middle) = middle.filter(|_| window.scale == (Scale::Pixels { stride: 1 })) {
            self.viewport.show_cells(&window);
            self.viewport.centre_on(middle);
        }
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        let window = self.window(0, self.room);
        let size = self.board(0).size();
        self.cursor =
            self.cursor.step(direction).filter(|&next| size.contains(next)).unwrap_or(self.cursor);
        self.viewport.reveal(&window, self.cursor);
    }

    pub fn toggle_cursor(&mut self) {
        if matches!(self.mode, Mode::Cursor) {
            return self.escape();
        }
        let focus = self.board(0).focus();
        self.cursor = focus;
        self.point(Mode::Cursor);
    }

    pub fn toggle_pane(&mut self, pane: Pane) {
        self.panes.toggle(pane);
    }

    pub fn enlarge(&mut self, pane: Pane) {
        self.panes.toggle_enlarged(pane);
        self.tree = TreeWindow::default();
    }

    pub fn next_language(&mut self) {
        let notation = self.player.notation();
        self.player.set_notation(Notation { language: notation.language.next(), ..notation });
        self.panes.open(Pane::Code);
    }

    pub fn next_overlay(&mut self) {
        let mut overlays = self.view().overlays().iter().copied();
        if let Some(shown) = self.overlay {
            overlays.find(|&overlay| overlay == shown);
        }
        self.overlay = overlays.next();
    }

    /// Forward is in, and back is out.
    pub fn zoom(&mut self, way: Way) {
        let window = self.window(0, self.room);
        match way {
            Way::Forward => self.viewport.zoom_in(&window),
            Way::Back => self.viewport.zoom_out(&window, self.view().extent(), self.room),
        }
        if matches!(self.mode, Mode::Cursor | Mode::Edit) {
            self.viewport.centre_on(self.cursor);
        }
    }

    pub fn show_whole_board(&mut self) {
        self.viewport = Viewport::default();
    }

    pub fn pan(&mut self, direction: Direction) {
        if self.is_in_tree() {
            self.tree.pan(&self.placed_tree(), direction);
        } else if let Some(rows) = panes::whole_text(self, layout::inside(self.room).width) {
            let height = usize::from(layout::inside(self.room).height);
            let further = if self.panes.enlarged == Some(Pane::Output) {
                Direction::North
            } else {
                Direction::South
            };
            self.panes.scroll = match direction == further {
                true => {
                    (self.panes.scroll + height.div_ceil(2)).min(rows.len().saturating_sub(height))
                }
                false => self.panes.scroll.saturating_sub(height.div_ceil(2)),
            };
        } else {
            self.viewport.pan(&self.window(0, self.room), direction);
        }
    }

    pub fn follow(&mut self) {
        if self.is_in_tree() { self.tree.follow() } else { self.viewport.follow() }
    }
}
