//! Backtracking: walk on while there is a new cell to walk to, and back up when there is none.

use super::{
    About, Algorithm, ContainerKind, Event, EventKind, Family, Inspect, Line, Mark, Plan,
    trail::{Sight, Trail},
};
use crate::maze::Maze;

#[derive(Clone)]
pub(super) struct Backtrack {
    trail: Trail,
}

impl Iterator for Backtrack {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        let trail = &mut self.trail;
        match trail.last_kind() {
            None => Some(trail.push_start()),
            Some(EventKind::Push) => trail.visit_top(),
            Some(EventKind::Visit) if trail.top_is_goal() => trail.found(),
            Some(EventKind::Visit | EventKind::Pop) => match trail.look_from_top()? {
                Sight::NewCell(cell) => Some(trail.push(cell)),
                Sight::WayOut => trail.found(),
                // The cell stays marked, so no cell is ever entered twice.
                Sight::Nothing => trail.pop(Mark::Abandoned),
            },
            Some(EventKind::Found) => None,
        }
    }
}

impl Backtrack {
    pub fn new(maze: &Maze, _plan: Plan) -> Self {
        Self { trail: Trail::new(maze) }
    }

    pub fn view(&self) -> &dyn Inspect {
        &self.trail
    }
}

pub(super) const ABOUT: About = About {
    name: "backtrack",
    summary: "the stack is the path; back up at a dead end",
    container: ContainerKind::Stack,
    family: Family::CurrentPath,
    exhaustive: false,
    marking: None,
    rival: Algorithm::Bfs,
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
