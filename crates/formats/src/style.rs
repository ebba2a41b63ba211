use std::sync::Arc;

use mazestep_core::maze::{Coord, Maze};

/// The symbols that a file used, so that an edited maze is saved in the same style.
#[derive(Clone, Debug)]
pub struct Style {
    pub wall: char,
    pub open: char,
    pub start: char,
    pub goal: char,
    /// The file's symbol for each cell in reading order, for a report that repeats the drawing.
    pub drawn: Option<Arc<[u8]>>,
    /// The cell of a circuit's `2`, even if the goal is set elsewhere.
    pub component: Option<Coord>,
}

impl Default for Style {
    fn default() -> Self {
        Self { wall: '#', open: '.', start: 'S', goal: 'G', drawn: None, component: None }
    }
}

/// A cell as a picture draws it.
pub(super) fn symbol(maze: &Maze, style: &Style, coord: Coord) -> char {
    match maze.grid().cost(coord) {
        None => style.wall,
        _ if coord == maze.start() => style.start,
        _ if maze.is_goal_at(coord) => style.goal,
        Some(1) => style.open,
        Some(cost) => char::from(b'0' + cost),
    }
}
