//! Helpers for the lines of what a program printed.

use std::borrow::Cow;

use mazestep_core::maze::Maze;
use regex::Regex;

pub fn without_colours(text: &str) -> Cow<'_, str> {
    pattern!(r"\x1b\[[0-9;]*[A-Za-z]").replace_all(text, "")
}

/// Detects HTML, XML and SVG, whose tags are full of numbers that look like cells.
pub fn is_markup(text: &str) -> bool {
    pattern!(r"(?i-u)^\s*<(?:!doctype|html|\?xml|svg)\b").is_match(text)
}

/// The most cells that are kept of one list. Even a walk into every dead end and back is shorter.
pub fn longest_list(maze: &Maze) -> usize {
    2 * maze.grid().rows() * maze.grid().cols() + 64
}

/// The start of a line, which is long enough to hold the words that introduce an answer.
pub(super) fn beginning_of(line: &str) -> &str {
    const CHARACTERS: usize = 1000;
    line.char_indices().nth(CHARACTERS).map_or(line, |(end, _)| &line[..end])
}

/// The lines that match a pattern, with their numbers counted from 0.
pub(super) fn lines_with<'t>(
    text: &'t str,
    pattern: &Regex,
) -> impl Iterator<Item = (usize, &'t str)> {
    text.lines().enumerate().filter(|(_, line)| pattern.is_match(line))
}

/// The line without its prompt. With piped input, the answer begins on the same line as the prompt.
pub(super) fn after_prompt(line: &str) -> &str {
    let prompt = pattern!(r"^.*(?:: |[\w)]\? )|^\w+ [\w ()]*[\w)][:?]");
    let found = line.contains([':', '?']).then(|| prompt.find(line)).flatten();
    &line[found.map_or(0, |prompt| prompt.end())..]
}
