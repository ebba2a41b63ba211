//! What was right, the first mistake, and what to look at.

use crate::maze::{Cell, Coord, Order};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Right,
    Wrong,
    Unreadable,
    Missing,
}

impl Grade {
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Unreadable => "unreadable",
            Self::Missing => "missing",
        }
    }
}

/// What the stepper can show of a verdict.
#[derive(Clone, Debug)]
pub(crate) enum Evidence {
    /// The student's cells that lie in the grid, and a right path.
    Paths { theirs: Vec<Cell>, right: Vec<Cell>, fault: Option<Coord>, order: Order },
    /// The first step at which a log differs.
    Step { step: u64, order: Order },
}

#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub grade: Grade,
    /// The headline first.
    pub lines: Vec<String>,
    pub evidence: Option<Evidence>,
}

impl Verdict {
    pub fn new(grade: Grade, headline: impl Into<String>) -> Self {
        Self { grade, lines: vec![headline.into()], evidence: None }
    }

    pub(super) fn right(headline: impl Into<String>) -> Self {
        Self::new(Grade::Right, headline)
    }

    pub(super) fn wrong(headline: impl Into<String>) -> Self {
        Self::new(Grade::Wrong, headline)
    }

    pub(super) fn and(mut self, line: impl Into<String>) -> Self {
        self.lines.push(line.into());
        self
    }

    pub(super) fn showing(self, evidence: Evidence) -> Self {
        Self { evidence: Some(evidence), ..self }
    }
}

pub(super) fn not_understood() -> Verdict {
    Verdict::new(Grade::Unreadable, "the answer was not understood, so it is not marked as right.")
        .and("Print a path such as <1,0>, <1,1> or EESS, circuit boards, an east-south report,")
        .and("one step on a line such as `push 1,2`, or the words `no path`.")
}
