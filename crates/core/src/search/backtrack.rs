//! Backtracking: move to an unvisited neighbour if there is one, and go back if there is not.

use super::EventKind::{Found, Pop, Push, Visit};
use super::about::{About, ContainerKind, LineRole, Options};
use super::route_stack::{RouteStack, Way};
use super::{Event, InspectMaze, Mark};
use crate::maze::Maze;

#[derive(Clone)]
pub(super) struct Backtrack {
    stack: RouteStack,
}

impl Iterator for Backtrack {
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
                // The cell stays marked, so no cell is ever entered twice.
                None => stack.pop(Mark::Abandoned),
            },
            Some(Found) => None,
        }
    }
}

impl Backtrack {
    pub fn new(maze: &Maze, _: Options) -> Self {
        Self { stack: RouteStack::new(maze) }
    }

    pub fn inspect(&self) -> &dyn InspectMaze {
        &self.stack
    }
}

pub(super) const ABOUT: About = About {
    name: "backtrack",
    summary: "the stack is the path; back up at a dead end",
    container: ContainerKind::Stack,
    holds_route: true,
    holds_paths: false,
    ranking: None,
    revisits: false,
    finds_all: false,
    needs_bound: false,
    marking: None,
    code: |_| {
        vec![
            (LineRole::Start, "{push} the start"),
            (LineRole::Other, "while the stack is not empty:"),
            (LineRole::Visit, "  mark the top cell visited"),
            (LineRole::Found, "  if it is the exit: stop"),
            (LineRole::Other, "  if a neighbour is unvisited:"),
            (LineRole::Push, "    {push} the first one"),
            (LineRole::Other, "  else:"),
            (LineRole::Pop, "    {pop}"),
        ]
    },
};
