//! A job is a maze or a puzzle with the search to run on it, or a recording of a program.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use mazestep_core::failure::Failure;
use mazestep_core::maze::Order;
use mazestep_core::puzzle::{Instance, Method, Strategy};
use mazestep_core::replay::PlayableLog;
use mazestep_core::search::{About, Algorithm, Plan};
use mazestep_core::words::listed;
use mazestep_formats::{Document, course};
use mazestep_record::Recording;

use crate::listing::{self, Language};
use crate::{LogView, MazeView, PuzzleView, RecordingView, View};

#[derive(Clone, Debug)]
pub enum Job {
    Maze(Document, Plan),
    Puzzle(Instance, Method),
    /// The number is the index of the board that is drawn.
    Recording(Arc<Recording>, Option<usize>),
}

impl Job {
    /// Uses the default search for the maze's format.
    pub fn of_maze(document: Document) -> Self {
        let plan = course::of(document.format()).search.into();
        Self::Maze(document, plan)
    }

    pub fn of_puzzle(instance: Instance) -> Self {
        let method = instance.usual_method();
        Self::Puzzle(instance, method)
    }

    pub fn of_recording(recording: Arc<Recording>) -> Self {
        let board = recording.board_named(None).unwrap_or_default();
        Self::Recording(recording, board)
    }

    pub fn recording(&self) -> Option<&Recording> {
        if let Self::Recording(recording, _) = self { Some(recording) } else { None }
    }

    /// The error for a recording that is given where a maze or a puzzle is needed.
    pub fn refuse_recording() -> Failure {
        Failure::usage(
            "this is a recording of a program, and a maze or a puzzle is needed here\nhelp: a recording opens in the stepper, in `events` and in `export`",
        )
    }

    pub fn document(&self) -> Option<&Document> {
        if let Self::Maze(document, _) = self { Some(document) } else { None }
    }

    /// The number of mazes or puzzles in the job's file.
    pub fn parts(&self) -> usize {
        1 + match self {
            Self::Maze(document, _) => document.origin().others,
            Self::Puzzle(instance, _) => instance.others,
            Self::Recording(..) => 0,
        }
    }

    /// A recording is treated as backtracking, because most recorded programs backtrack.
    pub fn about(&self) -> &'static About {
        match self {
            Self::Maze(_, plan) => plan.about(),
            Self::Puzzle(_, method) => method.algorithm().about(),
            Self::Recording(..) => Algorithm::Backtrack.about(),
        }
    }

    /// Whether the search may run for so long that `--max-steps` must limit it.
    pub fn needs_bound(&self) -> bool {
        self.document().is_none() || self.about().needs_bound
    }

    pub fn approach(&self) -> Option<Approach> {
        match self {
            Self::Maze(_, plan) => Some(Approach::Search(plan.algorithm())),
            Self::Puzzle(_, method) => Some(Approach::Strategy(method.strategy)),
            Self::Recording(..) => None,
        }
    }

    /// Returns all the searches or strategies that fit this job.
    pub fn approaches(&self) -> Vec<Approach> {
        match self {
            Self::Maze(..) => Algorithm::ALL.iter().copied().map(Approach::Search).collect(),
            Self::Puzzle(instance, _) => {
                instance.strategies().iter().copied().map(Approach::Strategy).collect()
            }
            Self::Recording(..) => Vec::new(),
        }
    }

    /// The same job with another approach, if that fits it.
    pub fn with(&self, approach: Approach) -> Option<Self> {
        let mut job = self.clone();
        match (&mut job, approach) {
            _ if !self.approaches().contains(&approach) => return None,
            (Self::Maze(_, plan), Approach::Search(algorithm)) => {
                *plan = plan.with_algorithm(algorithm)
            }
            (Self::Puzzle(_, method), Approach::Strategy(strategy)) => method.strategy = strategy,
            _ => return None,
        }
        Some(job)
    }

    /// Only a maze has a neighbour order, so other jobs are returned unchanged.
    pub fn with_order(&self, order: Order) -> Self {
        match self {
            Self::Maze(document, plan) => Self::Maze(document.clone().with_order(order), *plan),
            Self::Puzzle(..) | Self::Recording(..) => self.clone(),
        }
    }

    pub fn view(&self, max_steps: u64) -> Box<dyn View> {
        match self {
            Self::Maze(document, plan) => Box::new(MazeView::new(document, *plan, max_steps)),
            Self::Puzzle(instance, method) => {
                Box::new(PuzzleView::new(instance, *method, max_steps))
            }
            Self::Recording(recording, board) => {
                Box::new(RecordingView::new(recording.clone(), *board))
            }
        }
    }

    /// Shows a student's steps on this job's board.
    pub fn log_view(&self, log: Arc<PlayableLog>) -> Box<dyn View> {
        Box::new(LogView::new(log, self.view(1)))
    }

    /// The message for a search that finds nothing.
    pub fn no_answer(&self) -> String {
        match self {
            Self::Maze(document, _) => {
                format!("There is no path from {}.", document.maze().start().bracketed())
            }
            Self::Puzzle(..) | Self::Recording(..) => "There is no solution.".to_owned(),
        }
    }

    /// The search as a program that prints its events.
    pub fn program(&self, language: Language, is_recursive: bool) -> Result<String, Failure> {
        match self {
            Self::Maze(document, plan) => {
                let is_recursive =
                    is_recursive || (plan.about().holds_route && plan.about().finds_all);
                let listing = listing::of_search(document.maze(), *plan, is_recursive, language).ok_or_else(|| {
                    Failure::usage(format!(
                        "there is no listing of {plan}; there are listings of backtrack, backtrack-all, dfs, bfs, \
                         all-stack and all-queue, without --mark or --prune"
                    ))
                })?;
                Ok(listing.program(
                    &listing::maze_data(document.maze(), *plan, language).map_err(Failure::File)?,
                ))
            }
            Self::Puzzle(instance, method) => {
                let listing = listing::of_puzzle(instance, *method, language).ok_or_else(|| {
                    Failure::usage(format!(
                        "there is no listing of {}; each puzzle has one of plain",
                        method.strategy
                    ))
                })?;
                Ok(listing.program(&listing::puzzle_data(instance, language)))
            }
            Self::Recording(..) => Err(Self::refuse_recording()),
        }
    }
}

/// What the user chooses among: a search for a maze, or a strategy for a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    Search(Algorithm),
    Strategy(Strategy),
}

impl FromStr for Approach {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let searches = Algorithm::ALL.iter().copied().map(Self::Search);
        let all = searches.chain(Strategy::ALL.iter().copied().map(Self::Strategy));
        all.clone()
            .find(|approach| approach.to_string() == name)
            .ok_or_else(|| format!("expected one of {}", listed(all)))
    }
}

impl fmt::Display for Approach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search(algorithm) => algorithm.fmt(f),
            Self::Strategy(strategy) => strategy.fmt(f),
        }
    }
}
