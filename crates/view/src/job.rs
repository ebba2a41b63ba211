//! What the user asked to open, and how: a maze or a puzzle, its search, and what is shown.

pub mod built_in;
pub mod fit;
mod hand_moves;
mod kinds;
mod opening;
mod setup;
mod speed;
mod steps;

pub use hand_moves::{HandMove, HandMoves};
pub use kinds::{Approach, Job};
pub use opening::{Opening, ThemeName};
pub use setup::Setup;
pub use speed::Speed;
pub use steps::Steps;
