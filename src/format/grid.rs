//! Finds the rows of a grid in a text, and splits them into symbols.
pub(crate) mod block;
pub(crate) mod drawing;
pub(crate) mod filling;
pub(crate) mod letters;
pub(crate) mod list;
mod named_ends;
pub(crate) mod numbers;
pub(crate) mod row_shape;
pub(crate) mod rulers;
pub(crate) mod sheet;
pub(crate) mod sized;
pub(crate) mod split;
