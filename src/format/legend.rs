use std::sync::Arc;

use crate::maze::Coord;

/// The symbols that a file used, so that an edited maze is saved in the same style.
#[derive(Clone, Debug)]
pub(super) struct Legend {
    pub wall: char,
    pub open: char,
    pub start: char,
    pub goal: char,
    /// Each cell's own symbol in reading order, where the report repeats the file's drawing.
    pub drawn: Option<Arc<[u8]>>,
    /// Where a circuit's `2` stands, even if the goal is set elsewhere.
    pub component: Option<Coord>,
}

impl Default for Legend {
    fn default() -> Self {
        Self { wall: '#', open: '.', start: 'S', goal: 'G', drawn: None, component: None }
    }
}
