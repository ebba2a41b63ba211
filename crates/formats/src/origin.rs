//! What is kept of a file, whether it was read or refused.

use std::sync::Arc;

use super::name::Format;

/// The largest file that is kept, in bytes.
/// A larger one is too slow to read again at each key press.
pub const LARGEST_KEPT: usize = 4 << 20;

#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// The whole file, kept so that it can be read again. Standard input can be read only once.
    pub bytes: Option<Arc<[u8]>>,
    /// The format that was detected, if reading got that far.
    pub format: Option<Format>,
    /// How many other mazes the file holds.
    pub others: usize,
}
