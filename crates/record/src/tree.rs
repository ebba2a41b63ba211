//! The tree of a recording: which node each came from, and how each branch ended.

use std::collections::HashSet;

use mazestep_core::replay::Fate;
use mazestep_core::search::ContainerKind;

use super::cells::{NEARBY, distance};
use super::containers::Order;
use super::facts::{Line, Program};
use super::follow::Followed;
use super::trace::{Giving, StepKind, Trace};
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
    fn container(&self, program: &Program) -> ContainerKind {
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
        let last = |kind: StepKind| {
            self.steps.iter().rfind(|step| step.kind == kind).map_or(Line(0), |step| step.line)
        };
        let order = Order {
            may_be_stack: is_stack,
            may_be_queue: is_queue,
            put: last(StepKind::Push),
            take: last(StepKind::Pop),
        };
        order.kind(program)
    }

    /// Gives each entry its parent, and each step the entry that is being worked on.
    pub(super) fn link_entries(
        &mut self,
        program: &Program,
        is_used_in_recursion: bool,
    ) -> Discipline {
        let container = self.container(program);
        let follows_on = |node: &super::trace::Node| {
            let below = node.below.map(|below| self.node(below).cell);
            below.is_some_and(|below| {
                below.zip(node.cell).is_none_or(|(one, other)| distance(one, other) <= NEARBY)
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
            Followed::Calls { are_recursive, .. } if *are_recursive || self.has_cells() => {
                self.decide_calls(results)
            }
            Followed::Container { .. } if discipline.holds_route && self.has_cells() => {
                self.decide_entries()
            }
            _ => {}
        }
    }

    /// Notes what each call at the end of a branch printed. A line that also prints from the middle
    /// of the tree reports progress, and no result.
    fn note_prints(&mut self) {
        let is_leaf = |node: Option<u32>| node.is_some_and(|node| self.node(node).children == 0);
        let prints = || (1..).zip(&self.steps).filter(|(_, step)| step.kind == StepKind::Print);
        let chatty: HashSet<Line> = prints()
            .filter(|(_, step)| !is_leaf(step.current))
            .map(|(_, step)| step.line)
            .collect();
        let results = prints().filter(|(_, step)| !chatty.contains(&step.line));
        for (number, node) in
            results.filter_map(|(number, step)| Some((number, step.current?))).collect::<Vec<_>>()
        {
            let first_line = self.printed(number).trim().lines().next().unwrap_or_default();
            let text = mazestep_core::printable::printable(
                &first_line.chars().take(40).collect::<String>(),
            );
            self.nodes[node as usize].gave.get_or_insert(Box::new((Giving::Prints, text)));
        }
    }

    /// Only false and true say "dead end" and "found". In a maze, so do nothing and a path.
    fn decide_calls(&mut self, results: &HashSet<usize>) {
        self.note_prints();
        let saving =
            self.changes.iter().filter(|change| results.contains(&self.place(change).variable));
        let savers: HashSet<u32> = saving.filter_map(|change| self.maker(change)).collect();
        let gives_paths = self.has_cells()
            && self.nodes.iter().any(|node| {
                node.is_true && !matches!(node.result, Some(Value::Int(_) | Value::Word(_)))
            });
        let mut has_true_child = vec![false; self.nodes.len()];
        for (index, node) in self.nodes.iter_mut().enumerate().rev() {
            let is_verdict = matches!(node.result, Some(Value::Bool(_)))
                || (gives_paths && node.result.is_some());
            node.has_given = node.gave.as_ref().is_some_and(|gave| gave.0 != Giving::Returns)
                || savers.contains(&(index as u32));
            node.fate = match is_verdict {
                true if node.is_true && !has_true_child[index] => Fate::Found,
                _ if node.has_given => Fate::Gave,
                true if !node.is_true && node.children == 0 => Fate::DeadEnd,
                true if !node.is_true => Fate::Exhausted,
                _ => Fate::Visited,
            };
            node.is_found = is_verdict && node.is_true;
            node.parent
                .into_iter()
                .for_each(|parent| has_true_child[parent as usize] |= node.is_found);
        }
    }

    /// An entry of the route that is popped is a dead end, unless the route is being read out.
    fn decide_entries(&mut self) {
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
        let lines: HashSet<Line> = pops(after)
            .into_iter()
            .collect::<HashSet<_>>()
            .into_iter()
            .filter(|&line| is_read_out(line))
            .collect();
        for node in &mut self.nodes {
            node.is_found = self
                .steps
                .get(node.pop as usize - 1)
                .is_some_and(|step| lines.contains(&step.line));
            node.fate = match node.children {
                _ if node.is_found || node.pop == u32::MAX => Fate::Visited,
                0 => Fate::DeadEnd,
                _ => Fate::Exhausted,
            };
        }
    }
}
