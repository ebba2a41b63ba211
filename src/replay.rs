//! A search that can be shown at any step, forward or back, in bounded memory.
//!
//! ```
//! use mazestep::format::Document;
//! use mazestep::replay::Replay;
//! use mazestep::search::Algorithm;
//!
//! let document: Document = "S.\n#G".parse()?;
//! let mut replay = Replay::new(document.maze(), Algorithm::Backtrack);
//! assert_eq!(replay.seek(100), 7);
//! replay.seek(3);
//! assert_eq!(replay.sentence(), "From <0,0>: north is outside; east is open, so it goes on the stack.");
//! # Ok::<(), mazestep::format::ReadError>(())
//! ```

mod hunt;
mod measurements;
mod moment;
mod route;
#[cfg(test)]
mod tests;
mod timeline;
mod tree;
mod why;

use std::collections::VecDeque;

pub(crate) use hunt::{Hunt, Landmark};
pub use measurements::Measurements;
pub(crate) use moment::BestPaths;
pub(crate) use route::Route;
pub(crate) use tree::{Branch, Fate, Tree};
pub(crate) use why::describe;

use crate::maze::{Cell, Maze};
use crate::search::{Cause, Event, EventKind, Inspect, Mark, Node, Plan, Search};
use moment::Moment;
use timeline::Timeline;

/// The steps that an exhaustive search may take, unless told otherwise.
pub(crate) const DEFAULT_MAX_STEPS: u64 = 20_000_000;
/// The log of recent steps starts on a multiple of this, so that it depends on the step alone.
const LOG_BLOCK: u64 = 4096;
/// Up to this step a cell's history is complete. Later it comes from the log.
const FULL_HISTORY: u64 = 100_000;

/// The most steps that a run may take: only exhaustive searches need a bound.
pub(crate) fn step_limit(plan: Plan, max_steps: u64) -> u64 {
    if plan.about().exhaustive { max_steps } else { u64::MAX }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Logged {
    step: u64,
    event: Event,
    cause: Cause,
    node: Node,
}

/// How a cell stands at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    Wall,
    Open,
    Visited,
    /// Visited, and backed out of.
    Abandoned,
    Waiting,
    /// Just out of the container, and not yet visited.
    Popped,
    /// On the route from the start to the current cell.
    OnRoute,
    Current,
}

/// One search of one maze, and a present step that can move to any other.
pub struct Replay {
    maze: Maze,
    plan: Plan,
    timeline: Timeline,
    now: Moment,
    /// Every step after `log_start(now)`.
    log: VecDeque<Logged>,
    route: Route,
    wall_word: &'static str,
}

fn log_start(step: u64) -> u64 {
    (step / LOG_BLOCK).saturating_sub(1) * LOG_BLOCK
}

impl Replay {
    /// A replay at step 0. An exhaustive search stops after 20,000,000 steps.
    pub fn new(maze: &Maze, plan: impl Into<Plan>) -> Self {
        Self::with_max_steps(maze, plan, DEFAULT_MAX_STEPS)
    }

    /// A replay at step 0, with another bound on an exhaustive search.
    pub fn with_max_steps(maze: &Maze, plan: impl Into<Plan>, max_steps: u64) -> Self {
        let plan = plan.into();
        let now = Moment::new(maze, plan);
        Self {
            maze: maze.clone(),
            plan,
            timeline: Timeline::new(now.clone(), maze, step_limit(plan, max_steps)),
            now,
            log: VecDeque::new(),
            route: Route::new(maze),
            wall_word: "a wall",
        }
    }

    /// Sets what sentences call a wall: "north is *rock*".
    pub(crate) fn calling_walls(self, wall_word: &'static str) -> Self {
        Self { wall_word, ..self }
    }

    /// Moves to a step, or to the last if the run is shorter, and returns the step reached.
    pub fn seek(&mut self, step: u64) -> u64 {
        // Counting one step further tells whether this one is the last.
        self.timeline.count_to(step.saturating_add(1));
        let target = step.min(self.timeline.counted());
        let logged_from = log_start(target);
        // A jump starts further back, so that steps back from its end find a snapshot nearby.
        let margin =
            if target.abs_diff(self.step()) > LOG_BLOCK { timeline::NEAR_SPACING } else { 0 };
        let saved = self.timeline.latest(logged_from.saturating_sub(margin));
        if target < self.step() || saved.step() > self.step() {
            self.now = saved.clone();
            self.log.clear();
        }
        self.timeline.carry(&mut self.now, logged_from);
        while self.step() < target
            && let Some(event) = self.now.advance()
        {
            let search = self.now.search.view();
            self.log.push_back(Logged {
                step: self.now.step(),
                event,
                cause: search.cause(),
                node: search.node(),
            });
        }
        self.log.drain(..self.log.partition_point(|logged| logged.step <= logged_from));
        self.route.follow(self.now.search.view(), self.plan.about().exhaustive);
        target
    }

