//! Which strategies run on a puzzle.

use super::lineup::{PickerRow, Switch};
use crate::lesson::subject::{Job, Rival};
use crate::puzzle::{Instance, Method, Strategy};
use crate::view::View;

pub(in crate::tui) struct Strategies {
    pub instance: Instance,
    method: Method,
    /// The second strategy of a race.
    pub rival: Option<Strategy>,
    max_steps: u64,
}

impl Strategies {
    pub fn new(instance: Instance, method: Method, max_steps: u64) -> Self {
        Self { instance, method, rival: None, max_steps }
    }

    pub fn job(&self) -> Job {
        Job::Puzzle(self.instance.clone(), self.method)
    }

    pub fn views(&self) -> impl Iterator<Item = Box<dyn View>> {
        let rival = self.rival.and_then(|rival| self.job().with(Rival::Strategy(rival)));
        [self.job()].into_iter().chain(rival).map(|job| job.view(self.max_steps))
    }

    pub fn picker_rows(&self) -> Vec<PickerRow> {
        let offer = |strategy: &Strategy| PickerRow {
            heading: "Strategies",
            name: strategy.name(),
            summary: strategy.summary(),
        };
        self.instance.strategies().iter().map(offer).collect()
    }

    pub fn running_row(&self) -> usize {
        self.instance
            .strategies()
            .iter()
            .position(|&each| each == self.method.strategy)
            .unwrap_or(0)
    }

    pub fn choose(&mut self, row: usize) {
        (self.method.strategy, self.rival) = (self.instance.strategies()[row], None);
    }

    pub fn race_against(&mut self, row: usize) {
        self.rival = Some(self.instance.strategies()[row]);
    }

    /// The rival is the strategy that thinks a little harder, or plain for the hardest.
    pub fn toggle_race(&mut self) {
        let harder = self.instance.strategies().get(self.running_row() + 1).copied();
        self.rival = if self.rival.is_some() { None } else { harder.or(Some(Strategy::Plain)) };
    }

    pub fn toggle_finding_all(&mut self) {
        self.method.finds_all = !self.method.finds_all;
    }

    pub fn switches(&self) -> Vec<Switch> {
        let value = if self.method.finds_all { "all" } else { "the first" };
        vec![('s', "solutions", value.to_owned(), "")]
    }
}
