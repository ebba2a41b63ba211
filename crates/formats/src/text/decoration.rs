//! Removes ruled lines and dates around a maze. They have no words, so they could look like rows.

use super::census::any_alphabet;
use super::{slices, tokens};
use crate::error::Fault;
use crate::grid::row_shape::commonest_symbols;
use crate::reader::{NOTE, Reader, TITLE};

/// Only this many lines on each side of the maze are looked at.
const NEARBY_LINES: usize = 8;

/// The symbol of a line such as `=====`.
pub fn rule_symbol(line: &str) -> Option<char> {
    let line = line.trim_matches(tokens::is_separator);
    line.chars().next().filter(|&mark| {
        "=~-_*".contains(mark) && line.len() > 2 && line.chars().all(|next| next == mark)
    })
}

fn is_date(line: &str) -> bool {
    let mut parts = line.trim_matches(tokens::is_separator).split(['-', '/']);
    let lengths = [(); 4]
        .map(|()| parts.next().map(|part| if tokens::is_number(part) { part.len() } else { 0 }));
    matches!(
        lengths,
        [Some(4), Some(1..=2), Some(1..=2), None] | [Some(1..=2), Some(1..=2), Some(4), None]
    )
}

pub fn strip<'t>(text: &'t str, reader: &mut Reader<'_>) -> Result<&'t str, Fault> {
    let alphabet = any_alphabet().and(commonest_symbols(text));
    let is_prose = |line: &str| alphabet.is_prose(line);
    let is_core = |line: &&str| rule_symbol(line).is_none() && !is_date(line) && !is_prose(line);
    let (Some(first), Some(last)) =
        (tokens::lines(text).find(is_core), tokens::lines(text).rfind(is_core))
    else {
        return Ok(text);
    };
    let core = slices::joined(text, first, last);
    let above = slices::before(text, core);
    let below = slices::after(text, core);
    let given = reader.options.walls.as_deref().unwrap_or_default();
    let length = |line: &str| line.trim().chars().count();
    // A line of `-` or `*` is a row of some mazes, so the rest of the maze decides.
    let is_decoration = |line: &str, margin: &str, edge: &str| match rule_symbol(line) {
        None => is_date(line),
        Some(mark) if given.contains(mark) => false,
        Some(mark @ ('=' | '~')) => {
            let closes_bars = edge.contains('|') && length(edge) == length(line);
            !closes_bars && !tokens::lines(core).any(|row| row.contains(mark) && is_core(&row))
        }
        // A line drawing already has its outer wall, so this extra line is decoration.
        Some(_) if core.contains('|') && !edge.contains('|') => true,
        Some(mark)
            if !core.contains(mark) && core.contains(['#', '%', '█', 'X', 'x', '1', '5']) =>
        {
            true
        }
        Some(_) => {
            let is_ragged = core.split('\n').all(|row| length(row) != length(line));
            let underlines = |title: &str| is_prose(title) && length(title) == length(line);
            is_ragged && tokens::lines(margin).rev().take(NEARBY_LINES).any(underlines)
        }
    };
    let mut kept = text;
    if let Some(line) =
        tokens::lines(above).rev().take(NEARBY_LINES).find(|line| is_decoration(line, above, first))
    {
        reader.forgive(TITLE, line.trim())?;
        reader.keep_caption(tokens::lines(slices::before(text, line)));
        kept = slices::after(kept, line);
    }
    if let Some(line) =
        tokens::lines(below).take(NEARBY_LINES).find(|line| is_decoration(line, "", last))
    {
        reader.forgive(NOTE, line.trim())?;
        reader.keep_caption(tokens::lines(slices::after(text, line)));
        kept = slices::before(kept, line);
    }
    Ok(kept)
}
