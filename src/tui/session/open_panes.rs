//! Which panes the viewer has opened, and which of them fills the screen.

use crate::view::Pane;

pub(in crate::tui) struct OpenPanes {
    /// Beside the board and the container.
    pub optional: Vec<Pane>,
    pub enlarged: Option<Pane>,
}

impl OpenPanes {
    pub fn has(&self, pane: Pane) -> bool {
        self.optional.contains(&pane)
    }

    /// Those of the optional ones that can be seen.
    pub fn shown(&self) -> Vec<Pane> {
        let is_shown =
            |&pane: &Pane| self.enlarged.map_or(self.has(pane), |enlarged| enlarged == pane);
        Pane::OPTIONAL.iter().copied().filter(is_shown).collect()
    }

    pub fn open(&mut self, pane: Pane) {
        if !self.has(pane) {
            self.optional.push(pane);
        }
    }

    /// One that an enlarged pane has hidden is shown, and not closed.
    pub fn toggle(&mut self, pane: Pane) {
        if self.enlarged.take().is_none() && self.has(pane) {
            self.optional.retain(|&other| other != pane);
        } else {
            self.open(pane);
        }
    }

    pub fn toggle_enlarged(&mut self, pane: Pane) {
        self.enlarged = Some(pane).filter(|&pane| self.enlarged != Some(pane));
    }
}
