//! A recording at one step. All of its steps are known in advance, so no counting is needed.

use std::sync::Arc;
use std::task::Poll;

use mazestep_core::board::State;
use mazestep_core::replay::{Branch, Fate, Growth, Landmark, Measurements, Run, StepSearch, Tree};
use mazestep_core::search::ContainerKind;
use mazestep_record::{Form, Heap, Naming, Node, Recording, Step, StepKind, Trace, Value, Wording};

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
    /// Whether nearly every call follows a change to the board.
    /// If so, the change names the tree node.
    has_choices: bool,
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
            has_choices: false,
        };
        let calls = || position.trace().nodes.iter().take(200).filter(|node| node.parent.is_some());
        position.has_choices = calls().filter(|node| position.choice(node).is_some()).count() * 10
            > calls().count() * 9;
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

    /// The state of a node after it is popped.
    pub fn state_after_pop(&self, node: &Node) -> State {
        match node.fate {
            _ if !self.recording.discipline.holds_route => State::Popped,
            Fate::Found => State::Found,
            Fate::DeadEnd | Fate::Exhausted => State::DeadEnd,
            _ if node.is_true && !matches!(node.result, Some(Value::Int(_))) => State::Found,
            _ => State::Visited,
        }
    }

    /// Describes the caller's change to the board just before a call, as a full and a short label.
    fn choice(&self, node: &Node) -> Option<[String; 2]> {
        let trace = self.trace();
        let writer = self.naming().writer;
        let board = self.recording.boards.first().filter(|board| !board.is_aside)?;
        let before = (1..node.push)
            .rev()
            .take_while(|&number| trace.step(number).is_some_and(|step| step.node.is_none()));
        let changes = before
            .flat_map(|number| trace.changes_of(number))
            .filter(|change| Some(trace.place(change).variable) == board.variable);
        let slot = changes
            .take(1)
            .flat_map(|change| trace.slots(writer.memory, change))
            .next()
            .filter(|_| node.function.is_some())?;
        let [key, new] =
            [slot.key.0, slot.new?].map(|value| writer.show(value, Wording::Plain, 12));
        Some(match (board.spot(writer.memory, &slot), board.form) {
            (Some((row, col)), _) if board.walls.len() > 1 => [format!("{row},{col}={new}"), new],
            (Some((row, col)), _) => [format!("{row},{col}"), format!("{row},{col}")],
            (_, Form::Map) => [format!("{key}={new}"), new],
            _ if matches!(slot.new, Some(Value::Bool(_))) => [key.clone(), key],
            _ => [new.clone(), new],
        })
    }

    fn labels(&self, node: &Node) -> [String; 2] {
        let [_, label, short] = self.naming().node(node);
        match node.cell.map(|(row, col)| format!("{row},{col}")) {
            Some(cell) if node.function.is_none() && label.len() > cell.len() => {
                [cell.clone(), cell]
            }
            None if self.has_choices && node.parent.is_none() => {
                ["start".to_owned(), "*".to_owned()]
            }
            None if self.has_choices => self.choice(node).unwrap_or([label, short]),
            _ => [label, short],
        }
    }

    pub fn growth(&self) -> Growth {
        let Some(step) = self.last() else { return Growth::default() };
        let node = step.node.map(|index| self.trace().node(index));
        let added = node.filter(|node| node.push == self.now);
        let fate = |node: &Node| match self.recording.discipline.holds_route {
            _ if node.pop <= self.now => node.fate,
            true => Fate::Visited,
            false => Fate::Waiting,
        };
        Growth {
            node: step.node.or(step.current).map(u64::from),
            current: step.current.map(u64::from),
            fate: node.map(fate),
            added: added.map(|node| (node.parent.map(u64::from), self.labels(node))),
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
            let fate = match node.pop <= now {
                _ if is_on_route => Fate::Visited,
                false if !self.recording.discipline.holds_route => Fate::Waiting,
                false => Fate::Visited,
                true => node.fate,
            };
            let parent = node.parent.map_or(has_root.then_some(nodes.len()), place);
            Branch {
                id: Some(index.into()),
                step: Some(node.push.into()),
                index: index as usize,
                is_on_route,
                parent,
                ..Branch::new(self.labels(node), fate)
            }
        };
        let mut branches: Vec<Branch> = nodes.iter().map(branch).collect();
        if has_root {
            let root = Branch::new(["start", "*"].map(String::from), Fate::Visited);
            branches.push(Branch { is_on_route: !route.is_empty(), ..root });
        }
        let focus = step.node.or(step.current).and_then(place).unwrap_or(nodes.len() - 1);
        Tree::joined(branches, focus, step.current.and_then(place))
    }

    fn is_at(&self, landmark: &Landmark, number: u32) -> bool {
        let Some(step) = self.trace().step(number) else { return false };
        let node = step.node.map(|index| (index as usize, self.trace().node(index)));
        let arrival =
            if self.recording.discipline.holds_route { StepKind::Push } else { StepKind::Pop };
        match (landmark, node) {
            (Landmark::Hint, _) => {
                self.recording.hints.iter().any(|hint| hint.step == number)
                    || step.kind == StepKind::Error
            }
            (Landmark::Items(steps), _) => steps.contains(&(number as usize)),
            (_, None) => false,
            (Landmark::Move, _) => true,
            (Landmark::DeadEnd, Some((_, node))) => {
                step.kind == StepKind::Pop && node.fate == Fate::DeadEnd
            }
            (Landmark::Found, Some((_, node))) => {
                step.kind == StepKind::Pop && node.fate == Fate::Found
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
        // There are few hints, so the search for the next one wraps around to the start.
        let found =
            found.or_else(|| (1..=self.now).filter(|_| landmark == Landmark::Hint).find(is_it));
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
        let is_found = |node: &Node| node.fate == Fate::Found;
        let read_out = || {
            trace
                .nodes
                .iter()
                .rposition(|node| node.is_true)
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
