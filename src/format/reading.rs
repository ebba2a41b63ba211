//! Gives each symbol a role, and finds the start and the goal. What no rule decides is asked.
pub(crate) mod conventions;
pub(crate) mod ends;
pub(crate) mod legend;
pub(crate) mod questions;
pub(crate) mod several;
pub(crate) mod unknown;
