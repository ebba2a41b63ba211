//! How the user asked for mazes to be read and searched.

use super::kinds::{Approach, Job};
use super::source::Source;
use crate::course;
use crate::format::{Document, Format, ReadOptions};
use crate::maze::Order;
use crate::printable::shell_word;
use crate::puzzle::{Instance, Method, Strategy};
use crate::replay::DEFAULT_MAX_STEPS;
use crate::search::{Algorithm, Marking, Plan};

#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub read: ReadOptions,
    /// The first search is for mazes that are not circuits, and the second is for circuits.
    pub algorithms: Option<[Algorithm; 2]>,
    pub marking: Option<Marking>,
    pub prune: bool,
    pub strategy: Option<Strategy>,
    /// The variable of a recorded program to draw as the board.
    pub board: Option<String>,
    pub order: Option<Order>,
    pub diagonal: bool,
    pub cuts_corners: bool,
    pub max_steps: u64,
    /// Whether the user gave `--max-steps`.
    pub is_bounded: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            read: ReadOptions::default(),
            algorithms: None,
            marking: None,
            prune: false,
            strategy: None,
            board: None,
            order: None,
            diagonal: false,
            cuts_corners: false,
            max_steps: DEFAULT_MAX_STEPS,
            is_bounded: false,
        }
    }
}

impl Setup {
    /// Returns the document with the moves that the user asked for.
    pub fn with_moves(&self, document: Document) -> Document {
        let order = self.order.unwrap_or(document.format().order());
        let order = if self.diagonal { order.with_diagonals() } else { order };
        document.with_order(order.cutting_corners(self.cuts_corners))
    }

    pub fn plan(&self, format: Format) -> Plan {
        let chosen =
            self.algorithms.map(|algorithms| algorithms[usize::from(format == Format::Circuit)]);
        self.plan_of(chosen.unwrap_or(course::of(format).search))
    }

    pub fn plan_of(&self, algorithm: Algorithm) -> Plan {
        Plan { algorithm, marking: self.marking, prune: self.prune }
    }

    /// Uses the search and strategy that the user asked for if they fit, or else the defaults.
    pub fn method(&self, instance: &Instance) -> Method {
        let usual = instance.usual_method();
        let backtracker =
            self.algorithms.map(|[chosen, _]| chosen.about()).filter(|about| about.holds_route);
        Method {
            strategy: self
                .strategy
                .filter(|each| instance.strategies().contains(each))
                .unwrap_or(usual.strategy),
            finds_all: backtracker.map_or(usual.finds_all, |about| about.finds_all),
        }
    }

    /// Returns the same job with the search that the user asked for.
    pub fn job(&self, job: Job) -> Job {
        match job {
            Job::Maze(document, _) => {
                let plan = self.plan(document.format());
                Job::Maze(self.with_moves(document), plan)
            }
            Job::Puzzle(instance, _) => {
                let method = self.method(&instance);
                Job::Puzzle(instance, method)
            }
            Job::Recording(recording, board) => {
                let named =
                    self.board.as_deref().and_then(|name| recording.board_named(Some(name)).ok());
                Job::Recording(recording, named.unwrap_or(board))
            }
        }
    }

    pub fn choose(&mut self, approach: Approach) {
        match approach {
            Approach::Search(algorithm) => self.algorithms = Some([algorithm; 2]),
            Approach::Strategy(strategy) => self.strategy = Some(strategy),
        }
    }

    pub fn diagonal_flag(&self) -> &'static str {
        if self.cuts_corners { "--cut-corners" } else { "--diagonal" }
    }

    /// The flags that choose the search, as they were given.
    pub fn search_flags(&self) -> Vec<String> {
        let flags = [
            self.algorithms.map(|[algorithm, _]| format!("-a {}", self.plan_of(algorithm))),
            self.diagonal.then(|| self.diagonal_flag().to_owned()),
            self.order.map(|order| format!("--order {order}")),
        ];
        flags.into_iter().flatten().collect()
    }

    /// The command-line arguments that open the stepper at this step of this search.
    pub fn arguments(&self, source: &Source, job: &Job, step: u64) -> String {
        let search =
            match job {
                Job::Maze(document, plan) => {
                    let (format, order) =
                        (document.format(), document.maze().order().cutting_corners(false));
                    vec![
                        (plan.to_string() != course::of(format).search.to_string())
                            .then(|| format!("-a {plan}")),
                        order.has_diagonals().then(|| self.diagonal_flag().to_owned()),
                        (order != format.order() && order != format.order().with_diagonals())
                            .then(|| format!("--order {order}")),
                    ]
                }
                Job::Puzzle(instance, method) => {
                    let usual = instance.usual_method();
                    vec![
                        (method.finds_all != usual.finds_all)
                            .then(|| format!("-a {}", method.algorithm())),
                        (method.strategy != usual.strategy)
                            .then(|| format!("--strategy {}", method.strategy)),
                    ]
                }
                Job::Recording(recording, board) => {
                    let chosen = board
                        .filter(|_| recording.board_named(None).is_ok_and(|usual| usual != *board));
                    vec![chosen.map(|board| {
                        format!("--board {}", shell_word(&recording.boards[board].name))
                    })]
                }
            };
        let words = [Some(source.word())].into_iter().chain(search).chain([
            Some(self.read.flags()).filter(|flags| !flags.is_empty()),
            (self.max_steps != DEFAULT_MAX_STEPS && job.needs_bound())
                .then(|| format!("--max-steps {}", self.max_steps)),
            Some(format!("--step {step}")),
        ]);
        words.flatten().collect::<Vec<_>>().join(" ")
    }
}
