//! Our searches beside the pathfinding crate's, and beside a bare loop that emits nothing.
//!
//! The peer gets a flat grid with a wall around it, `u32` nodes and successors that allocate
//! nothing. Before each benchmark, its answer is checked against ours.

use std::collections::VecDeque;
use std::hint::black_box;

use divan::Bencher;
use mazestep::generate::{Kind, Recipe};
use mazestep::maze::{Coord, Goal, Grid, Maze};
use mazestep::search::{Algorithm, Search, ShortestPaths};
use pathfinding::prelude as peer;

const SIDE: usize = 2001;
const GRIDS: [&str; 3] = ["maze", "open", "rock"];

fn main() {
    divan::main();
}

fn maze(name: &str) -> Maze {
    let recipe = match name {
        "maze" => Recipe::new(Kind::Backtracker, SIDE, SIDE),
        "open" => Recipe::new(Kind::Scatter, SIDE, SIDE).with_density(0),
        _ => Recipe::new(Kind::Scatter, SIDE, SIDE).with_density(25),
    };
    let mazes = (1..).map(|seed| recipe.make(seed).expect("the size is valid"));
    mazes
        .into_iter()
        .find(|maze| ShortestPaths::new(maze).moves().is_some())
        .expect("some seed gives a path")
}

struct Flat {
    open: Vec<bool>,
    width: u32,
    start: u32,
    goal: u32,
}

impl Flat {
    fn of(maze: &Maze) -> Self {
        let (rows, width) = (maze.grid().rows() + 2, maze.grid().cols() + 2);
        let is_open = |at: usize| {
            at > width
                && !at.is_multiple_of(width)
                && maze.grid().is_open(Coord::new(at / width - 1, at % width - 1))
        };
        let node = |coord: Coord| ((coord.row + 1) * width + coord.col + 1) as u32;
        let Goal::Cells(goals) = maze.goal() else { panic!("a benchmark has one goal cell") };
        Self {
            open: (0..rows * width).map(is_open).collect(),
            width: width as u32,
            start: node(maze.start()),
            goal: node(goals[0]),
        }
    }

    fn neighbours(&self, at: u32) -> impl Iterator<Item = u32> {
        [at - self.width, at + 1, at + self.width, at - 1]
            .into_iter()
            .filter(|&next| self.open[next as usize])
    }

    fn moves(&self, at: u32) -> impl Iterator<Item = (u32, u32)> {
        self.neighbours(at).map(|next| (next, 1))
    }

    fn estimate(&self, at: u32) -> u32 {
        (at / self.width).abs_diff(self.goal / self.width)
            + (at % self.width).abs_diff(self.goal % self.width)
    }
}

/// Consumes every event, and returns the moves of the path.
fn our_moves(maze: &Maze, algorithm: Algorithm) -> usize {
    let mut search = Search::new(maze, algorithm);
    let mut counts = [0_u64; 4];
    search.run(|event| counts[event.kind() as usize] += 1);
    black_box(counts);
    search.path().len() - 1
}

fn bench_ours(bencher: Bencher, grid: &str, algorithm: Algorithm) {
    let maze = maze(grid);
    bencher.bench(|| our_moves(black_box(&maze), algorithm));
}

fn bench_other(bencher: Bencher, grid: &str, moves: fn(&Flat) -> Option<usize>) {
    let maze = maze(grid);
    let flat = Flat::of(&maze);
    for algorithm in [Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::AStar] {
        assert_eq!(moves(&flat), Some(our_moves(&maze, algorithm)));
    }
    bencher.bench(|| moves(black_box(&flat)));
}

#[divan::bench_group(sample_count = 11, sample_size = 1)]
mod bfs {
    use super::*;

    #[divan::bench(args = GRIDS)]
    fn ours(bencher: Bencher, grid: &str) {
        bench_ours(bencher, grid, Algorithm::Bfs);
    }

    #[divan::bench(args = GRIDS)]
    fn pathfinding(bencher: Bencher, grid: &str) {
        bench_other(bencher, grid, |flat| {
            peer::bfs(&flat.start, |&at| flat.neighbours(at), |&at| at == flat.goal)
                .map(|path| path.len() - 1)
        });
    }

