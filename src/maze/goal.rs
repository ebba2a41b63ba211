use std::sync::Arc;

use super::Coord;

/// Where a path ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// At any of these cells.
    Cells(Arc<[Coord]>),
    /// At an open cell that touches this one, which is never entered: a circuit's `2`.
    Beside(Coord),
    /// Out of the grid, by any open border cell but the start: a rock maze's exit.
    Border,
}

impl Goal {
    /// One goal cell.
    pub fn at(coord: Coord) -> Self {
        Self::Cells(Arc::new([coord]))
    }

    pub(crate) fn any_of(coords: impl IntoIterator<Item = Coord>) -> Self {
        let mut coords: Vec<Coord> = coords.into_iter().collect();
        coords.sort_unstable();
        coords.dedup();
        Self::Cells(coords.into())
    }
}
