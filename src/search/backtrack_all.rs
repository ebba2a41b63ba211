//! Backtracking over every route: choose a neighbour, explore from it, then unchoose it.

use super::{
    About, Algorithm, ContainerKind, Event, EventKind, Family, Inspect, Line, Mark, Plan,
    trail::{Sight, Trail},
};
use crate::maze::Maze;

#[derive(Clone)]
pub(super) struct BacktrackAll {
    trail: Trail,
    prune: bool,
}

impl Iterator for BacktrackAll {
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
                // Unmarking is the whole difference: another route may use this cell.
                Sight::Nothing => trail.pop(Mark::Unmarked),
            },
            // The start is a goal, so there is no other route.
            Some(EventKind::Found) if trail.held() == 1 => None,
            Some(EventKind::Found) => {
                if self.prune {
                    trail.never_grow_longer();
                }
                trail.pop(Mark::Unmarked)
            }
        }
    }
}

impl BacktrackAll {
    pub fn new(maze: &Maze, plan: Plan) -> Self {
        Self { trail: Trail::new(maze), prune: plan.prunes() }
    }

    pub fn view(&self) -> &dyn Inspect {
        &self.trail
    }
}

pub(super) const ABOUT: About = About {
    name: "backtrack-all",
    summary: "choose, explore, unchoose: every route",
    container: ContainerKind::Stack,
    family: Family::CurrentPath,
    exhaustive: true,
    marking: None,
    rival: Algorithm::AllQueue,
    code: |plan| {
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
        code.retain(|&(line, _)| line != Line::Prune || plan.prunes());
        code
    },
};
