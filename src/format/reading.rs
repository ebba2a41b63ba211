//! Gives each symbol a role, and finds the start and the goal.
pub(crate) mod adjustable;
pub(crate) mod advice;
mod ambiguity;
pub(crate) mod conventions;
pub(crate) mod ends;
pub(crate) mod interpret;
mod legend;
mod marks;
mod ranked;
pub(crate) mod several;
