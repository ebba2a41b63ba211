//! Wraps a puzzle's search as an engine, so that it can be replayed.

use std::ops::Range;

use super::backtracker::{Choice, Event, Outlook};
use super::described::Method;
use super::instance::Instance;
use super::running::{AnyBacktracker, count_visit};
use crate::search::{Cause, Engine, EventKind, Held, Inspect, Item, Label, Node, Step};

/// A node's choice. The root has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub choice: Option<Choice>,
    number: usize,
}

impl Item for Placed {
    fn index(self) -> usize {
        self.number
    }
}

pub struct PuzzleEngine {
    pub search: Box<dyn AnyBacktracker>,
    instance: Instance,
    /// The number of visits at each depth reached so far, starting at depth 1.
    pub levels: Vec<u64>,
    slots: usize,
    candidate_limit: usize,
    last: Option<Event>,
    pub before_last: Option<Event>,
}

impl Clone for PuzzleEngine {
    fn clone(&self) -> Self {
        Self {
            search: self.search.boxed(),
            instance: self.instance.clone(),
            levels: self.levels.clone(),
            ..*self
        }
    }
}

impl PuzzleEngine {
    pub fn new(instance: &Instance, method: Method) -> Self {
        Self {
            search: instance.start(method),
            instance: instance.clone(),
            levels: Vec::new(),
            slots: instance.slots(),
            candidate_limit: instance.candidate_limit(),
            last: None,
            before_last: None,
        }
    }

    pub fn placed(&self, choice: Option<Choice>) -> Placed {
        let number =
            choice.map_or(0, |choice| 1 + choice.slot * self.candidate_limit + choice.candidate);
        Placed { choice, number }
    }

    /// The choices, without the last one if it has not been visited yet.
    fn explored(&self) -> &[Choice] {
        let is_pending = self.last.is_some_and(|last| last.kind == EventKind::Push);
        &self.search.choices()[..self.held() - usize::from(is_pending)]
    }

    /// A node's depth is also its id, because the stack holds only one node at each depth.
    fn node_at(&self, choice: Option<Choice>, depth: usize) -> Node<Placed> {
        Node {
            id: depth as u64,
            parent: (depth as u64).checked_sub(1),
            item: self.placed(choice),
            depth,
        }
    }
}

impl Engine for PuzzleEngine {
    type Item = Placed;

    /// A visit may check every empty slot, so it is slower than a visit in a maze.
    const QUICK_REPLAY: u64 = if cfg!(test) { 1 << 12 } else { 1 << 15 };

    #[inline]
    fn step(&mut self) -> Option<Step<Placed>> {
        let event = self.search.next()?;
        if event.kind == EventKind::Visit {
            count_visit(&mut self.levels, self.search.choices().len());
        }
        self.before_last = self.last.replace(event);
        Some(Step { kind: event.kind, item: self.placed(Some(event.choice)) })
    }

    fn inspect(&self) -> &dyn Inspect<Placed> {
        self
    }

    fn label(&self, item: Placed) -> Label {
        Label::Words(item.choice.map(|choice| self.instance.choice(choice)).unwrap_or_default())
    }

    fn index_limit(&self) -> usize {
        1 + self.slots * self.candidate_limit
    }

    fn revisits(&self) -> bool {
        true
    }
}

impl Inspect<Placed> for PuzzleEngine {
    fn cause(&self) -> Cause {
        let [last, before] =
            [self.last, self.before_last].map(|event| event.map(|event| event.kind));
        match (last, before, self.search.outlook()) {
            (None | Some(EventKind::Push), ..) => Cause::Neighbour,
            (Some(EventKind::Pop), Some(EventKind::Found), _) => Cause::Recorded,
            (Some(EventKind::Pop), Some(EventKind::Pop), _) => Cause::Exhausted,
            (Some(EventKind::Pop), _, Outlook::Starved(_)) => Cause::Pruned,
            (Some(EventKind::Pop), _, Outlook::Hopeless) if self.held() + 1 < self.slots => {
                Cause::Pruned
            }
            (Some(EventKind::Pop), ..) => Cause::DeadEnd,
            (.., Outlook::Solved) => Cause::Goal,
            (.., Outlook::Fill(slot)) if self.search.allowed(slot).len() > 1 => Cause::Fork,
            _ => Cause::Onward,
        }
    }

    fn node(&self) -> Node<Placed> {
        let is_gone = self.last.is_some_and(|last| last.kind == EventKind::Pop);
        self.node_at(self.last.map(|last| last.choice), self.held() + usize::from(is_gone))
    }

    fn lineage(&self, limit: usize) -> Vec<Node<Placed>> {
        let upward = self.route().into_iter().enumerate().rev().take(limit);
        upward.map(|(depth, placed)| self.node_at(placed.choice, depth)).collect()
    }

    fn current(&self) -> Option<Placed> {
        Some(self.placed(self.explored().last().copied()))
    }

    fn update_route(&self, route: &mut Vec<Placed>) {
        let choices = [None].into_iter().chain(self.explored().iter().copied().map(Some));
        *route = choices.map(|choice| self.placed(choice)).collect();
    }

    fn held(&self) -> usize {
        self.search.choices().len()
    }

    fn entries(&self, positions: Range<usize>) -> Vec<Held<Placed>> {
        let downward = self.search.choices().iter().enumerate().rev();
        (downward.skip(positions.start).take(positions.len()))
            .map(|(index, &choice)| Held {
                item: self.placed(Some(choice)),
                depth: index + 1,
                scores: None,
                stale: false,
            })
            .collect()
    }

    fn bytes(&self) -> usize {
        self.slots * (size_of::<Choice>() + size_of::<u64>())
    }
}
