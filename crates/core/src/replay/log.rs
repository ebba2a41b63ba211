//! An engine that replays another program's log. The steps may be illegal, or even impossible.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;
use std::sync::Arc;

use crate::search::{
    Cause, ContainerKind, Engine, EventKind, Held, Inspect, Item, Label, Node, Step,
};

/// The cell or the choice that a step acts on.
#[derive(Debug)]
pub struct Token {
    /// The name that is used in sentences. `label` is a short form of it.
    pub name: String,
    pub label: String,
    /// Its row and column, which may be off the board.
    pub place: (isize, isize),
    /// The label that the token puts on its square.
    pub piece: Option<String>,
    /// Why no search may enter it, such as "is rock".
    pub fault: Option<String>,
}

#[derive(Debug)]
pub struct LoggedStep {
    pub kind: EventKind,
    /// This is `None` if the step has nothing to act on, such as a pop from an empty container.
    pub token: Option<usize>,
    /// The step is a pop, and it really removed an entry.
    pub takes_out: bool,
    /// The step's line in the log. It is `None` if the log leaves out this kind of step.
    pub number: Option<u32>,
    /// Why the step is impossible, if it is.
    pub fault: Option<String>,
}

/// The rules of the correct search. A step that breaks them is called impossible.
#[derive(Clone, Copy, Debug)]
pub struct LogRules {
    pub container: ContainerKind,
    /// The container is the route, as a backtracker's stack is.
    pub holds_route: bool,
    pub revisits: bool,
    /// The same name never appears twice on a route.
    pub holds_each_once: bool,
}

/// What has happened so far to the tokens that share one name.
#[derive(Debug, Default)]
struct Tally {
    held: usize,
    is_entered: bool,
}

#[derive(Debug)]
pub struct PlayableLog {
    pub rules: LogRules,
    /// How many steps agree with the correct search, and what that search does next.
    pub difference: Option<(usize, String)>,
    /// The log's path as it was typed, if the file can be read again.
    pub file: Option<String>,
    pub lines: Vec<LoggedStep>,
    tokens: Vec<Token>,
    /// There is a node for each push, and for each step that has no matching push before it.
    nodes: Vec<Node<TokenId>>,
    /// For each node, the range of steps during which it is in the container.
    stays: Vec<Range<usize>>,
    /// For each line: its node, the current node after it, and how many entries are held after it.
    line_nodes: Vec<(usize, Option<usize>, usize)>,
    /// The container's nodes after the last line.
    held: VecDeque<usize>,
    tallies: HashMap<String, Tally>,
}

/// One more than the index of a token, or 0 for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenId(usize);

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
    pub fn new(rules: LogRules, difference: Option<(usize, String)>) -> Self {
        Self {
            rules,
            difference,
            file: None,
            lines: Vec::new(),
            tokens: Vec::new(),
            nodes: Vec::new(),
            stays: Vec::new(),
            line_nodes: Vec::new(),
            held: VecDeque::new(),
            tallies: HashMap::default(),
        }
    }

    /// The number of entries in the container after the last line.
    pub fn held(&self) -> usize {
        self.held.len()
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

    fn token_of(&self, node: usize) -> Option<usize> {
        self.nodes[node].item.token()
    }

    /// The position of the entry that comes out next, counted from the oldest entry.
    fn next_out(&self) -> Option<usize> {
        let newest = self.held.len().checked_sub(1)?;
        Some(if self.rules.container == ContainerKind::Stack { newest } else { 0 })
    }

    /// The position of the entry with the token's name. With no token, it is the next entry out.
    fn position(&self, token: Option<usize>) -> Option<usize> {
        let Some(name) = token.map(|token| &self.tokens[token].name) else {
            return self.next_out();
        };
        let is_named =
            |node: usize| self.token_of(node).is_some_and(|token| self.tokens[token].name == *name);
        self.tallies.get(name).filter(|tally| tally.held > 0)?;
        self.next_out()
            .filter(|&next| is_named(self.held[next]))
            .or_else(|| self.held.iter().rposition(|&node| is_named(node)))
    }

    /// Says why a step is impossible, if it is.
    fn fault(
        &self,
        kind: EventKind,
        token: Option<&Token>,
        position: Option<usize>,
    ) -> Option<String> {
        let LogRules { container, holds_route, revisits, holds_each_once } = self.rules;
        let name = token.map_or("", |token| &token.name);
        let held_in = container.name();
        match kind {
            EventKind::Pop if self.held.is_empty() => {
                Some(format!("The {held_in} is empty, so there is nothing to take out."))
            }
            EventKind::Pop if position.is_none() => {
                Some(format!("{name} is not in the {held_in}."))
            }
            EventKind::Pop
                if position != self.next_out() && container != ContainerKind::PriorityQueue =>
            {
                Some(format!("{name} is not the next one out of the {held_in}."))
            }
            EventKind::Pop | EventKind::Found => None,
            EventKind::Push | EventKind::Visit => {
                let was_entered =
                    !revisits && self.tallies.get(name).is_some_and(|tally| tally.is_entered);
                let is_again = (kind == EventKind::Push) == holds_route
                    && if holds_route && position.is_some() {
                        holds_each_once
                    } else {
                        was_entered
                    };
                let own = token?.fault.as_ref().map(|fault| format!("{name} {fault}."));
                own.or(is_again.then(|| format!("{name} has been entered before.")))
            }
        }
    }

    /// Applies one more step to the container. `number` is its line, if the log has one for it.
    pub fn add(&mut self, kind: EventKind, named: Option<usize>, number: Option<u32>) {
        let position = self.position(named);
        let holds_route = self.rules.holds_route;
        let last = self.line_nodes.last().copied();
        let token = match (kind, position) {
            (EventKind::Pop, Some(position)) => self.token_of(self.held[position]),
            (EventKind::Visit | EventKind::Found, Some(position)) if holds_route => {
                self.token_of(self.held[position])
            }
            (EventKind::Visit, _) => named.or(self.lines.last().and_then(|line| line.token)),
            _ => named,
        };
        let fault = self
            .fault(kind, token.map(|token| &self.tokens[token]), position)
            .filter(|_| number.is_some() || kind == EventKind::Pop);
        let item = token.map_or(TokenId(0), TokenId::of);
        let current = last.and_then(|(_, current, _)| current);
        let parent = if holds_route { self.held.back().copied() } else { current };
        let known = match kind {
            EventKind::Push => None,
            EventKind::Pop => position.and_then(|position| self.held.remove(position)),
            _ => last
                .map(|(node, ..)| node)
                .into_iter()
                .chain(parent)
                .find(|&node| self.nodes[node].item == item),
        };
        let node = known.unwrap_or(self.nodes.len());
        let done = self.lines.len() + 1;
        if known.is_none() {
            let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
            self.nodes.push(Node {
                id: node as u64,
                parent: parent.map(|parent| parent as u64),
                item,
                depth,
            });
            self.stays.push(0..0);
        }
        let name = token.map(|token| self.tokens[token].name.clone());
        let takes_out = kind == EventKind::Pop && known.is_some();
        let tally = self.tallies.entry(name.unwrap_or_default()).or_default();
        match kind {
            EventKind::Push => {
                self.held.push_back(node);
                self.stays[node] = done..usize::MAX;
                tally.held += 1;
            }
            EventKind::Pop if takes_out => {
                (self.stays[node].end, tally.held) = (done, tally.held - 1)
            }
            _ => tally.is_entered |= kind == EventKind::Visit,
        }
        let current = match kind {
            EventKind::Visit => Some(node),
            EventKind::Pop if holds_route => self.held.back().copied(),
            _ => current,
        };
        self.line_nodes.push((node, current, self.held.len()));
        self.lines.push(LoggedStep { kind, token, takes_out, number, fault });
    }
}

