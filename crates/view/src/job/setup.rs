//! How the user asked for mazes to be read and searched.

use mazestep_core::maze::Order;
use mazestep_core::printable::shell_word;
use mazestep_core::puzzle::{Instance, Method, Strategy};
use mazestep_core::replay::DEFAULT_MAX_STEPS;
use mazestep_core::search::{Algorithm, Marking, Plan};
use mazestep_formats::{Document, Format, ReadOptions, course};

use super::kinds::{Approach, Job};

#[derive(Clone, Debug)]
pub struct Setup {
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

    /// The command-line arguments that open the stepper at this step of this search. `file` is the
    /// first of them, as a shell word.
    pub fn arguments(&self, file: &str, job: &Job, step: u64) -> String {
        let mut words = vec![file.to_owned()];
        match job {
            Job::Maze(document, plan) => {
                let format = document.format();
                let order = document.maze().order().cutting_corners(false);
                if plan.to_string() != course::of(format).search.to_string() {
                    words.push(format!("-a {plan}"));
                }
                if order.has_diagonals() {
                    words.push(self.diagonal_flag().to_owned());
                }
                if order != format.order() && order != format.order().with_diagonals() {
                    words.push(format!("--order {order}"));
                }
            }
            Job::Puzzle(instance, method) => {
                let usual = instance.usual_method();
                if method.finds_all != usual.finds_all {
                    words.push(format!("-a {}", method.algorithm()));
                }
                if method.strategy != usual.strategy {
                    words.push(format!("--strategy {}", method.strategy));
                }
            }
            Job::Recording(recording, Some(board)) => {
                if recording.board_named(None).is_ok_and(|usual| usual != Some(*board)) {
                    words.push(format!("--board {}", shell_word(&recording.boards[*board].name)));
                }
            }
            Job::Recording(_, None) => {}
        }
        words.push(self.read.flags());
        if self.max_steps != DEFAULT_MAX_STEPS && job.needs_bound() {
            words.push(format!("--max-steps {}", self.max_steps));
        }
        words.push(format!("--step {step}"));
        words.retain(|word| !word.is_empty());
        words.join(" ")
    }
}