    /// The present step: the number of events so far.
    pub fn step(&self) -> u64 {
        self.now.step()
    }

    /// The event that led to the present step.
    pub fn event(&self) -> Option<Event> {
        self.log.back().map(|logged| logged.event)
    }

    /// The route from the start to the current cell.
    pub fn path(&self) -> &[Cell] {
        self.route.cells()
    }

    /// The measurements of the run up to the present step.
    pub fn measurements(&self) -> Measurements {
        self.now.measurements.ended(self.has_ended())
    }

    /// Why the present step happened, in plain words. The wording may improve between releases.
    pub fn sentence(&self) -> String {
        why::sentence(self)
    }

    /// The event that led to the present step, as it heads the sentence: `POP <2,4>`.
    pub(crate) fn heading(&self) -> Option<String> {
        let Event { kind, cell } = self.event()?;
        Some(format!("{} {}", kind.name().to_uppercase(), self.maze.coord(cell).bracketed()))
    }

    pub(crate) fn maze(&self) -> &Maze {
        &self.maze
    }

    pub(crate) fn plan(&self) -> Plan {
        self.plan
    }

    pub(crate) fn wall_word(&self) -> &'static str {
        self.wall_word
    }

    pub(crate) fn search(&self) -> &dyn Inspect {
        self.now.search.view()
    }

    /// The search itself, to look ahead with.
    pub(crate) fn fork(&self) -> Search {
        self.now.search.clone()
    }

    pub(crate) fn cause(&self) -> Option<Cause> {
        self.log.back().map(|logged| logged.cause)
    }

    pub(crate) fn route(&self) -> &Route {
        &self.route
    }

    pub(crate) fn best_paths(&self) -> &BestPaths {
        &self.now.best
    }

    /// The most entries held in each stretch of the run so far.
    pub(crate) fn sizes(&self) -> &[u64] {
        self.now.sizes.peaks()
    }

    /// Counts on towards the end of the run, without moving the present step.
    pub(crate) fn count(&mut self, steps: u64) {
        self.timeline.count_to(self.counted().saturating_add(steps));
    }

    /// The steps known to exist. Seeking any of them is quick.
    pub(crate) fn counted(&self) -> u64 {
        self.timeline.counted()
    }

    pub(crate) fn total(&self) -> Option<u64> {
        self.timeline.total()
    }

    pub(crate) fn is_last(&self) -> bool {
        self.total() == Some(self.step())
    }

    /// Whether the search has come to its own end at this step, and not merely to its bound.
    pub(crate) fn has_ended(&self) -> bool {
        self.is_last() && !self.is_cut_short()
    }

    /// Whether the run stops at its bound, not at its end.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.timeline.is_cut_short()
    }

    pub(crate) fn standing(&self, cell: Cell) -> Standing {
        let search = self.search();
        if self.maze.grid().cost_at(cell) == 0 {
            Standing::Wall
        } else if search.current() == Some(cell) {
            Standing::Current
        } else if self
            .log
            .back()
            .is_some_and(|last| last.event == EventKind::Pop.at(cell) && last.cause == Cause::Next)
        {
            Standing::Popped
        } else if self.route.position(cell).is_some() {
            Standing::OnRoute
        } else {
            match search.mark(cell) {
                Mark::Waiting => Standing::Waiting,
                Mark::Visited => Standing::Visited,
                Mark::Abandoned => Standing::Abandoned,
                Mark::Unmarked if self.now.tally(cell).is_some_and(|tally| tally.held > 0) => {
                    Standing::Waiting
                }
                Mark::Unmarked => Standing::Open,
            }
        }
    }

    /// Which visit first reached a cell, counting from 1.
    pub(crate) fn visit_order(&self, cell: Cell) -> Option<u64> {
        self.timeline.first_visit(cell).filter(|&visit| visit <= self.now.measurements.visits())
    }

    pub(crate) fn times_visited(&self, cell: Cell) -> u64 {
        match self.now.tally(cell) {
            Some(tally) => u64::from(tally.visits),
            None => u64::from(self.visit_order(cell).is_some()),
        }
    }

    /// A cell's events so far with their steps, and whether those are all of them.
    pub(crate) fn history(&self, cell: Cell) -> (Vec<(u64, Event)>, bool) {
        let is_here = |(_, event): &(u64, Event)| event.cell == cell;
        if self.step() > FULL_HISTORY {
            return (
                self.log.iter().map(|logged| (logged.step, logged.event)).filter(is_here).collect(),
                false,
            );
        }
        ((1..=self.step()).zip(Search::new(&self.maze, self.plan)).filter(is_here).collect(), true)
    }
}

impl std::fmt::Debug for Replay {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Replay")
            .field("plan", &self.plan)
            .field("step", &self.step())
            .finish_non_exhaustive()
    }
}
