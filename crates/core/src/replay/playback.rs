//! Plays any engine's steps, and can move forward or back to any of them.

use std::collections::VecDeque;
use std::iter::from_fn;
use std::sync::Arc;
use std::task::Poll;

use super::measurements::Measurements;
use super::moment::{BestPaths, Moment};
use super::step_search::{Landmark, StepSearch};
use super::timeline::Timeline;
use crate::board::State;
use crate::maze::Cost;
use crate::search::{Cause, Engine, EventKind, Inspect, Item, Node};

/// The log of recent steps starts at a multiple of this. So the log depends only on the present
/// step, and not on how that step was reached.
const LOG_BLOCK: u64 = 4096;
/// Up to this step, an item's history is complete. After it, only the recent log is used.
const FULL_HISTORY: u64 = 100_000;

/// For a run of up to this many steps, the screen reserves all the room it needs at the start, so
/// that the layout does not move.
pub const LONGEST_FORECAST: u64 = 1 << 14;
/// The tree of a longer run is too large to lay out in advance.
const LONGEST_PLANNED_TREE: u64 = 4000;

/// What can be done with a playback, whatever its engine.
pub trait Run {
    /// The present step: the number of events so far.
    fn step(&self) -> u64;

    /// Moves to a step, or to the last if the run is shorter, and returns the step reached.
    fn seek(&mut self, step: u64) -> u64;

    /// Counts more steps towards the end of the run, without moving the present step.
    fn count_ahead(&mut self, steps: u64);

    /// The number of steps that take a few milliseconds. Slices of this size do not delay keys.
    fn slice(&self) -> u64;

    /// The number of steps counted so far. Seeking any of them is quick.
    fn counted(&self) -> u64;

    fn total(&self) -> Option<u64>;

    /// Whether the step limit stops the run before the search has finished.
    fn is_cut_short(&self) -> bool;

    /// Looks for a landmark, from next to the present step as far as `bound`, forward or back.
    fn find_step(&self, landmark: Landmark, bound: u64) -> StepSearch;

    fn measurements(&self) -> Measurements;

    /// The most entries held in each stretch of the run so far.
    fn sizes(&self) -> &[u64];

    /// The most entries that a short run will ever hold, once it has been counted.
    fn final_peak(&self) -> Option<usize>;
    /// The indexes of the items on the first of the best paths. Pending until the run is counted.
    fn final_path(&self) -> Poll<Option<Vec<usize>>>;
    /// The state that each recent step gave to its square.
    fn recent_states(&self) -> Vec<State>;

    /// How many waiting calls have been shown to return since the last step. A seek makes it 0.
    fn returned(&self) -> usize {
        0
    }

    fn set_returned(&mut self, _calls: usize) {}

    fn is_last(&self) -> bool {
        self.total() == Some(self.step())
    }

