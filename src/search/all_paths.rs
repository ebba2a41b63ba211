//! Brute force: keep partial paths in a stack or a queue, and extend each in every possible way.

mod tree;
mod view;

use super::{
    About, Algorithm, ContainerKind, Event, EventKind, Family, Inspect, Line, Plan,
    container::Container,
};
use crate::maze::{Cell, Choices, Maze, Moves};
pub(super) use tree::Entry;
use tree::PathTree;

#[derive(Clone)]
pub(super) struct AllPaths<C> {
    moves: Moves,
    container: C,
    /// Every path that is in the container, and the current one.
    paths: PathTree,
    prune: bool,
    /// A path with this many moves is not extended.
    longest: u32,
    last: Option<EventKind>,
    /// The path of the last push or pop.
    latest: Entry,
    /// The ways to extend the current path, as they were at its visit.
    chosen: Choices,
    /// Those of `chosen` that are not pushed yet.
    to_push: Choices,
}

impl<C: Container<Entry>> Iterator for AllPaths<C> {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        let end = self.paths.end();
        let at_goal = self.moves.maze.is_goal(end);
        let event = match self.last {
            // The start is a goal: that one cell is the only path.
            None if at_goal => self.push(Entry::START),
            Some(EventKind::Pop) => self.visit(),
            Some(EventKind::Visit) if at_goal => self.found(end),
            _ => match self.moves.take(end, &mut self.to_push) {
                Some(step) => {
                    let longer = self.paths.extend(step.to);
                    self.push(longer)
                }
                None => self.pop()?,
            },
        };
        self.last = Some(event.kind);
        Some(event)
    }
}

impl<C: Container<Entry>> AllPaths<C> {
    #[inline]
    fn push(&mut self, path: Entry) -> Event {
        self.latest = path;
        self.container.push(path);
        EventKind::Push.at(self.paths.last_cell(path))
    }

    #[inline]
    fn pop(&mut self) -> Option<Event> {
        self.latest = self.container.pop()?;
        Some(EventKind::Pop.at(self.paths.last_cell(self.latest)))
    }

    #[inline]
    fn visit(&mut self) -> Event {
        self.paths.make_current(self.latest);
        if C::LAST_IN_FIRST_OUT {
            // Whatever was pushed after this path has come out before it.
            self.paths.forget_after(self.latest);
        }
        self.choose_extensions();
        EventKind::Visit.at(self.paths.end())
    }

    #[inline]
    fn choose_extensions(&mut self) {
        let end = self.paths.end();
        self.chosen = if self.moves.maze.is_goal(end) || self.latest.depth >= self.longest {
            Choices::NONE
        } else {
            self.moves.choices(end, |step| !self.paths.is_on_current(step.to))
        };
        self.to_push = self.chosen;
    }

    fn found(&mut self, goal: Cell) -> Event {
        if self.prune {
            self.longest = self.longest.min(self.latest.depth);
        }
        EventKind::Found.at(goal)
    }

    pub fn new(maze: &Maze, plan: Plan) -> Self {
        let mut search = Self {
            moves: Moves::new(maze),
            container: C::default(),
            paths: PathTree::new(maze),
            prune: plan.prunes(),
            longest: u32::MAX,
            last: None,
            latest: Entry::START,
            chosen: Choices::NONE,
            to_push: Choices::NONE,
        };
        search.choose_extensions();
        search
    }

    pub fn view(&self) -> &dyn Inspect {
        self
    }
}

pub(super) const ALL_STACK: About = About {
    name: "all-stack",
    summary: "a stack of partial paths: every route",
    container: ContainerKind::Stack,
    family: Family::PartialPaths,
    exhaustive: true,
    marking: None,
    rival: Algorithm::AllQueue,
    code: |plan| {
        let mut code = vec![
            (Line::Start, "push each first move"),
            (Line::Other, "until {container} is empty:"),
            (Line::Pop, "  path = pop"),
            (Line::Visit, "  visit its last cell"),
            (Line::Found, "  if that is a goal: found"),
            (Line::Prune, "  elif too long: drop it"),
            (Line::Other, "  else for each free neighbour:"),
            (Line::Push, "    push path + neighbour"),
        ];
        code.retain(|&(line, _)| line != Line::Prune || plan.prunes());
        code
    },
};

pub(super) const ALL_QUEUE: About = About {
    name: "all-queue",
    summary: "a queue of partial paths: every route",
    container: ContainerKind::Queue,
    rival: Algorithm::AllStack,
    ..ALL_STACK
};
