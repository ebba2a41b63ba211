//! Moving through time. Long work is done a slice at a time, so keys are never blocked.

use std::task::Poll;
use std::time::Duration;

use super::Session;
use crate::replay::{Hunt, Landmark};
use crate::tui::action::{Travel, Way};

/// A few milliseconds' worth of steps.
const SLICE: u64 = if cfg!(test) { 1 << 13 } else { 1 << 18 };
/// The timeline is scrubbed in this many parts.
const SCRUB_PARTS: u64 = 20;
const SHORTEST_WAIT: f64 = 1.0 / 60.0;

pub(in crate::tui) enum Motion {
    Paused,
    /// `owed` is the part of a step that has fallen due but is not yet taken.
    Playing {
        way: Way,
        owed: f64,
    },
    /// Counting on to a step that lies beyond those known.
    Seeking(u64),
    Hunting(Box<Hunt>),
}

impl Session {
    /// The step of every run that lasts so long.
    pub fn clock(&self) -> u64 {
        self.runs.iter().map(|run| run.replay.step()).max().unwrap_or_default()
    }

    /// The steps of the longest run that are known to exist.
    pub fn counted(&self) -> u64 {
        self.runs.iter().map(|run| run.replay.counted()).max().unwrap_or_default()
    }

    pub fn total(&self) -> Option<u64> {
        self.runs.iter().all(|run| run.replay.total().is_some()).then(|| self.counted())
    }

    fn count_slice(&mut self) {
        self.runs.iter_mut().for_each(|run| run.replay.count(SLICE));
    }

    pub(super) fn seek(&mut self, step: u64) {
        self.runs.iter_mut().for_each(|run| _ = run.replay.seek(step));
        self.refresh_highlights();
    }

    pub fn go_to(&mut self, step: u64) {
        let is_near = |session: &Self| {
            session
                .runs
                .iter()
                .all(|run| run.replay.total().is_some() || step < run.replay.counted() + SLICE / 4)
        };
        if !is_near(self) {
            self.count_slice();
        }
        self.motion = if is_near(self) { Motion::Paused } else { Motion::Seeking(step) };
        if is_near(self) {
            self.seek(step);
        }
    }

    /// Pauses. An interrupted seek stays as far as it got.
    pub(super) fn stop(&mut self) {
        if let Motion::Seeking(step) = std::mem::replace(&mut self.motion, Motion::Paused) {
            self.seek(step.min(self.counted()));
        }
    }

    pub(super) fn travel(&mut self, travel: Travel) {
        match travel {
            Travel::Faster => self.speed = self.speed.faster(),
            Travel::Slower => self.speed = self.speed.slower(),
            Travel::Play(way) => self.play(way),
            Travel::First => self.go_to(0),
            Travel::Last => self.go_to(u64::MAX),
            Travel::Step(_) if matches!(self.motion, Motion::Seeking(_)) => self.stop(),
            Travel::Step(way) => self.go_to(way.moved(self.clock(), 1)),
            Travel::Scrub(way) => {
                self.go_to(way.moved(self.clock(), self.counted().div_ceil(SCRUB_PARTS)))
            }
            Travel::Move(way) => self.hunt(Landmark::Move, way),
            Travel::DeadEnd(way) => self.hunt(Landmark::DeadEnd, way),
            Travel::Fork(way) => self.hunt(Landmark::Fork, way),
            Travel::Found(way) => self.hunt(Landmark::Found, way),
            Travel::CellEvent(way) => self.hunt(
                Landmark::Cells(self.maze().grid().cell(self.cursor).into_iter().collect()),
                way,
            ),
        }
    }

    fn play(&mut self, way: Way) {
        let pauses = match self.motion {
            Motion::Paused => false,
            Motion::Playing { way: playing, .. } => way == Way::Forward || playing == way,
            Motion::Seeking(_) | Motion::Hunting(_) => true,
        };
        if pauses {
            return self.stop();
        }
        if way == Way::Forward && self.total() == Some(self.clock()) {
            self.seek(0);
        }
        self.motion = Motion::Playing { way, owed: 0.0 };
    }