    /// Whether the engine has finished at this step, and has not just reached its step limit.
    fn has_ended(&self) -> bool {
        self.is_last() && !self.is_cut_short()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastStep<T> {
    pub number: u64,
    pub kind: EventKind,
    pub item: T,
    pub cause: Cause,
    pub node: Node<T>,
}

pub struct Playback<E: Engine> {
    timeline: Timeline<E>,
    now: Moment<E>,
    /// Every step after `log_start(now)`.
    pub(super) log: VecDeque<PastStep<E::Item>>,
    route: Route<E::Item>,
    returned: usize,
}

fn log_start(step: u64) -> u64 {
    (step / LOG_BLOCK).saturating_sub(1) * LOG_BLOCK
}

impl<E: Engine> Playback<E> {
    /// Starts at step 0 of a run that takes at most `limit` steps.
    pub fn new(engine: E, limit: u64) -> Self {
        let route = Route::new(engine.index_limit());
        let now = Moment::new(engine);
        let timeline = Timeline::new(now.clone(), limit);
        Self { timeline, now, log: VecDeque::new(), route, returned: 0 }
    }

    /// The same run at its last step, if it is short enough to lay out its tree in advance.
    pub fn at_end(&self) -> Option<Self> {
        let steps = self.total().filter(|&steps| steps <= LONGEST_PLANNED_TREE)?;
        let mut ended = Self::new(self.timeline.latest(0).engine.clone(), steps);
        ended.seek(steps);
        Some(ended)
    }

    /// The engine as it is at the present step.
    pub fn engine(&self) -> &E {
        &self.now.engine
    }

    /// The step that led to the present one.
    pub fn last(&self) -> Option<&PastStep<E::Item>> {
        self.log.back()
    }

    pub fn route(&self) -> &Route<E::Item> {
        &self.route
    }

    pub fn best_paths(&self) -> &BestPaths<E::Item> {
        &self.now.best
    }

    /// Whether an entry in the container ends at the item. Only an engine that revisits knows this.
    pub fn is_held(&self, item: E::Item) -> bool {
        self.now.tally(item).is_some_and(|tally| tally.held > 0)
    }

    /// Which visit first reached an item, counting from 1.
    pub fn visit_order(&self, item: E::Item) -> Option<u64> {
        self.timeline
            .first_visit(item.index())
            .filter(|&visit| visit <= self.now.measurements.visits())
    }

    /// The cost so far of a visited item, if the search uses costs.
    pub fn visited_g(&self, item: E::Item) -> Option<Cost> {
        self.visit_order(item).and(self.timeline.visited_g(item.index()))
    }

    pub fn times_visited(&self, item: E::Item) -> u64 {
        match self.now.tally(item) {
            Some(tally) => u64::from(tally.visits),
            None => u64::from(self.visit_order(item).is_some()),
        }
    }

    /// Lists the wanted items' events so far with their steps, and says if the list is complete.
    pub fn history(&self, is_wanted: impl Fn(E::Item) -> bool) -> (Vec<(u64, EventKind)>, bool) {
        if self.step() > FULL_HISTORY {
            let here = self.log.iter().filter(|past| is_wanted(past.item));
            return (here.map(|past| (past.number, past.kind)).collect(), false);
        }
        let mut engine = self.timeline.latest(0).engine.clone();
        let here = (1..=self.step())
            .zip(from_fn(|| engine.step()))
            .filter(|(_, step)| is_wanted(step.item));
        (here.map(|(number, step)| (number, step.kind)).collect(), true)
    }
}

impl<E: Engine> Run for Playback<E> {
    fn step(&self) -> u64 {
        self.now.step()
    }

    fn seek(&mut self, step: u64) -> u64 {
        self.returned = 0;
        // Counting one step further tells whether this one is the last.
        self.timeline.count_to(step.saturating_add(1));
        let target = step.min(self.timeline.counted());
        let logged_from = log_start(target);
        // A jump starts further back, so that steps back from its end find a snapshot nearby.
        let margin = if target.abs_diff(self.step()) > LOG_BLOCK { E::QUICK_REPLAY } else { 0 };
        let saved = self.timeline.latest(logged_from.saturating_sub(margin));
        if target < self.step() || saved.step() > self.step() {
            self.now = saved.clone();
            self.log.clear();
        }
        self.timeline.carry(&mut self.now, logged_from);
        while self.step() < target
            && let Some(step) = self.now.advance()
        {
            let state = self.now.engine.inspect();
            self.log.push_back(PastStep {
                number: self.now.step(),
                kind: step.kind,
                item: step.item,
                cause: state.cause(),
                node: state.node(),
            });
        }
        self.log.drain(..self.log.partition_point(|past| past.number <= logged_from));
        self.route.follow(self.now.engine.inspect(), self.now.engine.revisits());
        target
    }

    fn returned(&self) -> usize {
        self.returned
    }

    fn set_returned(&mut self, calls: usize) {
        self.returned = calls;
    }

    fn count_ahead(&mut self, steps: u64) {
        self.timeline.count_to(self.counted().saturating_add(steps));
    }

    fn slice(&self) -> u64 {
        2 * E::QUICK_REPLAY
    }

    fn counted(&self) -> u64 {
        self.timeline.counted()
    }

    fn total(&self) -> Option<u64> {
        self.timeline.total()
    }

    fn is_cut_short(&self) -> bool {
        self.timeline.is_cut_short()
    }

    fn find_step(&self, landmark: Landmark, bound: u64) -> StepSearch {
        if bound > self.step() {
            StepSearch::forward(landmark, &self.now, bound.min(self.timeline.limit()))
        } else {
            StepSearch::backward(landmark, self.timeline.saved(), bound.max(1)..self.step())
        }
    }

    fn measurements(&self) -> Measurements {
        self.now.measurements.ended(self.has_ended())
    }

    fn sizes(&self) -> &[u64] {
        self.now.sizes.peaks()
    }

    fn final_peak(&self) -> Option<usize> {
        self.timeline.end().filter(|_| self.counted() <= LONGEST_FORECAST).map(|end| end.peak)
    }

    fn final_path(&self) -> Poll<Option<Vec<usize>>> {
        let indexes = |path: &Arc<[E::Item]>| path.iter().map(|item| item.index()).collect();
        self.timeline.end().map_or(Poll::Pending, |end| Poll::Ready(end.path.as_ref().map(indexes)))
    }

    fn recent_states(&self) -> Vec<State> {
        self.log.iter().map(|past| State::after(past.kind, past.cause)).collect()
    }
}

pub struct Route<T> {
    items: Vec<T>,
    /// For each item, its last known position in `items`, plus one. Old values are never cleared.
    places: Vec<u32>,
}

impl<T: Item> Route<T> {
    pub(super) fn new(indexes: usize) -> Self {
        Self { items: Vec::new(), places: vec![0; indexes] }
    }

    /// Updates this route to lead to the engine's current item.
    pub(super) fn follow(&mut self, state: &dyn Inspect<T>, revisits: bool) {
        state.update_route(&mut self.items);
        // Without revisits, once an item's place is correct, the places before it are correct too.
        for (position, item) in self.items.iter().enumerate().rev() {
            let place = position as u32 + 1;
            if std::mem::replace(&mut self.places[item.index()], place) == place && !revisits {
                break;
            }
        }
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn position(&self, item: T) -> Option<usize> {
        let position = (self.places[item.index()] as usize).checked_sub(1)?;
        (self.items.get(position) == Some(&item)).then_some(position)
    }
}
