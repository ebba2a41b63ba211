//! What clicks, drags and the wheel do.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::App;
use crate::lesson::predict::Guess;
use crate::tui::action::{Action, Look, Way};
use crate::tui::keys::Context;
use crate::tui::session::{Mode, Selection, Session};
use crate::tui::{layout, panes};

impl App {
    /// Says whether the screen may have changed.
    pub(super) fn mouse(&mut self, event: MouseEvent) -> bool {
        let at = Position::new(event.column, event.row);
        match event.kind {
            MouseEventKind::ScrollDown => self.wheel(at, Way::Forward),
            MouseEventKind::ScrollUp => self.wheel(at, Way::Back),
            _ if self.popup.is_some() => return false,
            MouseEventKind::Down(MouseButton::Left) => {
                self.clear_notices();
                self.click(at);
            }
            MouseEventKind::Drag(MouseButton::Left) => self.drag(at),
            MouseEventKind::Up(_) => {
                self.is_scrubbing = false;
                self.stage_mut().into_iter().for_each(Session::end_stroke);
            }
            _ => return false,
        }
        true
    }

    fn wheel(&mut self, at: Position, way: Way) {
        let sides = self
            .stage()
            .map(|session| layout::sides(session, layout::frame(self.area).body))
            .unwrap_or_default();
        let action = match self.context() {
            Context::Prompt | Context::Confirm => return,
            Context::Help | Context::Picker | Context::Gallery | Context::Score => {
                Action::Select(way)
            }
            _ if sides.iter().any(|side| side.maze.contains(at)) => {
                Action::Look(if way == Way::Back { Look::ZoomIn } else { Look::ZoomOut })
            }
            Context::Edit | Context::Compare => return,
            Context::Watch | Context::Cursor
                if sides.iter().any(|side| side.container.contains(at)) =>
            {
                Action::SelectEntry(way)
            }
            _ => Action::Select(way),
        };
        self.update(action);
    }

    fn click(&mut self, at: Position) {
        let frame = layout::frame(self.area);
        let Some(session) = self.stage_mut() else {
            match panes::gallery_row_at(&self.shelf, frame.body, at) {
                Some(row) if row == self.shelf.selected => self.update(Action::Choose),
                Some(row) => self.shelf.select(row),
                None => {}
            }
            return;
        };
        let is_watching = matches!(session.mode, Mode::Watch | Mode::Cursor);
        if frame.timeline.contains(at) && is_watching {
            self.is_scrubbing = true;
            return self.drag(at);
        }
        for (index, side) in layout::sides(session, frame.body).iter().enumerate() {
            let window = session.window(index, side.maze);
            if let Some(coord) = window.coord_at(at) {
                match session.mode {
                    Mode::Predict(_) => return session.guess_at(coord),
                    Mode::Compare(_) => return,
                    Mode::Edit => session.begin_stroke(coord),
                    Mode::Watch | Mode::Cursor => {
                        (session.mode, session.cursor) = (Mode::Cursor, coord)
                    }
                }
                session.viewport.reveal(&window, coord);
            } else if side.container.contains(at)
                && let Some(position) = panes::entry_at(session, index, side.container, at)
            {
                if is_watching {
                    session.select(Selection::Entry(position))
                } else {
                    session.guess(Guess::Entry(position))
                }
            } else if is_watching
                && side.paths.contains(at)
                && let Some(path) = panes::path_at(session, index, side.paths, at)
            {
                session.select(Selection::Path(path));
            }
        }
    }

    fn drag(&mut self, at: Position) {
        let (frame, is_scrubbing) = (layout::frame(self.area), self.is_scrubbing);
        let Some(session) = self.stage_mut() else { return };
        if is_scrubbing {
            session.go_to(panes::step_at(session, frame.timeline, at.x));
        } else if matches!(session.mode, Mode::Edit)
            && let Some(coord) =
                session.window(0, layout::sides(session, frame.body)[0].maze).coord_at(at)
        {
            session.continue_stroke(coord);
        }
    }
}
