//! The public interface of the replay: one search of one maze.

use std::fmt;

use super::{Measurements, Playback, Run};
use crate::maze::{Cell, Maze};
use crate::search::{Event, Plan, Scores, Search};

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
