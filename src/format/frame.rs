//! What surrounds a maze: a Markdown fence, a title, a note, a size line.
//!
//! A line is set aside only if it cannot be a row, so a spoilt row is refused and never dropped.

use super::error::{Fault, offset_in, quoted};
use super::reading::Reading;
use super::table::{self, is_separator};
use crate::words::counted;

/// The symbols that rows are made of.
pub(super) struct Alphabet<'a> {
    /// Letters are in upper case.
    symbols: &'a str,
    blanks_are_cells: bool,
}

impl<'a> Alphabet<'a> {
    pub fn separated(symbols: &'a str) -> Self {
        Self { symbols, blanks_are_cells: false }
    }

    pub fn with_blanks(symbols: &'a str) -> Self {
        Self { symbols, blanks_are_cells: true }
    }

    fn has(&self, symbol: char) -> bool {
        self.symbols.contains(symbol.to_ascii_uppercase())
    }

    /// Runs of two or more letters that are not all symbols.
    pub fn words_in<'l>(&self, line: &'l str) -> impl Iterator<Item = &'l str> {
        // Most lines are rows without a letter, which a look at the bytes settles quickly.
        let has_letters = line.bytes().max().is_some_and(|byte| byte >= b'A');
        let line = if has_letters { line } else { "" };
        // U+FFFD is a letter that was not saved as UTF-8.
        line.split(|symbol: char| !symbol.is_alphabetic() && symbol != char::REPLACEMENT_CHARACTER)
            .filter(|run| {
                run.chars().nth(1).is_some() && !run.chars().all(|letter| self.has(letter))
            })
    }

    fn width(&self, line: &str) -> usize {
        if self.blanks_are_cells { line.trim().chars().count() } else { table::cells(line).count() }
    }

    /// Whether the line is a row of separate cells, one of which is a word such as `NaN`.
    fn has_one_spoilt_cell(&self, line: &str, typical: &str) -> bool {
        let is_cell = |word: &&str| {
            word.chars().nth(1).is_none() && word.chars().all(|symbol| self.has(symbol))
        };
        let (cells, wanted) =
            (table::words(line).filter(is_cell).count(), table::words(typical).count());
        // In a drawing, a Markdown heading such as `# Maze 1` looks the same.
        let is_heading = self.blanks_are_cells && line.starts_with("# ");
        cells >= 2
            && cells + 1 >= wanted
            && cells * 2 >= table::words(line).count()
            && table::words(typical).all(|word| is_cell(&word))
            && !is_heading
    }

    /// Whether the line could be a row, even a spoilt one, of a maze that is `width` wide.
    fn could_be_row(&self, line: &str, width: usize) -> bool {
        let line = line.trim_matches(is_separator);
        let all = table::cells(line).count();
        let own = table::cells(line).filter(|&(symbol, _)| self.has(symbol)).count();
        let Some(first_word) = self.words_in(line).next() else {
            let numeric = table::words(line).all(|word| word.parse::<f64>().is_ok());
            return own * 2 > all || numeric || self.width(line).abs_diff(width) <= 1;
        };
        let in_words = self.words_in(line).flat_map(str::chars).filter(|&letter| self.has(letter));
        let foreign = all - own + in_words.count();
        let fits = self.width(line) == width;
        let walled = line.chars().next().is_some_and(|first| {
            self.has(first) && !first.is_alphanumeric() && line.ends_with(first)
        });
        // `ll0` is a slip of the keys, where `Lab1` is a word.
        let is_capitalised =
            first_word.starts_with(char::is_uppercase) && first_word.ends_with(char::is_lowercase);
        let has_mark = line.starts_with(['X', 'O'])
            || line.contains(|symbol: char| self.has(symbol) && !symbol.is_alphabetic());
        let is_mistyped = has_mark && !is_capitalised && !line.contains(' ');
        let before_words = &line[..offset_in(line, first_word).unwrap_or_default()];
        let starts_with_row =
            table::cells(before_words).filter(|&(symbol, _)| self.has(symbol)).count()
                >= width.max(3);
        (fits && (walled || is_mistyped || foreign * 2 < all))
            || starts_with_row
            || (foreign * 4 < all && !before_words.is_empty())
    }
}

pub(super) fn no_maze() -> Fault<'static> {
    Fault::new("there is no maze in this file")
}

/// The text inside a Markdown fence, or all of it where there is none.
pub(super) fn unfence<'t>(text: &'t str, reading: &mut Reading<'_>) -> Result<&'t str, Fault<'t>> {
    if !text.contains("```") && !text.contains("~~~") {
        return Ok(text);
    }
    let is_fence = |line: &&str| {
        let line = line.trim_start();
        line.starts_with("```") || (line.starts_with("~~~") && !line.starts_with("~~~~"))
    };
    let mut fences = text.split('\n').filter(is_fence);
    let Some(opening) = fences.next() else { return Ok(text) };
    reading.forgive("a Markdown fence", opening)?;
    let offset = |line: &str| offset_in(text, line).unwrap_or_default();
    let inside = offset(opening) + opening.len();
    match (fences.next(), fences.next()) {
        (Some(_), Some(third)) => {
            Err(Fault::at(third, "a second fenced block").cure("keep one maze in a file"))
        }
        (Some(closing), None) => Ok(&text[inside..offset(closing)]),
        (None, _) if text[inside..].trim().is_empty() => Ok(&text[..offset(opening)]),
        (None, _) => Ok(&text[inside..]),
    }
}

