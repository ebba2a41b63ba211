//! Maze searches as iterators that yield one push, pop or visit per step.
//!
//! ```
//! use mazestep::format::Document;
//! use mazestep::search::{Algorithm, Search};
//!
//! let document: Document = "S.\n#G".parse()?;
//! let maze = document.maze();
//! let steps: Vec<String> = Search::new(maze, Algorithm::Bfs)
//!     .map(|event| format!("{} {}", event.kind(), maze.coord(event.cell())))
//!     .collect();
//! assert_eq!(steps[..4], ["push 0,0", "pop 0,0", "visit 0,0", "push 0,1"]);
//! # Ok::<(), mazestep::format::ReadError>(())
//! ```
//!
//! Data flows one way: [`format`](mod@format) or [`generate`] gives a [`maze`], [`search`] walks
//! it, and [`replay`] shows the walk at any step. [`create_maze`], [`load_maze`] and
//! [`solve_maze`] are the three steps of the east-south course. [`puzzle`] backtracks over
//! anything else.
//!
//! The default feature, `program`, builds the `mazestep` program. The library does not need it.

#![deny(missing_docs)]

pub use mazestep_formats::course::{Solution, create_maze, load_maze, solve_maze};
/// The type in which [`ShortestPaths`](search::ShortestPaths) counts.
pub use num_bigint::BigUint;

/// A maze: its grid, start, goals and allowed moves.
///
/// ```
/// use mazestep::maze::{Coord, Goal, Grid, Maze};
///
/// let mut grid = Grid::open(2, 3)?;
/// grid.set_wall(Coord::new(0, 1));
/// let maze = Maze::new(grid, Coord::new(0, 0), Goal::at(Coord::new(0, 2)))?;
/// assert!(!maze.grid().is_open(Coord::new(0, 1)));
/// # Ok::<(), mazestep::maze::MazeError>(())
/// ```
pub mod maze {
    pub use mazestep_core::maze::{
        Cell, Coord, Direction, Goal, Grid, Maze, MazeError, Order, ParseCoordError,
        ParseOrderError,
    };
}

/// The searches. Each is an iterator that does one push, pop or visit per step.
///
/// ```
/// use mazestep::format::Document;
/// use mazestep::search::{Algorithm, Search};
///
/// let document: Document = "S.\n#G".parse()?;
/// let maze = document.maze();
/// let mut search = Search::new(maze, Algorithm::Backtrack);
/// let last = search.by_ref().last().expect("every search has a step");
/// assert_eq!(format!("{} {}", last.kind(), maze.coord(last.cell())), "found 1,1");
/// assert_eq!(search.path().len(), 3);
/// # Ok::<(), mazestep::format::ReadError>(())
/// ```
pub mod search {
    pub use mazestep_core::search::{
        Algorithm, Event, EventKind, Marking, ParseAlgorithmError, PathList, Plan, Search,
        ShortestPaths,
    };
}

/// Backtracking for problems other than mazes. A [`Puzzle`](puzzle::Puzzle) has slots to fill and candidates to try
/// in them. The same [`Backtracker`](puzzle::Backtracker) solves every puzzle.
///
/// This example defines a new puzzle: colour a map so that no two neighbours have the same colour.
///
/// ```
/// use mazestep::puzzle::{Backtracker, Puzzle, Strategy};
/// use mazestep::search::EventKind;
///
/// struct Colouring {
///     neighbours: Vec<Vec<usize>>,
///     colours: Vec<Option<usize>>,
/// }
///
/// impl Puzzle for Colouring {
///     fn slots(&self) -> usize {
///         self.colours.len()
///     }
///
///     fn candidates(&self, _country: usize) -> impl Iterator<Item = usize> {
///         0..3
///     }
///
///     fn allowed(&self, country: usize) -> impl Iterator<Item = usize> {
///         let beside = &self.neighbours[country];
///         (0..3).filter(move |&colour| beside.iter().all(|&other| self.colours[other] != Some(colour)))
///     }
///
///     fn choose(&mut self, country: usize, colour: usize) {
///         self.colours[country] = Some(colour);
///     }
///
///     fn unchoose(&mut self, country: usize, _colour: usize) {
///         self.colours[country] = None;
///     }
/// }
///
/// let triangle = Colouring { neighbours: vec![vec![1, 2], vec![0, 2], vec![0, 1]], colours: vec![None; 3] };
/// let search = Backtracker::new(triangle, Strategy::FewestFirst).finding_all();
/// assert_eq!(search.filter(|event| event.kind() == EventKind::Found).count(), 6);
/// ```
pub mod puzzle {
    pub use mazestep_core::puzzle::{Backtracker, Choice, Event, Puzzle, Strategy};
}

/// Making mazes. A seed gives the same maze on every platform and in every release.
///
/// ```
/// use mazestep::generate::{Kind, Recipe};
///
/// let recipe = Recipe::new(Kind::Prim, 11, 21).with_loops(20);
/// assert_eq!(recipe.make(7)?, recipe.make(7)?);
/// # Ok::<(), mazestep::generate::GenerateError>(())
/// ```
pub mod generate {
    pub use mazestep_core::generate::{GenerateError, Kind, Recipe};
}

/// A search that can be shown at any step, forward or back, in bounded memory.
///
/// ```
/// use mazestep::format::Document;
/// use mazestep::replay::Replay;
/// use mazestep::search::Algorithm;
///
/// let document: Document = "S.\n#G".parse()?;
/// let mut replay = Replay::new(document.maze(), Algorithm::Backtrack);
/// assert_eq!(replay.seek(100), 7);
/// replay.seek(3);
/// assert_eq!(replay.sentence(), "From <0,0>: north is outside; east is open, so it goes on the stack.");
/// # Ok::<(), mazestep::format::ReadError>(())
/// ```
pub mod replay {
    pub use mazestep_core::replay::{Measurements, Replay};
}

/// Reading and writing maze files. The format is recognised from the content.
///
/// ```
/// use mazestep::format::{Document, Format};
///
/// let document: Document = "2 3\n1 O O\nX X 2\n".parse()?;
/// assert_eq!(document.format(), Format::Circuit);
/// assert_eq!(document.maze().grid().cols(), 3);
/// # Ok::<(), mazestep::format::ReadError>(())
/// ```
pub mod format {
    pub use mazestep_formats::{
        Document, Format, ParseFormatError, ReadError, ReadOptions, WriteError,
    };
}
