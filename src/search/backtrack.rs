//! Backtracking: walk on while there is a new cell to walk to, and back up when there is none.

use super::EventKind::{Found, Pop, Push, Visit};
use super::about::{About, ContainerKind, Line, Options};
use super::route_stack::RouteStack;
use super::{Event, InspectMaze, Mark};
use crate::maze::Maze;

#[derive(Clone)]
pub(super) struct Backtrack {
    stack: RouteStack,
}

impl Iterator for Backtrack {
    type Item = Event;

    /// What to do next follows from what was done last.
    #[inline]
    fn next(&mut self) -> Option<Event> {
        let stack = &mut self.stack;
        match stack.last_event() {
            None => stack.push_start(),
            Some(Push) => stack.visit_top(),
            Some(Visit) if stack.top_is_goal() => stack.found(),
            Some(Visit | Pop) => match stack.new_neighbour() {
                neighbour if stack.sees_exit_before(neighbour) => stack.found(),
                Some(neighbour) => stack.push(neighbour.to),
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
    revisits: false,
    finds_all: false,
    needs_bound: false,
    marking: None,
    code: |_| {
        vec![
            (Line::Start, "push the start"),
            (Line::Other, "while the stack is not empty:"),
            (Line::Visit, "  mark the top cell visited"),
            (Line::Found, "  if it ends the maze: found"),
            (Line::Other, "  if it has a new neighbour:"),
            (Line::Push, "    push the first one"),
            (Line::Other, "  else:"),
            (Line::Pop, "    pop"),
        ]
    },
};