    fn hunt(&mut self, landmark: Landmark, way: Way) {
        let bound = if way == Way::Forward { u64::MAX } else { 0 };
        self.pursue(Box::new(Hunt::new(self.replay(), landmark, bound)));
    }

    fn pursue(&mut self, mut hunt: Box<Hunt>) {
        self.motion = Motion::Paused;
        match (hunt.work(self.replay(), SLICE), hunt.landmark()) {
            (Poll::Pending, _) => self.motion = Motion::Hunting(hunt),
            (Poll::Ready(Some(step)), _) => self.go_to(step),
            (Poll::Ready(None), Landmark::Move) => {
                self.go_to(if hunt.is_forward() { u64::MAX } else { 0 })
            }
            (Poll::Ready(None), landmark) => {
                let what = match landmark {
                    Landmark::DeadEnd => "dead end",
                    Landmark::Fork => "fork",
                    Landmark::Found => "path found",
                    _ => "event at this cell",
                };
                self.notice = Some(format!(
                    "There is no {} {what}.",
                    if hunt.is_forward() { "later" } else { "earlier" }
                ));
            }
        }
    }

    /// How long until `tick` has work to do, if it ever will.
    pub fn next_tick(&self) -> Option<Duration> {
        match self.motion {
            _ if self.editor.has_wet_paint() => Some(Duration::ZERO),
            Motion::Seeking(_) | Motion::Hunting(_) => Some(Duration::ZERO),
            _ if self.total().is_none() => Some(Duration::ZERO),
            Motion::Playing { .. } if self.speed.per_second().is_infinite() => Some(Duration::ZERO),
            Motion::Playing { owed, .. } => Some(Duration::from_secs_f64(
                ((1.0 - owed) / self.speed.per_second()).max(SHORTEST_WAIT),
            )),
            Motion::Paused => None,
        }
    }

    /// Lets time pass, and says whether the screen has changed.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        if self.editor.has_wet_paint() {
            self.apply_stroke();
            return true;
        }
        let was_counting = self.total().is_none();
        match std::mem::replace(&mut self.motion, Motion::Paused) {
            Motion::Seeking(step) => self.go_to(step),
            Motion::Hunting(hunt) => self.pursue(hunt),
            Motion::Paused => {
                self.count_slice();
                return was_counting;
            }
            Motion::Playing { way, owed } => {
                self.count_slice();
                let speed = self.speed.per_second();
                let due = if speed.is_finite() {
                    owed + elapsed.as_secs_f64() * speed
                } else {
                    SLICE as f64
                };
                self.motion = Motion::Playing { way, owed: due.fract() };
                if due < 1.0 {
                    return was_counting;
                }
                self.play_steps(way, (due as u64).min(SLICE));
            }
        }
        true
    }

    fn play_steps(&mut self, way: Way, steps: u64) {
        let target = way.moved(self.clock(), steps);
        let hit = self.breakpoint_before(target);
        self.seek(hit.unwrap_or(target));
        if hit.is_some() {
            self.notice = Some("Paused at a breakpoint. Space plays on.".to_owned());
        }
        if hit.is_some()
            || Some(self.clock()) == if way == Way::Forward { self.total() } else { Some(0) }
        {
            self.motion = Motion::Paused;
        }
    }

    /// The nearest step on the way to `target` at which a run touches a breakpoint.
    fn breakpoint_before(&self, target: u64) -> Option<u64> {
        let cells: Vec<_> =
            self.breakpoints.iter().filter_map(|&coord| self.maze().grid().cell(coord)).collect();
        let hits =
            self.runs.iter().filter(|_| !cells.is_empty()).filter_map(|run| {
                match Hunt::new(&run.replay, Landmark::Cells(cells.clone()), target)
                    .work(&run.replay, u64::MAX)
                {
                    Poll::Ready(step) => step,
                    Poll::Pending => None,
                }
            });
        hits.min_by_key(|step| step.abs_diff(self.clock()))
    }
}
