use std::fmt;

use super::engine::Label;
use super::table::Machine;
use super::{Engine, Event, Inspect, InspectMaze, Item, Plan, Step};
use crate::maze::{Cell, Cost, Maze};

/// A running search, which is an iterator of [`Event`]s. A clone continues from the same step.
#[derive(Clone)]
pub struct Search(Machine);

impl Search {
    /// Starts at step 0. Pass an [`Algorithm`](super::Algorithm), or a [`Plan`] to set options.
    pub fn new(maze: &Maze, plan: impl Into<Plan>) -> Self {
        let plan = plan.into();
        Self(Machine::new(maze, plan.algorithm(), plan.options()))
    }

    /// Runs to the end, calling `each` with every event. It is quicker than a `for` loop,
    /// because it chooses the state machine once, and [`path`](Self::path) works afterwards.
    #[inline]
    pub fn run(&mut self, mut each: impl FnMut(Event)) {
        self.0.run(&mut each);
    }

    /// The route from the start to the current cell. Just after a `found`, that is the path found.
    pub fn path(&self) -> Vec<Cell> {
        self.state().route()
    }

    pub fn state(&self) -> &dyn InspectMaze {
        self.0.inspect()
    }
}

impl Iterator for Search {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        self.0.step()
    }
}

impl std::iter::FusedIterator for Search {}

impl Item for Cell {
    #[inline]
    fn index(self) -> usize {
        self.index()
    }
}

impl Engine for Search {
    type Item = Cell;

    #[inline]
    fn step(&mut self) -> Option<Step<Cell>> {
        self.next().map(|Event { kind, cell }| Step { kind, item: cell })
    }

    fn inspect(&self) -> &dyn Inspect<Cell> {
        self.state()
    }

    fn label(&self, cell: Cell) -> Label {
        Label::Cell(self.state().maze().coord(cell))
    }

    fn path_of_entry(&self, position: usize) -> Vec<Cell> {
        self.state().route_to(position)
    }

    fn index_limit(&self) -> usize {
        self.state().maze().grid().index_limit()
    }

    fn revisits(&self) -> bool {
        self.0.algorithm().about().revisits
    }

    fn cost(&self) -> Option<Cost> {
        Some(self.state().maze().cost_of(&self.path()))
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("held", &self.state().held()).finish_non_exhaustive()
    }
}
