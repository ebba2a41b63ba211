//! The priority queue, tuned for speed.

use std::{cmp::Ordering, marker::PhantomData, ops::Range};

use super::heuristic::Heuristic;
use super::ranking::Ranking;
use crate::maze::{Cell, Cost, Direction, Maze, Move};
use crate::search::Scores;
use crate::search::graph_search::{CellContainer, CellToTry};

pub(in crate::search) trait Rank: Clone {
    /// Whether a cheaper way to a waiting cell earns it another entry.
    const REVISES: bool;

    /// The lowest comes out first; the second number breaks ties.
    fn rank(g: Cost, h: impl FnOnce() -> Cost) -> (Cost, Cost);
}

#[derive(Clone)]
pub(in crate::search) struct PriorityQueue<R> {
    maze: Maze,
    heuristic: Heuristic,
    waiting: Ranking<Ranked>,
    /// For each cell that has been pushed, the bits of its lowest g.
    best_g: Vec<u64>,
    pushes: u64,
    rank: PhantomData<R>,
}

impl<R: Rank> PriorityQueue<R> {
    #[inline(always)]
    fn g(&self, cell: Cell) -> Cost {
        Cost::from_bits(self.best_g[cell.index()])
    }

    #[inline(always)]
    fn g_through(&self, from: Cell, direction: Direction, to: Cell) -> Cost {
        self.g(from) + Cost::of_move(direction, self.maze.grid().cost_at(to))
    }

    fn scores_at(&self, cell: Cell, g: Cost) -> Scores {
        let h = self.heuristic.estimate(cell);
        Scores { g, h, f: R::rank(g, || h).0 }
    }
}

impl<R: Rank> CellContainer for PriorityQueue<R> {
    const COMPARES_COSTS: bool = R::REVISES;

    fn new(maze: &Maze) -> Self {
        Self {
            maze: maze.clone(),
            heuristic: Heuristic::new(maze),
            waiting: Ranking::new(),
            best_g: vec![0; maze.grid().slots()],
            pushes: 0,
            rank: PhantomData,
        }
    }

    #[inline(always)]
    fn put(&mut self, entry: CellToTry, from: Cell) {
        let g = match entry.depth {
            0 => Cost::ZERO,
            _ => self.g_through(from, entry.via, entry.cell),
        };
        self.best_g[entry.cell.index()] = g.to_bits();
        self.pushes += 1;
        let rank = R::rank(g, || self.heuristic.estimate(entry.cell));
        self.waiting.push(Ranked { rank, push: self.pushes, g, entry });
    }

    #[inline(always)]
    fn take(&mut self) -> Option<CellToTry> {
        self.waiting.pop().map(|ranked| ranked.entry)
    }

    #[inline(always)]
    fn takes_again(&self, from: Cell, step: Move) -> bool {
        R::REVISES && self.g_through(from, step.direction, step.to) < self.g(step.to)
    }

    fn held(&self) -> usize {
        self.waiting.len()
    }

    fn upcoming(&self, positions: Range<usize>) -> Vec<(CellToTry, Option<Scores>)> {
        (self.waiting.lowest(positions.end).into_iter().skip(positions.start))
            .map(|ranked| (ranked.entry, Some(self.scores_at(ranked.entry.cell, ranked.g))))
            .collect()
    }

    fn scores(&self, cell: Cell) -> Option<Scores> {
        Some(self.scores_at(cell, self.g(cell)))
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.best_g[..]) + self.waiting.len() * size_of::<Ranked>()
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
        // One wide number compares without a branch.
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
