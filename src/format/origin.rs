//! What is kept of a file, whether it was read or refused.

use std::sync::Arc;

use super::name::Format;

/// In bytes. A larger file would take too long to read again at each key.
pub(crate) const LARGEST_KEPT: usize = 4 << 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    /// The whole file, to read it in another way. Standard input gives it only once.
    pub bytes: Option<Arc<[u8]>>,
    /// What it was taken for, if it came to that.
    pub format: Option<Format>,
    /// Its rows were split into symbols, so what is at fault is what they mean.
    pub has_symbols: bool,
    /// How many other mazes it holds.
    pub others: usize,
}
