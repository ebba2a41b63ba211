//! Moves through the steps. Long work is done in small slices, so keys are never blocked.

use std::task::Poll;
use std::time::Duration;

use mazestep_core::maze::Coord;
use mazestep_core::replay::{LONGEST_FORECAST, Landmark, Run, StepSearch};
use mazestep_view::job::Speed;
use mazestep_view::{Notation, RecordingView, Returns, View};

use crate::tui::way::Way;

/// This is enough steps to show the total for a classroom maze in the first frame.
const COUNTED_AT_ONCE: u64 = LONGEST_FORECAST;
/// Scrubbing moves along the timeline in this many equal jumps.
const SCRUB_PARTS: u64 = 20;
const SHORTEST_WAIT: f64 = 1.0 / 60.0;

pub(in crate::tui) enum Motion {
    Paused,
    /// `owed` is the fraction of a step that is due but has not been taken yet.
    Playing {
        way: Way,
        owed: f64,
    },
    /// The runs are being counted ahead, to reach a step that is not known yet.
    Seeking(u64),
    Finding(StepSearch),
}

/// Plays the runs on one shared clock. Text that a method returns is a notice for the viewer.
pub(in crate::tui) struct Player {
    /// There is one view, or two in a race.
    views: Vec<Box<dyn View>>,
    motion: Motion,
    notation: Notation,
    pub speed: Speed,
    /// The squares at which autoplay pauses.
    pub breakpoints: Vec<Coord>,
}

impl Player {
    pub fn new(speed: Speed, notation: Notation) -> Self {
        Self { views: Vec::new(), motion: Motion::Paused, notation, speed, breakpoints: Vec::new() }
    }

    /// Replaces the runs. The old ones are dropped first, so that memory never holds both.
    pub fn load(&mut self, views: impl Iterator<Item = Box<dyn View>>) {
        self.views = Vec::new();
        self.motion = Motion::Paused;
        self.views.extend(views);
        self.set_notation(self.notation);
        self.count_ahead(COUNTED_AT_ONCE);
    }

    pub fn notation(&self) -> Notation {
        self.notation
    }

    pub fn set_notation(&mut self, notation: Notation) {
        self.notation = notation;
        self.views.iter_mut().for_each(|view| view.set_notation(notation));
    }

    pub fn views(&self) -> impl Iterator<Item = &dyn View> {
        self.views.iter().map(|view| &**view)
    }

    pub fn view(&self, side: usize) -> &dyn View {
        &*self.views[side]
    }

    pub fn first_mut(&mut self) -> &mut dyn View {
        &mut *self.views[0]
    }

    pub fn is_race(&self) -> bool {
        self.views.len() > 1
    }

    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    fn runs(&self) -> impl Iterator<Item = &dyn Run> {
        self.views().map(View::run)
    }

    /// The current step. A shorter run stays at its own last step.
    pub fn clock(&self) -> u64 {
        self.runs().map(Run::step).max().unwrap_or_default()
    }

    /// The number of steps counted so far in the longest run.
    pub fn counted(&self) -> u64 {
        self.runs().map(Run::counted).max().unwrap_or_default()
    }

    pub fn total(&self) -> Option<u64> {
        self.runs().all(|run| run.total().is_some()).then(|| self.counted())
    }

    fn slice(&self) -> u64 {
        self.view(0).run().slice()
    }

    fn count_ahead(&mut self, steps: u64) {
        self.views.iter_mut().for_each(|view| view.run_mut().count_ahead(steps));
    }

    fn seek(&mut self, step: u64) {
        self.views.iter_mut().for_each(|view| _ = view.run_mut().seek(step));
    }

    fn is_near(&self, step: u64) -> bool {
        self.runs().all(|run| run.total().is_some() || step < run.counted() + self.slice() / 4)
    }

    pub fn go_to(&mut self, step: u64) {
        if !self.is_near(step) {
            self.count_ahead(self.slice());
        }
        self.motion = Motion::Seeking(step);
        if self.is_near(step) {
            self.motion = Motion::Paused;
            self.seek(step);
        }
    }

    /// Pauses. An interrupted seek stops at the furthest step that it has counted.
    pub fn stop(&mut self) {
        if let Motion::Seeking(step) = std::mem::replace(&mut self.motion, Motion::Paused) {
            self.seek(step.min(self.counted()));
        }
    }

    /// The calls that have returned after the last step, and those that have not. A race has none.
    pub fn returns(&self) -> Returns {
        if self.is_race() { Returns::default() } else { self.view(0).returns() }
    }

    pub fn step(&mut self, way: Way) {
        if !self.is_race() && self.first_mut().move_in_returns(way == Way::Forward) {
            return self.stop();
        }
        match self.motion {
            Motion::Seeking(_) => self.stop(),
            _ if way == Way::Back
                && self.program().is_some_and(RecordingView::is_past_its_step) =>
            {
                self.go_to(self.clock())
            }
            _ if self.returns().made > 0 => {}
            _ => self.go_to(way.moved(self.clock(), 1)),
        }
    }

    pub fn program(&self) -> Option<&RecordingView> {
        self.view(0).program()
    }

    /// Pauses, and makes a move from line to line.
    pub fn on_program(
        &mut self,
        change: impl FnOnce(&mut RecordingView) -> Result<(), String>,
    ) -> Option<String> {
        self.stop();
        change(self.first_mut().program_mut()?).err()
    }

    pub fn scrub(&mut self, way: Way) {
        self.go_to(way.moved(self.clock(), self.counted().div_ceil(SCRUB_PARTS)));
    }

