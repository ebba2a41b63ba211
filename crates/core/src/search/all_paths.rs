//! Brute force: keep partial paths in a stack or a queue, and extend each in every possible way.

mod inspect;
mod steps;
mod tree;

use steps::State;
pub(super) use tree::PartialPath;

use super::EventKind::{Pop, Visit};
use super::about::{About, ContainerKind, LineRole, Options};
use super::container::Container;
use super::{Event, InspectMaze};
use crate::maze::Maze;

#[derive(Clone)]
pub(super) struct AllPaths<C> {
    state: State<C>,
}

impl<C: Container<PartialPath>> Iterator for AllPaths<C> {
    type Item = Event;

    /// The last event decides what to do next. At first, the current path holds only the start.
    #[inline]
    fn next(&mut self) -> Option<Event> {
        let search = &mut self.state;
        match search.last_event() {
            None if search.path_ends_at_goal() => search.push(PartialPath::START),
            Some(Pop) => search.visit_popped_path(),
            Some(Visit) if search.path_ends_at_goal() => search.found(),
            _ => match search.next_extension() {
                Some(longer_path) => search.push(longer_path),
                None => search.pop(),
            },
        }
    }
}

impl<C: Container<PartialPath>> AllPaths<C> {
    pub fn new(maze: &Maze, options: Options) -> Self {
        Self { state: State::new(maze, options.prunes) }
    }

    pub fn inspect(&self) -> &dyn InspectMaze {
        &self.state
    }
}

pub(super) const ALL_STACK: About = About {
    name: "all-stack",
    summary: "a stack of partial paths: every route",
    container: ContainerKind::Stack,
    holds_route: false,
    holds_paths: true,
    ranking: None,
    revisits: true,
    finds_all: true,
    needs_bound: true,
    marking: None,
    code: |options| {
        let mut code = vec![
            (LineRole::Start, "{push} each first move"),
            (LineRole::Other, "until {container} is empty:"),
            (LineRole::Pop, "  path = {pop}"),
            (LineRole::Visit, "  visit its last cell"),
            (LineRole::Found, "  if that is a goal: save it"),
            (LineRole::Prune, "  elif too long: drop it"),
            (LineRole::Other, "  else for each free neighbour:"),
            (LineRole::Push, "    {push} path + neighbour"),
        ];
        code.retain(|&(line, _)| line != LineRole::Prune || options.prunes);
        code
    },
};

pub(super) const ALL_QUEUE: About = About {
    name: "all-queue",
    summary: "a queue of partial paths: every route",
    container: ContainerKind::Queue,
    ..ALL_STACK
};