/// The whole lines from the first that could belong to the maze to the last.
pub(super) fn body<'t>(
    text: &'t str,
    alphabet: &Alphabet<'_>,
    reading: &mut Reading<'_>,
) -> Result<&'t str, Fault<'t>> {
    const SAMPLED_LINES: usize = 64;
    let lines = table::lines(text);
    let wordless = lines.clone().filter(|line| alphabet.words_in(line).next().is_none());
    let mut sample: Vec<&str> = wordless.take(SAMPLED_LINES).collect();
    sample.sort_by_cached_key(|line| alphabet.width(line));
    let typical = *sample.get(sample.len() / 2).ok_or_else(no_maze)?;
    let width = alphabet.width(typical);
    let is_row = |line: &&str| {
        alphabet.could_be_row(line, width) || alphabet.has_one_spoilt_cell(line, typical)
    };
    let (Some(mut first), Some(mut last)) =
        (lines.clone().find(is_row), lines.clone().rfind(is_row))
    else {
        return Err(no_maze());
    };
    let offset = |line: &str| offset_in(text, line).unwrap_or_default();
    // A number and a word, next to the rows, is a size line or an entry line with a slip in it.
    let is_spoilt = |line: &&str, beside: &str| {
        let words: Vec<&str> = table::words(line).take(3).collect();
        words.len() == 2 && table::is_number(words[0]) && table::two_numbers(beside).is_none()
    };
    first = line_above(text, first).filter(|line| is_spoilt(line, first)).unwrap_or(first);
    let below = |line: &str| table::lines(&text[offset(line) + line.len()..]).next();
    last = below(last).filter(|line| is_spoilt(line, last)).unwrap_or(last);
    if let Some(title) = line_above(text, first) {
        reading.forgive("a title", title.trim())?;
    }
    if let Some(note) = below(last) {
        reading.forgive("a note", note.trim())?;
    }
    Ok(&text[offset(first)..offset(last) + last.len()])
}

/// The last line with content before `part`.
pub(super) fn line_above<'t>(text: &'t str, part: &str) -> Option<&'t str> {
    table::lines(&text[..offset_in(text, part)?]).next_back()
}

/// Whether the first line gives the size, rightly or not, and is not itself a row.
pub(super) fn is_size_line(first: &str, second: Option<&str>) -> bool {
    let words: Vec<&str> = table::words(first).take(5).collect();
    let is_bits = |line: &str| table::cells(line).all(|(symbol, _)| matches!(symbol, '0' | '1'));
    let width = |line: &str| table::cells(line).count();
    let is_matrix_row = is_bits(first)
        && words.iter().all(|word| word.len() == 1)
        && second.is_none_or(|next| is_bits(next) && (width(next) > 1 || words.len() > 2));
    let is_word =
        |word: &str| word.len() > 2 && word.chars().all(|letter| letter.is_ascii_lowercase());
    let numbers = match words[..] {
        [rows, cols] => table::is_number(rows) && (table::is_number(cols) || is_word(cols)),
        [rows, "x" | "X" | "×", cols] => table::is_number(rows) && table::is_number(cols),
        _ => false,
    };
    numbers && !is_matrix_row
}

/// The optional size line of a `picture` or a `matrix`, which may be in either order.
pub(super) struct SizeLine<'t>(Option<(&'t str, usize, usize)>);

impl<'t> SizeLine<'t> {
    /// Splits it from the rows below.
    pub fn split(body: &'t str) -> Result<(Self, &'t str), Fault<'t>> {
        let Some((first, rows)) = body.split_once('\n') else { return Ok((Self(None), body)) };
        if !is_size_line(first, table::lines(rows).next()) {
            return Ok((Self(None), body));
        }
        let first = first.trim();
        let Some((one, other)) = table::two_numbers(&first.replace(['x', 'X', '×'], " ")) else {
            let cause =
                format!("the size line must be exactly two whole numbers, not {}", quoted(first));
            return Err(Fault::at(first, cause));
        };
        let top = table::lines(rows).next().and_then(|line| offset_in(rows, line));
        Ok((Self(Some((first, one, other))), &rows[top.unwrap_or_default()..]))
    }

    pub fn check(&self, rows: usize, cols: usize) -> Result<(), Fault<'t>> {
        match self.0 {
            Some((line, one, other))
                if (one, other) != (rows, cols) && (other, one) != (rows, cols) =>
            {
                let (rows, cols) = (counted(rows, "row"), counted(cols, "column"));
                let cause = format!(
                    "the size line says {}, but the grid has {rows} and {cols}",
                    quoted(line)
                );
                Err(Fault::at(line, cause))
            }
            _ => Ok(()),
        }
    }
}
