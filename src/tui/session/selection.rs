//! What is selected in the list of paths or in the container.

use num_bigint::BigUint;

use super::transport::Transport;
use crate::tui::action::Way;
use crate::view::Pick;

#[derive(Default)]
pub(in crate::tui) struct Selection(pub Option<Pick>);

fn paths(transport: &Transport) -> BigUint {
    transport.views().map(|view| view.paths().listed).max().unwrap_or_default()
}

fn entries(transport: &Transport) -> usize {
    transport.views().map(|view| view.held()).max().unwrap_or_default()
}

impl Selection {
    pub fn entry(&self) -> Option<usize> {
        self.0.as_ref()?.entry()
    }

    pub fn path(&self) -> Option<&BigUint> {
        if let Some(Pick::Path(index)) = &self.0 { Some(index) } else { None }
    }

    /// Says why, if there is none to select.
    pub fn next_path(&mut self, way: Way, transport: &Transport) -> Option<String> {
        let count = paths(transport);
        if count == BigUint::ZERO {
            let noun = transport.view(0).paths().noun.to_lowercase();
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

    pub fn next_entry(&mut self, way: Way, transport: &Transport) {
        if let held @ 1.. = entries(transport) {
            self.0 =
                Some(Pick::Entry(self.entry().map_or(0, |position| way.cycle(position, held))));
        }
    }

    /// Lets go of what no run has at its present step.
    pub fn keep_valid(&mut self, transport: &Transport) {
        self.0.take_if(|pick| match pick {
            Pick::Path(index) => *index >= paths(transport),
            Pick::Entry(position) => *position >= entries(transport),
        });
    }
}
