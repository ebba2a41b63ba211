//! A highlighted path and the paths that tie with it. They are indexed by cell, so that drawing
//! reads only the visible cells.

use std::sync::Arc;

use mazestep_core::board::{Links, State};
use mazestep_core::maze::{Cell, Direction, Maze};

const IS_TIED: u16 = 1 << 15;
const IS_ON_FIRST: u16 = 1 << 14;
const HAS_EXIT: u16 = 1 << 13;
const EXIT_SHIFT: u16 = 8;

pub(super) struct Highlight {
    /// Only the first path is drawn as a line, because several lines would merge.
    pub paths: Vec<Arc<[Cell]>>,
    /// The state of the first path's cells.
    pub state: State,
    /// The packed `Links` of each cell. Zeroed memory costs nothing until it is written.
    packed: Vec<u16>,
}

impl Default for Highlight {
    fn default() -> Self {
        Self { paths: Vec::new(), state: State::Found, packed: Vec::new() }
    }
}

impl Highlight {
    pub fn of(maze: &Maze, paths: Vec<Arc<[Cell]>>, state: State) -> Self {
        let mut packed = vec![0; maze.grid().index_limit()];
        for (index, path) in paths.iter().enumerate() {
            let flag = if index == 0 { IS_ON_FIRST } else { IS_TIED };
            path.iter().for_each(|cell| packed[cell.index()] |= flag);
        }
        for pair in paths.iter().take(1).flat_map(|path| path.windows(2)) {
            let Some(direction) = maze.direction(pair[0], pair[1]) else { continue };
            let from = &mut packed[pair[0].index()];
            if *from & HAS_EXIT == 0 {
                *from |= HAS_EXIT | (direction as u16) << EXIT_SHIFT;
            }
            *from |= 1 << direction as u16;
            packed[pair[1].index()] |= 1 << direction.turned(4) as u16;
        }
        Self { paths, state, packed }
    }

    /// Whether it holds these same paths in memory, not just equal ones.
    pub fn is_of(&self, paths: &[Arc<[Cell]>]) -> bool {
        self.paths.len() == paths.len()
            && self.paths.iter().zip(paths).all(|(old, new)| Arc::ptr_eq(old, new))
    }

    pub fn is_tied(&self, cell: Cell) -> bool {
        self.packed.get(cell.index()).is_some_and(|packed| packed & IS_TIED != 0)
    }

    /// How the first path passes through a cell, if it does.
    pub fn at(&self, cell: Cell) -> Option<Links> {
        let packed = self.packed.get(cell.index()).filter(|&packed| packed & IS_ON_FIRST != 0)?;
        let onward =
            (packed & HAS_EXIT != 0).then(|| Direction::ALL[usize::from(packed >> EXIT_SHIFT & 7)]);
        Some(Links { bits: *packed as u8, onward })
    }
}
