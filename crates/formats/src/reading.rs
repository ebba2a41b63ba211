//! Gives each symbol a role, and finds the start and the goal. What no rule decides is asked.
pub mod conventions;
pub mod ends;
pub mod legend;
pub mod questions;
pub mod several;
pub mod unknown;
