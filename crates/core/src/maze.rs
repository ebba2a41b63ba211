//! A maze: its grid, start, goals and allowed moves.

mod coord;
mod cost;
mod direction;
mod grid;
mod model;
mod moves;

pub use coord::{Coord, ParseCoordError, Size};
pub use cost::Cost;
pub use direction::{Direction, Order, ParseOrderError};
pub use grid::{Cell, Grid, MazeError};
pub use model::{Goal, Maze};
pub use moves::{Move, MoveSet, Moves, Obstacle};
