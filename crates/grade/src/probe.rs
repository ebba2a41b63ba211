//! Looks for a maze on which a program goes wrong, and makes it as small as it can be.

mod cases;
mod like;
pub mod report;
mod shrink;
pub mod trials;
mod workplace;

use cases::{LARGEST_SCALE, corner_cases, random, valid};
pub use like::Like;
use mazestep_core::search::ShortestPaths;
use mazestep_formats::{Document, Format, Redrawn};

use super::{Grade, Verdict};

/// The formats whose files contain everything that a program needs.
pub const FORMATS: &[Format] = &[
    Format::Rock,
    Format::Circuit,
    Format::EastSouth,
    Format::Picture,
    Format::Matrix,
    Format::Posts,
];
const RANDOM_MAZES: u64 = 120;
/// If a counterexample still has more cells than this, small random mazes are tried too.
const SMALL_ENOUGH: usize = 25;
/// The probe gives up after about this many mazes if none of the outputs was understood.
const MOST_UNREAD: usize = 12;
const SECOND_TRIES: u64 = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Looking,
    Shrinking,
}

/// A file that a program is tried on, and the maze that it contains.
#[derive(Clone)]
pub struct Case {
    pub bytes: Vec<u8>,
    pub document: Document,
}

impl From<Redrawn> for Case {
    fn from(Redrawn { text, document, .. }: Redrawn) -> Self {
        Self { bytes: text.into(), document }
    }
}

/// Where the mazes come from.
pub enum Mazes {
    Of(Format),
    Like(Box<Like>),
}

impl Mazes {
    fn cases(&self, seed: u64) -> Box<dyn Iterator<Item = Case> + '_> {
        match *self {
            Self::Of(format) => {
                let scale =
                    |index: u64| index as usize * (LARGEST_SCALE + 1) / RANDOM_MAZES as usize;
                let growing = (0..RANDOM_MAZES)
                    .filter_map(move |index| random(format, seed, index, scale(index)));
                Box::new(corner_cases(format).chain(growing).map(Case::from))
            }
            Self::Like(ref like) => Box::new(like.cases(seed)),
        }
    }

    /// A few solvable mazes that are very different: those with the shortest and longest paths.
    fn varied(&self, seed: u64) -> Vec<Case> {
        const COUNT: usize = 4;
        let moves = |case: &Case| ShortestPaths::new(case.document.maze()).moves();
        let mut cases: Vec<Case> = self.cases(seed).filter(|case| moves(case).is_some()).collect();
        cases.sort_by_key(|case| (moves(case), case.document.maze().grid().open_cells()));
        let ends = cases.split_off(cases.len().saturating_sub(COUNT));
        cases.into_iter().take(COUNT).chain(ends).collect()
    }
}

pub struct Counterexample {
    pub maze: Case,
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

/// `grade` runs the program on a maze. The same seed tries the same mazes.
pub fn probe<E>(
    mazes: &Mazes,
    seed: u64,
    mut grade: impl FnMut(&Case, Stage) -> Result<Verdict, E>,
) -> Result<Option<Counterexample>, E> {
    let mut first = None;
    let mut is_understood = false;
    for (index, maze) in mazes.cases(seed).enumerate() {
        let verdict = grade(&maze, Stage::Looking)?;
        // An output that is not understood is reported only if no mistake is found.
        is_understood |= verdict.grade == Grade::Right;
        let is_last = verdict.grade == Grade::Wrong || (!is_understood && index == MOST_UNREAD);
        if is_last || (verdict.grade != Grade::Right && first.is_none()) {
            first = Some(Counterexample { maze, verdict });
        }
        if is_last {
            break;
        }
    }
    let Some(first) = first else { return Ok(None) };
    let format = match mazes {
        Mazes::Of(format) => *format,
        Mazes::Like(like) => return like.simplified(first, &mut grade).map(Some),
    };
    let mut best = shrunk(first, &mut grade)?;
    // A bug may show in a small maze that no single change leads to.
    for index in 0..SECOND_TRIES {
        let Some(maze) = random(format, seed, RANDOM_MAZES + index, 1 + index as usize % 2)
            .filter(|_| best.cells() > SMALL_ENOUGH)
            .map(Case::from)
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

/// Keeps moving to a simpler maze that shows the same kind of mistake, until there is none.
fn shrunk<E>(
    mut found: Counterexample,
    grade: &mut impl FnMut(&Case, Stage) -> Result<Verdict, E>,
) -> Result<Counterexample, E> {
    let format = found.maze.document.format();
    let mut tried = std::collections::HashSet::new();
    'simpler: loop {
        let maze = found.maze.document.maze().clone();
        for maze in shrink::simpler(&maze).filter_map(|maze| valid(maze, format)).map(Case::from) {
            if tried.insert(maze.bytes.clone()) {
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
