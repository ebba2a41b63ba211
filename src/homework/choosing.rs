//! Makes mazes from one seed, and chooses the first that fits the user's options.

use super::distinct::DistinctSet;
use super::wishes::Wishes;
use crate::console::{self, Failure};
use crate::course;
use crate::format::{Document, Format, Redrawn};
use crate::generate::{GenerateError, Kind, Recipe, without_path};
use crate::replay::Measurements;
use crate::search::{Algorithm, Search, ShortestPaths};
use crate::words::counted;

/// Choosing gives up after making about this many cells. `TRIES` is the fewest and the most tries.
const CELL_BUDGET: usize = 20_000_000;
const TRIES: (usize, usize) = (3, 2000);

pub(crate) struct Chooser<'a>(pub &'a Wishes);

impl Chooser<'_> {
    fn own_format(&self) -> Format {
        if self.0.kind == Kind::EastSouth { Format::EastSouth } else { Format::Picture }
    }

    fn attempt(
        &self,
        seed: u64,
        attempt: usize,
    ) -> Result<Result<Redrawn, Failure>, GenerateError> {
        let recipe = Recipe::new(self.0.kind, self.0.rows, self.0.cols)
            .with_loops(self.0.loops.unwrap_or(0));
        let mut maze = self
            .0
            .density
            .map_or(recipe, |density| recipe.with_density(density))
            .attempt(seed, attempt as u64)?;
        // All rooms are connected, so a maze of rooms is unsolvable only if passages are closed.
        if self.0.unsolvable && self.0.kind != Kind::Scatter {
            maze = without_path(&maze)?;
        }
        let document = Document::new(maze, self.own_format());
        Ok(document
            .redraw(self.0.format.unwrap_or(self.own_format()))
            .map_err(|error| Failure::usage(error.to_string())))
    }

    /// Whether a maze fits the options when it is solved by the rules of its format.
    fn is_wanted(&self, document: &Document) -> bool {
        let (args, maze) = (self.0, document.maze());
        let paths = ShortestPaths::new(maze);
        let search = || Search::new(maze, course::of(document.format()).search);
        paths.moves().is_none() == args.unsolvable
            && args.min_paths.as_ref().is_none_or(|least| paths.count() >= *least)
            && args.min_backtracks.is_none_or(|least| {
                Measurements::of(maze, Algorithm::Backtrack, u64::MAX).pops() >= least
            })
            && args
                .max_steps
                .is_none_or(|most| Measurements::of_engine(search(), most, |_| ()).finished())
    }

    fn tries(&self) -> usize {
        (CELL_BUDGET / (self.0.rows * self.0.cols).max(1)).clamp(TRIES.0, TRIES.1)
    }

    /// Returns the first wanted maze that `accept` accepts. If there is none, the inner `Err` holds
    /// the first maze that could be made.
    fn first(
        &self,
        seed: u64,
        mut accept: impl FnMut(&Document) -> bool,
    ) -> Result<Result<Redrawn, Redrawn>, Failure> {
        let (mut fallback, mut refusal) = (None, None);
        for attempt in 0..self.tries() {
            match self.attempt(seed, attempt).map_err(|error| Failure::usage(error.to_string()))? {
                Ok(maze) if self.is_wanted(&maze.document) && accept(&maze.document) => {
                    return Ok(Ok(maze));
                }
                Ok(maze) => fallback = fallback.or(Some(maze)),
                Err(failure) => refusal = refusal.or(Some(failure)),
            }
        }
        fallback.map(Err).ok_or_else(|| refusal.unwrap_or_else(|| self.gave_up()))
    }

    pub fn gave_up(&self) -> Failure {
        let advice = match self.0.kind {
            _ if self.0.max_steps.is_some() => {
                "a larger --max-steps, a smaller minimum, or another size"
            }
            Kind::Scatter => "another --density, or another size",
            _ if self.0.min_paths.is_some() => {
                "--loops or --kind scatter: a maze without loops has only one path"
            }
            _ => "a larger size, or a smaller number",
        };
        Failure::usage(format!(
            "gave up: none of {} fits all the options that you gave\nhelp: try {advice}",
            counted(self.tries(), "maze")
        ))
    }

    pub fn any(&self, seed: u64) -> Result<Redrawn, Failure> {
        let Wishes { unsolvable, min_paths, min_backtracks, max_steps, .. } = self.0;
        let has_wishes =
            *unsolvable || min_paths.is_some() || min_backtracks.or(*max_steps).is_some();
        self.first(seed, |_| true)?.or_else(|fallback| {
            if has_wishes {
                return Err(self.gave_up());
            }
            let tries = self.tries();
            console::say(format_args!("note: this maze has no path, like all {tries} that were tried; a lower --density helps"));
            Ok(fallback)
        })
    }

    /// Adds the maze's answer to the set, and returns whether it was new.
    pub fn add(&self, answers: &mut DistinctSet, maze: &Document) -> bool {
        let has_loops =
            self.0.kind == Kind::Scatter || self.0.loops.is_some_and(|percent| percent > 0);
        if has_loops { answers.add_among_loops(maze) } else { answers.add(maze) }
    }

    /// Chooses a maze whose answer differs from the `made` answers so far.
    pub fn distinct(
        &self,
        seed: u64,
        answers: &mut DistinctSet,
        made: u64,
        wanted: usize,
    ) -> Result<Redrawn, Failure> {
        let Wishes { rows, cols, max_steps, .. } = *self.0;
        self.first(seed, |maze| self.add(answers, maze))?.map_err(|_| {
            if made == 0 {
                return self.gave_up();
            }
            let looser = if max_steps.is_some() { ", with a larger --max-steps" } else { "" };
            Failure::usage(format!(
                "gave up: {wanted} distinct mazes are wanted, but at {rows} x {cols} only {} found; nothing was written\nhelp: try a larger size, such as {} {}{looser}",
                counted(made, "different answer") + if made == 1 { " was" } else { " were" },
                rows + 4,
                cols + 4
            ))
        })
    }
}