    pub fn speed_up(&mut self) {
        self.speed = self.speed.faster();
    }

    pub fn slow_down(&mut self) {
        self.speed = self.speed.slower();
    }

    pub fn play(&mut self, way: Way) {
        let pauses = match self.motion {
            Motion::Paused => false,
            Motion::Playing { way: playing, .. } => way == Way::Forward || playing == way,
            Motion::Seeking(_) | Motion::Finding(_) => true,
        };
        if pauses {
            return self.stop();
        }
        if way == Way::Forward && self.total() == Some(self.clock()) {
            self.seek(0);
        }
        self.motion = Motion::Playing { way, owed: 0.0 };
    }

    /// Steps along the final path, skipping the dead ends.
    pub fn walk_answer(&mut self, way: Way) -> Option<String> {
        self.count_ahead(self.slice());
        let noun = self.view(0).paths().noun.to_lowercase();
        match self.view(0).run().final_path() {
            Poll::Ready(Some(path)) => self.find(Landmark::OnPath(path), way),
            Poll::Ready(None) => Some(format!("This search finds no {noun} to walk along.")),
            Poll::Pending => {
                Some(format!("The {noun} is still being worked out. Try again in a moment."))
            }
        }
    }

    pub fn find(&mut self, landmark: Landmark, way: Way) -> Option<String> {
        let bound = if way == Way::Forward { u64::MAX } else { 0 };
        self.pursue(self.view(0).run().find_step(landmark, bound))
    }

    fn pursue(&mut self, mut find_step: StepSearch) -> Option<String> {
        self.motion = Motion::Paused;
        match (find_step.work(self.slice()), &find_step.landmark) {
            (Poll::Pending, _) => self.motion = Motion::Finding(find_step),
            (Poll::Ready(Some(step)), _) => self.go_to(step),
            (Poll::Ready(None), Landmark::Move) => {
                self.go_to(if find_step.is_forward { u64::MAX } else { 0 })
            }
            (Poll::Ready(None), landmark) => {
                let what = match landmark {
                    Landmark::DeadEnd => "dead end",
                    Landmark::Fork => "fork",
                    Landmark::OnPath(_) => "step on the final path",
                    Landmark::Found => {
                        &format!("{} found", self.view(0).paths().noun.to_lowercase())
                    }
                    _ => "event at this cell",
                };
                return Some(format!(
                    "There is no {} {what}.",
                    if find_step.is_forward { "later" } else { "earlier" }
                ));
            }
        }
        None
    }

    pub fn toggle_breakpoint(&mut self, at: Coord) -> Option<String> {
        match self.breakpoints.iter().position(|&square| square == at) {
            Some(index) => drop(self.breakpoints.remove(index)),
            None if self.view(0).items_at(at).is_empty() => {
                return Some(
                    "The search never comes to that cell, so it cannot pause there.".to_owned(),
                );
            }
            None => self.breakpoints.push(at),
        }
        None
    }

    /// The time until `tick` has work to do, or `None` if it has none.
    pub fn next_tick(&self) -> Option<Duration> {
        match self.motion {
            Motion::Seeking(_) | Motion::Finding(_) => Some(Duration::ZERO),
            _ if self.total().is_none() => Some(Duration::ZERO),
            Motion::Playing { .. } if self.speed.per_second().is_infinite() => Some(Duration::ZERO),
            Motion::Playing { owed, .. } => Some(Duration::from_secs_f64(
                ((1.0 - owed) / self.speed.per_second()).max(SHORTEST_WAIT),
            )),
            Motion::Paused => None,
        }
    }

    /// Lets time pass.
    pub fn tick(&mut self, elapsed: Duration) -> Option<String> {
        match std::mem::replace(&mut self.motion, Motion::Paused) {
            Motion::Seeking(step) => self.go_to(step),
            Motion::Finding(find_step) => return self.pursue(find_step),
            Motion::Paused => self.count_ahead(self.slice()),
            Motion::Playing { way, owed } => {
                self.count_ahead(self.slice());
                let speed = self.speed.per_second();
                let due = if speed.is_finite() {
                    owed + elapsed.as_secs_f64() * speed
                } else {
                    self.slice() as f64
                };
                self.motion = Motion::Playing { way, owed: due.fract() };
                if due >= 1.0 {
                    return self.play_steps(way, (due as u64).min(self.slice()));
                }
            }
        }
        None
    }

    fn play_steps(&mut self, way: Way, steps: u64) -> Option<String> {
        let target = way.moved(self.clock(), steps);
        let hit = self.breakpoint_before(target);
        self.seek(hit.unwrap_or(target));
        if hit.is_some()
            || Some(self.clock()) == if way == Way::Forward { self.total() } else { Some(0) }
        {
            self.motion = Motion::Paused;
        }
        hit.map(|_| "Paused at a breakpoint. Space plays on.".to_owned())
    }

    /// The nearest step on the way to `target` at which a run touches a breakpoint.
    fn breakpoint_before(&self, target: u64) -> Option<u64> {
        let hit = |view: &dyn View| {
            let indexes = self.breakpoints.iter().flat_map(|&at| view.items_at(at)).collect();
            match view.run().find_step(Landmark::Items(indexes), target).work(u64::MAX) {
                Poll::Ready(step) => step,
                Poll::Pending => None,
            }
        };
        let hits = self.views().filter(|_| !self.breakpoints.is_empty()).filter_map(hit);
        hits.min_by_key(|step| step.abs_diff(self.clock()))
    }
}
