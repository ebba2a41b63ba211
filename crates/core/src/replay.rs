//! A search that can be shown at any step, forward or back, in bounded memory.

mod log;
mod maze;
mod measurements;
mod moment;
mod outcome;
mod playback;
pub mod sentence;
mod step_search;
mod timeline;
mod tree;

pub use log::{LogEngine, LogRules, LoggedStep, PlayableLog, Token, TokenId};
pub use maze::{DEFAULT_MAX_STEPS, Replay, deciding_looks, looked_at};
pub use measurements::Measurements;
pub use outcome::{Outcome, UNFINISHED, maze_outcome};
pub use playback::{LONGEST_FORECAST, Playback, Run};
pub use sentence::Narrator;
pub use step_search::{Landmark, StepSearch};
pub use tree::{Branch, Fate, Growth, Tree};
