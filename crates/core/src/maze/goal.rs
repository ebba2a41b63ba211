use std::sync::Arc;

use super::Coord;

/// Where a path ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The path ends at any of these cells.
    Cells(Arc<[Coord]>),
    /// The path ends at an open cell next to this one, which is never entered: a circuit's `2`.
    Beside(Coord),
    /// The path leaves the grid at any open border cell except the start: a rock maze's exit.
    Border,
}

impl Goal {
    /// One goal cell.
    pub fn at(coord: Coord) -> Self {
        Self::Cells(Arc::new([coord]))
    }

    pub fn any_of(coords: impl IntoIterator<Item = Coord>) -> Self {
        let mut coords: Vec<Coord> = coords.into_iter().collect();
        coords.sort_unstable();
        coords.dedup();
        Self::Cells(coords.into())
    }
}
