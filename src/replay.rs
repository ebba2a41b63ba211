//! A search that can be shown at any step, forward or back, in bounded memory.
//!
//! ```
//! use mazestep::format::Document;
//! use mazestep::replay::Replay;
//! use mazestep::search::Algorithm;
//!
//! let document: Document = "S.\n#G".parse()?;
//! let mut replay = Replay::new(document.maze(), Algorithm::Backtrack);
//! assert_eq!(replay.seek(100), 7);
//! replay.seek(3);
//! assert_eq!(replay.sentence(), "From <0,0>: north is outside; east is open, so it goes on the stack.");
//! # Ok::<(), mazestep::format::ReadError>(())
//! ```

mod log;
pub(crate) mod looks;
mod maze;
mod measurements;
mod moment;
mod outcome;
mod playback;
mod route;
pub(crate) mod sentence;
mod step_search;
#[cfg(test)]
mod tests;
mod timeline;
mod tree;

pub(crate) use log::{LogEngine, LogRules, LoggedStep, PlayableLog, Token, TokenId};
pub(crate) use looks::{deciding_looks, looked_at};
pub(crate) use maze::DEFAULT_MAX_STEPS;
pub use maze::Replay;
pub use measurements::Measurements;
pub(crate) use outcome::{Outcome, UNFINISHED, maze_outcome};
pub(crate) use playback::{LONGEST_FORECAST, Playback, Run};
pub(crate) use sentence::Teller;
pub(crate) use step_search::{Landmark, StepSearch};
pub(crate) use tree::{Branch, Fate, Growth, Tree};
