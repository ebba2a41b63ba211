//! Backtracking over every route: choose a neighbour, explore from it, then unchoose it.

use super::EventKind::{Found, Pop, Push, Visit};
use super::about::{About, ContainerKind, LineRole, Options};
use super::route_stack::{RouteStack, Way};
use super::{Event, InspectMaze, Mark};
use crate::maze::Maze;

#[derive(Clone)]
pub(super) struct BacktrackAll {
    stack: RouteStack,
    prunes: bool,
}

impl Iterator for BacktrackAll {
    type Item = Event;

    /// The last event decides what to do next.
    #[inline]
    fn next(&mut self) -> Option<Event> {
        let stack = &mut self.stack;
        match stack.last_event() {
            None => stack.push_start(),
            Some(Push) => stack.visit_top(),
            Some(Visit) if stack.top_is_goal() => stack.found(),
            Some(Visit | Pop) => match stack.way_on() {
                Some(Way::To(neighbour)) => stack.push(neighbour),
                Some(Way::Out) => stack.found(),
                // The cell is unmarked, so that another route can use it.
                None => stack.pop(Mark::Unmarked),
            },
            // The start is a goal, so there is no other route.
            Some(Found) if stack.top_is_start() => None,
            Some(Found) => {
                if self.prunes {
                    stack.never_grow_longer();
                }
                stack.pop(Mark::Unmarked)
            }
        }
    }
}

impl BacktrackAll {
    pub fn new(maze: &Maze, options: Options) -> Self {
        Self { stack: RouteStack::new(maze), prunes: options.prunes }
    }

    pub fn inspect(&self) -> &dyn InspectMaze {
        &self.stack
    }
}

pub(super) const ABOUT: About = About {
    name: "backtrack-all",
    summary: "choose, explore, unchoose: every route",
    container: ContainerKind::Stack,
    holds_route: true,
    holds_paths: false,
    ranking: None,
    revisits: true,
    finds_all: true,
    needs_bound: true,
    marking: None,
    code: |options| {
        let mut code = vec![
            (LineRole::Start, "{push} the start"),
            (LineRole::Other, "while the stack is not empty:"),
            (LineRole::Visit, "  mark the top cell"),
            (LineRole::Found, "  if it is the exit: save path,"),
            (LineRole::Unchoose, "    {pop} and unmark it"),
            (LineRole::Prune, "  elif too long: {pop}, unmark"),
            (LineRole::Other, "  elif a neighbour is untried:"),
            (LineRole::Push, "    {push} the next one"),
            (LineRole::Pop, "  else: {pop} and unmark it"),
        ];
        code.retain(|&(line, _)| line != LineRole::Prune || options.prunes);
        code
    },
};
