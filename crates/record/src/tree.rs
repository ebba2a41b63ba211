//! The tree of a recording: which node each came from, and how each branch ended.

use std::collections::HashSet;

use mazestep_core::replay::Fate;
use mazestep_core::search::ContainerKind;

use super::cells::distance;
use super::facts::Line;
use super::follow::Followed;
use super::trace::{StepKind, Trace};
use super::values::Value;

/// How the followed calls or entries are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Discipline {
    pub container: ContainerKind,
    /// Whether the held entries are the route itself, as with calls or a backtracking stack.
    pub holds_route: bool,
}

impl Trace {
    /// Decides from the pops: a stack always gives the newest entry, and a queue the oldest.
    fn container(&self) -> ContainerKind {
        let mut held = std::collections::BTreeSet::new();
        let mut is_stack = true;
        let mut is_queue = true;
        for step in self.steps.iter().filter(|step| step.pushes <= 10_000) {
            match (step.kind, step.node) {
                (StepKind::Push, Some(node)) => drop(held.insert(node)),
                (StepKind::Pop, Some(node)) => {
                    is_stack = is_stack && held.last() == Some(&node);
                    is_queue = is_queue && held.first() == Some(&node);
                    held.remove(&node);
                }
                _ => {}
            }
        }
        if is_stack {
            ContainerKind::Stack
        } else if is_queue {
            ContainerKind::Queue
        } else {
            ContainerKind::PriorityQueue
        }
    }

    /// Gives each entry its parent, and each step the entry that is being worked on.
    pub(super) fn link_entries(&mut self, is_used_in_recursion: bool) -> Discipline {
        let container = self.container();
        let follows_on = |node: &super::trace::Node| {
            let below = node.below.map(|below| self.node(below).cell);
            below.is_some_and(|below| {
                below.zip(node.cell).is_none_or(|(one, other)| distance(one, other) <= 2)
            })
        };
        let holds_route = container == ContainerKind::Stack
            && (is_used_in_recursion || self.nodes.iter().skip(1).all(follows_on));
        let mut current = None;
        for step in &mut self.steps {
            if let Some(index) = step.node {
                let node = &mut self.nodes[index as usize];
                match (step.kind, holds_route) {
                    (StepKind::Push, true) => (node.parent, current) = (node.below, step.node),
                    (StepKind::Push, false) => node.parent = current,
                    (_, true) => current = node.parent,
                    (_, false) => current = step.node,
                }
            }
            step.current = current;
        }
        self.count_children();
        Discipline { container, holds_route }
    }

    pub(super) fn count_children(&mut self) {
        for index in 0..self.nodes.len() {
            if let (Some(parent), push) = (self.nodes[index].parent, self.nodes[index].push) {
                let parent = &mut self.nodes[parent as usize];
                parent.children += 1;
                parent.last_child = push;
            }
        }
    }

    pub(super) fn decide_fates(
        &mut self,
        followed: &Followed,
        discipline: Discipline,
        results: &HashSet<usize>,
    ) {
        match followed {
            Followed::Calls { are_recursive: true, .. } => self.decide_calls(results),
            Followed::Calls { .. } => {}
            Followed::Container { .. } => self.decide_entries(discipline),
        }
    }

    /// A call has found a solution if it succeeds and none of its children did. It has also found
    /// one if it prints or saves a result.
    fn decide_calls(&mut self, results: &HashSet<usize>) {
        let is_leaf = |node: Option<u32>| node.is_some_and(|node| self.node(node).children == 0);
        let prints = || self.steps.iter().filter(|step| step.kind == StepKind::Print);
        // A line that prints from the middle of the tree reports progress, not a result.
        let chatty: HashSet<Line> =
            prints().filter(|step| !is_leaf(step.current)).map(|step| step.line).collect();
        let noted = self
            .changes
            .iter()
            .filter(|change| results.contains(&self.place(change).variable))
            .map(|change| self.maker(change));
        let reporting: HashSet<u32> = prints()
            .filter(|step| !chatty.contains(&step.line))
            .map(|step| step.current)
            .chain(noted)
            .flatten()
            .collect();
        // A number means yes or no only if every leaf returns 0 or 1. Otherwise it is an amount.
        let leaves =
            || self.nodes.iter().filter(|node| node.children == 0).filter_map(|node| node.result);
        let counts = leaves().all(|result| matches!(result, Value::Int(0 | 1)))
            && leaves().any(|result| result == Value::Int(1))
            && leaves().any(|result| result == Value::Int(0));

        let mut has_true_child = vec![false; self.nodes.len()];
        for (index, node) in self.nodes.iter_mut().enumerate().rev() {
            let is_amount = matches!(node.result, Some(Value::Int(_) | Value::Word(_))) && !counts;
            let says_yes = node.is_true && !is_amount;
            node.fate = match () {
                _ if reporting.contains(&(index as u32))
                    || (says_yes && !has_true_child[index]) =>
                {
                    Fate::Found
                }
                _ if says_yes || is_amount || node.result.is_none() => Fate::Visited,
                _ if node.children == 0 => Fate::DeadEnd,
                _ => Fate::Exhausted,
            };
            node.parent.into_iter().for_each(|parent| has_true_child[parent as usize] |= says_yes);
        }
    }

    fn decide_entries(&mut self, Discipline { holds_route, .. }: Discipline) {
        let last_push = self.nodes.last().map_or(0, |node| node.push as usize);
        let (searching, after) = self.steps.split_at(last_push);
        let pops = |steps: &[super::trace::Step]| {
            steps
                .iter()
                .filter(|step| step.kind == StepKind::Pop)
                .map(|step| step.line)
                .collect::<Vec<Line>>()
        };
        let usual: HashSet<Line> = pops(searching).into_iter().collect();
        // Pops after the last push may only be emptying the stack to print the route.
        let is_read_out = |line: Line| {
            !usual.contains(&line)
                && (!usual.is_empty()
                    || pops(after).len() > 1
                        && after.last().is_some_and(|last| {
                            last.kind == StepKind::Print
                                && last.output - searching[last_push - 1].output
                                    > 3 * pops(after).len() as u32
                        }))
        };
        let last_pop = self
            .steps
            .iter()
            .rposition(|step| step.kind == StepKind::Pop)
            .map_or(0, |index| index as u32 + 1);
        let lines: HashSet<Line> = pops(after)
            .into_iter()
            .collect::<HashSet<_>>()
            .into_iter()
            .filter(|&line| holds_route && is_read_out(line))
            .collect();
        for node in &mut self.nodes {
            node.is_true = self
                .steps
                .get(node.pop as usize - 1)
                .is_some_and(|step| lines.contains(&step.line));
            node.fate = match (holds_route, node.children) {
                _ if node.is_true
                    || node.pop == u32::MAX
                    || (!holds_route && node.pop == last_pop) =>
                {
                    Fate::Visited
                }
                (_, 0) => Fate::DeadEnd,
                (true, _) => Fate::Exhausted,
                (false, _) => Fate::Visited,
            };
        }
    }
}
