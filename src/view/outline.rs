//! The search tree as it is drawn. A run of single children is one edge, and where room is short,
//! branches are folded: first those that are finished.

use crate::board::State;
use crate::replay::{Fate, Tree};
use std::collections::BTreeSet;

/// A node that is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DrawnNode {
    pub label: String,
    pub state: State,
    /// In characters. A first child is straight below its parent.
    pub x: usize,
    pub parent: Option<usize>,
    /// The nodes between its parent and it.
    pub skipped: usize,
    /// The nodes below it that are folded away.
    pub folded: usize,
    /// It stands for refused candidates, and is no node.
    pub is_stub: bool,
    pub ending: Option<Ending>,
}

/// How a branch has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Ending {
    Found,
    #[strum(serialize = "dead end")]
    DeadEnd,
    Pruned,
    Stale,
    Waiting,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Outline {
    /// Parents come first.
    pub nodes: Vec<DrawnNode>,
    /// The drawn of the last event.
    pub focus: usize,
    /// In characters: the whole, and one leaf that is not a stub.
    pub width: usize,
    pub pitch: usize,
}

/// What lies at a node and below it.
#[derive(Clone, Copy, Default)]
struct Subtree {
    nodes: usize,
    /// In characters, after folding.
    width: usize,
    /// The least depth at which a path was found.
    found_at: Option<usize>,
    has_waiting: bool,
    /// It holds the current node, or that of the last event.
    is_watched: bool,
    is_folded: bool,
}

/// What may be folded, tried in turn until the tree fits.
const FOLDS: [fn(Subtree) -> bool; 3] =
    [|below| !below.has_waiting && below.found_at.is_none(), |below| !below.has_waiting, |_| true];

impl Outline {
    /// What the signs in it mean, given a painter's `sign` for an ending and for the nodes of a row.
    pub fn key(&self, sign: impl Fn(Ending) -> Option<char>, in_a_row: char) -> Vec<String> {
        let entries = |drawn: &DrawnNode| {
            [
                drawn.ending.and_then(|ending| Some(format!("{} {ending}", sign(ending)?))),
                drawn.is_stub.then(|| "✗ refused".to_owned()),
                (drawn.skipped > 0).then(|| format!("{in_a_row}n in a row")),
                (drawn.folded > 0).then(|| "+n folded".to_owned()),
            ]
        };
        let all = self
            .nodes
            .iter()
            .flat_map(|node| entries(node).into_iter().zip([false, false, true, false]));
        let key: BTreeSet<(bool, String)> =
            all.filter_map(|(entry, is_last)| Some((is_last, entry?))).collect();
        key.into_iter().map(|(_, entry)| entry).collect()
    }

    /// Where it is known how many `leaves` the tree will grow, they are spread over the room.
    pub(super) fn of(tree: &Tree, has_ended: bool, room: usize, leaves: Option<usize>) -> Self {
        let Some(&root) = tree.shown.first() else { return Self::default() };
        let nodes = tree.shown.iter().map(|&node| &tree.branches[node]);
        let labels = nodes
            .filter(|branch| branch.fate != Fate::Refused)
            .map(|branch| branch.label.chars().count());
        let least = labels.max().unwrap_or(0) + 1;
        let pitch =
            leaves.map_or(least, |leaves| (room + 1) / leaves.max(1)).clamp(least, least + 4);
        let subtrees = folded(tree, pitch, room + 1);
        let mut outline = Self { pitch, ..Self::default() };
        let mut stack = vec![(root, None)];
        while let Some((first, parent)) = stack.pop() {
            let (node, skipped) =
                if first == root { (root, 0) } else { end_of_run(tree, &subtrees, first) };
            let (branch, below, index) =
                (&tree.branches[node], subtrees[node], outline.nodes.len());
            let is_stub = branch.fate == Fate::Refused;
            outline.nodes.push(DrawnNode {
                is_stub,
                label: format!(
                    "{:^1$}",
                    branch.label,
                    if pitch >= least + 2 && !is_stub { least + 1 } else { 0 }
                ),
                state: state_of(tree, &subtrees, node, has_ended),
                x: outline.width,
                parent,
                skipped,
                folded: if below.is_folded { below.nodes - 1 } else { 0 },
                ending: ending_of(branch.fate).filter(|_| branch.children.is_empty()),
            });
            if tree.focus == Some(node) {
                outline.focus = index;
            }
            if below.is_folded || branch.children.is_empty() {
                // A first child has room for its parent's label too.
                let is_first =
                    parent.is_some_and(|parent| outline.nodes[parent].x == outline.width);
                outline.width += below.width.max(if is_first { pitch } else { 0 });
            } else {
                stack.extend(branch.children.iter().rev().map(|&child| (child, Some(index))));
            }
        }
        outline.width -= 1;
        outline
    }
}

