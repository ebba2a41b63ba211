//! The steps of a recording, and the calls or entries that they are about.

use mazestep_core::replay::Fate;

use super::cells::Spot;
use super::containers::Container;
use super::facts::{Call, Line};
use super::lines::Lines;
use super::memory::{Edits, Memory};
use super::names::Key;
use super::naming::Texts;
use super::values::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum StepKind {
    Push,
    Pop,
    Set,
    Print,
    Error,
}

/// Each count includes everything up to the end of this step.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub kind: StepKind,
    pub line: Line,
    /// What is pushed or popped.
    pub node: Option<u32>,
    /// The call that is running after this step, or the entry that the search is working on.
    pub current: Option<u32>,
    /// The call depth whose variables the followed code sees.
    pub depth: u32,
    /// The frame that is running, and the moment of its line if that is kept.
    pub frame: u32,
    pub moment: Option<u32>,
    pub edits: u32,
    pub changes: u32,
    pub helpers: u32,
    /// The length of the output so far, in bytes.
    pub output: u32,
    pub pushes: u32,
    pub held: u32,
    pub peak: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Giving {
    Returns,
    Yields,
    Prints,
}

/// A call of a followed function, or an entry of the followed container.
pub struct Node {
    /// `None` for an entry.
    pub function: Option<u32>,
    /// The entry, or the arguments.
    pub value: Value,
    /// They are stored only if the node's values may change.
    pub texts: Option<Box<Texts>>,
    /// `None` if the call never returns, or if an exception ends it.
    pub result: Option<Value>,
    /// What the call gave, as it was then, unless that is a simple result.
    pub gave: Option<Box<(Giving, String)>>,
    /// Whether the call returned a value that means success.
    pub is_true: bool,
    /// Whether the call returned true or a path, or the entry was read out as part of the route.
    pub is_found: bool,
    /// Whether the call printed, yielded or saved a result.
    pub has_given: bool,
    /// Whether the search went into the node's cell, and did not only find that it cannot.
    pub has_entered: bool,
    pub parent: Option<u32>,
    /// The newest entry in the container just before this one was pushed.
    pub below: Option<u32>,
    pub children: u32,
    /// The steps of the push and the pop, counted from 1. `pop` is `u32::MAX` if it never happens.
    pub push: u32,
    pub pop: u32,
    /// The step that pushed its last child, or 0.
    pub last_child: u32,
    /// How many of the program's objects were known at its push.
    pub objects: u32,
    pub fate: Fate,
    /// Its row and column on the board.
    pub cell: Option<Spot>,
}

/// An edit that is part of a `set` step.
#[derive(Clone, Copy)]
pub struct Change {
    pub edit: u32,
    pub step: u32,
    pub place: u32,
}

/// The variable and the keys that lead to an edited object.
pub struct Place {
    pub variable: usize,
    /// What the variable held.
    pub root: Value,
    pub keys: Vec<Key>,
}

/// A container that the followed code can reach.
pub struct Variable {
    pub name: String,
    pub path: Vec<Key>,
    /// What it held when it was first met.
    pub first: Value,
    /// The variable's greatest length, its value then, and the number of edits up to then.
    pub longest: (usize, Value, u32),
    pub is_resized: bool,
    /// Whether it is made anew again and again.
    pub is_scratch: bool,
    pub changes: usize,
    /// How often the variable was passed on as a longer or a changed copy of the caller's.
    pub copies: usize,
}

impl Variable {
    /// What it holds in the call at `depth`, and then in that call's callers.
    pub fn values(&self, memory: Memory<'_>, depth: u32) -> impl Iterator<Item = Value> {
        let depths = (0..=depth as usize).rev().take(50).chain([0]);
        let values = depths.filter_map(move |depth| memory.follow(memory.scope(depth), &self.path));
        values.filter(move |&value| memory.length(value).is_some())
    }
}

#[derive(Default)]
pub struct Trace {
    pub steps: Vec<Step>,
    pub nodes: Vec<Node>,
    pub lines: Lines,
    pub edits: Edits,
    pub changes: Vec<Change>,
    pub places: Vec<Place>,
    pub variables: Vec<Variable>,
    /// For each object, the number of edits and the line at which it was made.
    pub made: Vec<(u32, Line)>,
    /// The stacks and queues, oldest first.
    pub containers: Vec<Container>,
    /// The calls of helpers that are shown, with their results.
    pub helpers: Vec<(Call, Value)>,
    pub output: String,
    /// The number of edits before the first step, and before the first push.
    pub first_edits: u32,
    pub search_edits: u32,
    /// The index of the fact that made the search's first step, and that step's line.
    pub search_start: Option<(usize, Line)>,
    /// How many facts were used, if the limit on steps left some out.
    pub cut_at: Option<usize>,
}

impl Trace {
    /// Steps are counted from 1.
    pub fn step(&self, number: u32) -> Option<&Step> {
        self.steps.get((number as usize).checked_sub(1)?)
    }

    pub fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize]
    }

    /// Returns a node, then its parent, and so on up to the root.
    pub fn lineage(&self, node: Option<u32>) -> impl Iterator<Item = u32> {
        std::iter::successors(node, |&node| self.node(node).parent)
    }

    /// Whether the search goes from cell to cell of a grid.
    pub fn has_cells(&self) -> bool {
        self.nodes.first().is_some_and(|node| node.cell.is_some())
    }

    pub(super) fn is_in_container(&self, object: u32) -> bool {
        self.containers.iter().any(|each| each.object == object || each.parts.contains(&object))
    }

    pub fn printed(&self, step: u32) -> &str {
        let length = |step: u32| self.step(step).map_or(0, |step| step.output as usize);
        &self.output[length(step.saturating_sub(1))..length(step)]
    }

    pub fn changes_of(&self, step: u32) -> &[Change] {
        let count = |step: u32| self.step(step).map_or(0, |step| step.changes as usize);
        &self.changes[count(step.saturating_sub(1))..count(step)]
    }

    pub fn place(&self, change: &Change) -> &Place {
        &self.places[change.place as usize]
    }

    /// The call that made a change, or the entry that was being worked on.
    pub fn maker(&self, change: &Change) -> Option<u32> {
        self.step(change.step)?.current
    }
}
