//! Which part of the search tree is in view, and which node is chosen.

use mazestep_core::maze::Direction;
use mazestep_view::{DrawnNode, Outline, Place, Room, View};
use ratatui::layout::{Margin, Position, Rect};

use crate::tui::action::{Action, Viewing, Way};
use crate::tui::viewport::panned;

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

    /// Handles a key. Returns the step to jump to, if any, or the reason why the key does nothing.
    pub fn press(
        &mut self,
        action: Action,
        view: &dyn View,
        pane: Rect,
    ) -> Result<Option<u64>, &'static str> {
        let placed = self.place(view, pane);
        let nodes: Vec<&DrawnNode> =
            placed.outline.nodes.iter().filter(|drawn| drawn.step().is_some()).collect();
        let chosen = nodes.iter().position(|drawn| drawn.step() == self.chosen);
        match (action, chosen) {
            (Action::Viewing(Viewing::Pan(direction)), _) => self.pan(&placed, direction),
            (Action::Viewing(_), _) => self.pinned = None,
            (Action::Select(way), _) => {
                let first = if way == Way::Forward { 0 } else { nodes.len().saturating_sub(1) };
                let next = nodes.get(chosen.map_or(first, |index| way.cycle(index, nodes.len())));
                (self.chosen, self.pinned) = (next.and_then(|drawn| drawn.step()), None);
            }
            (_, None) => return Err("Choose a node first, with ↓ and ↑."),
            (Action::Unfold, Some(index)) => self.toggle(nodes[index])?,
            (_, Some(_)) => return Ok(self.chosen.take()),
        }
        Ok(None)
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

    fn toggle(&mut self, drawn: &DrawnNode) -> Result<(), &'static str> {
        match self.unfolded.iter().position(|&step| Some(step) == drawn.step()) {
            Some(index) => drop(self.unfolded.remove(index)),
            None => self.unfolded.push(drawn.step().ok_or("This node is too old to unfold.")?),
        }
        Ok(())
    }

    fn pan(&mut self, placed: &PlacedTree, direction: Direction) {
        let ((down, right), (x, y)) = (direction.delta(), placed.origin);
        let (width, height) = (placed.area.width.into(), placed.area.height.into());
        self.pinned = Some((panned(x, right, width), panned(y, down, height)));
    }
}
