//! What surrounds a maze: a Markdown fence, a spreadsheet's first line, a title, a note.

use super::slices::{after, before, joined};
use super::tokens;
use crate::error::Fault;
use crate::grid::row_shape::{Alphabet, RowShape};
use crate::reader::{NOTE, Reader, TITLE};

pub fn no_maze() -> Fault {
    Fault::new("there is no maze in this file")
}

/// Removes a first line such as `sep=,`, which tells a spreadsheet how to open the file.
pub fn without_sep_line<'t>(text: &'t str, reader: &mut Reader<'_>) -> Result<&'t str, Fault> {
    let Some(first) = tokens::lines(text).next() else { return Ok(text) };
    if !first.trim_matches(tokens::is_separator).eq_ignore_ascii_case("sep=") {
        return Ok(text);
    }
    reader.forgive("a `sep=` line", first)?;
    Ok(after(text, first))
}

/// The lines that open and close Markdown's fenced blocks.
pub fn fences(text: &str) -> impl Iterator<Item = &str> {
    let has_any = text.contains('`') || text.contains('~');
    let is_fence = |line: &&str| {
        let line = line.trim_start();
        // A row of `~` is longer than a fence, or holds other symbols.
        let is_tildes = line.strip_prefix("~~~").is_some_and(|rest| !rest.contains('~'));
        line.starts_with("```") || is_tildes
    };
    if has_any { text } else { "" }.split('\n').filter(is_fence)
}

/// The text inside a Markdown fence, or all of it where there is none.
pub fn unfence<'t>(text: &'t str, reader: &mut Reader<'_>) -> Result<&'t str, Fault> {
    let whole = reader.whole;
    let mut fences = fences(text);
    let Some(opening) = fences.next() else { return Ok(text) };
    reader.forgive("a Markdown fence", opening)?;
    let above = before(text, opening);
    let inside = after(text, opening);
    match (fences.next(), fences.next()) {
        (Some(_), Some(third)) => {
            Err(whole.fault(third, "a second fenced block").cure("keep one maze in a file"))
        }
        (None, _) if inside.trim().is_empty() => Ok(above),
        (closing, _) => {
            reader.keep_caption(tokens::lines(above));
            Ok(closing.map_or(inside, |closing| before(inside, closing)))
        }
    }
}

/// Returns the lines from the first possible row to the last. The rest is a title or a note.
pub fn body<'t>(
    text: &'t str,
    alphabet: Alphabet<'_>,
    reader: &mut Reader<'_>,
) -> Result<&'t str, Fault> {
    let shape = RowShape::of(text, alphabet).ok_or_else(no_maze)?;
    let body = span(text, |line| shape.could_be_row(line)).ok_or_else(no_maze)?;
    set_aside(text, body, reader)?;
    Ok(body)
}

/// Returns the text from the first line that passes `belongs` to the last such line.
pub fn span(text: &str, belongs: impl Fn(&str) -> bool) -> Option<&str> {
    let first = tokens::lines(text).find(|line| belongs(line))?;
    let last = tokens::lines(text).rfind(|line| belongs(line))?;
    let is_slip =
        |line: &&str, beside: &str| is_damaged_pair(line) && tokens::two_numbers(beside).is_none();
    let first = line_above(text, first).filter(|line| is_slip(line, first)).unwrap_or(first);
    let below = tokens::lines(after(text, last)).next();
    Some(joined(text, first, below.filter(|line| is_slip(line, last)).unwrap_or(last)))
}

/// Whether a line is a number and a word. Next to the rows, that is a mistyped size or entry line.
pub fn is_damaged_pair(line: &str) -> bool {
    matches!(tokens::words(line).take(3).collect::<Vec<_>>()[..], [first, _] if tokens::is_number(first))
}

/// Takes what is above the body as its title, and what is below as a note.
pub fn set_aside(text: &str, body: &str, reader: &mut Reader<'_>) -> Result<(), Fault> {
    let above = tokens::lines(before(text, body));
    let below = tokens::lines(after(text, body));
    if let Some(title) = above.clone().next_back() {
        reader.forgive(TITLE, title.trim())?;
        reader.keep_caption(above);
    }
    if let Some(note) = below.clone().next() {
        reader.forgive(NOTE, note.trim())?;
        reader.keep_caption(below);
    }
    Ok(())
}

/// The last line with content before `part`.
pub fn line_above<'t>(text: &'t str, part: &str) -> Option<&'t str> {
    tokens::lines(before(text, part)).next_back()
}
