//! A maze: its grid, start, goals and allowed moves.
//!
//! ```
//! use mazestep::maze::{Coord, Goal, Grid, Maze};
//!
//! let mut grid = Grid::open(2, 3)?;
//! grid.set_wall(Coord::new(0, 1));
//! let maze = Maze::new(grid, Coord::new(0, 0), Goal::at(Coord::new(0, 2)))?;
//! assert!(!maze.grid().is_open(Coord::new(0, 1)));
//! # Ok::<(), mazestep::maze::MazeError>(())
//! ```

mod coord;
mod cost;
mod direction;
mod error;
mod goal;
mod grid;
mod model;
mod moves;

pub(crate) use coord::Size;
pub use coord::{Coord, ParseCoordError};
pub(crate) use cost::Cost;
pub use direction::{Direction, Order, ParseOrderError};
pub use error::MazeError;
pub use goal::Goal;
pub use grid::{Cell, Grid};
pub use model::Maze;
pub(crate) use moves::{Move, MoveSet, Moves, Obstacle};
