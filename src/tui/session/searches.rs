//! Changing which searches run, and how.

use super::{AllPaths, Mode, Run, Selection, Session, Trace};
use crate::maze::Order;
use crate::report;
use crate::search::{Algorithm, Family, Marking, Plan};
use crate::tui::action::SearchChange;

/// Enough for a classroom maze to have its total in the first frame.
const COUNTED_AT_ONCE: u64 = 1 << 14;

impl Session {
    pub fn plans(&self) -> Vec<Plan> {
        self.runs.iter().map(|run| run.replay.plan()).collect()
    }

    /// Starts again from step 0.
    pub(super) fn run(&mut self, plans: &[Plan]) {
        // The old checkpoints go first, so that memory never holds both.
        self.runs.clear();
        for &plan in plans {
            let mut replay = report::replay(&self.document, plan, self.setup.max_steps);
            replay.count(COUNTED_AT_ONCE);
            self.runs.push(Run { replay, highlight: Trace::of(self.document.maze(), &[]) });
        }
        if self.all_paths.as_ref().is_some_and(|listed| !listed.is_for(self.maze(), plans[0])) {
            self.all_paths = Some(AllPaths::of(self.maze(), plans[0]));
        }
        self.overlay.refresh(&self.runs[0].replay);
        self.selection = Selection::None;
        // The editor shows where each edit leads.
        self.go_to(if matches!(self.mode, Mode::Edit) { u64::MAX } else { 0 });
    }

    pub fn choose(&mut self, algorithm: Algorithm) {
        self.home = None;
        self.run(&[self.replay().plan().with_algorithm(algorithm)]);
    }

    pub fn race_against(&mut self, algorithm: Algorithm) {
        let plan = self.replay().plan();
        self.run(&[plan, plan.with_algorithm(algorithm)]);
    }

    pub fn set_order(&mut self, order: Order) {
        self.document = self.document.clone().with_order(order);
        self.run(&self.plans());
    }

    /// Leaves one search running.
    pub(super) fn end_race(&mut self) {
        if self.runs.len() > 1 {
            let plan = self.replay().plan();
            let algorithm = self.home.take().unwrap_or(plan.algorithm());
            self.run(&[plan.with_algorithm(algorithm)]);
        }
    }

    pub(super) fn change_search(&mut self, change: SearchChange) {
        let (plan, order) = (self.replay().plan(), self.maze().order());
        let each = |session: &Self, change: &dyn Fn(Plan) -> Plan| {
            session.plans().into_iter().map(change).collect::<Vec<_>>()
        };
        match change {
            SearchChange::Swap if self.runs.len() > 1 => {
                self.run(&[self.runs[1].replay.plan(), plan])
            }
            SearchChange::Swap => self.swap(plan),
            SearchChange::Race if self.runs.len() > 1 => self.end_race(),
            SearchChange::Race => {
                // A backtracker has no twin, so the twins nearest to it race.
                let rival = plan.about().rival;
                let is_backtracker = plan.about().family == Family::CurrentPath;
                self.home = if is_backtracker { Some(plan.algorithm()) } else { self.home };
                let first = if is_backtracker { rival.about().rival } else { plan.algorithm() };
                let mut pair = [first, rival].map(|algorithm| plan.with_algorithm(algorithm));
                pair.sort_by_key(|plan| plan.about().container as u8);
                self.run(&pair);
            }
            SearchChange::Prune => self.run(&each(self, &|each| each.with_pruning(!plan.prune))),
            SearchChange::Mark => {
                let marking = match plan.marking {
                    None => Some(Marking::Push),
                    Some(Marking::Push) => Some(Marking::Pop),
                    Some(Marking::Pop) => None,
                };
                self.run(&each(self, &|each| Plan { marking, ..each }));
            }
            SearchChange::Diagonal => self.set_order(if order.has_diagonals() {
                order.without_diagonals()
            } else {
                order.with_diagonals()
            }),
        }
    }

    fn swap(&mut self, plan: Plan) {
        let next = self.home.take().unwrap_or(plan.about().rival);
        let (from, to) = (plan.about(), next.about());
        self.home = (from.family == Family::CurrentPath).then(|| plan.algorithm());
        self.run(&[plan.with_algorithm(next)]);
        self.notice = Some(match (from.family, to.family) {
            (Family::CurrentPath, family) => {
                let holds = if family == Family::PartialPaths { "whole paths" } else { "cells" };
                format!(
                    "{next}: more than the container differs. The stack was the path itself; this queue holds {holds} still to try. Tab goes back."
                )
            }
            (_, Family::CurrentPath) => format!("{next}: {}.", to.summary),
            _ => format!(
                "{next}: the same loop as {}, with {}.",
                plan.algorithm(),
                to.summary.replacen("lowest", "the lowest", 1)
            ),
        });
    }
}
