//! A recording at one step. All of its steps are known in advance, so no counting is needed.

use std::ops::Range;
use std::sync::Arc;
use std::task::Poll;

use mazestep_core::board::State;
use mazestep_core::replay::{Branch, Fate, Growth, Landmark, Measurements, Run, StepSearch, Tree};
use mazestep_core::search::ContainerKind;
use mazestep_record::{Heap, Naming, Node, Recording, Step, StepKind, Trace};

use super::labels::Labelling;

/// The tree holds the latest `TREE_NODES` nodes, and up to `ANCESTORS` nodes of the current route.
const TREE_NODES: u32 = 2500;
const ANCESTORS: usize = 128;
const PLOTTED: u32 = 128;

pub(super) struct Position {
    pub recording: Arc<Recording>,
    pub heap: Heap,
    pub now: u32,
    /// The line that is shown, if the viewer has moved by lines since the step `now`.
    pub moment: Option<u32>,
    /// The nodes that have been pushed and not popped, in the order that they come out.
    pub held: Vec<u32>,
    sizes: Vec<u64>,
    pub labelling: Labelling,
}

impl Position {
    pub fn new(recording: Arc<Recording>) -> Self {
        let mut position = Self {
            recording,
            heap: Heap::default(),
            now: 0,
            moment: None,
            held: Vec::new(),
            sizes: Vec::new(),
            labelling: Labelling::default(),
        };
        position.labelling = Labelling::of(&position);
        position.seek(0);
        position
    }

    pub fn seek_moment(&mut self, moment: u32) {
        self.seek(self.trace().lines.moment(moment).steps.into());
        self.recording.seek_moment(&mut self.heap, moment);
        self.moment = Some(moment);
    }

    pub fn trace(&self) -> &Trace {
        &self.recording.trace
    }

    pub fn naming(&self) -> Naming<'_> {
        self.recording.naming(&self.heap)
    }

    pub fn last(&self) -> Option<&Step> {
        self.trace().step(self.now)
    }

    pub fn current(&self) -> Option<u32> {
        self.last()?.current
    }

    /// The edits of the step or the line that is shown.
    pub fn latest_edits(&self) -> Range<u32> {
        let trace = self.trace();
        let before =
            trace.step(self.now.saturating_sub(1)).map_or(trace.first_edits, |step| step.edits);
        self.moment
            .map_or(before..self.heap.applied(), |moment| trace.lines.moment(moment).edits.clone())
    }

    /// Whether the held entries are drawn as a route, with a current one on top.
    pub fn is_on_a_route(&self) -> bool {
        self.recording.discipline.holds_route
            && (self.recording.container().is_none() || self.trace().has_cells())
    }

    /// The state of a node after it is popped.
    pub fn state_after_pop(&self, node: &Node) -> State {
        match node.fate {
            _ if !self.is_on_a_route() => State::Popped,
            _ if node.is_found => State::Found,
            Fate::DeadEnd | Fate::Exhausted => State::DeadEnd,
            _ => State::Visited,
        }
    }

    fn fate_at(&self, node: &Node, now: u32) -> Fate {
        match node.pop <= now {
            true if node.is_found => Fate::Found,
            true => node.fate,
            false if self.recording.discipline.holds_route => Fate::Visited,
            false => Fate::Waiting,
        }
    }

    pub fn growth(&self) -> Growth {
        let Some(step) = self.last() else { return Growth::default() };
        let node = step.node.map(|index| self.trace().node(index));
        let added = node.filter(|node| node.push == self.now);
        Growth {
            node: step.node.or(step.current).map(u64::from),
            current: step.current.map(u64::from),
            fate: node.map(|node| self.fate_at(node, self.now)),
            added: added.map(|node| (node.parent.map(u64::from), self.labels(node))),
            renamed: node.filter(|node| node.pop == self.now).map(|node| self.final_labels(node)),
            refused: None,
        }
    }

    /// The tree as it is after a step.
    pub fn tree_at(&self, now: u32) -> Tree {
        let (trace, Some(step)) =
            (self.trace(), self.trace().step(now).filter(|step| step.pushes > 0))
        else {
            return Tree::default();
        };
        let route: Vec<u32> = trace.lineage(step.current).take(ANCESTORS).collect();
        let recent = step.pushes.saturating_sub(TREE_NODES)..step.pushes;
        let mut nodes: Vec<u32> = recent.chain(route.iter().copied()).chain(step.node).collect();
        nodes.sort_unstable();
        nodes.dedup();
        let place = |node: u32| nodes.binary_search(&node).ok();
        // If several nodes have no parent, they are joined under one extra root.
        let has_root = nodes.iter().filter(|&&node| trace.node(node).parent.is_none()).count() > 1;
        let branch = |&index: &u32| {
            let node = trace.node(index);
            let is_on_route = route.contains(&index);
            let fate = if is_on_route { Fate::Visited } else { self.fate_at(node, now) };
            let parent = node.parent.map_or(has_root.then_some(nodes.len()), place);
            Branch {
                id: Some(index.into()),
                step: Some(node.push.into()),
                index: index as usize,
                is_on_route,
                parent,
                ..Branch::new(
                    if node.pop <= now { self.final_labels(node) } else { self.labels(node) },
                    fate,
                )
            }
        };
        let mut branches: Vec<Branch> = nodes.iter().map(branch).collect();
        if has_root {
            let root = Branch::new(["start", "*"].map(String::from), Fate::Visited);
            branches.push(Branch { is_on_route: !route.is_empty(), ..root });
        }
        let focus = step.node.or(step.current).and_then(place).unwrap_or(nodes.len() - 1);
        Tree { shows_results: true, ..Tree::joined(branches, focus, step.current.and_then(place)) }
    }

    fn is_at(&self, landmark: &Landmark, number: u32) -> bool {
        let Some(step) = self.trace().step(number) else { return false };
        let node = step.node.map(|index| (index as usize, self.trace().node(index)));
        let arrival =
            if self.recording.discipline.holds_route { StepKind::Push } else { StepKind::Pop };
        match (landmark, node) {
            (Landmark::Items(steps), _) => steps.contains(&(number as usize)),
            (_, None) => false,
            (Landmark::Move, _) => true,
            (Landmark::DeadEnd, Some((_, node))) => {
                step.kind == StepKind::Pop && node.fate == Fate::DeadEnd
            }
            (Landmark::Found, Some((_, node))) => {
                step.kind == StepKind::Pop && matches!(node.fate, Fate::Found | Fate::Gave)
            }
            (Landmark::Fork, Some((_, node))) => step.kind == arrival && node.children > 1,
            (Landmark::OnPath(path), Some((index, _))) => {
                step.kind == arrival && path.binary_search(&index).is_ok()
            }
        }
    }
}

