use std::fmt;

use crate::maze::Cell;

/// What one step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EventKind {
    /// A cell goes into the container.
    Push,
    /// A cell comes out of the container.
    Pop,
    /// A cell is marked visited and becomes the current cell.
    Visit,
    /// The current cell completes a path.
    Found,
}

impl EventKind {
    pub const ALL: [Self; 4] = [Self::Push, Self::Pop, Self::Visit, Self::Found];

    pub fn name(self) -> &'static str {
        match self {
            Self::Push => "push",
            Self::Pop => "pop",
            Self::Visit => "visit",
            Self::Found => "found",
        }
    }

    #[inline]
    pub fn at(self, cell: Cell) -> Event {
        Event { kind: self, cell }
    }
}

impl fmt::Display for EventKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    pub kind: EventKind,
    pub cell: Cell,
}

impl Event {
    /// What this step did.
    #[inline]
    pub fn kind(self) -> EventKind {
        self.kind
    }

    /// The cell that this step acted on.
    #[inline]
    pub fn cell(self) -> Cell {
        self.cell
    }
}
