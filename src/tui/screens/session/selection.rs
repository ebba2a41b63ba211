//! What the viewer has selected: a path or an entry, and the panes that are open.

use mazestep_view::{Pane, Pick};
use num_bigint::BigUint;

use super::player::Player;
use crate::tui::way::Way;

#[derive(Default)]
pub(in crate::tui) struct Selection(pub Option<Pick>);

fn paths(player: &Player) -> BigUint {
    player.views().map(|view| view.paths().listed).max().unwrap_or_default()
}

fn entries(player: &Player) -> usize {
    player.views().map(|view| view.held()).max().unwrap_or_default()
}

impl Selection {
    pub fn entry(&self) -> Option<usize> {
        self.0.as_ref()?.entry()
    }

    pub fn path(&self) -> Option<&BigUint> {
        if let Some(Pick::Path(index)) = &self.0 { Some(index) } else { None }
    }

    /// Selects the next or previous path. Returns a notice if there is no path to select.
    pub fn next_path(&mut self, way: Way, player: &Player) -> Option<String> {
        let count = paths(player);
        if count == BigUint::ZERO {
            let noun = player.view(0).paths().noun.to_lowercase();
            return Some(format!("No {noun} has been found yet. End goes to the last step."));
        }
        self.0 = Some(Pick::Path(match (self.path(), way) {
            (Some(index), Way::Forward) => (index + 1u8) % &count,
            (Some(index), Way::Back) => (index + &count - 1u8) % &count,
            (None, Way::Forward) => BigUint::ZERO,
            (None, Way::Back) => count - 1u8,
        }));
        None
    }

    pub fn next_entry(&mut self, way: Way, player: &Player) {
        if let held @ 1.. = entries(player) {
            self.0 =
                Some(Pick::Entry(self.entry().map_or(0, |position| way.cycle(position, held))));
        }
    }

    /// Clears the selection if no run has that path or entry at its current step.
    pub fn keep_valid(&mut self, player: &Player) {
        self.0.take_if(|pick| match pick {
            Pick::Path(index) => *index >= paths(player),
            Pick::Entry(position) => *position >= entries(player),
        });
    }
}

pub(in crate::tui) struct OpenPanes {
    /// The panes that are open in addition to the board and the container.
    pub optional: Vec<Pane>,
    pub enlarged: Option<Pane>,
    /// How many rows an enlarged pane of text has been scrolled.
    pub scroll: usize,
}

impl OpenPanes {
    pub fn has(&self, pane: Pane) -> bool {
        self.optional.contains(&pane)
    }

    /// The optional panes that are visible.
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

    /// Opens or closes a pane. While any pane is enlarged, this ends that and always opens `pane`.
    pub fn toggle(&mut self, pane: Pane) {
        if self.enlarged.take().is_none() && self.has(pane) {
            self.optional.retain(|&other| other != pane);
        } else {
            self.open(pane);
        }
    }

    pub fn toggle_enlarged(&mut self, pane: Pane) {
        self.enlarged = Some(pane).filter(|&pane| self.enlarged != Some(pane));
        self.scroll = 0;
    }
}
