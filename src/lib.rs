//! x
pub mod maze;
pub mod search;
