//! Makes mazes from a seed, and chooses the first that is what the teacher wishes for.

mod distinct;

use std::cell::LazyCell;

pub use distinct::DistinctSet;
use mazestep_core::failure::Failure;
use mazestep_core::generate::{GenerateError, Kind, Recipe, without_path};
use mazestep_core::replay::Measurements;
use mazestep_core::search::{Algorithm, Search, ShortestPaths};
use mazestep_core::words::counted;
use mazestep_formats::{Document, Format, Redrawn, course};
use num_bigint::BigUint;

/// Choosing gives up after making about this many cells.
const CELL_BUDGET: usize = 20_000_000;
const FEWEST_TRIES: usize = 3;
const MOST_TRIES: usize = 2000;
const NEEDS_LOOPS: &str = "--loops or --kind scatter: a maze without loops has only one path";

pub struct Wishes {
    pub recipe: Recipe,
    pub format: Option<Format>,
    pub unsolvable: bool,
    pub min_backtracks: Option<u64>,
    pub min_detour: Option<usize>,
    pub max_steps: Option<u64>,
    pub min_paths: Option<BigUint>,
}

pub struct Chosen {
    pub maze: Redrawn,
    /// If this is false, no maze was as wished, and this is only the first that could be made.
    pub is_as_wished: bool,
}

impl Wishes {
    fn attempt(&self, seed: u64, attempt: usize) -> Result<Document, GenerateError> {
        let mut maze = self.recipe.attempt(seed, attempt as u64)?;
        // All rooms are connected, so a maze of rooms is unsolvable only if passages are closed.
        if self.unsolvable && self.recipe.kind != Kind::Scatter {
            maze = without_path(&maze)?;
        }
        let is_east_south = self.recipe.kind == Kind::EastSouth;
        Ok(Document::new(maze, if is_east_south { Format::EastSouth } else { Format::Picture }))
    }

    /// Whether a maze is as wished when it is solved by the rules of its format.
    fn are_met_by(&self, document: &Document) -> bool {
        let maze = document.maze();
        let paths = ShortestPaths::new(maze);
        let backtracking = LazyCell::new(|| Measurements::of(maze, Algorithm::Backtrack, u64::MAX));
        paths.moves().is_none() == self.unsolvable
            && self.min_paths.as_ref().is_none_or(|least| paths.count() >= *least)
            && self.min_backtracks.is_none_or(|least| backtracking.pops() >= least)
            && self.min_detour.is_none_or(|least| {
                let found = backtracking.best_moves();
                found.zip(paths.moves()).is_some_and(|(found, fewest)| found - fewest >= least)
            })
            && self.max_steps.is_none_or(|most| {
                let search = Search::new(maze, course::of(document.format()).search);
                Measurements::of_engine(search, most, |_| ()).finished()
            })
    }

    fn has_loops(&self) -> bool {
        self.recipe.kind == Kind::Scatter || self.recipe.loops > 0
    }

    pub fn tries(&self) -> usize {
        let cells = self.recipe.rows * self.recipe.cols;
        (CELL_BUDGET / cells.max(1)).clamp(FEWEST_TRIES, MOST_TRIES)
    }

    /// Looks for a maze that is as wished, and that `accept` accepts.
    fn choose(
        &self,
        seed: u64,
        mut accept: impl FnMut(&Document) -> bool,
    ) -> Result<Chosen, Failure> {
        let mut first = None;
        let mut refusal = None;
        for attempt in 0..self.tries() {
            let made =
                self.attempt(seed, attempt).map_err(|error| Failure::usage(error.to_string()))?;
            match made.redraw(self.format.unwrap_or(made.format())) {
                Ok(maze) if self.are_met_by(&maze.document) && accept(&maze.document) => {
                    return Ok(Chosen { maze, is_as_wished: true });
                }
                Ok(maze) => first = first.or(Some(maze)),
                Err(error) => refusal = refusal.or(Some(Failure::usage(error.to_string()))),
            }
        }
        let maze = first.ok_or_else(|| refusal.unwrap_or_else(|| self.gave_up()))?;
        Ok(Chosen { maze, is_as_wished: false })
    }

    pub fn gave_up(&self) -> Failure {
        let advice = match self.recipe.kind {
            _ if self.min_detour.is_some() && !self.has_loops() => NEEDS_LOOPS,
            _ if self.max_steps.is_some() => {
                "a larger --max-steps, a smaller minimum, or another size"
            }
            Kind::Scatter => "another --density, or another size",
            _ if self.min_paths.is_some() => NEEDS_LOOPS,
            _ => "a larger size, or a smaller number",
        };
        Failure::usage(format!(
            "gave up: none of {} fits all the options that you gave\nhelp: try {advice}",
            counted(self.tries(), "maze")
        ))
    }

    /// Settles for a maze without a path only if the user has wished for nothing else.
    pub fn any(&self, seed: u64) -> Result<Chosen, Failure> {
        let chosen = self.choose(seed, |_| true)?;
        let has_wishes = self.unsolvable
            || self.min_paths.is_some()
            || self.min_detour.is_some()
            || self.min_backtracks.or(self.max_steps).is_some();
        if has_wishes && !chosen.is_as_wished { Err(self.gave_up()) } else { Ok(chosen) }
    }

    /// Adds the maze's answer to the set, and returns whether it was new.
    pub fn add(&self, answers: &mut DistinctSet, maze: &Document) -> bool {
        if self.has_loops() { answers.add_among_loops(maze) } else { answers.add(maze) }
    }

    /// Chooses a maze whose answer differs from the `made` answers so far.
    pub fn distinct(
        &self,
        seed: u64,
        answers: &mut DistinctSet,
        made: usize,
        wanted: usize,
    ) -> Result<Redrawn, Failure> {
        let chosen = self.choose(seed, |maze| self.add(answers, maze))?;
        if chosen.is_as_wished {
            return Ok(chosen.maze);
        } else if made == 0 {
            return Err(self.gave_up());
        }
        let Recipe { rows, cols, .. } = self.recipe;
        let looser = if self.max_steps.is_some() { ", with a larger --max-steps" } else { "" };
        Err(Failure::usage(format!(
            "gave up: {wanted} distinct mazes are wanted, but at {rows} x {cols} only {} found; nothing was written\nhelp: try a larger size, such as {} {}{looser}",
            counted(made, "different answer") + if made == 1 { " was" } else { " were" },
            rows + 4,
            cols + 4
        )))
    }
}
