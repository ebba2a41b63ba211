//! The keys that go through a recording line by line.

use mazestep_view::{Pane, RecordingView};

use super::{Selection, Session};
use crate::tui::way::Way;

impl Session {
    /// A selected call would hide the line that is reached, so the selection ends.
    fn move_in_code(
        &mut self,
        change: impl FnOnce(&mut RecordingView) -> Result<(), String>,
    ) -> Option<String> {
        self.selection = Selection::default();
        self.panes.open(Pane::Code);
        self.player.on_program(change)
    }

    pub fn step_line(&mut self, way: Way) -> Option<String> {
        self.move_in_code(|program| program.step_line(way == Way::Forward))
    }

    pub fn step_over(&mut self) -> Option<String> {
        self.move_in_code(RecordingView::step_over)
    }

    pub fn go_to_hint(&mut self) -> Option<String> {
        self.move_in_code(RecordingView::go_to_hint)
    }

    pub fn step_out(&mut self) -> Option<String> {
        self.move_in_code(RecordingView::step_out)
    }

    pub fn go_to_line(&mut self, number: usize) -> Option<String> {
        let picked = self.selection.entry();
        self.move_in_code(|program| program.go_to_line(picked, number))
    }

    pub(super) fn go_to_use_of_cursor(&mut self, way: Way) -> Option<String> {
        let at = self.cursor;
        self.move_in_code(|program| program.go_to_use(at, way == Way::Forward))
    }
}
