//! A verdict says what was right, what the first mistake was, and what to look at.

use mazestep_core::maze::{Cell, Coord, Order};
use mazestep_core::printable::printable;
use mazestep_core::words::listed;

use super::mistake::MistakeKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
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
pub enum Evidence {
    /// The student's cells that lie in the grid, and a right path.
    Paths { theirs: Vec<Cell>, right: Vec<Cell>, fault: Option<Coord>, order: Order },
    /// The first step at which a log differs.
    Step { step: u64, order: Order },
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub grade: Grade,
    /// The kind of mistake, if the answer is wrong.
    pub kind: Option<MistakeKind>,
    /// The first line is the headline.
    pub lines: Vec<String>,
    /// A copy of one of `lines`. The stepper shows it, because its own sentences do not say this.
    pub hint: Option<String>,
    pub evidence: Option<Evidence>,
    /// The line of the output where the answer is, counted from 1.
    pub line: Option<usize>,
    /// How many cells or steps of a wrong answer are right.
    pub progress: usize,
    /// The answer is a log that is wrong in every order of neighbours.
    pub breaks_a_rule: bool,
    /// Nothing was printed.
    pub is_silent: bool,
    /// If the program failed, the line of its errors that gives the cause. It may be empty.
    pub failure: Option<String>,
}

impl Verdict {
    pub fn new(grade: Grade, headline: impl Into<String>) -> Self {
        Self {
            grade,
            kind: None,
            lines: vec![headline.into()],
            hint: None,
            evidence: None,
            line: None,
            progress: 0,
            breaks_a_rule: false,
            is_silent: false,
            failure: None,
        }
    }

    pub(super) fn right(headline: impl Into<String>) -> Self {
        Self::new(Grade::Right, headline)
    }

    pub fn wrong(kind: MistakeKind, headline: impl Into<String>) -> Self {
        Self { kind: Some(kind), ..Self::new(Grade::Wrong, headline) }
    }

    pub fn and(mut self, line: impl Into<String>) -> Self {
        self.lines.push(line.into());
        self
    }

    /// The order of neighbours that fits the answer best.
    pub fn order(&self) -> Option<Order> {
        let (Evidence::Paths { order, .. } | Evidence::Step { order, .. }) =
            self.evidence.as_ref()?;
        Some(*order)
    }

    /// Whether the student said something about the maze, rightly or wrongly.
    pub fn is_real_answer(&self) -> bool {
        matches!(self.grade, Grade::Right | Grade::Wrong)
            && !self.is_silent
            && self.failure.is_none()
    }

    pub fn is_of_log(&self) -> bool {
        matches!(self.evidence, Some(Evidence::Step { .. }))
    }

    /// The grade and the headline.
    pub fn summary(&self) -> String {
        format!("{}: {}", self.grade.name(), self.lines[0])
    }

    pub(super) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Shows a wrong answer as it was printed, below the headline.
    pub(super) fn quoting(mut self, text: &str) -> Self {
        if let Some(line) = self.line.filter(|_| self.grade == Grade::Wrong) {
            self.lines
                .insert(1, format!("Your answer is at line {line}: {}", quoted_line(text, line)));
        }
        self
    }

    pub(super) fn hinting(self, hint: String) -> Self {
        Self { hint: Some(hint.clone()), ..self.and(hint) }
    }

    pub fn without_paths(self) -> Self {
        if self.is_of_log() { self } else { Self { evidence: None, ..self } }
    }

    pub(super) fn showing(self, evidence: Evidence) -> Self {
        Self { evidence: Some(evidence), ..self }
    }
}

/// `found` describes the things that were recognised in the answer.
pub(super) fn not_understood(found: &[String], text: &str) -> Verdict {
    let last = quoted(text.trim().lines().next_back().unwrap_or_default());
    let found = if found.is_empty() {
        "mazestep found nothing in it that looks like an answer".to_owned()
    } else {
        format!("Found: {}", listed(found))
    };
    Verdict::new(Grade::Unreadable, "the answer was not understood, so it cannot be graded.")
        .and(format!("{found}. Its last line is {last}."))
        .and("Print the answer as `mazestep solve` does, or the words `no path` or `no solution`.")
        .and(
            "If you are stuck, `mazestep run PROGRAM` shows each step of a Python or Java program.",
        )
}

fn quoted(line: &str) -> String {
    const SHOWN: usize = 60;
    let shown: String = line.trim().chars().take(SHOWN).collect();
    format!("`{}{}`", printable(&shown), if shown.len() < line.trim().len() { "..." } else { "" })
}

/// `line` counts from 1.
pub(super) fn quoted_line(text: &str, line: usize) -> String {
    quoted(text.lines().nth(line.saturating_sub(1)).unwrap_or_default())
}
