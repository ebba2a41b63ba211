//! The replay of one search of one maze, and the neighbours that it looked at.

use std::fmt;

use super::{Measurements, Playback, Run};
use crate::maze::{Cell, Coord, Maze};
use crate::search::{Cause, Event, EventKind, Finding, InspectMaze, Look, Plan, Scores, Search};

/// The default limit on the steps of an exhaustive search.
pub const DEFAULT_MAX_STEPS: u64 = 20_000_000;

/// One search of one maze, which can be moved forward or back to any step.
pub struct Replay {
    pub plan: Plan,
    pub playback: Playback<Search>,
}

impl Replay {
    /// A replay at step 0. An exhaustive search stops after 20,000,000 steps.
    pub fn new(maze: &Maze, plan: impl Into<Plan>) -> Self {
        Self::with_max_steps(maze, plan, DEFAULT_MAX_STEPS)
    }

    /// A replay at step 0. An exhaustive search stops after `max_steps` steps.
    pub fn with_max_steps(maze: &Maze, plan: impl Into<Plan>, max_steps: u64) -> Self {
        let plan = plan.into();
        Self { plan, playback: Playback::new(Search::new(maze, plan), plan.step_limit(max_steps)) }
    }

    /// Moves to a step, or to the last if the run is shorter, and returns the step reached.
    pub fn seek(&mut self, step: u64) -> u64 {
        self.playback.seek(step)
    }

    /// The present step: the number of events so far.
    pub fn step(&self) -> u64 {
        self.playback.step()
    }

    /// The event that led to the present step.
    pub fn event(&self) -> Option<Event> {
        self.playback.last().map(|last| last.kind.at(last.item))
    }

    /// The route from the start to the current cell.
    pub fn path(&self) -> &[Cell] {
        self.playback.route().items()
    }

    /// The measurements of the run up to the present step.
    pub fn measurements(&self) -> Measurements {
        self.playback.measurements()
    }

    /// The scores of a cell that has been pushed, if the search uses a priority queue.
    pub fn scores(&self, cell: Cell) -> Option<Scores> {
        self.playback.engine().state().scores(cell, self.playback.visited_g(cell))
    }
}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay")
            .field("plan", &self.plan)
            .field("step", &self.step())
            .finish_non_exhaustive()
    }
}

impl Measurements {
    /// Runs a search to its end. An exhaustive one stops after `max_steps`.
    pub fn of(maze: &Maze, plan: impl Into<Plan>, max_steps: u64) -> Self {
        let plan = plan.into();
        Self::of_engine(Search::new(maze, plan), plan.step_limit(max_steps), |_| ())
    }
}

/// The deciding looks for a replay's last step.
pub fn looked_at(replay: &Replay) -> Option<(Coord, Vec<Look>)> {
    let last = replay.playback.last()?;
    deciding_looks(replay.playback.engine().state(), last.kind, last.item)
}

/// Returns the cell that the search looked from in its last step, and the looks in order. If the
/// search followed one of the looks, that look is the last.
pub fn deciding_looks(
    search: &dyn InspectMaze,
    kind: EventKind,
    cell: Cell,
) -> Option<(Coord, Vec<Look>)> {
    let here = search.maze().coord(cell);
    let mut looks = search.looks();
    match (kind, search.cause()) {
        (EventKind::Push, _) if search.node().depth == 0 => None,
        (EventKind::Push, _) => {
            looks.truncate(looks.iter().position(|look| look.cell == cell)? + 1);
            Some((here.step(looks.last()?.direction.turned(4))?, looks))
        }
        (EventKind::Found, Cause::Exit) => {
            looks.truncate(looks.iter().position(|look| look.finding == Finding::Exit)? + 1);
            Some((here, looks))
        }
        (_, Cause::DeadEnd | Cause::Exhausted) => Some((here, looks)),
        _ => None,
    }
}
