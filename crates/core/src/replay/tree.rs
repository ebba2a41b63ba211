//! The search tree around the present step, built from the log of recent steps.

use foldhash::HashMap;

use super::playback::{Playback, Run};
use crate::search::{Cause, Engine, EventKind, Item, Node};

/// How many ancestors of the current node the tree includes, even if they are not in the log.
const ANCESTORS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Waiting,
    /// The node is out of the container, but has not been visited yet.
    Popped,
    Visited,
    DeadEnd,
    /// The search backtracked from the node after trying every way to continue.
    Exhausted,
    Pruned,
    Stale,
    Found,
    /// A call of a recorded program printed, yielded or saved a result.
    Gave,
    /// This is not a real node. It represents candidates that the search refused.
    Refused,
}

impl Fate {
    /// The fate that an event gives to its node, or `None` if the fate does not change.
    fn after(kind: EventKind, cause: Cause) -> Option<Self> {
        match (kind, cause) {
            (EventKind::Push, _) => Some(Self::Waiting),
            (EventKind::Found, _) => Some(Self::Found),
            (_, Cause::DeadEnd) => Some(Self::DeadEnd),
            (_, Cause::Exhausted) => Some(Self::Exhausted),
            (_, Cause::Pruned) => Some(Self::Pruned),
            (_, Cause::Stale) => Some(Self::Stale),
            (_, Cause::Next) => Some(Self::Popped),
            (EventKind::Visit, _) => Some(Self::Visited),
            _ => None,
        }
    }

    /// Backtracking from a node does not undo what was found there.
    pub fn then(self, next: Option<Self>) -> Self {
        next.filter(|&next| (self, next) != (Self::Found, Self::Exhausted)).unwrap_or(self)
    }
}

/// What the last step did to the tree. It lets a tree be updated without being built again.
#[derive(Default)]
pub struct Growth {
    /// The [`id`](Branch::id) of the step's own node. `current` is the id of the current node.
    pub node: Option<u64>,
    pub current: Option<u64>,
    pub fate: Option<Fate>,
    /// If the step added the node, this holds its parent's id and its full and short labels.
    pub added: Option<(Option<u64>, [String; 2])>,
    /// The full and short labels that the step's node has from now on, if they change.
    pub renamed: Option<[String; 2]>,
    /// The label for refused candidates. It goes before a new node, or else under the step's node.
    pub refused: Option<String>,
}

