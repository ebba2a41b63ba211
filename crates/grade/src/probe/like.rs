//! Writes mazes into a copy of the user's own file, keeping its format, size, start and goal.

use mazestep_core::generate::{Dice, Pieces};
use mazestep_core::maze::{Coord, Direction, Goal, Grid, Maze, Order};
use mazestep_core::search::{Algorithm, Answer, ShortestPaths};
use mazestep_formats::{Format, ReadOptions, Template};

use super::{Case, Counterexample, Stage};
use crate::{Grade, Verdict};

const RANDOM_MAZES: u64 = 60;
const CORRIDORS: u64 = 3;
/// At most this many cells are generated while looking for a maze that needs a given direction.
const MOST_TRIES: usize = 20_000;
/// The program is run at most this many times to simplify a failure.
const MOST_SIMPLER: usize = 120;

pub struct Like {
    template: Template,
    own: Case,
    /// The user's maze, with the moves that were asked for.
    maze: Maze,
    /// The cells that may change.
    free: Vec<Coord>,
}

impl Like {
    /// `maze` is what `bytes` hold. Returns `None` if no other maze can be written into them.
    pub fn of(bytes: Vec<u8>, options: &ReadOptions, maze: Maze) -> Option<Self> {
        let like = Self::new(Template::of(&bytes, options)?, bytes, maze);
        let has_another = like.cases(0).nth(1).is_some();
        has_another.then_some(like)
    }

    fn new(template: Template, bytes: Vec<u8>, maze: Maze) -> Self {
        let grid = maze.grid();
        let format = template.document.format();
        // A program may rely on an outer wall, and the gaps in it may be the start and the goal.
        let border: Vec<Coord> = grid.border().collect();
        let is_walled = *maze.goal() == Goal::Border
            || border.iter().filter(|&&at| grid.is_open(at)).count() * 5 <= border.len().max(10);
        let is_free = |&at: &Coord| {
            let is_end =
                at == maze.start() || maze.is_goal_at(at) || *maze.goal() == Goal::Beside(at);
            let is_edge =
                [0, grid.rows() - 1].contains(&at.row) || [0, grid.cols() - 1].contains(&at.col);
            let is_door = (at.row + at.col) % 2 == 1;
            !is_end && (!is_walled || !is_edge) && (format != Format::Posts || is_door)
        };
        let free = grid.coords().filter(is_free).collect();
        let own = Case { bytes, document: template.document.clone() };
        Self { template, own, maze, free }
    }

    fn maze_of(&self, grid: Grid) -> Option<Maze> {
        Some(
            Maze::new(grid, self.maze.start(), self.maze.goal().clone())
                .ok()?
                .with_order(self.maze.order()),
        )
    }

    fn written(&self, grid: Grid) -> Option<Case> {
        let maze = self.maze_of(grid)?;
        // The east-south course promises exactly one path.
        let is_sound = self.own.document.format() != Format::EastSouth
            || ShortestPaths::new(&maze).count() == 1u8.into();
        self.template
            .filled(&maze)
            .filter(|_| is_sound)
            .map(|(bytes, document)| Case { bytes, document })
    }

    /// First the user's own file, then single corridors, then a maze that needs each direction, and
    /// then random mazes.
    pub fn cases(&self, seed: u64) -> impl Iterator<Item = Case> {
        let random = (0..RANDOM_MAZES).filter_map(move |index| {
            let dice = &mut Dice::new(seed, index);
            let needed = index
                .checked_sub(CORRIDORS)
                .and_then(|at| self.maze.order().directions().get(at as usize).copied());
            let found = needed.and_then(|way| {
                (0..MOST_TRIES / self.free.len().max(1)).find_map(|_| {
                    self.random(CORRIDORS + 5, dice).filter(|grid| self.needs(grid, way))
                })
            });
            self.written(found.or_else(|| self.random(index, dice))?)
        });
        let mut seen = std::collections::HashSet::new();
        [self.own.clone()]
            .into_iter()
            .chain(random)
            .filter(move |case| seen.insert(case.bytes.clone()))
    }

    fn needs(&self, grid: &Grid, way: Direction) -> bool {
        let others: Vec<Direction> =
            self.maze.order().directions().iter().copied().filter(|&other| other != way).collect();
        let has_path = |order| {
            self.maze_of(grid.clone())
                .is_some_and(|maze| ShortestPaths::new(&maze.with_order(order)).moves().is_some())
        };
        !others.is_empty() && !has_path(Order::of(&others))
    }

