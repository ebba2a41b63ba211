//! What every reader is given, and what it hands back.

use super::ReadOptions;
use super::error::Fault;
use super::legend::Legend;
use crate::maze::{Coord, Goal, Grid, Size};

/// One file being read: the options, and what has been guessed and forgiven so far.
pub(super) struct Reading<'o> {
    pub options: &'o ReadOptions,
    pub inferred: Vec<String>,
    pub forgiven: Vec<&'static str>,
}

impl<'o> Reading<'o> {
    pub fn new(options: &'o ReadOptions) -> Self {
        Self { options, inferred: Vec::new(), forgiven: Vec::new() }
    }

    /// Notes how the file differs from a clean one, or refuses it in a strict reading.
    pub fn forgive<'t>(&mut self, what: &'static str, place: &'t str) -> Result<(), Fault<'t>> {
        if self.options.strict {
            return Err(Fault::at(place, format!("--strict does not allow {what}")));
        }
        if !self.forgiven.contains(&what) {
            self.forgiven.push(what);
        }
        Ok(())
    }

    /// An open grid, if the limits allow it. Readers call it once the data has shown the size.
    pub fn grid(&self, rows: usize, cols: usize) -> Result<Grid, Fault<'static>> {
        if let Some(cause) = self.options.over_limit(rows, cols) {
            return Err(Fault::new(cause));
        }
        let found = Size { rows, cols };
        if let Some(size) = self.options.size.filter(|&size| size != found) {
            return Err(Fault::new(format!("the maze is {found}, but the size given is {size}")));
        }
        Grid::open(rows, cols).map_err(|error| Fault::new(error.to_string()))
    }
}

/// What a file says, before options and guesses settle the start and the goal.
pub(super) struct Sketch<'t> {
    pub grid: Grid,
    /// The start, and where the file gives it.
    pub start: Option<(Coord, &'t str)>,
    pub goal: Option<Goal>,
    pub legend: Legend,
}

impl<'t> Sketch<'t> {
    pub fn unmarked(grid: Grid) -> Self {
        Self { grid, start: None, goal: None, legend: Legend::default() }
    }

    pub fn mark_start(&mut self, coord: Coord, symbol: &'t str) -> Result<(), Fault<'t>> {
        match self.start.replace((coord, symbol)) {
            None => Ok(()),
            Some((first, _)) => Err(Fault::at(
                symbol,
                format!("a second start `{symbol}`: the first is at {first}"),
            )),
        }
    }

    pub fn with_goals(self, goals: Goals) -> Self {
        Self { goal: (!goals.0.is_empty()).then(|| Goal::any_of(goals.0)), ..self }
    }
}

/// The goals that a drawing marks.
#[derive(Default)]
pub(super) struct Goals(Vec<Coord>);

impl Goals {
    /// A goal takes many times the memory of a cell.
    const MOST: usize = 1 << 20;

    pub fn mark<'t>(&mut self, coord: Coord, symbol: &'t str) -> Result<(), Fault<'t>> {
        if self.0.len() == Self::MOST {
            return Err(Fault::at(
                symbol,
                format!("the maze is over the limit of {} goals", Self::MOST),
            ));
        }
        self.0.push(coord);
        Ok(())
    }
}