/// A log, and how many of its lines have been played.
#[derive(Clone)]
pub struct LogEngine {
    pub log: Arc<PlayableLog>,
    done: usize,
}

impl LogEngine {
    pub fn new(log: Arc<PlayableLog>) -> Self {
        Self { log, done: 0 }
    }

    pub fn last(&self) -> Option<&LoggedStep> {
        self.log.lines[..self.done].last()
    }

    fn upward(&self) -> impl Iterator<Item = Node<TokenId>> {
        let current = self.log.line_nodes[..self.done].last().and_then(|&(_, current, _)| current);
        let node = |index: usize| self.log.nodes[index];
        std::iter::successors(current.map(node), move |below| {
            below.parent.map(|id| node(id as usize))
        })
    }
}

impl Engine for LogEngine {
    type Item = TokenId;

    fn step(&mut self) -> Option<Step<TokenId>> {
        let line = self.log.lines.get(self.done)?;
        let (node, ..) = self.log.line_nodes[self.done];

        self.done += 1;
        Some(Step { kind: line.kind, item: self.log.nodes[node].item })
    }

    fn inspect(&self) -> &dyn Inspect<TokenId> {
        self
    }

    fn label(&self, item: TokenId) -> Label {
        Label::Words(
            item.token().map(|token| self.log.tokens[token].label.clone()).unwrap_or_default(),
        )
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
            Some(EventKind::Pop) if self.log.rules.holds_route => Cause::DeadEnd,
            Some(EventKind::Pop) => Cause::Next,
            Some(EventKind::Found) => Cause::Goal,
            Some(EventKind::Visit) => Cause::Onward,
            _ => Cause::Neighbour,
        }
    }

    fn node(&self) -> Node<TokenId> {
        let nowhere = Node { id: u64::MAX, parent: None, item: TokenId(0), depth: 0 };
        self.log.line_nodes[..self.done].last().map_or(nowhere, |&(node, ..)| self.log.nodes[node])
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
        self.log.line_nodes[..self.done].last().map_or(0, |&(.., held)| held)
    }

    fn entries(&self, positions: Range<usize>) -> Vec<Held<TokenId>> {
        let nodes = self
            .log
            .nodes
            .iter()
            .zip(&self.log.stays)
            .filter(|(_, stay)| stay.contains(&self.done));
        let mut held = nodes.map(|(&Node { item, depth, .. }, _)| Held {
            item,
            depth,
            scores: None,
            stale: false,
        });
        let is_stack = self.log.rules.container == ContainerKind::Stack;
        let in_order = std::iter::from_fn(|| if is_stack { held.next_back() } else { held.next() });
        in_order.take(positions.end).skip(positions.start).collect()
    }

    fn bytes(&self) -> usize {
        0
    }
}
