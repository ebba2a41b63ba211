//! Which searches run, and with which options.

use std::rc::Rc;

use crate::format::Document;
use crate::search::{Algorithm, ContainerKind, Marking, Plan};
use crate::view::{CountedPaths, MazeView, View};

pub(in crate::tui) struct Lineup {
    /// The options are those of every search that runs.
    plan: Plan,
    /// The second search of a race.
    pub rival: Option<Algorithm>,
    /// The backtracker that `Tab` goes back to.
    home: Option<Algorithm>,
    max_steps: u64,
    /// Every shortest path, where they are listed from the start.
    foreseen: Option<Rc<CountedPaths>>,
}

impl Lineup {
    pub fn new(document: &Document, plan: Plan, max_steps: u64, foresees: bool) -> Self {
        let foreseen =
            foresees.then(|| Rc::new(CountedPaths::of(document.maze(), plan.algorithm())));
        Self { plan, rival: None, home: None, max_steps, foreseen }
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    /// Each search at step 0, made when it is asked for.
    pub fn views(&mut self, document: &Document) -> impl Iterator<Item = Box<dyn View>> {
        let (maze, first) = (document.maze(), self.plan.algorithm());
        if let Some(stale) = self.foreseen.as_mut().filter(|paths| !paths.is_for(maze, first)) {
            *stale = Rc::new(CountedPaths::of(maze, first));
        }
        [first].into_iter().chain(self.rival).map(|algorithm| -> Box<dyn View> {
            let view = MazeView::new(document, self.plan.with_algorithm(algorithm), self.max_steps);
            Box::new(view.foreseeing(self.foreseen.clone()))
        })
    }

    fn run(&mut self, first: Algorithm, rival: Option<Algorithm>) {
        (self.plan, self.rival) = (self.plan.with_algorithm(first), rival);
    }

    pub fn choose(&mut self, algorithm: Algorithm) {
        self.home = None;
        self.run(algorithm, None);
    }

    pub fn race_against(&mut self, algorithm: Algorithm) {
        self.rival = Some(algorithm);
    }

    pub fn toggle_race(&mut self) {
        self.rival = if self.rival.is_some() { None } else { Some(self.plan.algorithm().rival()) };
    }

    /// Without what is large, and can be made again.
    pub fn lightened(self) -> Self {
        Self { foreseen: None, ..self }
    }

    /// Runs what another lineup ran.
    pub fn take_up(&mut self, other: Self) {
        *self = Self { foreseen: self.foreseen.take(), ..other };
    }

    pub fn toggle_pruning(&mut self) {
        self.plan.prune = !self.plan.prune;
    }

    pub fn next_marking(&mut self) {
        self.plan.marking = match self.plan.marking {
            None => Some(Marking::Push),
            Some(Marking::Push) => Some(Marking::Pop),
            Some(Marking::Pop) => None,
        };
    }

    /// Swaps the sides of a race, or else the container, and then says what has changed.
    pub fn swap(&mut self) -> Option<String> {
        let running = self.plan.algorithm();
        if let Some(rival) = self.rival {
            self.home = None;
            self.run(rival, Some(running));
            return None;
        }
        let next = self.home.take().unwrap_or(running.rival());
        let (from, to) = (running.about(), next.about());
        self.home = from.holds_route.then_some(running);
        self.run(next, None);
        Some(if from.holds_route {
            let holds = if to.holds_paths { "whole paths" } else { "cells" };
            format!(
                "{next}: more than the container differs. The stack was the path itself; this queue holds {holds} still to try. Tab goes back."
            )
        } else if to.holds_route {
            format!("{next}: {}.", to.summary)
        } else {
            format!(
                "{next}: the same loop as {running}, with {}.",
                to.summary.replacen("lowest", "the lowest", 1)
            )
        })
    }

    pub fn switches(&self, document: &Document) -> Vec<Switch> {
        let order = document.maze().order();
        let switch = |is_on: bool| if is_on { "on" } else { "off" }.to_owned();
        let marking = match self.plan.marking {
            None => "usual",
            Some(Marking::Push) => "on push",
            Some(Marking::Pop) => "on pop",
        };
        vec![
            ('o', "neighbour order", order.to_string(), ""),
            ('d', "diagonal moves", switch(order.has_diagonals()), ""),
            ('m', "mark cells", marking.to_owned(), "for dfs and bfs"),
            ('p', "prune", switch(self.plan.prune), "for the searches of every route"),
        ]
    }
}

/// An option's key, name and value, and where it applies.
pub(in crate::tui) type Switch = (char, &'static str, String, &'static str);

/// A row of the picker.
pub(in crate::tui) struct PickerRow {
    pub heading: &'static str,
    pub name: &'static str,
    pub summary: &'static str,
}

/// Every search, in the order of [`Algorithm::ALL`].
pub(in crate::tui) fn picker_rows() -> Vec<PickerRow> {
    let offer = |algorithm: &Algorithm| {
        let about = algorithm.about();
        let heading = match (about.container, about.finds_all) {
            (ContainerKind::PriorityQueue, _) => "With a priority queue",
            (_, true) => "Every route, with a stack or a queue",
            (_, false) => "One path, with a stack or a queue",
        };
        PickerRow { heading, name: about.name, summary: about.summary }
    };
    Algorithm::ALL.iter().map(offer).collect()
}
