//! The search tree, laid out on a grid of characters. It grows downward or sideways. A first child
//! lines up with its parent, so that a new node does not move the others.

mod folding;
mod shape;

use folding::{Folding, Subtree, drawn_children};
use mazestep_core::board::State;
use mazestep_core::replay::{Fate, Tree};
pub use shape::{FinalShapes, Room, Shapes};

/// A column and a line.
pub type Place = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    /// One node of the search, with the step that pushed it, if that is known.
    Pushed(Option<u64>),
    /// Candidates that were refused.
    Refused,
    /// A chain of this many nodes that each have one child.
    Run(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawnNode {
    pub label: String,
    pub kind: NodeKind,
    pub state: State,
    pub at: Place,
    /// The corners of the line from its parent.
    pub edge: Vec<Place>,
    /// How its branch has ended, and where that is written.
    pub ending: Option<(Ending, Place)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Found,
    #[strum(serialize = "gave a result")]
    Gave,
    #[strum(serialize = "dead end")]
    DeadEnd,
    Pruned,
    Stale,
    Waiting,
    /// A folded branch, with the number of nodes that are hidden.
    Folded(usize),
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// Parents come first.
    pub nodes: Vec<DrawnNode>,
    /// The node of the last event.
    pub focus: usize,
    /// The width and the height, with room for what a short run will still add.
    pub size: Place,
}

impl DrawnNode {
    pub fn step(&self) -> Option<u64> {
        if let NodeKind::Pushed(step) = self.kind { step } else { None }
    }

    pub fn folded(&self) -> usize {
        if let Some((Ending::Folded(count), _)) = self.ending { count } else { 0 }
    }
}

impl Outline {
    /// Lists what the tree's signs mean. `sign` gives the symbol for each ending.
    pub fn key(&self, sign: impl Fn(Ending) -> String) -> Vec<String> {
        let entries = |drawn: &DrawnNode| {
            let ending = drawn.ending.map(|(ending, _)| match ending {
                Ending::Folded(_) => "+n folded".to_owned(),
                _ => format!("{} {ending}", sign(ending)),
            });
            let own = match drawn.kind {
                NodeKind::Pushed(_) => None,
                NodeKind::Refused => Some("✗ refused".to_owned()),
                NodeKind::Run(_) => Some("…n in a row".to_owned()),
            };
            ending.into_iter().chain(own)
        };
        let mut key: Vec<_> = self.nodes.iter().flat_map(entries).collect();
        key.sort_unstable();
        key.dedup();
        key
    }

    /// `shapes` holds the sizes of this tree, or of the tree that it will grow into.
    pub(super) fn of(tree: &Tree, shapes: &Shapes, room: Room, unfolded: &[u64]) -> Self {
        let Some(&root) = tree.shown.first() else { return Self::default() };
        let fitting = shapes.fitting(room);
        let shape = fitting.unwrap_or_else(|| shapes.to_fold(room));
        let spacing = shape.spacing(room);
        let is_sideways = shape.style.is_sideways;
        let mut folding = Folding::none(tree, shape.style, shape.label, spacing.spread);
        if fitting.is_none() {
            folding.fold(
                tree,
                spacing.spread + if is_sideways { room.height } else { room.width + 1 },
            );
            folding.unfold(tree, unfolded);
        }

        let mut outline =
            Self { size: fitting.map_or((0, 0), |shape| shape.size(spacing)), ..Self::default() };
        let middle = (shape.label - 1) / 2;
        let mut add = |label: &str,
                       kind: NodeKind,
                       state: State,
                       ending: Option<Ending>,
                       (lane, level): Place,
                       parent_lane: usize| {
            let width = label.chars().count();
            let along = level * spacing.level;
            let before = along.saturating_sub(spacing.level);
            let (at, foot, edge) = if is_sideways {
                let fork =
                    along.saturating_sub(if spacing.level > shape.label + 2 { 2 } else { 1 });
                (
                    (along, lane),
                    (along + width + 1, lane),
                    [(before, parent_lane), (fork, parent_lane), (fork, lane), (along, lane)]
                        .to_vec(),
                )
            } else {
                // A row of refused candidates is centred in its own width, unless
                // it is right under its parent.
                let own = if kind == NodeKind::Refused && lane != parent_lane {
                    (width - 1) / 2
                } else {
                    middle
                };
                let x = lane + own;
                let left = lane + own.saturating_sub(width.saturating_sub(1) / 2);
                let foot = if matches!(ending, Some(Ending::Folded(_))) { lane } else { x };
                (
                    (left, along),
                    (foot, along + 1),
                    [(parent_lane + middle, before), (x, before), (x, along)].to_vec(),
                )
            };
            let far = (
                if is_sideways && ending.is_some() { foot.0 + 1 } else { at.0 + width },
                foot.1 + 1,
            );
            outline.size = (outline.size.0.max(far.0), outline.size.1.max(far.1));
            let edge = if level > 0 { edge } else { Vec::new() };
            let ending = ending.map(|ending| (ending, foot));
            outline.nodes.push(DrawnNode {
                label: label.to_owned(),
                kind,
                state,
                at,
                edge,
                ending,
            });
            outline.nodes.len() - 1
        };

        let mut stack = vec![(root, 0, (0, 0), 0)];
        let mut focus = 0;
        while let Some((node, skipped, (lane, mut level), mut parent_lane)) = stack.pop() {
            let branch = &tree.branches[node];
            let below = folding.below[node];
            let state = state_of(tree, &folding.below, node);
            if skipped > 0 {
                add(
                    &format!("…{skipped}"),
                    NodeKind::Run(skipped),
                    state,
                    None,
                    (lane, level),
                    parent_lane,
                );
                level += 1;
                parent_lane = lane;
            }
            let mut children = drawn_children(tree, &folding, node).peekable();
            let ending = if below.is_folded {
                Some(Ending::Folded(below.nodes - 1))
            } else {
                ending_of(branch.fate)
            };
            let kind = if branch.fate == Fate::Refused {
                NodeKind::Refused
            } else {
                NodeKind::Pushed(branch.step)
            };
            let index = add(
                shape.style.label(branch),
                kind,
                state,
                ending.filter(|_| children.peek().is_none()),
                (lane, level),
                parent_lane,
            );
            focus = if tree.focus == Some(node) { index } else { focus };

            let mut next = lane;
            let first = stack.len();
            for (child, skipped) in children {
                stack.push((child, skipped, (next, level + 1), lane));
                let breadth = folding.below[child].breadth;
                next +=
                    if next == lane || skipped > 0 { breadth.max(folding.pitch) } else { breadth };
            }
            stack[first..].reverse();
        }
        Self { focus, ..outline }
    }
}

fn state_of(tree: &Tree, subtrees: &[Subtree], node: usize) -> State {
    let branch = &tree.branches[node];
    let found_at = subtrees[node].found_at;
    match branch.fate {
        _ if !tree.has_ended && tree.current == Some(node) => State::Current,
        _ if !tree.has_ended && branch.is_on_route => State::OnRoute,
        Fate::Found if tree.shows_results => State::Found,
        fate if tree.shows_results => state_off_route(fate),
        _ if found_at.is_some() && found_at == subtrees[tree.shown[0]].found_at => State::Found,
        _ if found_at.is_some() => State::Visited,
        fate => state_off_route(fate),
    }
}

/// The state of a node that is not on the route and does not lead to anything that was found.
pub fn state_off_route(fate: Fate) -> State {
    match fate {
        Fate::Waiting => State::Waiting,
        Fate::Popped => State::Popped,
        Fate::DeadEnd | Fate::Exhausted | Fate::Pruned | Fate::Refused => State::DeadEnd,
        Fate::Visited | Fate::Stale | Fate::Found | Fate::Gave => State::Visited,
    }
}

pub fn ending_of(fate: Fate) -> Option<Ending> {
    match fate {
        Fate::Found => Some(Ending::Found),
        Fate::Gave => Some(Ending::Gave),
        Fate::DeadEnd | Fate::Exhausted => Some(Ending::DeadEnd),
        Fate::Pruned => Some(Ending::Pruned),
        Fate::Stale => Some(Ending::Stale),
        Fate::Waiting => Some(Ending::Waiting),
        Fate::Popped | Fate::Visited | Fate::Refused => None,
    }
}