    #[divan::bench(args = GRIDS)]
    fn ours_in_a_for_loop(bencher: Bencher, grid: &str) {
        let maze = maze(grid);
        bencher.bench(|| {
            let (mut search, mut counts) =
                (Search::new(&maze, black_box(Algorithm::Bfs)), [0_u64; 4]);
            for event in &mut search {
                counts[event.kind() as usize] += 1;
            }
            (counts, search.path())
        });
    }

    #[divan::bench(args = GRIDS)]
    fn bare_loop(bencher: Bencher, grid: &str) {
        bench_other(bencher, grid, |flat| {
            let offsets = [flat.width.wrapping_neg(), 1, flat.width, u32::MAX];
            // 0 is unseen; otherwise one more than the move that entered the cell.
            let mut entered = vec![0u8; flat.open.len()];
            let mut queue = VecDeque::from([flat.start]);
            entered[flat.start as usize] = 1;
            while let Some(at) = queue.pop_front()
                && at != flat.goal
            {
                for (way, offset) in (1..).zip(offsets) {
                    let next = at.wrapping_add(offset) as usize;
                    if flat.open[next] && entered[next] == 0 {
                        entered[next] = way;
                        queue.push_back(next as u32);
                    }
                }
            }
            let back = |&at: &u32| {
                (at != flat.start)
                    .then(|| at.wrapping_sub(offsets[usize::from(entered[at as usize] - 1)]))
            };
            Some(
                black_box(std::iter::successors(Some(flat.goal), back).collect::<Vec<_>>()).len()
                    - 1,
            )
        });
    }
}

#[divan::bench_group(sample_count = 11, sample_size = 1)]
mod dijkstra {
    use super::*;

    #[divan::bench(args = GRIDS)]
    fn ours(bencher: Bencher, grid: &str) {
        bench_ours(bencher, grid, Algorithm::Dijkstra);
    }

    #[divan::bench(args = GRIDS)]
    fn pathfinding(bencher: Bencher, grid: &str) {
        bench_other(bencher, grid, |flat| {
            peer::dijkstra(&flat.start, |&at| flat.moves(at), |&at| at == flat.goal)
                .map(|(_, cost)| cost as usize)
        });
    }
}

#[divan::bench_group(sample_count = 11, sample_size = 1)]
mod astar {
    use super::*;

    #[divan::bench(args = GRIDS)]
    fn ours(bencher: Bencher, grid: &str) {
        bench_ours(bencher, grid, Algorithm::AStar);
    }

    #[divan::bench(args = GRIDS)]
    fn pathfinding(bencher: Bencher, grid: &str) {
        bench_other(bencher, grid, |flat| {
            peer::astar(
                &flat.start,
                |&at| flat.moves(at),
                |&at| flat.estimate(at),
                |&at| at == flat.goal,
            )
            .map(|(_, cost)| cost as usize)
        });
    }
}

#[divan::bench_group(sample_count = 11, sample_size = 1)]
mod every_shortest_path {
    use super::*;

    const PATHS: usize = 705_432;

    fn board() -> Maze {
        let grid = Grid::open(12, 12).expect("the size is valid");
        Maze::new(grid, Coord::new(0, 0), Goal::at(Coord::new(11, 11)))
            .expect("the corners are open")
    }

    #[divan::bench]
    fn ours(bencher: Bencher) {
        let board = board();
        bencher.bench(|| {
            let (paths, mut count) = (ShortestPaths::new(black_box(&board)), 0);
            let mut list = paths.list();
            while let Some(path) = list.advance() {
                count += usize::from(black_box(path).len() == 23);
            }
            assert_eq!(count, PATHS);
        });
    }

    #[divan::bench]
    fn pathfinding(bencher: Bencher) {
        let flat = Flat::of(&board());
        bencher.bench(|| {
            let bag = peer::astar_bag(
                &black_box(&flat).start,
                |&at| flat.moves(at),
                |&at| flat.estimate(at),
                |&at| at == flat.goal,
            );
            assert_eq!(
                bag.expect("there is a path").0.filter(|path| black_box(path).len() == 23).count(),
                PATHS
            );
        });
    }
}
