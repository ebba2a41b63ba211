//! Looks for a maze on which a program goes wrong, and makes it as small as it can be.

mod cases;
mod shrink;
pub(crate) mod trials;

use super::{Grade, Verdict};
use crate::format::{Format, Redrawn};
use crate::search::ShortestPaths;
use cases::{LARGEST_SCALE, corner_cases, random, valid};

/// The formats whose files say all that a program needs.
pub(crate) const FORMATS: &[Format] = &[
    Format::Rock,
    Format::Circuit,
    Format::EastSouth,
    Format::Picture,
    Format::Matrix,
    Format::Posts,
];
const RANDOM_MAZES: u64 = 120;
/// A counterexample that shrinks no further than this is looked for again among small mazes.
const SMALL_ENOUGH: usize = 25;
const SECOND_TRIES: u64 = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    Looking,
    Shrinking,
}

pub(crate) struct Counterexample {
    pub maze: Redrawn,
    pub verdict: Verdict,
}

impl Counterexample {
    fn cells(&self) -> usize {
        let grid = self.maze.document.maze().grid();
        grid.rows() * grid.cols()
    }

    fn is_like(&self, other: &Verdict) -> bool {
        (other.grade, other.kind) == (self.verdict.grade, self.verdict.kind)
    }
}

/// `mark` runs the program on a maze. The same seed tries the same mazes.
pub(crate) fn probe<E>(
    format: Format,
    seed: u64,
    mut grade: impl FnMut(&Redrawn, Stage) -> Result<Verdict, E>,
) -> Result<Option<Counterexample>, E> {
    let growing = (0..RANDOM_MAZES).filter_map(|index| {
        random(format, seed, index, index as usize * (LARGEST_SCALE + 1) / RANDOM_MAZES as usize)
    });
    let mut first = None;
    for maze in corner_cases(format).chain(growing) {
        let verdict = grade(&maze, Stage::Looking)?;
        if verdict.grade != Grade::Right {
            first = Some(Counterexample { maze, verdict });
            break;
        }
    }
    let Some(first) = first else { return Ok(None) };
    let mut best = shrunk(first, &mut grade)?;
    // A bug may show in a small maze that no single change leads to.
    for index in 0..SECOND_TRIES {
        let Some(maze) = random(format, seed, RANDOM_MAZES + index, 1 + index as usize % 2)
            .filter(|_| best.cells() > SMALL_ENOUGH)
        else {
            continue;
        };
        let verdict = grade(&maze, Stage::Shrinking)?;
        if best.is_like(&verdict) {
            let other = shrunk(Counterexample { maze, verdict }, &mut grade)?;
            if other.cells() >= best.cells() {
                break;
            }
            best = other;
        }
    }
    Ok(Some(best))
}

/// A maze with a long path, whose answer is no small maze's.
pub(crate) fn large_maze(format: Format, seed: u64) -> Option<Redrawn> {
    let moves = |maze: &Redrawn| ShortestPaths::new(maze.document.maze()).moves();
    (0..SECOND_TRIES)
        .filter_map(|index| random(format, seed, index, LARGEST_SCALE))
        .max_by_key(moves)
}

/// Takes any simpler maze that shows the same kind of mistake, until none does.
fn shrunk<E>(
    mut found: Counterexample,
    grade: &mut impl FnMut(&Redrawn, Stage) -> Result<Verdict, E>,
) -> Result<Counterexample, E> {
    let (format, mut tried) = (found.maze.document.format(), std::collections::HashSet::new());
    'simpler: loop {
        let maze = found.maze.document.maze().clone();
        for maze in shrink::simpler(&maze).filter_map(|maze| valid(maze, format)) {
            if tried.insert(maze.text.clone()) {
                let verdict = grade(&maze, Stage::Shrinking)?;
                if found.is_like(&verdict) {
                    found = Counterexample { maze, verdict };
                    continue 'simpler;
                }
            }
        }
        return Ok(found);
    }
}
