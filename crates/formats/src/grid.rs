//! Finds the rows of a grid in a text, and splits them into symbols.
pub mod block;
pub mod drawing;
pub mod filling;
pub mod letters;
pub mod list;
mod named_ends;
pub mod numbers;
pub mod row_shape;
pub mod rulers;
pub mod sheet;
pub mod sized;
pub mod split;
