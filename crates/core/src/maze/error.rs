use super::Coord;

/// With this limit, every index fits in a `u32`,
/// even for one long row with its outer ring of cells.
pub(super) const MAX_CELLS: usize = 1 << 30;

/// Why a grid or a maze cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MazeError {
    /// The grid has no rows or no columns.
    #[error("a maze needs at least one row and one column")]
    Empty,
    /// The grid has more than 2³⁰ cells.
    #[error("a maze can have {MAX_CELLS} cells at most")]
    TooLarge,
    /// The start is not in the grid.
    #[error("the start {0} is outside the maze (rows and columns count from 0)")]
    StartOutside(Coord),
    /// The start is not open.
    #[error("the start {0} is a wall")]
    StartBlocked(Coord),
    /// A goal is not in the grid.
    #[error("the goal {0} is outside the maze (rows and columns count from 0)")]
    GoalOutside(Coord),
    /// A goal is not open.
    #[error("the goal {0} is a wall")]
    GoalBlocked(Coord),
}
