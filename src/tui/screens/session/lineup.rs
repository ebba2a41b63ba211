//! Which searches run, and with which options.

use std::rc::Rc;

use mazestep_core::maze::Order;
use mazestep_core::puzzle::Strategy;
use mazestep_core::search::{Algorithm, ContainerKind, Marking};
use mazestep_view::job::{Approach, Job, Setup};
use mazestep_view::{CountedPaths, MazeView, View};

use crate::tui::keys::Needs;

/// What the viewer has chosen. It is small, so it is kept while another maze is open.
#[derive(Clone)]
pub(in crate::tui) struct Choices {
    pub setup: Setup,
    /// The second search in a race.
    pub rival: Option<Approach>,
    /// The backtracker that `Tab` goes back to.
    home: Option<Algorithm>,
}

pub(in crate::tui) struct Lineup {
    pub choices: Choices,
    /// The first search, as it was last started.
    pub job: Job,
    /// Every shortest path, if the paths are listed from the start.
    foreseen: Option<Rc<CountedPaths>>,
    foresees: bool,
}

/// An option's key, name and value, and where it applies.
pub(in crate::tui) type Switch = (char, &'static str, String, &'static str);

/// A row of the picker.
pub(in crate::tui) struct PickerRow {
    pub heading: &'static str,
    pub name: &'static str,
    pub summary: &'static str,
}

impl Lineup {
    /// A rival that cannot run on this maze or puzzle is left out.
    pub fn new(job: Job, setup: Setup, rival: Option<Approach>, foresees: bool) -> Self {
        let rival = rival.filter(|rival| job.approaches().contains(rival));
        Self { choices: Choices { setup, rival, home: None }, job, foreseen: None, foresees }
    }

    /// Returns each search at step 0. A search is created only when the iterator reaches it.
    pub fn start(&mut self, job: Job) -> impl Iterator<Item = Box<dyn View>> + use<> {
        self.job = self.choices.setup.job(job);
        if let (Job::Maze(document, plan), true) = (&self.job, self.foresees) {
            let maze = document.maze();
            let first = plan.algorithm();
            self.foreseen.take_if(|paths| !paths.is_for(maze, first));
            self.foreseen.get_or_insert_with(|| Rc::new(CountedPaths::of(maze, first)));
        }
        let rival = self.choices.rival.and_then(|rival| self.job.with(rival));
        let max_steps = self.choices.setup.max_steps;
        let foreseen = self.foreseen.clone();
        [self.job.clone()].into_iter().chain(rival).map(move |job| match &job {
            Job::Maze(document, plan) => {
                Box::new(MazeView::new(document, *plan, max_steps).foreseeing(foreseen.clone()))
            }
            _ => job.view(max_steps),
        })
    }

