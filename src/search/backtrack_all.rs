//! Backtracking over every route: choose a neighbour, explore from it, then unchoose it.

use super::EventKind::{Found, Pop, Push, Visit};
use super::about::{About, ContainerKind, Line, Options};
use super::route_stack::RouteStack;
use super::{Event, InspectMaze, Mark};
use crate::maze::Maze;

#[derive(Clone)]
pub(super) struct BacktrackAll {
    stack: RouteStack,
    prunes: bool,
}

impl Iterator for BacktrackAll {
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
                // Unmarking is the whole difference: another route may use this cell.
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
    revisits: true,
    finds_all: true,
    needs_bound: true,
    marking: None,
    code: |options| {
        let mut code = vec![
            (Line::Start, "push the start"),
            (Line::Other, "while the stack is not empty:"),
            (Line::Visit, "  mark the top cell"),
            (Line::Found, "  if it ends the maze: found;"),
            (Line::Unchoose, "    pop and unmark it"),
            (Line::Prune, "  elif too long: pop, unmark"),
            (Line::Other, "  elif a neighbour is untried:"),
            (Line::Push, "    push the next one"),
            (Line::Pop, "  else: pop and unmark it"),
        ];
        code.retain(|&(line, _)| line != Line::Prune || options.prunes);
        code
    },
};
