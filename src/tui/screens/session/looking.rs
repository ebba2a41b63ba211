//! Where the viewer looks: the cursor, the zoom and the panes.

use mazestep_core::board::State;
use mazestep_core::maze::{Coord, Direction};
use mazestep_view::{Asks, Notation, Pane};
use ratatui::layout::Rect;

use super::{Mode, Session, TreeWindow};
use crate::tui::action::Viewing;
use crate::tui::viewport::{Scale, Viewport, Window};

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
    pub(super) fn point(&mut self, mode: Mode, room: Rect) {
        self.mode = mode;
        self.viewport.show_cells(&self.window(0, room));
        self.viewport.follow();
    }

    /// Zooms in if the course format shows a path as letters, because an overview cannot show them.
    pub(super) fn show_path_letters(&mut self, room: Rect) {
        let (window, board) = (self.window(0, room), self.board(0));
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

    pub(super) fn move_cursor(&mut self, direction: Direction, room: Rect) {
        let (window, size) = (self.window(0, room), self.board(0).size());
        self.cursor =
            self.cursor.step(direction).filter(|&next| size.contains(next)).unwrap_or(self.cursor);
        self.viewport.reveal(&window, self.cursor);
    }

    pub(super) fn change_viewing(&mut self, change: Viewing, room: Rect) {
        let (window, extent) = (self.window(0, room), self.view().extent());
        match change {
            Viewing::Enlarge(pane) => {
                self.panes.toggle_enlarged(pane);
                self.tree = TreeWindow::default();
            }
            Viewing::Toggle(pane) => self.panes.toggle(pane),
            Viewing::NextLanguage => {
                let notation = self.player.notation();
                self.player
                    .set_notation(Notation { language: notation.language.next(), ..notation });
                self.panes.open(Pane::Code);
            }
            Viewing::NextOverlay => {
                let mut overlays = self.view().overlays().iter().copied();
                if let Some(shown) = self.overlay {
                    overlays.find(|&overlay| overlay == shown);
                }
                self.overlay = overlays.next();
            }
            Viewing::ZoomIn => self.viewport.zoom_in(&window),
            Viewing::ZoomOut => self.viewport.zoom_out(&window, extent, room),
            Viewing::Fit => self.viewport = Viewport::default(),
            Viewing::Pan(direction) => self.viewport.pan(&window, direction),
            Viewing::Follow => self.viewport.follow(),
        }
        if matches!(change, Viewing::ZoomIn | Viewing::ZoomOut)
            && matches!(self.mode, Mode::Cursor | Mode::Edit)
        {
            self.viewport.centre_on(self.cursor);
        }
    }
}
