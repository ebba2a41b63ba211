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

mod forecast;
mod hunt;
mod log;
mod maze;
mod measurements;
mod moment;
mod playback;
mod route;
#[cfg(test)]
mod tests;
mod timeline;
mod tree;

pub(crate) use forecast::LONGEST_FORECAST;
pub(crate) use hunt::{Hunt, Landmark};
pub(crate) use log::{LogEngine, LoggedStep, PlayableLog, Token, TokenId};
pub(crate) use maze::DEFAULT_MAX_STEPS;
pub use maze::Replay;
pub use measurements::Measurements;
pub(crate) use playback::{Playback, Run};
pub(crate) use tree::{Fate, Tree};
