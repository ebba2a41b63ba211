//! Steps that somebody else's program took, as an engine. They need not be legal, or even possible.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use crate::search::{Cause, ContainerKind, Engine, EventKind, Held, Inspect, Item, Node, Step};

/// What steps are done to: a cell, or a choice.
#[derive(Debug)]
pub(crate) struct Token {
    pub name: String,
    /// Its row and column, which may be off the board.
    pub place: (isize, isize),
    /// What it puts on its square.
    pub piece: Option<String>,
    /// Why no search may enter it: "is rock".
    pub fault: Option<String>,
}

#[derive(Debug)]
pub(crate) struct Line {
    pub kind: EventKind,
    /// None for a pop of nothing.
    pub token: Option<usize>,
    /// For a pop, which entry comes out, counted from the oldest.
    pub position: Option<usize>,
    /// Its line in the log, where it is not one of a kind that the log leaves out.
    pub number: Option<u32>,
    /// Why it cannot be.
    pub fault: Option<String>,
}

#[derive(Debug)]
pub(crate) struct Script {
    pub container: ContainerKind,
    /// The container is the route, as a backtracker's stack is.
    pub holds_route: bool,
    /// How many steps agree with the right search, and what that does next.
    pub parting: Option<(usize, String)>,
    /// As it was typed, where it can be read again.
    pub file: Option<String>,
    pub lines: Vec<Line>,
    tokens: Vec<Token>,
    /// One for each push, and for each step that has no push before it.
    nodes: Vec<Node<Slot>>,
    /// For each line, its node and the current one after it.
    line_nodes: Vec<(usize, Option<usize>)>,
    /// The container's nodes after the last line.
    held: VecDeque<usize>,
}

/// One more than the index of a token, or 0 for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(usize);

impl Slot {
    pub fn of(token: usize) -> Self {
        Self(token + 1)
    }

    pub fn token(self) -> Option<usize> {
        self.0.checked_sub(1)
    }
}

impl Item for Slot {
    fn index(self) -> usize {
        self.0
    }
}

impl Script {
    pub fn new(
        container: ContainerKind,
        holds_route: bool,
        parting: Option<(usize, String)>,
    ) -> Self {
        let (lines, tokens, nodes, line_nodes, held) = Default::default();
        Self { container, holds_route, parting, file: None, lines, tokens, nodes, line_nodes, held }
    }

    pub fn add_token(&mut self, token: Token) -> usize {
        self.tokens.push(token);
        self.tokens.len() - 1
    }

    pub fn token(&self, index: usize) -> &Token {
        &self.tokens[index]
    }

    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    pub fn add(&mut self, line: Line) {
        let (item, last) = (line.token.map_or(Slot(0), Slot::of), self.line_nodes.last().copied());
        let current = last.and_then(|(_, current)| current);
        let parent = if self.holds_route { self.held.back().copied() } else { current };
        let known = match line.kind {
            EventKind::Push => None,
            EventKind::Pop => line.position.and_then(|position| self.held.remove(position)),
            _ => last
                .map(|(node, _)| node)
                .into_iter()
                .chain(parent)
                .find(|&node| self.nodes[node].item == item),
        };
        let node = known.unwrap_or(self.nodes.len());
        if known.is_none() {
            let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
            self.nodes.push(Node {
                id: node as u64,
                parent: parent.map(|parent| parent as u64),
                item,
                depth,
            });
        }
        self.held.extend((line.kind == EventKind::Push).then_some(node));
        let current = match line.kind {
            EventKind::Visit => Some(node),
            EventKind::Pop if self.holds_route => self.held.back().copied(),
            _ => current,
        };
        self.line_nodes.push((node, current));
        self.lines.push(line);
    }
}

/// A script, so many lines in.
#[derive(Clone)]
pub(crate) struct Performance {
    pub script: Arc<Script>,
    done: usize,
    held: VecDeque<usize>,
}

impl Performance {
    pub fn new(script: Arc<Script>) -> Self {
        Self { script, done: 0, held: VecDeque::new() }
    }

    pub fn last(&self) -> Option<&Line> {
        self.script.lines[..self.done].last()
    }

    fn upward(&self) -> impl Iterator<Item = Node<Slot>> {
        let current = self.script.line_nodes[..self.done].last().and_then(|&(_, current)| current);
        let node = |index: usize| self.script.nodes[index];
        std::iter::successors(current.map(node), move |below| {
            below.parent.map(|id| node(id as usize))
        })
    }
}

impl Engine for Performance {
    type Item = Slot;

    fn step(&mut self) -> Option<Step<Slot>> {
        let (line, (node, _)) =
            (self.script.lines.get(self.done)?, self.script.line_nodes[self.done]);
        self.held.extend((line.kind == EventKind::Push).then_some(node));
        if let Some(position) = line.position {
            self.held.remove(position);
        }
        self.done += 1;
        Some(Step { kind: line.kind, item: self.script.nodes[node].item })
    }

    fn inspect(&self) -> &dyn Inspect<Slot> {
        self
    }

    fn index_limit(&self) -> usize {
        self.script.tokens.len() + 1
    }

    fn revisits(&self) -> bool {
        true
    }
}

impl Inspect<Slot> for Performance {
    fn cause(&self) -> Cause {
        match self.last().map(|line| line.kind) {
            Some(EventKind::Pop) if self.script.holds_route => Cause::DeadEnd,
            Some(EventKind::Pop) => Cause::Next,
            Some(EventKind::Found) => Cause::Goal,
            Some(EventKind::Visit) => Cause::Onward,
            _ => Cause::Neighbour,
        }
    }

    fn node(&self) -> Node<Slot> {
        let nowhere = Node { id: u64::MAX, parent: None, item: Slot(0), depth: 0 };
        self.script.line_nodes[..self.done]
            .last()
            .map_or(nowhere, |&(node, _)| self.script.nodes[node])
    }

    fn lineage(&self, limit: usize) -> Vec<Node<Slot>> {
        self.upward().take(limit).collect()
    }

    fn current(&self) -> Option<Slot> {
        self.upward().next().map(|node| node.item)
    }

    fn update_route(&self, route: &mut Vec<Slot>) {
        *route = self.upward().map(|node| node.item).collect();
        route.reverse();
    }

    fn held(&self) -> usize {
        self.held.len()
    }

    fn entries(&self, positions: Range<usize>) -> Vec<Held<Slot>> {
        let count = self.held.len();
        let entry = |position: usize| {
            let index = if self.script.container == ContainerKind::Stack {
                count - 1 - position
            } else {
                position
            };
            let Node { item, depth, .. } = self.script.nodes[self.held[index]];
            Held { item, depth, scores: None, stale: false }
        };
        positions.take_while(|&position| position < count).map(entry).collect()
    }

    fn bytes(&self) -> usize {
        self.held.len() * size_of::<usize>()
    }
}
