//! What the user asked to open, and how: a maze or a puzzle, its search, and what is shown.
//!
//! The flags for these choices are here too, since both commands and lesson pages use them.

pub(crate) mod built_in;
pub(crate) mod fit;
pub(crate) mod flags;
mod hand_moves;
mod kinds;
pub(crate) mod loading;
mod opening;
mod setup;
mod source;
mod speed;
mod stepper_flags;
mod steps;
pub(crate) mod typos;
mod view_flags;

pub(crate) use hand_moves::{HandMove, HandMoves};
pub(crate) use kinds::{Approach, Job};
pub(crate) use opening::{Opening, ThemeName};
pub(crate) use setup::Setup;
pub(crate) use source::Source;
pub(crate) use speed::Speed;
pub(crate) use stepper_flags::COURSE_FORM;
pub(crate) use stepper_flags::StepperFlags;
pub(crate) use steps::Steps;
pub(crate) use view_flags::ViewFlags;
