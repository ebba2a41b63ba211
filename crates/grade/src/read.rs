//! Finds the answer among a program's prompts and messages, in the forms that students print.
//!
//! A program may print for ever, so each reader makes a pass or two and keeps little.

/// A regular expression that is compiled on first use. Its word boundaries are ASCII only, so that
/// the fast regex engine can be used on any text.
macro_rules! pattern {
    ($pattern:literal) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            regex::Regex::new(&$pattern.replace(r"\b", r"(?-u:\b)")).expect("the pattern is valid")
        });
        &*PATTERN
    }};
}

mod boards;
mod cells;
mod drawing;
mod headings;
mod json;
mod lines;
mod log;
mod moves;
mod names;
mod solutions;
mod spot;
mod statements;
mod worksheet;

pub(super) use boards::{PrintedBoard, boards};
pub(super) use cells::{CellList, holds_an_answer, paths, routes};
pub(super) use drawing::{PrintedMaze, drawings};
pub(super) use headings::{heading_of, introduces, tells_of_trying};
pub(super) use json::{flattened, is_first_only};
pub(super) use lines::{is_markup, longest_list, without_colours};
pub(super) use log::{Log, LogEntry, LogVerbs, log};
pub(super) use moves::{moves, walk};
pub(super) use names::{Names, Target};
pub(super) use solutions::{PrintedSolution, is_heading, prompt_of, same_lists, solutions, sought};
pub(super) use spot::Spot;
pub(super) use statements::{Claims, claims, statistics};
pub(super) use worksheet::FilledWorksheet;
