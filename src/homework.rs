//! Sets of mazes for a class, chosen so that each student has a different answer.
pub(crate) mod choosing;
pub(crate) mod distinct;
pub(crate) mod set;
pub(crate) mod wishes;
