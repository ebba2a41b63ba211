//! Chooses the branches to fold away when no layout fits. Finished branches are folded first.

use mazestep_core::replay::{Branch, Fate, Tree};

/// One way to draw a tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Style {
    pub is_sideways: bool,
    pub is_short: bool,
    /// Whether a chain of nodes with one child each is shown as a count instead of being drawn.
    pub counts_runs: bool,
    pub hides_refused: bool,
}

/// A summary of a node and everything below it.
#[derive(Clone, Copy, Default)]
pub(super) struct Subtree {
    pub nodes: usize,
    /// The room that its leaves take side by side, after folding.
    pub breadth: usize,
    /// The least depth at which a path was found.
    pub found_at: Option<usize>,
    has_waiting: bool,
    /// Whether it contains the current node or the node of the last event.
    is_watched: bool,
    pub is_folded: bool,
}

pub(super) struct Folding {
    style: Style,
    spread: usize,
    /// The breadth of a leaf.
    pub pitch: usize,
    /// The subtree of each node, by the node's index.
    pub below: Vec<Subtree>,
}

/// The rules for what may be folded. They are tried in order until the tree fits.
const FOLDS: [fn(Subtree) -> bool; 3] =
    [|below| !below.has_waiting && below.found_at.is_none(), |below| !below.has_waiting, |_| true];

impl Style {
    pub fn label(self, branch: &Branch) -> &str {
        if self.is_short { &branch.short } else { &branch.label }
    }

    fn children(self, tree: &Tree, node: usize) -> impl Iterator<Item = usize> {
        let is_shown =
            move |&child: &usize| !self.hides_refused || tree.branches[child].fate != Fate::Refused;
        tree.branches[node].children.iter().copied().filter(is_shown)
    }
}

fn children_first(tree: &Tree, top: usize) -> Vec<usize> {
    let mut order = Vec::new();
    let mut stack = vec![top];
    while let Some(node) = stack.pop() {
        order.push(node);
        stack.extend(&tree.branches[node].children);
    }
    order.reverse();
    order
}

impl Folding {
    /// Starts with nothing folded. `label` is the width of the widest label.
    pub fn none(tree: &Tree, style: Style, label: usize, spread: usize) -> Self {
        let pitch = spread + if style.is_sideways { 1 } else { label + 1 };
        let mut folding =
            Self { style, spread, pitch, below: vec![Subtree::default(); tree.branches.len()] };
        folding.sum_all(tree);
        folding
    }

    fn sum_all(&mut self, tree: &Tree) {
        for &node in tree.shown.iter().rev() {
            self.below[node] = self.summed(tree, node);
        }
    }

    /// Folds the earliest and smallest branches first, until the leaves fit in `room`.
    pub fn fold(&mut self, tree: &Tree, room: usize) {
        let root = tree.shown[0];
        let order = children_first(tree, root);
        let mut breadth = self.below[root].breadth;
        for may_fold in FOLDS {
            if breadth <= room {
                break;
            }
            for &node in &order {
                let mut below = self.summed(tree, node);
                let folded = self.folded_breadth(below);
                let gains = below.breadth > folded && below.nodes > 1;
                if breadth > room && gains && !below.is_watched && node != root && may_fold(below) {
                    breadth -= below.breadth - folded;
                    below.breadth = folded;
                    below.is_folded = true;
                }
                self.below[node] = below;
            }
        }
    }

    /// Shows the whole of each branch that was pushed at one of these steps.
    pub fn unfold(&mut self, tree: &Tree, steps: &[u64]) {
        if steps.is_empty() {
            return;
        }
        for &top in tree
            .shown
            .iter()
            .filter(|&&node| tree.branches[node].step.is_some_and(|step| steps.contains(&step)))
        {
            children_first(tree, top)
                .into_iter()
                .for_each(|node| self.below[node].is_folded = false);
        }
        self.sum_all(tree);
    }

    /// A count such as `+264` is written under a folded node, and must not touch the next one.
    fn folded_breadth(&self, below: Subtree) -> usize {
        let digits = below.nodes.saturating_sub(1).max(1).ilog10() as usize + 1;
        if self.style.is_sideways { self.pitch } else { self.pitch.max(digits + 2) }
    }

    fn summed(&self, tree: &Tree, node: usize) -> Subtree {
        let branch = &tree.branches[node];
        let is_refused = branch.fate == Fate::Refused;
        let mut sum = Subtree {
            nodes: usize::from(!is_refused),
            breadth: if is_refused && !self.style.is_sideways {
                branch.label.chars().count() + 1 + self.spread
            } else {
                self.pitch
            },
            found_at: (branch.fate == Fate::Found).then_some(branch.depth),
            has_waiting: branch.fate == Fate::Waiting,
            is_watched: tree.focus == Some(node) || tree.current == Some(node),
            is_folded: self.below[node].is_folded,
        };
        for (place, child) in self.style.children(tree, node).enumerate() {
            let child = &self.below[child];
            sum.nodes += child.nodes;
            sum.breadth = match place {
                // A first child has room for its parent's label too.
                0 => child.breadth.max(self.pitch),
                _ => sum.breadth + child.breadth,
            };
            sum.found_at = sum.found_at.into_iter().chain(child.found_at).min();
            sum.has_waiting |= child.has_waiting;
            sum.is_watched |= child.is_watched;
        }
        if sum.is_folded {
            sum.breadth = self.folded_breadth(sum);
        }
        sum
    }
}

/// Returns the drawn children of a node, each with the number of nodes skipped on the way to it.
pub(super) fn drawn_children(
    tree: &Tree,
    folding: &Folding,
    parent: usize,
) -> impl Iterator<Item = (usize, usize)> {
    let only_child = move |node: usize| {
        let mut children = folding.style.children(tree, node);
        let goes_on =
            !folding.below[node].is_folded && ![tree.focus, tree.current].contains(&Some(node));
        children
            .next()
            .filter(|_| children.next().is_none() && goes_on && folding.style.counts_runs)
    };
    let end_of_run = move |first: usize| {
        let run = std::iter::successors(Some(first), |&node| only_child(node));
        // A single node is drawn, because a count would save no room.
        run.zip(0..).last().filter(|&(_, skipped)| skipped > 1).unwrap_or((first, 0))
    };
    folding
        .style
        .children(tree, parent)
        .filter(move |_| !folding.below[parent].is_folded)
        .map(end_of_run)
}
