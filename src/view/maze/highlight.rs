//! Highlighted paths, indexed by cell so that drawing touches only what is visible.

use std::sync::Arc;

use crate::maze::{Cell, Direction, Maze};
use crate::view::board::{Links, Tone};

const ON_PATH: u16 = 1 << 15;
const HAS_EXIT: u16 = 1 << 14;
const EXIT_SHIFT: u16 = 8;

#[derive(Default)]
pub(super) struct Highlight {
    pub paths: Vec<Arc<[Cell]>>,
    pub tone: Tone,
    /// By cell: packed `Links`. All zeros costs no memory until it is written.
    packed: Vec<u16>,
}

impl Highlight {
    pub fn of(maze: &Maze, paths: Vec<Arc<[Cell]>>, tone: Tone) -> Self {
        let mut packed = vec![0; maze.grid().slots()];
        for path in &paths {
            path.iter().for_each(|cell| packed[cell.index()] |= ON_PATH);
            for pair in path.windows(2) {
                let Some(direction) = maze.direction(pair[0], pair[1]) else { continue };
                let from = &mut packed[pair[0].index()];
                if *from & HAS_EXIT == 0 {
                    *from |= HAS_EXIT | (direction as u16) << EXIT_SHIFT;
                }
                *from |= 1 << direction as u16;
                packed[pair[1].index()] |= 1 << direction.turned(4) as u16;
            }
        }
        Self { paths, tone, packed }
    }

    /// Whether it holds these very paths, and not merely equal ones.
    pub fn is_of(&self, paths: &[Arc<[Cell]>]) -> bool {
        self.paths.len() == paths.len()
            && self.paths.iter().zip(paths).all(|(old, new)| Arc::ptr_eq(old, new))
    }

    pub fn at(&self, cell: Cell) -> Option<Links> {
        let packed = self.packed.get(cell.index()).filter(|&packed| packed & ON_PATH != 0)?;
        let onward =
            (packed & HAS_EXIT != 0).then(|| Direction::ALL[usize::from(packed >> EXIT_SHIFT & 7)]);
        Some(Links { bits: *packed as u8, onward })
    }
}
