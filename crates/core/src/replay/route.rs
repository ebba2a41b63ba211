//! A route that can say at once whether an item is on it, however long it is.

use crate::search::{Inspect, Item};

pub struct Route<T> {
    items: Vec<T>,
    /// For each item, its last known position in `items`, plus one. Old values are never cleared.
    places: Vec<u32>,
}

impl<T: Item> Route<T> {
    pub(super) fn new(indexes: usize) -> Self {
        Self { items: Vec::new(), places: vec![0; indexes] }
    }

    /// Updates this route to lead to the engine's current item.
    pub(super) fn follow(&mut self, state: &dyn Inspect<T>, revisits: bool) {
        state.update_route(&mut self.items);
        // Without revisits, once an item's place is correct, the places before it are correct too.
        for (position, item) in self.items.iter().enumerate().rev() {
            let place = position as u32 + 1;
            if std::mem::replace(&mut self.places[item.index()], place) == place && !revisits {
                break;
            }
        }
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn position(&self, item: T) -> Option<usize> {
        let position = (self.places[item.index()] as usize).checked_sub(1)?;
        (self.items.get(position) == Some(&item)).then_some(position)
    }
}
