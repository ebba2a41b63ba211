//! Highlighted paths, indexed by cell so that drawing touches only what is visible.

use std::sync::Arc;

use crate::maze::{Cell, Direction, Maze};

/// What the paths do at one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) struct Crossing {
    /// One bit for each [`Direction`] in which a path goes on.
    pub links: u8,
    /// How the first path through the cell leaves it.
    pub leaves: Option<Direction>,
}

const ON_PATH: u16 = 1 << 15;
const HAS_EXIT: u16 = 1 << 14;
const EXIT_SHIFT: u16 = 8;

pub(in crate::tui) struct Trace {
    paths: Vec<Arc<[Cell]>>,
    /// By cell: a packed `Crossing`. All zeros costs no memory until it is written.
    packed: Vec<u16>,
}

impl Trace {
    pub fn of(maze: &Maze, paths: &[Arc<[Cell]>]) -> Self {
        let mut trace = Self { paths: Vec::new(), packed: vec![0; maze.grid().slots()] };
        trace.show(maze, paths);
        trace
    }

    pub fn show(&mut self, maze: &Maze, paths: &[Arc<[Cell]>]) {
        if self.paths.len() == paths.len()
            && self.paths.iter().zip(paths).all(|(old, new)| Arc::ptr_eq(old, new))
        {
            return;
        }
        for cell in
            std::mem::replace(&mut self.paths, paths.to_vec()).iter().flat_map(|path| path.iter())
        {
            self.packed[cell.index()] = 0;
        }
        for path in paths {
            path.iter().for_each(|cell| self.packed[cell.index()] |= ON_PATH);
            for pair in path.windows(2) {
                let Some(direction) = maze.direction(pair[0], pair[1]) else { continue };
                let from = &mut self.packed[pair[0].index()];
                if *from & HAS_EXIT == 0 {
                    *from |= HAS_EXIT | (direction as u16) << EXIT_SHIFT;
                }
                *from |= 1 << direction as u16;
                self.packed[pair[1].index()] |= 1 << direction.turned(4) as u16;
            }
        }
    }

    pub fn paths(&self) -> &[Arc<[Cell]>] {
        &self.paths
    }

    pub fn end(&self) -> Option<Cell> {
        self.paths.first()?.last().copied()
    }

    pub fn at(&self, cell: Cell) -> Option<Crossing> {
        let packed = self.packed[cell.index()];
        let leaves =
            (packed & HAS_EXIT != 0).then(|| Direction::ALL[usize::from(packed >> EXIT_SHIFT & 7)]);
        (packed & ON_PATH != 0).then_some(Crossing { links: packed as u8, leaves })
    }
}
