//! Finds every shortest path from breadth-first distances, instead of trying every route.

use std::ops::Range;

use num_bigint::BigUint;

use super::EventKind;
use super::about::Options;
use super::container::Queue;
use super::graph_search::{CellToTry, GraphSearch};
use crate::maze::{Cell, Goal, Maze, MoveSet, Moves};

const NOWHERE: u32 = u32::MAX;

/// Calls `reach` with each cell that `bfs` pushes and its distance, the nearest first.
fn spread(maze: &Maze, mut reach: impl FnMut(Cell, u32)) {
    let mut bfs =
        GraphSearch::<Queue<CellToTry>>::new(maze, Options { marks_on_push: true, prunes: false });
    while let Some(event) = bfs.next() {
        if event.kind == EventKind::Push {
            reach(event.cell, bfs.latest_depth());
        }
    }
}

/// The fewest moves from the start to each cell, including cells that lie beyond a goal.
pub struct Distances(Vec<u32>);

impl Distances {
    pub fn of(maze: &Maze) -> Self {
        let mut distances = vec![NOWHERE; maze.grid().index_limit()];
        if let Ok(endless) = maze.with_goal(Goal::any_of([])) {
            spread(&endless, |cell, distance| distances[cell.index()] = distance);
        }
        Self(distances)
    }

    pub fn to(&self, cell: Cell) -> Option<u32> {
        Some(self.0[cell.index()]).filter(|&distance| distance != NOWHERE)
    }

    pub fn reachable_cells(&self) -> usize {
        self.0.iter().filter(|&&distance| distance != NOWHERE).count()
    }
}

/// The paths with the fewest moves, in the order that a queue finds them.
///
/// ```
/// use mazestep::{format::Document, search::ShortestPaths};
///
/// let document: Document = "S..\n...\n..G".parse()?;
/// let paths = ShortestPaths::new(document.maze());
/// assert_eq!(paths.count(), 6_u32.into());
/// assert_eq!(paths.list().nth(5), paths.get(&5_u32.into()));
/// # Ok::<(), mazestep::format::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ShortestPaths {
    allowed: Moves,
    /// Each cell that lies on some shortest path, the farthest from the start first.
    cells: Vec<Cell>,
    /// The cells in `cells[bounds[n]..bounds[n + 1]]` are n moves from a goal. If there is no path,
    /// `bounds` is just `[0]`.
    bounds: Vec<u32>,
    /// For each of `cells`, the moves that stay on a shortest path.
    onward: Vec<MoveSet>,
    /// The position of each cell in `cells`, looked up by the cell's index.
    places: Vec<u32>,
}

impl ShortestPaths {
    /// Finds all the shortest paths. Time and memory are proportional to the size of the grid.
    pub fn new(maze: &Maze) -> Self {
        let mut reached = Vec::new();
        spread(maze, |cell, distance| reached.push((cell, distance)));
        let mut paths = Self {
            allowed: Moves::new(maze),
            cells: Vec::new(),
            bounds: vec![0],
            onward: Vec::new(),
            places: vec![NOWHERE; maze.grid().index_limit()],
        };
        let Some(&(_, moves)) = reached.iter().find(|&&(cell, _)| maze.is_goal(cell)) else {
            return paths;
        };
        reached.retain(|&(_, distance)| distance <= moves);
        // Work backwards from the goals, and keep each cell that leads to a cell already kept.
        for (left, layer) in reached.chunk_by(|a, b| a.1 == b.1).rev().enumerate() {
            for &(cell, _) in layer {
                let onward = paths.moves_onward(cell, left);
                if maze.is_goal(cell) || onward != MoveSet::NONE {
                    paths.onward.push(onward);
                    paths.places[cell.index()] = paths.cells.len() as u32;
                    paths.cells.push(cell);
                }
            }
            paths.bounds.push(paths.cells.len() as u32);
        }
        paths
    }

    /// The number of moves in each path, or `None` if there is no path.
    pub fn moves(&self) -> Option<usize> {
        self.bounds.len().checked_sub(2)
    }

    /// The exact number of shortest paths.
    pub fn count(&self) -> BigUint {
        let Some(moves) = self.moves() else {
            return BigUint::ZERO;
        };
        let mut ways = self.ways_from_goals();
        for left in 1..=moves {
            ways = self.ways_from(left, &ways, None);
        }
        ways.swap_remove(0)
    }

