//! Helpers for scanning a text that may be very long.

use std::borrow::Cow;

use regex::Regex;

use crate::maze::Maze;

pub(in crate::check) fn without_colours(text: &str) -> Cow<'_, str> {
    pattern!(r"\x1b\[[0-9;]*[A-Za-z]").replace_all(text, "")
}

/// Detects HTML, XML and SVG, whose tags are full of numbers that look like cells.
pub(in crate::check) fn is_markup(text: &str) -> bool {
    pattern!(r"(?i-u)^\s*<(?:!doctype|html|\?xml|svg)\b").is_match(text)
}

/// The most cells that are kept of one list. Even a walk into every dead end and back is shorter.
pub(in crate::check) fn longest_list(maze: &Maze) -> usize {
    2 * maze.grid().rows() * maze.grid().cols() + 64
}

/// The first lines and the last lines of a text that is too long to be any class's answer.
pub(in crate::check) fn ends_of_long(text: &str) -> Option<[&str; 2]> {
    const PART: usize = 1 << 20;
    let bytes = Some(text.as_bytes()).filter(|bytes| bytes.len() > 4 * PART)?;
    let cut = |near: usize| bytes[..near].iter().rposition(|&byte| byte == b'\n');
    Some([&text[..cut(PART)?], &text[cut(bytes.len() - PART)?..]])
}

/// The start of a line, which is long enough to hold the words that introduce an answer.
pub(super) fn beginning_of(line: &str) -> &str {
    const CHARACTERS: usize = 1000;
    line.char_indices().nth(CHARACTERS).map_or(line, |(end, _)| &line[..end])
}

/// Much faster than `lines().count()` when the lines are short.
pub(super) fn line_ends_in(text: &str) -> usize {
    // Sums of bytes are quick, and 255 of them cannot overflow.
    let in_chunk = |chunk: &[u8]| chunk.iter().fold(0, |sum, &byte| sum + u8::from(byte == b'\n'));
    text.as_bytes().chunks(255).map(|chunk| usize::from(in_chunk(chunk))).sum()
}

/// The lines that match a pattern, with their numbers counted from 0. The pattern is first tried on
/// whole blocks of lines, so it needs `(?m)` if it uses `^` or `$`.
pub(super) fn lines_with<'t>(
    text: &'t str,
    pattern: &Regex,
) -> impl Iterator<Item = (usize, &'t str)> {
    const BLOCK: usize = 4096;
    let (mut rest, mut lines_before) = (text, 0);
    let blocks = std::iter::from_fn(move || {
        let line_end = rest.bytes().skip(BLOCK).position(|byte| byte == b'\n');
        let (block, first) =
            (&rest[..line_end.map_or(rest.len(), |at| BLOCK + at + 1)], lines_before);
        rest = &rest[block.len()..];
        lines_before += line_ends_in(block);
        (!block.is_empty()).then_some((first, block))
    });
    blocks
        .filter(|(_, block)| pattern.is_match(block))
        .flat_map(|(first, block)| (first..).zip(block.lines()))
        .filter(|(_, line)| pattern.is_match(line))
}

/// The line without its prompt. With piped input, the answer begins on the same line as the prompt.
pub(super) fn after_prompt(line: &str) -> &str {
    let prompt = pattern!(r"^.*(?:: |[\w)]\? )|^\w+ [\w ()]*[\w)][:?]");
    let found = line.contains([':', '?']).then(|| prompt.find(line)).flatten();
    &line[found.map_or(0, |prompt| prompt.end())..]
}