    /// Why a key with this need cannot work here, if it cannot.
    pub fn refusal(&self, needs: Needs) -> Option<&'static str> {
        match (&self.job, needs) {
            (_, Needs::Nothing | Needs::SelectedPuzzle | Needs::Miss) => None,
            (_, Needs::MainHelp | Needs::WholeHelp) => None,
            (Job::Recording(recording, _), Needs::Board) if recording.boards.is_empty() => {
                Some("The followed code has no list, set or map to draw.")
            }
            (Job::Recording(..), Needs::Recording | Needs::Board) => None,
            (Job::Recording(..), _) => Some(
                "A recording shows what the program did. To change that, edit the program and run it again.",
            ),
            (_, Needs::Recording | Needs::Board) => {
                Some("That is for a recording of your own program: mazestep run solve.py")
            }
            (Job::Maze(..), Needs::Puzzle) => Some("For every route, choose backtrack-all."),
            (Job::Maze(..), _) | (_, Needs::Search | Needs::Puzzle) => None,
            (_, Needs::Queue) => {
                Some("A puzzle is searched with a stack alone. Press a for its strategies.")
            }
            (_, Needs::Walls) => Some("To change a puzzle, press m, and then + or - or e."),
            (_, Needs::Rival) => (self.job.approaches().len() == 1)
                .then_some("This puzzle has only one strategy, so there is none to race."),
            (_, Needs::Maze) => Some("That is only for a maze."),
        }
    }

    pub fn picker_rows(&self) -> Vec<PickerRow> {
        let row = |approach: Approach| match approach {
            Approach::Strategy(strategy) => PickerRow {
                heading: "Strategies",
                name: strategy.name(),
                summary: strategy.summary(),
            },
            Approach::Search(algorithm) => {
                let about = algorithm.about();
                let heading = match (about.container, about.finds_all) {
                    (ContainerKind::PriorityQueue, _) => "With a priority queue",
                    (_, true) => "Every route, with a stack or a queue",
                    (_, false) => "One path, with a stack or a queue",
                };
                PickerRow { heading, name: about.name, summary: about.summary }
            }
        };
        self.job.approaches().into_iter().map(row).collect()
    }

    pub fn running_row(&self) -> usize {
        self.job
            .approaches()
            .iter()
            .position(|&each| Some(each) == self.job.approach())
            .unwrap_or(0)
    }

    pub fn choose(&mut self, row: usize) {
        self.choices.setup.choose(self.job.approaches()[row]);
        self.choices.rival = None;
        self.choices.home = None;
    }

    pub fn race_against(&mut self, row: usize) {
        self.choices.rival = Some(self.job.approaches()[row]);
    }

    /// The default rival. For a puzzle it is the next smarter strategy, or else a simpler one.
    fn usual_rival(&self) -> Approach {
        let all = self.job.approaches();
        let plain = Approach::Strategy(Strategy::Plain);
        match self.job.approach() {
            None => plain,
            Some(Approach::Search(algorithm)) => Approach::Search(algorithm.rival()),
            Some(running) => all
                .get(self.running_row() + 1)
                .copied()
                .unwrap_or(if running == plain { all[0] } else { plain }),
        }
    }

    /// Chooses the next variable of a recording to draw as the board.
    pub fn next_board(&mut self) {
        if let Job::Recording(recording, board) = &self.job {
            let next = board.map_or(0, |board| (board + 1) % recording.boards.len());
            self.choices.setup.board = recording.boards.get(next).map(|board| board.name.clone());
        }
    }

    pub fn set_order(&mut self, order: Option<Order>) {
        self.choices.setup.order = order;
        self.choices.setup.diagonal = false;
    }

    pub fn toggle_race(&mut self) {
        self.choices.rival = self.choices.rival.xor(Some(self.usual_rival()));
    }

    pub fn toggle_pruning(&mut self) {
        self.choices.setup.prune ^= true;
    }

    pub fn next_marking(&mut self) {
        self.choices.setup.marking = match self.choices.setup.marking {
            None => Some(Marking::Push),
            Some(Marking::Push) => Some(Marking::Pop),
            Some(Marking::Pop) => None,
        }
    }

    pub fn toggle_diagonals(&mut self) {
        let Some(order) = self.job.document().map(|document| document.maze().order()) else {
            return;
        };
        let other =
            if order.has_diagonals() { order.without_diagonals() } else { order.with_diagonals() };
        self.set_order(Some(other));
    }

    pub fn toggle_all_solutions(&mut self) {
        let finds_all = self.job.about().finds_all;
        let other = if finds_all { Algorithm::Backtrack } else { Algorithm::BacktrackAll };
        self.choices.setup.choose(Approach::Search(other));
    }

    /// Swaps the sides of a race. Without a race, it swaps the container and explains the change.
    pub fn swap(&mut self) -> Option<String> {
        let Approach::Search(running) = self.job.approach()? else { return None };
        let Choices { setup, rival, home } = &mut self.choices;
        if let Some(rival) = rival {
            setup.choose(std::mem::replace(rival, Approach::Search(running)));
            *home = None;
            return None;
        }
        let next = home.take().unwrap_or(running.rival());
        let from = running.about();
        let to = next.about();
        *home = from.holds_route.then_some(running);
        setup.choose(Approach::Search(next));
        Some(if from.holds_route {
            let holds = if to.holds_paths { "whole paths" } else { "cells" };
            format!(
                "{next} works in another way. The stack held the path itself, but this queue holds {holds} that are still to be tried. Press Tab to go back."
            )
        } else if to.holds_route {
            format!("{next}: {}.", to.summary)
        } else {
            let article = if to.container == ContainerKind::PriorityQueue { "the " } else { "" };
            format!("{next}: the same loop as {running}, with {article}{}.", to.summary)
        })
    }

    pub fn switches(&self) -> Vec<Switch> {
        let setup = &self.choices.setup;
        let switch = |is_on: bool| if is_on { "on" } else { "off" }.to_owned();
        if self.job.recording().is_some() {
            return Vec::new();
        }
        let Some(order) = self.job.document().map(|document| document.maze().order()) else {
            let value = if self.job.about().finds_all { "all" } else { "the first" };
            return vec![('5', "solutions", value.to_owned(), "")];
        };
        let marking = match setup.marking {
            None => "usual",
            Some(Marking::Push) => "on push",
            Some(Marking::Pop) => "on pop",
        };
        vec![
            ('1', "neighbour order", order.to_string(), ""),
            ('2', "diagonal moves", switch(order.has_diagonals()), ""),
            ('3', "mark cells", marking.to_owned(), "for dfs and bfs"),
            ('4', "prune", switch(setup.prune), "for the searches of every route"),
        ]
    }

    /// The neighbour order, if it differs from the format's usual order.
    pub fn unusual_order(&self) -> Option<Order> {
        let document = self.job.document()?;
        Some(document.maze().order()).filter(|&order| order != document.format().order())
    }
}
