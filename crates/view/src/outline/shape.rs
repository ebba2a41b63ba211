//! The ways to draw a tree, and the room that each needs. The first way that fits is taken.

use std::cell::OnceCell;
use std::ops::Range;

use mazestep_core::replay::{Fate, Tree};

use super::folding::{Folding, Style, drawn_children};

/// The room for a tree, in characters.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub width: usize,
    pub height: usize,
    /// Whether the tree spreads out to fill the room.
    pub is_filled: bool,
}

/// The size of a tree in one style.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub style: Style,
    /// The width of the widest label.
    pub label: usize,
    pub leaves: usize,
    pub levels: usize,
    /// The room that the leaves take when they are as close together as possible.
    pub breadth: usize,
}

/// How far apart the nodes are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spacing {
    /// The extra room for each leaf.
    pub spread: usize,
    /// The distance from a parent to its child.
    pub level: usize,
}

/// The room beside a leaf of a sideways tree for its sign.
const SIGN_WIDTH: usize = 2;

impl Shape {
    fn of(tree: &Tree, style: Style) -> Self {
        let nodes = tree
            .shown
            .iter()
            .map(|&node| &tree.branches[node])
            .filter(|branch| branch.fate != Fate::Refused);
        let label = nodes.map(|branch| style.label(branch).chars().count()).max().unwrap_or(1);
        let mut shape = Self { style, label, leaves: 0, levels: 1, breadth: 0 };
        let Some(&root) = tree.shown.first() else { return shape };
        let folding = Folding::none(tree, style, label, 0);
        let mut stack = vec![(root, 1)];
        while let Some((node, level)) = stack.pop() {
            let mut children = drawn_children(tree, &folding, node).peekable();
            (shape.levels, shape.leaves) =
                (shape.levels.max(level), shape.leaves + usize::from(children.peek().is_none()));
            stack.extend(
                children.map(|(child, skipped)| (child, level + 1 + usize::from(skipped > 0))),
            );
        }
        Self { breadth: folding.below[root].breadth, ..shape }
    }

    /// The width and the height.
    pub fn size(self, Spacing { spread, level }: Spacing) -> (usize, usize) {
        let breadth = self.breadth + spread * self.leaves.saturating_sub(1);
        let depth = level * (self.levels - 1);
        if self.style.is_sideways {
            (depth + self.label + SIGN_WIDTH, breadth)
        } else {
            (breadth.saturating_sub(1), depth + 2)
        }
    }

    fn fits(self, spacing: Spacing, room: Room) -> bool {
        let (width, height) = self.size(spacing);
        width <= room.width && height <= room.height
    }

    pub fn tightest(self) -> Spacing {
        Spacing { spread: 0, level: if self.style.is_sideways { self.label + 2 } else { 1 } }
    }

    /// The widest spacing that fits. Each direction is chosen separately.
    pub fn spacing(self, room: Room) -> Spacing {
        let tight = self.tightest();
        let (widest, longest) = match (self.style.is_sideways, room.is_filled) {
            (true, true) => (2, 5),
            (true, false) => (0, 2),
            (false, true) => (5, 3),
            (false, false) => (1, 1),
        };
        let (width, height) = self.size(tight);
        let room = Room { width: room.width.max(width), height: room.height.max(height), ..room };
        let spread = (0..=widest).rfind(|&spread| self.fits(Spacing { spread, ..tight }, room));
        let level = (tight.level..=tight.level + longest)
            .rfind(|&level| self.fits(Spacing { level, ..tight }, room));
        Spacing { spread: spread.unwrap_or(0), level: level.unwrap_or(tight.level) }
    }
}

/// A tree's size in every style, from the one that shows the most to the one that is smallest.
pub struct Shapes(Vec<Shape>);

impl Shapes {
    pub fn of(tree: &Tree) -> Self {
        Self::in_styles(tree, 0..16)
    }

    /// Measures the two smallest styles first.
    /// If neither fits, no other will, so the rest are skipped.
    pub fn for_room(tree: &Tree, room: Room) -> Self {
        let smallest = Self::in_styles(tree, 14..16);
        if smallest.fitting(room).is_some() { Self::of(tree) } else { smallest }
    }

    fn in_styles(tree: &Tree, styles: Range<u8>) -> Self {
        let style = |bits: u8| Style {
            is_sideways: bits & 1 != 0,
            is_short: bits & 2 != 0,
            counts_runs: bits & 4 != 0,
            hides_refused: bits & 8 != 0,
        };
        Self(styles.map(|bits| Shape::of(tree, style(bits))).collect())
    }

    pub(super) fn fitting(&self, room: Room) -> Option<Shape> {
        self.0.iter().copied().find(|shape| shape.fits(shape.tightest(), room))
    }

    /// Picks whichever of the two smallest styles fits more leaves.
    /// Folding reduces only the breadth.
    pub(super) fn to_fold(&self, room: Room) -> Shape {
        let down = self.0[self.0.len() - 2];
        let sideways = self.0[self.0.len() - 1];
        // A folded leaf needs room for its count.
        let down = Shape { label: down.label.max(3), ..down };
        let is_better = sideways.size(sideways.tightest()).0 <= room.width
            && room.height > room.width / (down.label + 1);
        if is_better { sideways } else { down }
    }

    /// The width of the whole tree, if it fits the room.
    pub fn width_in(&self, room: Room) -> Option<usize> {
        self.fitting(room).map(|shape| shape.size(shape.tightest()).0)
    }
}

/// The shapes of a short run's final tree, worked out once.
#[derive(Default)]
pub struct FinalShapes(OnceCell<Shapes>);

impl FinalShapes {
    /// `tree` returns `None` until the run has been counted.
    pub fn get(&self, tree: impl FnOnce() -> Option<Tree>) -> Option<&Shapes> {
        self.0.get().or_else(|| tree().map(|tree| self.0.get_or_init(|| Shapes::of(&tree))))
    }
}