    /// Returns path number `index`, counting from 0, without listing the paths before it.
    pub fn get(&self, index: &BigUint) -> Option<Vec<Cell>> {
        let moves = self.moves()?;
        // Counts can be capped: it is enough to know that a branch has more than `index` paths.
        let more_than_index = index + 1_u32;
        let enough = Some(&more_than_index);
        // Counts are worked out from the goal, but used from the start. Keeping every layer could
        // take gigabytes, so one layer in every `stride` is kept and the others are recomputed.
        let stride = moves.isqrt() + 1;
        let mut kept = Vec::new();
        let mut ways = self.ways_from_goals();
        for left in 0..moves {
            if left % stride == 0 {
                kept.push(ways.clone());
            }
            ways = self.ways_from(left + 1, &ways, enough);
        }
        if ways[0] <= *index {
            return None;
        }
        let mut skip = index.clone();
        let mut path = vec![self.allowed.maze.start_cell()];
        while let Some(first) = kept.pop() {
            let base = kept.len() * stride;
            let mut stretch = vec![first];
            for left in base + 1..(base + stride).min(moves) {
                stretch.push(self.ways_from(left, stretch.last()?, enough));
            }
            for (offset, ways) in stretch.iter().enumerate().rev() {
                path.push(self.branch(*path.last()?, base + offset + 1, ways, &mut skip)?);
            }
        }
        Some(path)
    }

    /// Lists all the paths, one at a time.
    pub fn list(&self) -> PathList<'_> {
        PathList { paths: self, path: Vec::new(), untried: Vec::new(), begun: false }
    }

    /// Whether `path` is one of the shortest paths.
    pub fn contains(&self, path: &[Cell]) -> bool {
        let in_layer = |(left, cell): (usize, &Cell)| self.layer(left).contains(&self.place(*cell));
        self.moves().is_some_and(|moves| moves + 1 == path.len())
            && path.iter().rev().enumerate().all(in_layer)
            && path
                .windows(2)
                .all(|pair| self.allowed.choices(pair[0], |s| s.to == pair[1]).len() > 0)
    }

    #[inline]
    fn layer(&self, left: usize) -> Range<usize> {
        self.bounds[left] as usize..self.bounds[left + 1] as usize
    }

    #[inline]
    fn place(&self, cell: Cell) -> usize {
        self.places[cell.index()] as usize
    }

    /// The moves that stay on a shortest path from a cell with `left` moves to go.
    #[inline]
    fn moves_onward(&self, from: Cell, left: usize) -> MoveSet {
        let Some(next) = left.checked_sub(1).map(|left| self.layer(left)) else {
            return MoveSet::NONE;
        };
        self.allowed.choices_ignoring_walls(from, |step| next.contains(&self.place(step.to)))
    }

    /// The next cells on a shortest path from `from`, each with its number of ways to a goal.
    fn branches<'a>(
        &'a self,
        from: Cell,
        left: usize,
        ways: &'a [BigUint],
    ) -> impl Iterator<Item = (Cell, &'a BigUint)> {
        let mut onward = self.onward[self.place(from)];
        let first = self.layer(left - 1).start;
        std::iter::from_fn(move || self.allowed.take(from, &mut onward))
            .map(move |step| (step.to, &ways[self.place(step.to) - first]))
    }

    /// Finds the branch that holds path number `skip`, and changes `skip` to count within it.
    fn branch(
        &self,
        from: Cell,
        left: usize,
        ways: &[BigUint],
        skip: &mut BigUint,
    ) -> Option<Cell> {
        for (cell, ways) in self.branches(from, left, ways) {
            if *skip < *ways {
                return Some(cell);
            }
            *skip -= ways;
        }
        None
    }

    fn ways_from_goals(&self) -> Vec<BigUint> {
        vec![BigUint::from(1_u32); self.layer(0).len()]
    }

    /// Counts the ways to a goal from each cell of a layer, using the counts of the next layer.
    fn ways_from(&self, left: usize, next: &[BigUint], cap: Option<&BigUint>) -> Vec<BigUint> {
        let ways = |&cell: &Cell| {
            let total: BigUint = self.branches(cell, left, next).map(|(_, ways)| ways).sum();
            cap.filter(|&cap| total > *cap).cloned().unwrap_or(total)
        };
        self.cells[self.layer(left)].iter().map(ways).collect()
    }
}

/// An iterator over the shortest paths. It keeps only one path in memory at a time.
#[derive(Clone, Debug)]
pub struct PathList<'a> {
    paths: &'a ShortestPaths,
    path: Vec<Cell>,
    /// For each cell of `path`, the onward moves that no listed path has taken from there.
    untried: Vec<MoveSet>,
    begun: bool,
}

impl PathList<'_> {
    /// Works like [`Iterator::next`], but returns a borrowed path instead of allocating one.
    pub fn advance(&mut self) -> Option<&[Cell]> {
        let moves = self.paths.moves()?;
        let mut next = (!self.begun).then(|| self.paths.allowed.maze.start_cell());
        self.begun = true;
        loop {
            if let Some(cell) = next {
                self.path.push(cell);
                self.untried.push(self.paths.onward[self.paths.place(cell)]);
                if self.path.len() > moves {
                    return Some(&self.path);
                }
            }
            let step = self.paths.allowed.take(*self.path.last()?, self.untried.last_mut()?);
            next = step.map(|step| step.to);
            if next.is_none() {
                self.path.pop();
                self.untried.pop();
            }
        }
    }
}

impl Iterator for PathList<'_> {
    type Item = Vec<Cell>;

    fn next(&mut self) -> Option<Vec<Cell>> {
        self.advance().map(<[Cell]>::to_vec)
    }
}
