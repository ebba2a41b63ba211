//! A maze: its grid, start, goals and allowed moves.

mod coord;
mod cost;
mod direction;
mod error;
mod goal;
mod grid;
mod model;
mod moves;

pub use coord::{Coord, ParseCoordError, Size};
pub use cost::Cost;
pub use direction::{Direction, Order, ParseOrderError};
pub use error::MazeError;
pub use goal::Goal;
pub use grid::{Cell, Grid};
pub use model::Maze;
pub use moves::{Move, MoveSet, Moves, Obstacle};
