//! Everything that accumulates as a search runs. A clone of it is a checkpoint.

use std::sync::Arc;

use super::Measurements;
use crate::maze::{Cell, Maze};
use crate::search::{Event, EventKind, Plan, Search};

#[derive(Clone)]
pub(super) struct Moment {
    maze: Maze,
    pub search: Search,
    pub measurements: Measurements,
    pub best: BestPaths,
    pub sizes: Sizes,
    /// By cell. Empty unless the search is exhaustive: the marks of the others say as much.
    tallies: Vec<Tally>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// Entries in the container that end at this cell.
    pub held: u32,
    pub visits: u32,
}

impl Moment {
    pub fn new(maze: &Maze, plan: Plan) -> Self {
        let tallied = if plan.about().exhaustive { maze.grid().slots() } else { 0 };
        Self {
            maze: maze.clone(),
            search: Search::new(maze, plan),
            measurements: Measurements::default(),
            best: BestPaths::default(),
            sizes: Sizes::default(),
            tallies: vec![Tally::default(); tallied],
        }
    }

    pub fn step(&self) -> u64 {
        self.measurements.steps()
    }

    #[inline]
    pub fn advance(&mut self) -> Option<Event> {
        let event = self.search.next()?;
        self.measurements.record(event, &self.search, &self.maze);
        self.sizes.record(self.step(), self.measurements.held());
        if event.kind == EventKind::Found {
            self.best.offer(&self.search);
        }
        if let Some(tally) = self.tallies.get_mut(event.cell.index()) {
            match event.kind {
                EventKind::Push => tally.held += 1,
                EventKind::Pop => tally.held -= 1,
                EventKind::Visit => tally.visits = tally.visits.saturating_add(1),
                EventKind::Found => {}
            }
        }
        Some(event)
    }

    pub fn tally(&self, cell: Cell) -> Option<Tally> {
        self.tallies.get(cell.index()).copied()
    }

    /// Roughly what a clone would allocate.
    pub fn bytes(&self) -> usize {
        self.search.view().bytes()
            + size_of_val(&*self.tallies)
            + size_of::<Self>()
            + self.best.bytes()
    }
}

/// The shortest paths found so far, in the order found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BestPaths {
    /// The first of them, as many as fit in `KEPT_CELLS`.
    kept: Vec<Arc<[Cell]>>,
    count: u64,
}

impl BestPaths {
    const KEPT_CELLS: usize = 1 << 18;

    #[cold]
    fn offer(&mut self, search: &Search) {
        let cells = search.view().node().depth + 1;
        match self.kept.first().map(|best| best.len()) {
            Some(best) if best < cells => return,
            Some(best) if best == cells => {}
            _ => *self = Self::default(),
        }
        self.count += 1;
        if self.kept.len() * cells < Self::KEPT_CELLS {
            self.kept.push(search.path().into());
        }
    }

    pub fn kept(&self) -> &[Arc<[Cell]>] {
        &self.kept
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.kept)
    }
}

/// The container's size over time, in at most `BUCKETS` equal stretches.
#[derive(Clone, Default)]
pub(super) struct Sizes {
    peaks: Vec<u64>,
    /// A stretch is 2 to this power steps long.
    scale: u32,
}

impl Sizes {
    const BUCKETS: usize = 128;

    #[inline]
    fn record(&mut self, step: u64, held: u64) {
        match self.peaks.get_mut(((step - 1) >> self.scale) as usize) {
            Some(peak) => *peak = held.max(*peak),
            None => self.start_stretch(held),
        }
    }

    #[cold]
    fn start_stretch(&mut self, held: u64) {
        if self.peaks.len() == Self::BUCKETS {
            self.peaks = self.peaks.chunks(2).map(|pair| pair[0].max(pair[1])).collect();
            self.scale += 1;
        }
        self.peaks.push(held);
    }

    pub fn peaks(&self) -> &[u64] {
        &self.peaks
    }
}
