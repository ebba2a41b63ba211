//! The whole search tree of a run, kept up to date one step at a time.

use std::collections::HashMap;

use mazestep_core::replay::{Fate, Growth, Tree};
use mazestep_view::{Ending, ending_of, state_off_route};
use serde::Serialize;

/// A node's parent, the frame that adds it, and its label in full and in short. Refused candidates
/// have no short label. A call may have other labels before the frame in which it returns.
#[derive(PartialEq, Serialize)]
pub(super) struct Node(usize, usize, String, Option<String>, Option<(usize, String, String)>);

/// A node, its state while it is off the route, and how its branch has ended.
pub(super) type Standing = (usize, &'static str, Option<String>);

pub(super) struct GrowingTree {
    /// Parents come first. Node 0 is an extra root, which holds every node that has no parent.
    pub nodes: Vec<Node>,
    fates: Vec<Fate>,
    /// Ids are reused, so this maps each id to the latest node that had it.
    latest: HashMap<u64, usize>,
    pub current: Option<usize>,
}

impl GrowingTree {
    /// Starts from the tree at the first frame.
    pub fn of(tree: &Tree) -> Self {
        let mut grown =
            Self { nodes: Vec::new(), fates: Vec::new(), latest: HashMap::new(), current: None };
        grown.add(0, 0, ["start", "*"].map(String::from), Fate::Visited);
        let mut numbers = vec![0; tree.branches.len()];
        let mut to_add = Vec::from_iter(tree.shown.first().map(|&root| (root, 0)));
        while let Some((index, parent)) = to_add.pop() {
            let branch = &tree.branches[index];
            if branch.id.is_some() || branch.fate == Fate::Refused {
                let labels = [branch.label.clone(), branch.short.clone()];
                numbers[index] = grown.add(parent, 0, labels, branch.fate);
            }
            to_add.extend(branch.children.iter().rev().map(|&child| (child, numbers[index])));
        }
        let ids = tree.branches.iter().zip(&numbers).filter(|(_, number)| **number > 0);
        grown.latest = ids.filter_map(|(branch, &number)| Some((branch.id?, number))).collect();
        grown.current = tree.current.filter(|_| !tree.has_ended).map(|index| numbers[index]);
        grown
    }

    fn add(
        &mut self,
        parent: usize,
        frame: usize,
        [label, short]: [String; 2],
        fate: Fate,
    ) -> usize {
        // A short label that equals the full label is left empty, to save space.
        let short = if short == label { String::new() } else { short };
        let short = Some(short).filter(|_| fate != Fate::Refused);
        self.nodes.push(Node(parent, frame, label, short, None));
        self.fates.push(fate);
        self.nodes.len() - 1
    }

    fn standing(&self, node: usize) -> Standing {
        let fate = self.fates[node];
        (node, state_off_route(fate).into(), ending_of(fate).as_ref().map(Ending::to_string))
    }

    pub fn standings(&self) -> Vec<Standing> {
        (0..self.nodes.len()).map(|node| self.standing(node)).collect()
    }

    /// Applies one step, and returns the new state of that step's node.
    pub fn grow(&mut self, growth: Growth, frame: usize) -> Option<Standing> {
        let known = |tree: &Self, id: Option<u64>| tree.latest.get(&id?).copied();
        let refuse = |tree: &mut Self, parent: usize| {
            if let Some(label) = &growth.refused {
                tree.add(parent, frame, [label.clone(), String::new()], Fate::Refused);
            }
        };
        if let Some((id, (parent, labels))) = growth.node.zip(growth.added) {
            let parent = known(self, parent).unwrap_or(0);
            refuse(self, parent);
            let node = self.add(parent, frame, labels, Fate::Waiting);
            self.latest.insert(id, node);
        } else if let Some(node) = known(self, growth.node) {
            refuse(self, node);
        }
        self.current = known(self, growth.current);
        let node = known(self, growth.node)?;
        if let Some([label, short]) = growth.renamed.filter(|[new, _]| *new != self.nodes[node].2) {
            let Node(_, _, own, own_short, earlier) = &mut self.nodes[node];
            let short = own_short.replace(if short == label { String::new() } else { short });
            *earlier = Some((frame, std::mem::replace(own, label), short.unwrap_or_default()));
        }
        self.fates[node] = self.fates[node].then(growth.fate);
        Some(self.standing(node))
    }
}
