//! The priority queue, tuned for speed.

use std::cmp::Ordering;
use std::marker::PhantomData;
use std::ops::Range;

use super::best_costs::BestCosts;
use super::heuristic::Heuristic;
use super::ranking::Ranking;
use crate::maze::{Cell, Cost, Direction, Maze, Move};
use crate::search::Scores;
use crate::search::graph_search::{CellBytes, CellContainer, CellToTry};

pub(in crate::search) trait Rank: Clone {
    /// `Whole` is faster for a search that touches most cells, and `Paged` for one that may not.
    type Bytes: CellBytes;

    /// Whether a waiting cell is pushed again when a cheaper way to it is found.
    const REVISES: bool;

    /// The entry with the lowest rank comes out first. The second number breaks ties.
    fn rank(g: Cost, h: impl FnOnce() -> Cost) -> (Cost, Cost);
}

#[derive(Clone)]
pub(in crate::search) struct PriorityQueue<R> {
    maze: Maze,
    heuristic: Heuristic,
    waiting: Ranking<Ranked>,
    /// The lowest g of each waiting cell. The search does not need the g of a visited cell.
    best_g: BestCosts,
    /// The last cell that was taken for its visit, with its g.
    taken: (Cell, Cost),
    pushes: u64,
    rank: PhantomData<R>,
}

impl<R: Rank> PriorityQueue<R> {
    /// The g of a neighbour, when it is reached from the cell that was taken last.
    #[inline(always)]
    fn g_onward(&self, direction: Direction, to: Cell) -> Cost {
        self.taken.1 + Cost::of_move(direction, self.maze.grid().cost_at(to))
    }

    fn scores_at(&self, cell: Cell, g: Cost) -> Scores {
        let h = self.heuristic.estimate(cell);
        Scores { g, h, f: R::rank(g, || h).0 }
    }
}

impl<R: Rank> CellContainer for PriorityQueue<R> {
    type Bytes = R::Bytes;

    const COMPARES_COSTS: bool = R::REVISES;

    fn new(maze: &Maze) -> Self {
        Self {
            maze: maze.clone(),
            heuristic: Heuristic::new(maze),
            waiting: Ranking::new(),
            best_g: BestCosts::new(maze),
            taken: (maze.start_cell(), Cost::ZERO),
            pushes: 0,
            rank: PhantomData,
        }
    }

    #[inline(always)]
    fn put(&mut self, entry: CellToTry) {
        let g = match entry.depth {
            0 => Cost::ZERO,
            _ => self.g_onward(entry.via, entry.cell),
        };
        self.best_g.insert(entry.cell, g);
        self.pushes += 1;
        let rank = R::rank(
            g,
            #[inline(always)]
            || self.heuristic.estimate(entry.cell),
        );
        self.waiting.push(Ranked { rank, push: self.pushes, g, entry });
    }

    #[inline(always)]
    fn take(&mut self) -> Option<CellToTry> {
        let entry = self.waiting.pop()?.entry;
        // A cell's cheapest entry comes out first. Its later entries find nothing in `best_g`.
        if let Some(g) = self.best_g.remove(entry.cell) {
            self.taken = (entry.cell, g);
        }
        Some(entry)
    }

    #[inline(always)]
    fn takes_again(&self, step: Move) -> bool {
        R::REVISES
            && self
                .best_g
                .get(step.to)
                .is_some_and(|best| self.g_onward(step.direction, step.to) < best)
    }

    fn held(&self) -> usize {
        self.waiting.len()
    }

    fn upcoming(&self, positions: Range<usize>) -> Vec<(CellToTry, Option<Scores>)> {
        (self.waiting.lowest(positions.end).into_iter().skip(positions.start))
            .map(|ranked| (ranked.entry, Some(self.scores_at(ranked.entry.cell, ranked.g))))
            .collect()
    }

    fn g(&self, cell: Cell) -> Option<Cost> {
        self.best_g.get(cell).or((cell == self.taken.0 && self.pushes > 0).then_some(self.taken.1))
    }

    fn scores(&self, cell: Cell, g: Cost) -> Option<Scores> {
        Some(self.scores_at(cell, g))
    }

    fn bytes(&self) -> usize {
        self.best_g.bytes() + self.waiting.len() * size_of::<Ranked>()
    }
}

#[derive(Clone, Copy)]
struct Ranked {
    rank: (Cost, Cost),
    /// Among equal ranks the earlier push wins, so a run is the same on every machine.
    push: u64,
    g: Cost,
    entry: CellToTry,
}

impl Ranked {
    #[inline(always)]
    fn key(&self) -> (u128, u64) {
        // Two costs packed into one number can be compared without a branch.
        (u128::from(self.rank.0.to_bits()) << 64 | u128::from(self.rank.1.to_bits()), self.push)
    }
}

impl Ord for Ranked {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Ranked {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Ranked {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Ranked {}
