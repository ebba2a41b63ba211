//! Marks one answer. The verdict says what was right, the first mistake, and what to look at.

mod boards;
mod east_south;
mod log;
mod path;
mod slips;
mod spelling;
#[cfg(test)]
mod tests;

use std::io::Read;

use crate::format::{Document, Format, decode_text};
use crate::maze::{Cell, Coord, Maze, Order};
use crate::search::{Answer, Plan, ShortestPaths};
use crate::words::counted;

/// Beside a result, fewer steps than this are chatter such as "Pushing the start (1, 0)".
const SHORTEST_LOG: usize = 3;
/// In bytes. One program that never stopped must not use up the memory for a whole class.
const LONGEST_ANSWER: u64 = 128 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Right,
    Wrong,
    Unreadable,
    Missing,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        ["right", "wrong", "unreadable", "missing"][self as usize]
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
    pub outcome: Outcome,
    /// The headline first.
    pub lines: Vec<String>,
    pub evidence: Option<Evidence>,
}

impl Verdict {
    pub fn new(outcome: Outcome, headline: impl Into<String>) -> Self {
        Self { outcome, lines: vec![headline.into()], evidence: None }
    }

    fn right(headline: impl Into<String>) -> Self {
        Self::new(Outcome::Right, headline)
    }

    fn wrong(headline: impl Into<String>) -> Self {
        Self::new(Outcome::Wrong, headline)
    }

    fn and(mut self, line: impl Into<String>) -> Self {
        self.lines.push(line.into());
        self
    }

    fn showing(self, evidence: Evidence) -> Self {
        Self { evidence: Some(evidence), ..self }
    }
}

/// Which paths are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    Legal,
    Shortest,
    /// The path that the assignment's search finds.
    Own,
}

/// A valid maze, and what is asked of a student who is given it.
pub(crate) struct Assignment {
    pub document: Document,
    pub plan: Plan,
    pub demand: Demand,
    /// The order was named, so no other clockwise order is right.
    pub fixed_order: bool,
    pub max_steps: u64,
    /// A strict reading refuses the file, so a student's program may too.
    pub is_borderline: bool,
}

impl Assignment {
    fn maze(&self) -> &Maze {
        self.document.maze()
    }

    /// The neighbour orders that a right program may use.
    fn orders(&self) -> Vec<Order> {
        let order = self.maze().order();
        if self.document.format() == Format::Rock && !self.fixed_order {
            order.rotations().collect()
        } else {
            vec![order]
        }
    }

    fn own_path(&self, order: Order) -> Option<Vec<Cell>> {
        Answer::of(&self.maze().clone().with_order(order), self.plan).into_first_path()
    }

    fn coords(&self, path: &[Cell]) -> Vec<Coord> {
        path.iter().map(|&cell| self.maze().coord(cell)).collect()
    }

    fn mark(&self, text: &str) -> Verdict {
        let Some(log) = spelling::log(text) else {
            return self.mark_result(text, false).unwrap_or_else(not_understood);
        };
        let other_lines = log.other_lines(text);
        let result =
            self.mark_result(&other_lines, true).filter(|_| !other_lines.trim().is_empty());
        let is_short = log.events.len() < SHORTEST_LOG;
        match (log::mark(self, &log), result) {
            (log, None) => log,
            (_, Some(result)) if is_short => result,
            (log, Some(result)) if log.outcome == Outcome::Right => {
                result.and("The log of steps is right.")
            }
            (log, Some(result)) if result.outcome == Outcome::Right => {
                log.and("The final answer is right all the same.")
            }
            (log, Some(_)) => log,
        }
    }

    /// Marks what the program says it found, if it says anything that is understood.
    fn mark_result(&self, text: &str, has_log: bool) -> Option<Verdict> {
        let in_own_form = match self.document.format() {
            Format::Circuit => boards::mark(self, text),
            Format::EastSouth => east_south::mark(self, text),
            _ => None,
        };
        if in_own_form.is_some() {
            return in_own_form;
        }
        let (no_path, is_refusal) = (spelling::no_path_line(text), spelling::says_invalid(text));
        // The program's last word counts: cells printed before "no path" were only tried.
        let path = spelling::path(text, self.maze()).filter(|path| match no_path {
            Some(line) => path.line > line && path.spots.len() > 1,
            None => path.is_clear() || !(has_log || (is_refusal && path.spots.len() == 1)),
        });
        match path {
            Some(path) => Some(path::mark(self, &path.spots)),
            None if is_refusal => Some(self.mark_refusal()),
            None => no_path.map(|_| self.mark_no_path(text)),
        }
    }

    fn mark_refusal(&self) -> Verdict {
        if self.is_borderline {
            return Verdict::right("the program refuses the file, as a strict reading does.");
        }
        Verdict::wrong("the program refuses the file, but the file is valid.")
            .and("Look at how you read it: line ends, spaces at the end of a line and empty lines are allowed.")
    }

    fn mark_no_path(&self, text: &str) -> Verdict {
        let Some(right) = ShortestPaths::new(self.maze()).list().next() else {
            return Verdict::right("this maze has no path.");
        };
        let right = self.own_path(self.maze().order()).unwrap_or(right);
        let said = if text.trim().is_empty() {
            "the answer is empty, which means no path"
        } else {
            "the answer says there is no path"
        };
        Verdict::wrong(format!("{said}, but there is one of {}.", counted(right.len() - 1, "move")))
            .and("Look at when your search gives up: only an empty stack or queue means that there is no path.")
            .showing(Evidence::Paths { theirs: Vec::new(), right, fault: None, order: self.maze().order() })
    }
}

/// A maze file as it was handed to students.
pub(crate) enum Task {
    Solve(Box<Assignment>),
    /// The file is invalid, for this reason.
    Refuse(String),
}

impl Task {
    pub fn mark(&self, answer: impl Read) -> Verdict {
        let mut answer = answer.take(LONGEST_ANSWER);
        let text = match decode_text(&mut answer) {
            _ if answer.limit() == 0 => {
                return Verdict::new(
                    Outcome::Unreadable,
                    format!("the answer is over the limit of {} MiB.", LONGEST_ANSWER >> 20),
                )
                .and(
                    "If the program never stops, check only its first lines, as `head` gives them.",
                );
            }
            Ok(text) => spelling::without_colours(text),
            Err(error) => {
                return Verdict::new(
                    Outcome::Unreadable,
                    format!("the answer cannot be read: {}.", error.cause()),
                );
            }
        };
        match self {
            Self::Solve(assignment) => assignment.mark(&text),
            Self::Refuse(_) if spelling::says_invalid(&text) => Verdict::right("the file is invalid, and the program says so."),
            Self::Refuse(reason) => Verdict::wrong("the maze file is invalid, but the program does not say so.")
                .and(format!("The fault: {reason}"))
                .and("Expected a message that names InvalidFileFormatException, or says that the file is invalid."),
        }
    }
}

fn not_understood() -> Verdict {
    Verdict::new(
        Outcome::Unreadable,
        "the answer was not understood, so it is not marked as right.",
    )
    .and("Print a path such as <1,0>, <1,1> or EESS, circuit boards, an east-south report,")
    .and("one step on a line such as `push 1,2`, or the words `no path`.")
}
