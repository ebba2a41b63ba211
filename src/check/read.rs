//! Finds an answer among a program's prompts and chatter, in the spellings that students print.
//!
//! A program may print for ever, so each reader makes a pass or two and keeps little.

/// A regular expression that is compiled on first use. Its word boundaries are ASCII ones, which
/// keep the quick engine at work on any text.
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
mod log;
mod moves;
mod scan;
mod spot;
mod statements;

pub(super) use boards::{Board, boards};
pub(super) use cells::path;
pub(super) use log::{Log, LogEntry, log};
pub(super) use moves::{moves, walk};
pub(super) use scan::{longest_list, without_colours};
pub(super) use spot::Spot;
pub(super) use statements::{no_path_line, says_invalid, statistics};