impl Run for Position {
    fn step(&self) -> u64 {
        self.now.into()
    }

    fn seek(&mut self, step: u64) -> u64 {
        let trace = &self.recording.trace;
        let now = step.min(self.counted()) as u32;
        self.recording.seek(&mut self.heap, now);
        let (pushes, held) =
            trace.step(now).map_or((0, 0), |step| (step.pushes, step.held as usize));
        self.held = match self.recording.discipline.holds_route {
            true => trace.lineage(trace.step(now).and_then(|step| step.current)).collect(),
            false => {
                (0..pushes).rev().filter(|&node| trace.node(node).pop > now).take(held).collect()
            }
        };
        match self.recording.discipline.container {
            ContainerKind::Stack => {}
            ContainerKind::Queue => self.held.reverse(),
            ContainerKind::PriorityQueue => {
                self.held.sort_by_key(|&node| (trace.node(node).pop, node))
            }
        }
        let plotted = (1..=now).step_by(now.div_ceil(PLOTTED).max(1) as usize);
        self.now = now;
        self.moment = None;
        self.sizes = plotted.filter_map(|number| Some(trace.step(number)?.held.into())).collect();
        now.into()
    }

    fn count_ahead(&mut self, _steps: u64) {}

    fn slice(&self) -> u64 {
        1 << 16
    }

    fn counted(&self) -> u64 {
        self.trace().steps.len() as u64
    }

    fn total(&self) -> Option<u64> {
        Some(self.counted())
    }

    fn is_cut_short(&self) -> bool {
        false
    }

    fn find_step(&self, landmark: Landmark, bound: u64) -> StepSearch {
        let is_forward = bound > self.step();
        let bound = bound.min(self.counted()) as u32;
        let is_it = |number: &u32| self.is_at(&landmark, *number);
        let found = if is_forward {
            (self.now + 1..=bound).find(is_it)
        } else {
            (bound..self.now).rfind(is_it)
        };
        StepSearch::ready(landmark, is_forward, found.map(u64::from))
    }

    fn measurements(&self) -> Measurements {
        self.last().map_or_else(Measurements::default, |step| {
            Measurements::of_counts(
                self.step(),
                step.pushes.into(),
                step.held.into(),
                step.peak.into(),
            )
        })
    }

    fn sizes(&self) -> &[u64] {
        &self.sizes
    }

    fn final_peak(&self) -> Option<usize> {
        Some(self.trace().steps.last()?.peak as usize)
    }

    fn final_path(&self) -> Poll<Option<Vec<usize>>> {
        let trace = self.trace();
        let is_found = |node: &Node| matches!(node.fate, Fate::Found | Fate::Gave);
        let read_out = || {
            trace
                .nodes
                .iter()
                .rposition(|node| node.is_found)
                .map(|index| index as u32)
                .or(trace.steps.last()?.current)
        };
        let end = trace
            .nodes
            .iter()
            .position(is_found)
            .map(|index| index as u32)
            .or_else(|| self.recording.container().and_then(|_| read_out()));
        let mut path: Vec<usize> = trace.lineage(end).map(|node| node as usize).collect();
        path.sort_unstable();
        Poll::Ready(end.map(|_| path))
    }

    fn recent_states(&self) -> Vec<State> {
        Vec::from_iter(self.last().map(|_| State::Current))
    }
}
