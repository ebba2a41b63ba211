//! Numbers to write on the cells.

use crate::maze::Cell;
use crate::replay::Replay;
use crate::search::{ContainerKind, distances};

pub(in crate::tui) enum Overlay {
    None,
    Order,
    /// The fewest moves from the start, by cell.
    Distance(Vec<u32>),
    Visits,
    G,
    H,
    F,
}

impl Overlay {
    pub fn next(&self, replay: &Replay) -> Self {
        match self {
            Self::None => Self::Order,
            Self::Order => Self::Distance(distances(replay.maze())),
            Self::Distance(_) => Self::Visits,
            Self::Visits if replay.plan().about().container == ContainerKind::PriorityQueue => {
                Self::G
            }
            Self::G => Self::H,
            Self::H => Self::F,
            Self::Visits | Self::F => Self::None,
        }
    }

    /// Brings it up to date after the maze or its moves have changed.
    pub fn refresh(&mut self, replay: &Replay) {
        if let Self::Distance(known) = self {
            *known = distances(replay.maze());
        }
    }

    pub fn title(&self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Order => Some("visit order"),
            Self::Distance(_) => Some("fewest moves from the start"),
            Self::Visits => Some("times visited"),
            Self::G => Some("g, the cost so far"),
            Self::H => Some("h, the estimate"),
            Self::F => Some("f, the priority"),
        }
    }

    pub fn number(&self, replay: &Replay, cell: Cell) -> Option<f64> {
        let scores = || replay.search().scores(cell);
        match self {
            Self::None => None,
            Self::Order => replay.visit_order(cell).map(|order| order as f64),
            Self::Distance(distances) => {
                Some(distances[cell.index()]).filter(|&moves| moves != u32::MAX).map(f64::from)
            }
            Self::Visits => Some(replay.times_visited(cell) as f64).filter(|&times| times > 0.0),
            Self::G => scores().map(|scores| scores.g.to_f64()),
            Self::H => scores().map(|scores| scores.h.to_f64()),
            Self::F => scores().map(|scores| scores.f.to_f64()),
        }
    }
}
