//! Finds an answer among a program's prompts and chatter, in the spellings that students print.
//!
//! A program may print for ever, so each reader makes a pass or two and keeps little.

use std::borrow::Cow;
use std::fmt;

use regex::Regex;

use crate::maze::{Coord, Direction, Maze};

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

mod cells;
mod log;
mod moves;
mod statements;

pub(super) use cells::path;
pub(super) use log::{Log, Logged, log};
pub(super) use moves::{moves, walk};
pub(super) use statements::{no_path_line, says_invalid, statistics};

/// A cell as a student names it, which may be outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spot(pub i32, pub i32);

impl Spot {
    pub fn coord(self) -> Option<Coord> {
        Some(Coord::new(self.0.try_into().ok()?, self.1.try_into().ok()?))
    }

    pub fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.delta();
        Self(self.0 + down as i32, self.1 + right as i32)
    }

    /// The first two numbers in what a pattern has matched.
    fn written_in(text: &str) -> Option<Self> {
        let number = |text: &str| {
            let start = text.bytes().position(|byte| byte.is_ascii_digit())?;
            let end = start + text[start..].bytes().take_while(u8::is_ascii_digit).count();
            let sign = if text[..start].ends_with('-') { -1 } else { 1 };
            Some((sign * text[start..end].parse::<i32>().ok().filter(|_| end - start <= 9)?, end))
        };
        let (row, end) = number(text)?;
        // The first character after a number only parts it from the next.
        let mut rest = text[end..].chars();
        rest.next();
        Some(Self(row, number(rest.as_str())?.0))
    }
}

impl From<Coord> for Spot {
    fn from(coord: Coord) -> Self {
        Self(coord.row as i32, coord.col as i32)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{},{}>", self.0, self.1)
    }
}

pub(super) fn without_colours(text: String) -> String {
    match pattern!(r"\x1b\[[0-9;]*[A-Za-z]").replace_all(&text, "") {
        Cow::Owned(plain) => plain,
        Cow::Borrowed(_) => text,
    }
}

/// The cells of a list that are kept. A walk into every dead end and out again is shorter.
pub(super) fn longest_list(maze: &Maze) -> usize {
    2 * maze.grid().rows() * maze.grid().cols() + 64
}

/// The lines that a pattern matches, counted from 0. It passes over a block of others at once, so
/// `^` and `$` must be those of `(?m)`.
fn lines_with<'t>(text: &'t str, pattern: &Regex) -> impl Iterator<Item = (usize, &'t str)> {
    const BLOCK: usize = 4096;
    let (mut rest, mut lines_before) = (text, 0);
    let blocks = std::iter::from_fn(move || {
        let line_end = rest.bytes().skip(BLOCK).position(|byte| byte == b'\n');
        let (block, first) =
            (&rest[..line_end.map_or(rest.len(), |at| BLOCK + at + 1)], lines_before);
        rest = &rest[block.len()..];
        lines_before += block.bytes().filter(|&byte| byte == b'\n').count();
        (!block.is_empty()).then_some((first, block))
    });
    blocks
        .filter(|(_, block)| pattern.is_match(block))
        .flat_map(|(first, block)| (first..).zip(block.lines()))
        .filter(|(_, line)| pattern.is_match(line))
}