impl Growth {
    pub fn of<E: Engine>(playback: &Playback<E>, labels: impl Fn(E::Item) -> [String; 2]) -> Self {
        let Some(last) = playback.last() else { return Self::default() };
        let current = playback.engine().inspect().lineage(1).pop();
        Self {
            node: Some(last.node.id),
            current: current.map(|node| node.id).filter(|_| !playback.has_ended()),
            fate: Fate::after(last.kind, last.cause),
            added: (last.kind == EventKind::Push).then(|| (last.node.parent, labels(last.item))),
            renamed: None,
            refused: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// A later node may reuse the id once this one is finished. A made-up node has no id.
    pub id: Option<u64>,
    pub label: String,
    /// The shortest form of the label.
    pub short: String,
    /// The step that pushed the node, if it is recent enough to be known.
    pub step: Option<u64>,
    /// Its item's [`index`](Item::index).
    pub index: usize,
    pub depth: usize,
    pub children: Vec<usize>,
    pub fate: Fate,
    /// The node is the current node or one of its ancestors.
    pub is_on_route: bool,
    pub parent: Option<usize>,
}

impl Branch {
    /// A made-up node, with no place in the tree yet.
    pub fn new([label, short]: [String; 2], fate: Fate) -> Self {
        Self {
            id: None,
            label,
            short,
            step: None,
            index: 0,
            depth: 0,
            children: Vec::new(),
            fate,
            is_on_route: false,
            parent: None,
        }
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tree {
    pub branches: Vec<Branch>,
    /// The branches that are connected to `focus`, parents first.
    pub shown: Vec<usize>,
    /// The node of the last event.
    pub focus: Option<usize>,
    pub current: Option<usize>,
    /// The run has ended, so no node is current.
    pub has_ended: bool,
    /// Each node shows what it returned itself, and not what was found below it.
    pub shows_results: bool,
}

struct Builder<'l, T> {
    labels: &'l mut dyn FnMut(T) -> [String; 2],
    branches: Vec<Branch>,
    /// The latest node with each id. Ids are reused.
    latest: HashMap<u64, usize>,
    /// The nodes that were pushed before the log begins. Their ids are all different.
    older: HashMap<u64, usize>,
    /// The nodes whose parent is one of the older nodes, each with that parent's id.
    orphans: Vec<(usize, u64)>,
}

impl<T: Item> Builder<'_, T> {
    fn add(&mut self, node: Node<T>, step: Option<u64>) -> usize {
        let pushed_now = step.is_some();
        let fate = if pushed_now { Fate::Waiting } else { Fate::Visited };
        let index = self.branches.len();
        let known = if pushed_now {
            node.parent.and_then(|id| self.latest.get(&id).copied())
        } else {
            None
        };
        if let (None, Some(id)) = (known, node.parent) {
            self.orphans.push((index, id));
        }
        self.branches.push(Branch {
            id: Some(node.id),
            step,
            index: node.item.index(),
            depth: node.depth,
            parent: known,
            ..Branch::new((self.labels)(node.item), fate)
        });
        self.latest.insert(node.id, index);
        if !pushed_now {
            self.older.insert(node.id, index);
        }
        index
    }

    fn find(&mut self, node: Node<T>) -> usize {
        self.latest.get(&node.id).copied().unwrap_or_else(|| self.add(node, None))
    }
}

impl Tree {
    /// Adds a leaf for refused candidates. The caller must add it to the parent's children.
    pub fn add_stub(&mut self, parent: usize, label: String) -> usize {
        self.shown.push(self.branches.len());
        self.branches.push(Branch {
            depth: self.branches[parent].depth + 1,
            parent: Some(parent),
            ..Branch::new([label.clone(), label], Fate::Refused)
        });
        self.branches.len() - 1
    }

    /// `labels` gives an item's full label and its short label.
    pub fn of<E: Engine>(
        playback: &Playback<E>,
        labels: &mut dyn FnMut(E::Item) -> [String; 2],
    ) -> Self {
        let mut builder = Builder {
            labels,
            branches: Vec::new(),
            latest: HashMap::default(),
            older: HashMap::default(),
            orphans: Vec::new(),
        };
        let mut focus = None;
        for past in &playback.log {
            let is_push = past.kind == EventKind::Push;
            let index = if is_push {
                builder.add(past.node, Some(past.number))
            } else {
                builder.find(past.node)
            };
            let fate = &mut builder.branches[index].fate;
            *fate = fate.then(Fate::after(past.kind, past.cause));
            focus = Some(index);
        }
        let mut current = None;
        for node in playback.engine().inspect().lineage(ANCESTORS) {
            let index = builder.find(node);
            builder.branches[index].is_on_route = true;
            current.get_or_insert(index);
        }
        let Some(focus) = focus.or(current) else { return Self::default() };
        let Builder { mut branches, older, orphans, .. } = builder;
        for (index, id) in orphans {
            branches[index].parent = older
                .get(&id)
                .copied()
                .filter(|&parent| branches[parent].depth + 1 == branches[index].depth);
        }
        Self { has_ended: playback.has_ended(), ..Self::joined(branches, focus, current) }
    }

    /// Builds a tree from branches that have their parents set, but not yet their children.
    pub fn joined(mut branches: Vec<Branch>, focus: usize, current: Option<usize>) -> Self {
        for index in 0..branches.len() {
            if let Some(parent) = branches[index].parent {
                branches[parent].children.push(index);
            }
        }
        let root = std::iter::successors(Some(focus), |&index| branches[index].parent)
            .last()
            .unwrap_or(focus);
        let mut shown = Vec::new();
        let mut stack = vec![root];
        while let Some(index) = stack.pop() {
            stack.extend(branches[index].children.iter().rev());
            shown.push(index);
        }
        Self { branches, shown, focus: Some(focus), current, ..Self::default() }
    }
}
