//! A puzzle's board, with the search's latest choice highlighted.

use mazestep_core::board::{Board, Extent, Face, State, Trial};
use mazestep_core::maze::Coord;
use mazestep_core::puzzle::Choice;

use super::progress::{Attempt, Progress};

/// More badges than this would bury the board.
const MOST_TRIALS: usize = 32;

pub(super) struct PuzzleBoard<'v> {
    pub progress: &'v Progress,
    pub made: Vec<Choice>,
    pub is_solution: bool,
    /// The highlighted squares. If a square appears twice, the first entry wins.
    pub marked: Vec<(Coord, State)>,
}

impl Board for PuzzleBoard<'_> {
    fn extent(&self) -> Extent {
        self.progress.shown().extent()
    }

    fn caption(&self) -> Option<String> {
        self.progress.shown().caption(&self.made)
    }

    fn face(&self, at: Coord) -> Face {
        let face = self.progress.shown().face(&self.made, at);
        match self.marked.iter().find(|&&(square, _)| square == at) {
            Some(&(_, state)) => Face { state, ..face },
            None if self.is_solution && face.state == State::OnRoute => {
                Face { state: State::Found, ..face }
            }
            None => face,
        }
    }

    fn trials(&self) -> Vec<Trial> {
        let attempt = self.progress.attempt().filter(|_| !self.is_solution);
        let Some(Attempt { made, tried, .. }) = attempt else { return Vec::new() };
        // The chosen candidate has its own colour, and a badge would only hide it.
        let refused = (1..).zip(tried).filter(|(_, tried)| !tried.is_allowed);
        let trials = refused.filter_map(|(order, tried)| {
            let square = self.progress.refusal(&made, tried.choice).square?;
            Some(Trial {
                number: self.progress.shown().badge(tried.choice).or(Some(order)),
                row: square.row as isize,
                col: square.col as isize,
                is_taken: false,
            })
        });
        let trials: Vec<Trial> = trials.collect();
        trials[trials.len().saturating_sub(MOST_TRIALS)..].to_vec()
    }

    fn current(&self) -> Option<Coord> {
        self.marked.iter().find(|(_, state)| *state == State::Current).map(|&(square, _)| square)
    }

    fn focus(&self) -> Coord {
        self.made.last().map(|&choice| self.progress.shown().square(choice)).unwrap_or_default()
    }
}
