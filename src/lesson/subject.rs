//! What is searched, a maze or a puzzle, and how.

use crate::format::Document;
use crate::puzzle::{Instance, Method};
use crate::search::Plan;
use crate::view::{MazeView, PuzzleView, View};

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

impl Job {
    pub fn view(&self, max_steps: u64) -> Box<dyn View> {
        match self {
            Self::Maze(document, plan) => Box::new(MazeView::new(document, *plan, max_steps)),
            Self::Puzzle(instance, method) => {
                Box::new(PuzzleView::new(instance, *method, max_steps))
            }
        }
    }
}
