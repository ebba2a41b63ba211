//! Sets aside ruled lines and dates around a maze. They hold no words, so they could pass for rows.

use super::census::any_alphabet;
use super::error::{Fault, offset_in};
use super::reading::{NOTE, Reading, TITLE};
use super::row_shape::commonest_symbols;
use super::table;

/// Only this many lines on each side of the maze are looked at.
const NEARBY_LINES: usize = 8;

/// The symbol of a line such as `=====`.
pub(super) fn rule_symbol(line: &str) -> Option<char> {
    let line = line.trim_matches(table::is_separator);
    line.chars().next().filter(|&mark| {
        "=~-_*".contains(mark) && line.len() > 2 && line.chars().all(|next| next == mark)
    })
}

fn is_date(line: &str) -> bool {
    let mut parts = line.trim_matches(table::is_separator).split(['-', '/']);
    let lengths = [(); 4]
        .map(|()| parts.next().map(|part| if table::is_number(part) { part.len() } else { 0 }));
    matches!(
        lengths,
        [Some(4), Some(1..=2), Some(1..=2), None] | [Some(1..=2), Some(1..=2), Some(4), None]
    )
}

pub(super) fn strip<'t>(text: &'t str, reading: &mut Reading<'_>) -> Result<&'t str, Fault> {
    let alphabet = any_alphabet().and(commonest_symbols(text));
    let is_prose = |line: &str| alphabet.is_prose(line);
    let is_core = |line: &&str| rule_symbol(line).is_none() && !is_date(line) && !is_prose(line);
    let (Some(first), Some(last)) =
        (table::lines(text).find(is_core), table::lines(text).rfind(is_core))
    else {
        return Ok(text);
    };
    let start_of = |line: &str| offset_in(text, line).unwrap_or_default();
    let end_of = |line: &str| start_of(line) + line.len();
    let (above, core, below) =
        (&text[..start_of(first)], &text[start_of(first)..end_of(last)], &text[end_of(last)..]);
    let given = reading.options.walls.as_deref().unwrap_or_default();
    let length = |line: &str| line.trim().chars().count();
    // A line of `-` or `*` is a row of some mazes, so the rest of the maze decides.
    let is_decoration = |line: &str, margin: &str, edge: &str| match rule_symbol(line) {
        None => is_date(line),
        Some(mark) if given.contains(mark) => false,
        Some(mark @ ('=' | '~')) => {
            let closes_bars = edge.contains('|') && length(edge) == length(line);
            !closes_bars && !table::lines(core).any(|row| row.contains(mark) && is_core(&row))
        }
        // A line drawing has its outer wall already.
        Some(_) if core.contains('|') && !edge.contains('|') => true,
        Some(mark)
            if !core.contains(mark) && core.contains(['#', '%', '█', 'X', 'x', '1', '5']) =>
        {
            true
        }
        Some(_) => {
            let is_ragged = core.split('\n').all(|row| length(row) != length(line));
            let underlines = |title: &str| is_prose(title) && length(title) == length(line);
            is_ragged && table::lines(margin).rev().take(NEARBY_LINES).any(underlines)
        }
    };
    let mut kept = 0..text.len();
    if let Some(line) =
        table::lines(above).rev().take(NEARBY_LINES).find(|line| is_decoration(line, above, first))
    {
        reading.forgive(TITLE, line.trim())?;
        reading.keep_caption(table::lines(&text[..start_of(line)]));
        kept.start = end_of(line);
    }
    if let Some(line) =
        table::lines(below).take(NEARBY_LINES).find(|line| is_decoration(line, "", last))
    {
        reading.forgive(NOTE, line.trim())?;
        reading.keep_caption(table::lines(&text[end_of(line)..]));
        kept.end = start_of(line);
    }
    Ok(&text[kept])
}
