//! Which part of the search tree is in view, and which node is chosen.

use mazestep_core::maze::Direction;
use mazestep_view::{Outline, Place, Room, View};
use ratatui::layout::{Margin, Position, Rect};

use super::Session;
use crate::tui::viewport::panned;
use crate::tui::way::Way;

const CHOOSE_FIRST: &str = "Choose a node first, with ↓ and ↑.";

/// A node is identified by the step that pushed it.
#[derive(Default)]
pub(in crate::tui) struct TreeWindow {
    pub chosen: Option<u64>,
    unfolded: Vec<u64>,
    /// The first column and line in view. `None` follows the chosen node, or else the last event.
    pinned: Option<Place>,
}

/// A tree with its position in its pane.
pub(in crate::tui) struct PlacedTree {
    pub outline: Outline,
    /// The screen area where the visible part is drawn.
    pub area: Rect,
    origin: Place,
}

impl PlacedTree {
    /// The top left corner of the visible part, and the place just past its bottom right corner.
    pub fn corners(&self) -> (Place, Place) {
        let (x, y) = self.origin;
        (self.origin, (x + usize::from(self.area.width), y + usize::from(self.area.height)))
    }

    pub fn position(&self, (x, y): Place) -> Option<Position> {
        let (x, y) = (x.checked_sub(self.origin.0)?, y.checked_sub(self.origin.1)?);
        let is_in_view = x < self.area.width.into() && y < self.area.height.into();
        is_in_view.then(|| Position::new(self.area.x + x as u16, self.area.y + y as u16))
    }
}

impl TreeWindow {
    pub fn place(&self, view: &dyn View, pane: Rect) -> PlacedTree {
        let mut area = pane.inner(Margin::new(2, 1));
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        let outline = view.outline(Room { width, height, is_filled: true }, &self.unfolded);
        let chosen =
            outline.nodes.iter().find(|drawn| self.chosen.is_some() && drawn.step() == self.chosen);
        let followed = chosen.or(outline.nodes.get(outline.focus)).map_or((0, 0), |drawn| drawn.at);
        // It scrolls by half a pane at a time, so that most steps move nothing.
        let follow = |at: usize, shown: usize| {
            (at + shown / 4).saturating_sub(shown).next_multiple_of((shown / 2).max(1))
        };
        let (x, y) =
            self.pinned.unwrap_or((follow(followed.0 + 4, width), follow(followed.1 + 1, height)));
        let origin = (
            x.min(outline.size.0.saturating_sub(width)),
            y.min(outline.size.1.saturating_sub(height)),
        );
        // Centre the tree only if its final size is known. Otherwise it would shift as it grows.
        if view.final_shapes().is_some() {
            let (left, top) = (
                width.saturating_sub(outline.size.0) as u16 / 2,
                height.saturating_sub(outline.size.1) as u16 / 2,
            );
            area = Rect::new(area.x + left, area.y + top, area.width - left, area.height - top);
        }
        PlacedTree { outline, area, origin }
    }

    /// A click on a node returns its step. A click on the count of a folded branch unfolds it.
    pub fn click(&mut self, view: &dyn View, pane: Rect, at: Position) -> Option<u64> {
        let placed = self.place(view, pane);
        let is_on = |place: Place, width: usize| {
            (0..width).any(|x| placed.position((place.0 + x, place.1)) == Some(at))
        };
        for drawn in &placed.outline.nodes {
            if is_on(drawn.at, drawn.label.chars().count()) {
                return drawn.step();
            } else if drawn.folded() > 0 && drawn.ending.is_some_and(|(_, foot)| is_on(foot, 3)) {
                self.unfolded.extend(drawn.step());
            }
        }
        None
    }

    pub(super) fn follow(&mut self) {
        self.pinned = None;
    }

    pub(super) fn pan(&mut self, placed: &PlacedTree, direction: Direction) {
        let (down, right) = direction.delta();
        let (x, y) = placed.origin;
        let (width, height) = (placed.area.width.into(), placed.area.height.into());
        self.pinned = Some((panned(x, right, width), panned(y, down, height)));
    }
}

impl Session {
    pub(super) fn placed_tree(&self) -> PlacedTree {
        self.tree.place(self.view(), self.room)
    }

    /// The steps of the nodes that are drawn, in order.
    fn drawn_steps(&self) -> Vec<u64> {
        self.placed_tree().outline.nodes.iter().filter_map(|drawn| drawn.step()).collect()
    }

    fn chosen_step(&self) -> Option<u64> {
        self.tree.chosen.filter(|step| self.drawn_steps().contains(step))
    }

    pub fn select_node(&mut self, way: Way) {
        let steps = self.drawn_steps();
        self.tree.chosen = match steps.iter().position(|&step| Some(step) == self.tree.chosen) {
            Some(index) => Some(steps[way.cycle(index, steps.len())]),
            None if way == Way::Forward => steps.first().copied(),
            None => steps.last().copied(),
        };
        self.tree.follow();
    }

    pub fn go_to_node(&mut self) -> Option<String> {
        let Some(step) = self.chosen_step() else { return Some(CHOOSE_FIRST.to_owned()) };
        self.tree.chosen = None;
        self.go_to(step);
        None
    }

    /// Unfolds the chosen node, or folds it again.
    pub fn unfold_node(&mut self) -> Option<String> {
        let Some(step) = self.chosen_step() else { return Some(CHOOSE_FIRST.to_owned()) };
        match self.tree.unfolded.iter().position(|&unfolded| unfolded == step) {
            Some(index) => drop(self.tree.unfolded.remove(index)),
            None => self.tree.unfolded.push(step),
        }
        None
    }
}