/// Folds the earliest and smallest branches first, until the tree fits in `room`.
fn folded(tree: &Tree, pitch: usize, room: usize) -> Vec<Subtree> {
    let (mut children_first, mut stack) = (Vec::new(), vec![tree.shown[0]]);
    while let Some(node) = stack.pop() {
        children_first.push(node);
        stack.extend(&tree.branches[node].children);
    }
    children_first.reverse();
    let mut subtrees = vec![Subtree::default(); tree.branches.len()];
    children_first.iter().for_each(|&node| subtrees[node] = summed(tree, &subtrees, node, pitch));
    let (root, mut width) = (tree.shown[0], subtrees[tree.shown[0]].width);
    for may_fold in FOLDS {
        if width <= room {
            break;
        }
        for &node in &children_first {
            let mut below = summed(tree, &subtrees, node, pitch);
            if width > room
                && below.width > pitch
                && below.nodes > 1
                && !below.is_watched
                && node != root
                && may_fold(below)
            {
                width -= below.width - pitch;
                (below.width, below.is_folded) = (pitch, true);
            }
            subtrees[node] = below;
        }
    }
    subtrees
}

fn summed(tree: &Tree, subtrees: &[Subtree], node: usize, pitch: usize) -> Subtree {
    let branch = &tree.branches[node];
    let children = || branch.children.iter().map(|&child| subtrees[child]);
    let is_folded = subtrees[node].is_folded;
    Subtree {
        nodes: usize::from(branch.fate != Fate::Refused)
            + children().map(|child| child.nodes).sum::<usize>(),
        width: match children().next() {
            None if branch.fate == Fate::Refused => branch.label.chars().count() + 1,
            Some(first) if !is_folded => {
                first.width.max(pitch) + children().skip(1).map(|child| child.width).sum::<usize>()
            }
            _ => pitch,
        },
        found_at: children()
            .filter_map(|child| child.found_at)
            .chain((branch.fate == Fate::Found).then_some(branch.depth))
            .min(),
        has_waiting: branch.fate == Fate::Waiting || children().any(|child| child.has_waiting),
        is_watched: [tree.focus, tree.current].contains(&Some(node))
            || children().any(|child| child.is_watched),
        is_folded,
    }
}

/// The node that an edge ends at, and how many it passes. One alone is better seen than counted.
fn end_of_run(tree: &Tree, subtrees: &[Subtree], first: usize) -> (usize, usize) {
    let (mut node, mut skipped) = (first, 0);
    while let [only] = tree.branches[node].children[..]
        && !subtrees[node].is_folded
        && ![tree.focus, tree.current].contains(&Some(node))
    {
        (node, skipped) = (only, skipped + 1);
    }
    if skipped > 1 { (node, skipped) } else { (first, 0) }
}

fn state_of(tree: &Tree, subtrees: &[Subtree], node: usize, has_ended: bool) -> State {
    let (branch, found_at) = (&tree.branches[node], subtrees[node].found_at);
    match branch.fate {
        _ if !has_ended && tree.current == Some(node) => State::Current,
        _ if !has_ended && branch.is_on_route => State::OnRoute,
        _ if found_at.is_some() && found_at == subtrees[tree.shown[0]].found_at => State::Found,
        _ if found_at.is_some() => State::Visited,
        Fate::Waiting => State::Waiting,
        Fate::Popped => State::Popped,
        Fate::DeadEnd | Fate::Exhausted | Fate::Pruned | Fate::Refused => State::DeadEnd,
        Fate::Visited | Fate::Stale | Fate::Found => State::Visited,
    }
}

fn ending_of(fate: Fate) -> Option<Ending> {
    match fate {
        Fate::Found => Some(Ending::Found),
        Fate::DeadEnd | Fate::Exhausted => Some(Ending::DeadEnd),
        Fate::Pruned => Some(Ending::Pruned),
        Fate::Stale => Some(Ending::Stale),
        Fate::Waiting => Some(Ending::Waiting),
        Fate::Popped | Fate::Visited | Fate::Refused => None,
    }
}
