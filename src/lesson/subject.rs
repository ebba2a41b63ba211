//! What is searched, a maze or a puzzle, and how.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::format::Document;
use crate::puzzle::{Instance, Method, Strategy};
use crate::replay::PlayableLog;
use crate::search::{Algorithm, Plan};
use crate::view::{LogView, MazeView, PuzzleView, View};
use crate::words::listed;

#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Maze(Document),
    /// With the number of puzzles in its file.
    Puzzle(Instance, usize),
}

impl Subject {
    /// How many its file holds.
    pub fn parts(&self) -> usize {
        match self {
            Self::Maze(document) => document.origin().others + 1,
            Self::Puzzle(_, parts) => *parts,
        }
    }
}

/// A subject, with the search that is to run on it.
#[derive(Clone)]
pub(crate) enum Job {
    Maze(Document, Plan),
    Puzzle(Instance, Method),
}

/// The second runner of a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    Search(Algorithm),
    Strategy(Strategy),
}

impl FromStr for Rival {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let searches = Algorithm::ALL.iter().copied().map(Self::Search);
        let all = searches.chain(Strategy::ALL.iter().copied().map(Self::Strategy));
        all.clone()
            .find(|rival| rival.to_string() == name)
            .ok_or_else(|| format!("expected one of {}", listed(all)))
    }
}

impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search(algorithm) => algorithm.fmt(f),
            Self::Strategy(strategy) => strategy.fmt(f),
        }
    }
}

impl Job {
    /// The same job for a rival, if that can do it.
    pub fn with(&self, rival: Rival) -> Option<Self> {
        match (self, rival) {
            (Self::Maze(document, plan), Rival::Search(algorithm)) => {
                Some(Self::Maze(document.clone(), plan.with_algorithm(algorithm)))
            }
            (Self::Puzzle(instance, method), Rival::Strategy(strategy))
                if instance.strategies().contains(&strategy) =>
            {
                Some(Self::Puzzle(instance.clone(), Method { strategy, ..*method }))
            }
            _ => None,
        }
    }

    /// A student's steps, on this job's board.
    pub fn log_view(&self, log: Arc<PlayableLog>) -> Box<dyn View> {
        Box::new(LogView::new(log, self.view(1)))
    }

    pub fn view(&self, max_steps: u64) -> Box<dyn View> {
        match self {
            Self::Maze(document, plan) => Box::new(MazeView::new(document, *plan, max_steps)),
            Self::Puzzle(instance, method) => {
                Box::new(PuzzleView::new(instance, *method, max_steps))
            }
        }
    }
}