    /// The maze has few loops, because a correct program may try every route and must end soon.
    fn random(&self, index: u64, dice: &mut Dice) -> Option<Grid> {
        let route = self.route(dice, !index.is_multiple_of(3))?;
        let mut grid = self.maze.grid().clone();
        self.free.iter().for_each(|&at| grid.set_wall(at));
        // Every fifth maze is fully random, and may have no path.
        let is_solvable = index % 5 != 4;
        let mut loops = index % 4;
        for &at in route
            .iter()
            .filter(|&&at| is_solvable && (at == self.maze.start() || !self.maze.is_goal_at(at)))
        {
            grid.set(at, 1);
        }
        let mut pieces = Pieces::new(grid.rows() * grid.cols());
        grid.coords().filter(|&at| grid.is_open(at)).for_each(|at| connect(&mut pieces, &grid, at));
        let mut left: Vec<Coord> =
            self.free.iter().copied().filter(|&at| !grid.is_open(at)).collect();
        while !left.is_empty() {
            let at = left.swap_remove(dice.roll(left.len()));
            let closes_loop = has_loop_through(&mut pieces, &grid, at);
            if (is_solvable || dice.chance(80)) && (!closes_loop || (loops > 0 && dice.chance(20)))
            {
                loops -= u64::from(closes_loop);
                grid.set(at, 1);
                connect(&mut pieces, &grid, at);
                // One open cell off the path stops a drawn path from looking like a copy
                // of the maze.
                if index < CORRIDORS {
                    break;
                }
            }
        }
        Some(grid)
    }

    /// A route from the start to a goal. With `winds`, random walls are added so that it
    /// bends more.
    fn route(&self, dice: &mut Dice, winds: bool) -> Option<Vec<Coord>> {
        let mut tries = (0..20).rev().filter_map(|left| {
            let mut grid = self.maze.grid().clone();
            for &at in &self.free {
                if winds && dice.chance(2 * left) {
                    grid.set_wall(at)
                } else {
                    grid.set(at, 1 + dice.roll(9) as u8)
                }
            }
            let maze = self.maze_of(grid)?;
            let path = Answer::of(&maze, Algorithm::Dijkstra.into()).into_first_path()?;
            Some(path.into_iter().map(|cell| maze.coord(cell)).collect())
        });
        tries.next()
    }

    /// Fills in open cells, many at first and then fewer, while the kind of mistake stays the same.
    pub(super) fn simplified<E>(
        &self,
        mut found: Counterexample,
        grade: &mut impl FnMut(&Case, Stage) -> Result<Verdict, E>,
    ) -> Result<Counterexample, E> {
        let has_path = |case: &Case| {
            ShortestPaths::new(&case.document.maze().clone().with_order(self.maze.order()))
                .moves()
                .is_some()
        };
        let mut runs = 0;
        let mut count = self.free.len();
        let is_solvable = has_path(&found.maze);
        while count > 0 && found.verdict.grade == Grade::Wrong {
            count /= 2;
            let is_open = |at: &Coord| found.maze.document.maze().grid().is_open(*at);
            let open: Vec<Coord> = self.free.iter().copied().filter(is_open).collect();
            for cells in open.chunks(count.max(1)) {
                let mut grid = found.maze.document.maze().grid().clone();
                cells.iter().for_each(|&at| grid.set_wall(at));
                let Some(maze) = self
                    .written(grid)
                    .filter(|case| runs < MOST_SIMPLER && has_path(case) == is_solvable)
                else {
                    continue;
                };
                let verdict = grade(&maze, Stage::Shrinking)?;
                runs += 1;
                if found.is_like(&verdict) {
                    found = Counterexample { maze, verdict };
                }
            }
        }
        Ok(found)
    }
}

/// A cell's index in `Pieces`.
fn number(grid: &Grid, at: Coord) -> usize {
    at.row * grid.cols() + at.col
}

fn open_sides(grid: &Grid, at: Coord) -> impl Iterator<Item = usize> {
    let sides = Order::CLOCKWISE.directions().iter().filter_map(move |&way| at.step(way));
    sides.filter(|&side| grid.is_open(side)).map(|side| number(grid, side))
}

fn has_loop_through(pieces: &mut Pieces, grid: &Grid, at: Coord) -> bool {
    let leaders: Vec<usize> = open_sides(grid, at).map(|side| pieces.leader(side)).collect();
    (1..leaders.len()).any(|index| leaders[..index].contains(&leaders[index]))
}

fn connect(pieces: &mut Pieces, grid: &Grid, at: Coord) {
    for side in open_sides(grid, at) {
        pieces.join(side, number(grid, at));
    }
}
