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
pub(crate) struct LoggedStep {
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
pub(crate) struct PlayableLog {
    pub container: ContainerKind,
    /// The container is the route, as a backtracker's stack is.
    pub holds_route: bool,
    /// How many steps agree with the right search, and what that does next.
    pub difference: Option<(usize, String)>,
    /// As it was typed, where it can be read again.
    pub file: Option<String>,
    pub lines: Vec<LoggedStep>,
    tokens: Vec<Token>,
    /// One for each push, and for each step that has no push before it.
    nodes: Vec<Node<TokenId>>,
    /// For each line, its node and the current one after it.
    line_nodes: Vec<(usize, Option<usize>)>,
    /// The container's nodes after the last line.
    held: VecDeque<usize>,
}

/// One more than the index of a token, or 0 for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TokenId(usize);

impl TokenId {
    pub fn of(token: usize) -> Self {
        Self(token + 1)
    }

    pub fn token(self) -> Option<usize> {
        self.0.checked_sub(1)
    }
}

impl Item for TokenId {
    fn index(self) -> usize {
        self.0
    }
}

impl PlayableLog {
    pub fn new(
        container: ContainerKind,
        holds_route: bool,
        difference: Option<(usize, String)>,
    ) -> Self {
        let (lines, tokens, nodes, line_nodes, held) = Default::default();
        Self {
            container,
            holds_route,
            difference,
            file: None,
            lines,
            tokens,
            nodes,
            line_nodes,
            held,
        }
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

    pub fn add(&mut self, line: LoggedStep) {
        let (item, last) =
            (line.token.map_or(TokenId(0), TokenId::of), self.line_nodes.last().copied());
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

/// A log, so many lines in.
#[derive(Clone)]
pub(crate) struct LogEngine {
    pub log: Arc<PlayableLog>,
    done: usize,
    held: VecDeque<usize>,
}

impl LogEngine {
    pub fn new(log: Arc<PlayableLog>) -> Self {
        Self { log, done: 0, held: VecDeque::new() }
    }

    pub fn last(&self) -> Option<&LoggedStep> {
        self.log.lines[..self.done].last()
    }

    fn upward(&self) -> impl Iterator<Item = Node<TokenId>> {
        let current = self.log.line_nodes[..self.done].last().and_then(|&(_, current)| current);
        let node = |index: usize| self.log.nodes[index];
        std::iter::successors(current.map(node), move |below| {
            below.parent.map(|id| node(id as usize))
        })
    }
}

impl Engine for LogEngine {
    type Item = TokenId;

    fn step(&mut self) -> Option<Step<TokenId>> {
        let (line, (node, _)) = (self.log.lines.get(self.done)?, self.log.line_nodes[self.done]);
        self.held.extend((line.kind == EventKind::Push).then_some(node));
        if let Some(position) = line.position {
            self.held.remove(position);
        }
        self.done += 1;
        Some(Step { kind: line.kind, item: self.log.nodes[node].item })
    }

    fn inspect(&self) -> &dyn Inspect<TokenId> {
        self
    }

    fn index_limit(&self) -> usize {
        self.log.tokens.len() + 1
    }

    fn revisits(&self) -> bool {
        true
    }
}

impl Inspect<TokenId> for LogEngine {
    fn cause(&self) -> Cause {
        match self.last().map(|line| line.kind) {
            Some(EventKind::Pop) if self.log.holds_route => Cause::DeadEnd,
            Some(EventKind::Pop) => Cause::Next,
            Some(EventKind::Found) => Cause::Goal,
            Some(EventKind::Visit) => Cause::Onward,
            _ => Cause::Neighbour,
        }
    }

    fn node(&self) -> Node<TokenId> {
        let nowhere = Node { id: u64::MAX, parent: None, item: TokenId(0), depth: 0 };
        self.log.line_nodes[..self.done].last().map_or(nowhere, |&(node, _)| self.log.nodes[node])
    }

    fn lineage(&self, limit: usize) -> Vec<Node<TokenId>> {
        self.upward().take(limit).collect()
    }

    fn current(&self) -> Option<TokenId> {
        self.upward().next().map(|node| node.item)
    }

    fn update_route(&self, route: &mut Vec<TokenId>) {
        *route = self.upward().map(|node| node.item).collect();
        route.reverse();
    }

    fn held(&self) -> usize {
        self.held.len()
    }

    fn entries(&self, positions: Range<usize>) -> Vec<Held<TokenId>> {
        let count = self.held.len();
        let entry = |position: usize| {
            let index = if self.log.container == ContainerKind::Stack {
                count - 1 - position
            } else {
                position
            };
            let Node { item, depth, .. } = self.log.nodes[self.held[index]];
            Held { item, depth, scores: None, stale: false }
        };
        positions.take_while(|&position| position < count).map(entry).collect()
    }

    fn bytes(&self) -> usize {
        self.held.len() * size_of::<usize>()
    }
}
